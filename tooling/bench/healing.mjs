// Changes real pages in seeded ways, and asks the matcher alone for a repair. No replay stands behind it to catch a wrong one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Faker, base } from "@faker-js/faker";
import { installOutside } from "@yamkit/acceptance/outside";
import { bind, locate, repair } from "@yamkit/flows";
import { Scene } from "@yamkit/surface/scene";
import { change } from "./changes.mjs";
import { asPerson } from "./person.mjs";
import { startSite } from "./site.mjs";

const CASES = Number(process.env.CASES ?? 480);
const SEED = Number(process.env.SEED ?? 8);
const TARGET_PERCENT = 95;
const KINDS = ["wording", "ids", "order", "wrapping", "old look-alike", "new look-alike"];

/** The matcher was tuned on these pages, with the seeds 1 to 7. */
const SITES = [
  ["startbootstrap-sb-admin-2", "4.1.4", ["login.html", "register.html", "forgot-password.html", "buttons.html"]],
  ["startbootstrap-agency", "7.0.12", ["dist/index.html"]],
  ["startbootstrap-sb-admin", "7.0.7", ["dist/register.html", "dist/login.html", "dist/layout-static.html"]],
  ["startbootstrap-shop-homepage", "5.0.6", ["dist/index.html"]],
  ["startbootstrap-clean-blog", "6.0.9", ["dist/contact.html", "dist/index.html"]],
  ["startbootstrap-modern-business", "5.0.7", ["dist/contact.html", "dist/pricing.html"]],
  ["startbootstrap-freelancer", "7.0.7", ["dist/index.html"]],
  ["startbootstrap-shop-item", "5.0.6", ["dist/index.html"]],
];

function startPages() {
  const sites = SITES.map(async ([name, version, files]) => {
    const folder = installOutside(name, version);
    const site = await startSite((url) => {
      const { pathname, searchParams } = new URL(url, "http://localhost");
      const script = `<script>onload = () => (${String(change)})(${searchParams.get("change")})</script>`;
      return searchParams.has("change") ? readFileSync(join(folder, pathname), "utf8") + script : undefined;
    }, folder);
    return files.map((file) => `${site}/${file}`);
  });
  return Promise.all(sites).then((lists) => lists.flat());
}

/** A quarter remove the target. Of the rest, one in five makes a single change. */
function chooseKinds(index, { helpers }) {
  if (index % 4 === 0) return ["removal", ...helpers.arrayElements(KINDS.slice(1), { min: 0, max: 3 })];
  if (index % 5 === 0) return [helpers.arrayElement(KINDS)];
  // Other changes seldom break a binding, so most cases change the wording.
  return index % 3 === 0
    ? helpers.arrayElements(KINDS, { min: 2, max: 4 })
    : ["wording", ...helpers.arrayElements(KINDS.slice(1), { min: 1, max: 3 })];
}

/** Loads a page with a change. The change's script gives the focus to the target, which is how the right answer is known. */
async function loadScene({ surface, call, session }, page, options) {
  const url = `${page}?change=${encodeURIComponent(JSON.stringify(options))}`;
  await call("surface_act", { session, action: "navigate", value: url });
  await call("surface_check", { session, that: "title", expected: "Changed" });
  return new Scene(await surface.broker.request("view", { session, actor: { kind: "person" } }));
}

/** What becomes of a binding in a changed scene. */
function follow(binding, scene, truth) {
  const found = locate(binding, scene).node;
  if (found) return { outcome: found === truth ? "held" : "misled", node: found };
  const { node, refusal } = repair(binding, scene);
  if (!node) return { outcome: "refused", refusal };
  return { outcome: node === truth ? "healed" : "wrong", node };
}

/** One case, or nothing if only its position tells the target from others. That cannot be recorded, so there is nothing to heal. */
async function runCase(browser, page, kinds, seed) {
  const before = await loadScene(browser, page, { seed, kinds });
  const target = before.withState("focused");
  const binding = target && bind(target, before, { purpose: "action" });
  if (!binding || locate(binding, before).node !== target) return undefined;

  const after = await loadScene(browser, page, { seed, kinds, isAfter: true });
  const truth = after.withState("focused");
  const { outcome, node, refusal } = follow(binding, after, truth);
  if (process.env.VERBOSE && node !== truth) {
    const details = [binding.fingerprint.name, binding.find, binding.within, truth?.name, node?.name, refusal];
    console.error(outcome, page.split("/").at(-1), kinds.join("+"), JSON.stringify(details));
  }
  return { kinds, outcome, exists: truth !== undefined };
}

function runCases(pages) {
  const random = new Faker({ locale: [base] });
  random.seed(SEED);
  const origins = [...new Set(pages.map((page) => new URL(page).origin))];
  return asPerson(origins, async ({ surface, call }) => {
    const session = (await call("surface_connect", { url: pages[0] })).data.session.id;
    const cases = [];
    while (cases.length < CASES) {
      const page = random.helpers.arrayElement(pages);
      const kinds = chooseKinds(cases.length, random);
      const seed = random.number.int(2 ** 31);
      const result = await runCase({ surface, call, session }, page, kinds, seed);
      if (result) cases.push(result);
    }
    return cases;
  });
}

/** A row of the table. The rate is of the broken bindings whose element still exists. */
function summarize(cases) {
  const count = (outcome, some = cases) => some.filter((each) => each.outcome === outcome).length;
  const existing = cases.filter(({ exists }) => exists);
  const healed = count("healed");
  const missed = count("refused", existing);
  const broken = healed + missed + count("wrong", existing);
  return {
    cases: cases.length,
    held: count("held"),
    healed,
    missed,
    "rightly refused": count("refused") - missed,
    "healed wrongly": count("wrong"),
    "found wrongly": count("misled"),
    rate: broken === 0 ? "" : `${((100 * healed) / broken).toFixed(1)}%`,
  };
}

export async function measureHealing() {
  const cases = await runCases(await startPages());
  const rows = {};
  for (const kind of [...KINDS, "removal"]) rows[kind] = summarize(cases.filter(({ kinds }) => kinds.includes(kind)));
  rows.combined = summarize(cases.filter(({ kinds }) => kinds.length > 1));
  rows["all without a new look-alike"] = summarize(cases.filter(({ kinds }) => !kinds.includes("new look-alike")));
  rows.all = summarize(cases);
  console.table(rows);

  const { rate, "healed wrongly": wrong } = rows.all;
  const isMet = Number.parseFloat(rate) >= TARGET_PERCENT && wrong === 0;
  console.log(`Healing: ${rate}, and ${wrong} wrongly (targets ${TARGET_PERCENT}% and 0: ${isMet ? "met" : "MISSED"})`);
  if (!isMet) process.exitCode = 1;
}
