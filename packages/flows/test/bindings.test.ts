import { writeFileSync } from "node:fs";
import { startSite } from "@yamkit/testing";
import { lacksChromium } from "@yamkit/testing/agent";
import { describe, expect, test } from "vitest";
import { createProject } from "./project.ts";
import { startShop } from "./shop.ts";
import { SIGN_IN } from "./stories.ts";

const projectWith = (files, baseUrl) => createProject({ files, baseUrl, env: { YAM_INPUT_PASSWORD: "open-sesame-1" } });

describe.skipIf(lacksChromium)("in a browser", () => {
  test("recording binds a hand-written flow, which another story can use", async () => {
    const shop = await startShop();
    const ship = `story: Ship\ninputs: { item: string }\nsteps:
      - { use: Sign in, with: { username: bobby } }
      - { type: new item field, with: "\${item} \${account}\\n" }
      - { click: ship button, within: "\${item}" }
      - check: { element: count, that: text, expected: "Shipped \${item} 4705" }
      - check: { element: ship button, within: "\${item}", that: visible, not: true }`;
    const project = projectWith({ "flows/sign-in.yaml": SIGN_IN, "flows/ship.yaml": ship }, shop.url);
    expect((await project.run({ stories: ["ship"], inputs: { item: "Hat" } })).text).toContain("yam record sign-in");
    expect((await project.record("ship", { inputs: { item: "Hat" } })).text).toMatch(
      /"account number" is definition "4705"[^]*The story passes/,
    );
    expect((await project.run({ stories: ["ship"], inputs: { item: "Cap" } })).text).toMatch(
      /^passed.*\n {2}account: 4705\n/,
    );
  });

  test("recording lists the candidates for an ambiguous element, and never binds by position", async () => {
    const section = (name) =>
      `<section><h2>${name}</h2><button onclick="document.title = '${name}'">Save</button></section>`;
    const pages = {
      "/": section("Billing") + section("Shipping"),
      "/twins": "<button>Save</button><button>Save</button>",
    };
    const flow = (url) =>
      `story: At ${url}\nopen: { url: ${url} }\nsteps: [{ click: save button }, { check: { that: title, expected: Shipping } }]`;
    const project = projectWith(
      { "flows/a.yaml": flow("/"), "flows/b.yaml": flow("/twins") },
      (await startSite(pages)).url,
    );
    expect((await project.record("a")).text).toMatch(
      /1\. button "Save" in "Billing"\n +2\. button "Save" in "Shipping"/,
    );
    expect((await project.record("a", { choices: { "save button": 2 } })).isFailure).toBe(false);
    pages["/"] = section("Shipping") + section("Billing");
    expect((await project.run({ stories: ["a"] })).isFailure).toBe(false);
    pages["/"] = section("Shipping") + section("Shipping");
    expect((await project.run({ stories: ["a"] })).text).toContain('"save button" is ambiguous');
    expect((await project.record("b", { choices: { "save button": 2 } })).text).toContain("Only its position");
  });

  /** Records a story on one page, and heals it on another. */
  async function healed(steps, before, after) {
    const pages = { "/": before };
    const project = projectWith(
      { "flows/a.yaml": `story: A\nopen: { url: / }\ninputs: { who: { default: Bob } }\nsteps: ${steps}` },
      (await startSite(pages)).url,
    );
    expect((await project.record("a")).isFailure).toBe(false);
    const bindings = `# Reviewed\n${project.read("bindings/a.yaml")}`;
    writeFileSync(project.path("bindings/a.yaml"), bindings);
    pages["/"] = after;
    expect((await project.run()).isFailure).toBe(true);
    const { text } = await project.heal({ apply: true });
    return { text, isWritten: project.read("bindings/a.yaml") !== bindings, project };
  }

  const CLICK = "[{ click: save button }, { check: { that: title, expected: done } }]";
  const buttons = (...names) =>
    `<body onclick="document.title = 'done'"><p>Your text</p>${names.map((name) => `<button class=btn>${name}</button>`).join("")}`;

  test.each([
    [
      "the button was removed, and a similar one remains",
      buttons("Save", "Save draft"),
      buttons("Save draft"),
      "is gone",
    ],
    ["two candidates are close", buttons("Save"), buttons("Store", "Keep"), "two candidates are close"],
    ["the button now means something else", buttons("Save"), buttons("Delete"), "is gone"],
    [
      "only its id is the same",
      buttons("Save").replace("class", "id"),
      buttons("Delete account").replace("class", "id"),
      "is gone",
    ],
    ["the replay fails", buttons("Save"), buttons("Store").replace("done", "other"), "CHECK_FAILED"],
  ])("healing refuses when %s", async (_case, before, after, reason) => {
    expect(await healed(CLICK, before, after)).toMatchObject({
      isWritten: false,
      text: expect.stringContaining(reason),
    });
  });

  test("healing takes the renamed one of two like inputs, and never its neighbour", async () => {
    const form = (...names) =>
      names.map((name, index) => `<input placeholder="${name}" oninput="document.title = 'field ${index}'">`).join("");
    const steps = "[{ fill: first name field, with: Ann }, { check: { that: title, expected: field } }]";
    expect((await healed(steps, form("First name", "Last name"), form("Given name", "Last name"))).text).toContain(
      'is now textbox "Given name"',
    );
  });

  test("a check is never healed", async () => {
    const { text, isWritten } = await healed(
      "[{ check: { element: dashboard heading, that: visible } }]",
      "<h1 id=top>Dashboard</h1>",
      "<h1 id=top>Dashboard failed</h1>",
    );
    expect([text, isWritten]).toEqual([expect.stringContaining("a check is never healed"), false]);
  });

  test("nor does a check of the repaired element prove the repair", async () => {
    const steps = "[{ click: save button }, { check: { element: save button, that: enabled } }]";
    expect((await healed(steps, buttons("Save"), buttons("Store"))).text).toContain("No check of anything else");
  });

  test("an element that an input names is never another, and one that is only reworded is not gone", async () => {
    const pages = {
      "/": `<button data-testid=del onclick="note.remove()">Delete Ann</button><p id=note>Name is required</p>`,
    };
    const steps = `[{ check: { element: note, that: visible } }, { click: delete button }, { check: { element: note, that: visible, not: true } }]`;
    const project = projectWith(
      { "flows/a.yaml": `story: A\nopen: { url: / }\ninputs: { who: string }\nsteps: ${steps}` },
      (await startSite(pages)).url,
    );
    expect((await project.record("a", { inputs: { who: "Ann" } })).isFailure).toBe(false);
    expect((await project.run({ inputs: { who: "Bob" } })).text).toContain('"delete button" was not found');
    pages["/"] = pages["/"].replace("note.remove()", "note.append('.')");
    expect((await project.run({ inputs: { who: "Ann" } })).text).toContain("still visible");
  });

  test("healing keeps to the row that the input names", async () => {
    const list = (label, ...names) =>
      `<ul>${names.map((name) => `<li>${name} <button onclick="document.title = 'done'">${label}</button>`).join("")}</ul>`;
    const steps = '[{ click: edit button, within: "${who}" }, { check: { that: title, expected: done } }]';
    expect((await healed(steps, list("Edit", "Ann", "Bob"), list("Change", "Ann", "Bob Two"))).isWritten).toBe(false);
    const { project, isWritten } = await healed(steps, list("Edit", "Ann", "Bob"), list("Change", "Bob", "Ann"));
    expect(isWritten).toBe(true);
    expect(project.read("bindings/a.yaml")).toMatch(/^# Reviewed(?![^]*Bob)/);
    writeFileSync(project.path("flows/a.yaml"), project.read("flows/a.yaml").replace("Bob", "Ann"));
    expect((await project.run()).isFailure).toBe(false);
  });
});
