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
function kindsOf(index, { helpers }) {
  if (index % 4 === 0) return ["removal", ...helpers.arrayElements(KINDS.slice(1), { min: 0, max: 3 })];
  if (index % 5 === 0) return [helpers.arrayElement(KINDS)];
  // Few changes but one of wording break a binding, so most cases have one.
  return index % 3 === 0
    ? helpers.arrayElements(KINDS, { min: 2, max: 4 })
    : ["wording", ...helpers.arrayElements(KINDS.slice(1), { min: 1, max: 3 })];
}

export async function measureHealing() {
  const pages = await startPages();
  const random = new Faker({ locale: [base] });
  random.seed(SEED);
  const cases = await asPerson([...new Set(pages.map((page) => new URL(page).origin))], async ({ surface, call }) => {
    const session = (await call("surface_connect", { url: pages[0] })).data.session.id;
    const sceneOf = async (page, options) => {
      await call("surface_act", {
        session,
        action: "navigate",
        value: `${page}?change=${encodeURIComponent(JSON.stringify(options))}`,
      });
      await call("surface_check", { session, that: "title", expected: "Changed" });
      return new Scene(await surface.broker.request("view", { session, actor: { kind: "person" } }));
    };
    const done = [];
    for (let index = 0; done.length < CASES; index++) {
      const [page, kinds, seed] = [
        random.helpers.arrayElement(pages),
        kindsOf(done.length, random),
        random.number.int(2 ** 31),
      ];
      const before = await sceneOf(page, { seed, kinds });
      const target = before.withState("focused");
      const binding = target && bind(target, before, { purpose: "action" });
      // An element that only its position tells from others cannot be recorded, so there is nothing to heal.
      if (!binding || locate(binding, before).node !== target) continue;
      const after = await sceneOf(page, { seed, kinds, isAfter: true });
      const [truth, found] = [after.withState("focused"), locate(binding, after).node];
      const { part = found, refusal } = found ? {} : repair(binding, after);
      const outcome =
        part && part !== truth ? (found ? "misled" : "wrong") : found ? "held" : part ? "healed" : "refused";
      done.push({ kinds, outcome, exists: truth !== undefined });
      if (process.env.VERBOSE && (part ? part !== truth : truth))
        console.error(
          outcome,
          page.split("/").at(-1),
          kinds.join("+"),
          JSON.stringify([binding.fingerprint.name, binding.find, binding.within, truth?.name, part?.name, refusal]),
        );
    }
    return done;
  });

  const rowOf = (some) => {
    const count = (outcome, exists) =>
      some.filter((each) => each.outcome === outcome && (exists === undefined || each.exists === exists)).length;
    const [healed, missed] = [count("healed"), count("refused", true)];
    const broken = healed + missed + count("wrong", true);
    const rate = broken === 0 ? "" : `${((100 * healed) / broken).toFixed(1)}%`;
    return {
      cases: some.length,
      held: count("held"),
      healed,
      missed,
      "rightly refused": count("refused", false),
      "healed wrongly": count("wrong"),
      "found wrongly": count("misled"),
      rate,
    };
  };
  const rows = {
    ...Object.fromEntries(
      [...KINDS, "removal"].map((kind) => [kind, rowOf(cases.filter(({ kinds }) => kinds.includes(kind)))]),
    ),
    combined: rowOf(cases.filter(({ kinds }) => kinds.length > 1)),
    "all without a new look-alike": rowOf(cases.filter(({ kinds }) => !kinds.includes("new look-alike"))),
    all: rowOf(cases),
  };
  console.table(rows);
  const isMet = Number.parseFloat(rows.all.rate) >= 95 && rows.all["healed wrongly"] === 0;
  console.log(
    `Healing: ${rows.all.rate}, and ${rows.all["healed wrongly"]} wrongly (targets 95% and 0: ${isMet ? "met" : "MISSED"})`,
  );
  if (!isMet) process.exitCode = 1;
}
