import { existsSync } from "node:fs";
import { readJsonLines } from "@yamkit/testing";
import { findRef, lacksChromium } from "@yamkit/testing/agent";
import { describe, expect, test } from "vitest";
import { createProject } from "./project.ts";
import { startShop } from "./shop.ts";

const PASSWORD = { YAM_INPUT_PASSWORD: "open-sesame-1" };

/** An agent signs in to the shop and ships an item, with one slip on the way. */
async function exploreShop() {
  const shop = await startShop();
  const project = createProject({ baseUrl: shop.url, env: PASSWORD });
  const agent = await project.startExplorer();
  const page = await agent.open({ url: `${shop.url}/login`, intent: "Open the shop" });
  await page.act("fill", page.ref("Username"), "ann", "Say who is signing in");
  await page.act("click", "r99", undefined, "Try something");
  await page.snapshot({ intent: "Look around" });
  await page.act("fill", page.ref("Password"), "open-sesame-1");
  await page.act("click", page.ref("Sign in"), undefined, "Sign in");
  await page.check({ that: "visible", ref: page.ref("Dashboard"), intent: "We are in" });
  await page.read({
    what: "text",
    ref: findRef(await page.snapshot({ find: "4703" }), "4703"),
    intent: "Note the account",
  });
  await page.steps(["fill", page.ref("New item"), "Red hat"], ["press", page.ref("New item"), "Enter"]);
  await page.act("click", page.ref("Ship", "Red hat"), undefined, "Ship it");
  await page.check({ that: "text", expected: "Shipped Red hat" });
  return { shop, project, agent, page };
}

/** The exploration, kept as the flow `ship-an-item`. */
async function keepAsFlow() {
  const explored = await exploreShop();
  await explored.page.trajectory({ propose: "Ship an item" });
  return { ...explored, accepted: await explored.project.proposals.accept("ship-an-item") };
}

/** The flow, after a run on a shop whose sign-in button has changed. */
async function breakFlow() {
  const { shop, project } = await keepAsFlow();
  shop.look.signIn = `<span><button id=enter class="primary wide">Log in</button></span>`;
  return { project, failed: await project.run() };
}

describe.skipIf(lacksChromium)("an exploration", { timeout: 120_000 }, () => {
  test("is recorded with each call's outcome and element", async () => {
    const { project, page } = await exploreShop();
    const lines = readJsonLines(project.path(`runs/${page.id}/trajectory.jsonl`));
    expect(lines.map(({ outcome }) => outcome).slice(0, 4)).toEqual(["ok", "ok", "STALE_REFERENCE", "ok"]);
    expect(lines.at(-2).steps[0].element).toMatchObject({
      within: "Red hat",
      fingerprint: { role: "button", name: "Ship" },
    });
  });

  test("becomes a proposal, and no flow yet", async () => {
    const { project, page } = await exploreShop();
    expect(await page.trajectory({ propose: "Ship an item" })).toContain("yam proposal accept ship-an-item");
    expect(existsSync(project.path("flows"))).toBe(false);
    expect(project.proposals.get("ship-an-item").flow).toBe(`version: 1
story: Ship an item
open: { url: /login }
inputs:
  password: secret
  newItem: { type: string, default: Red hat }
steps:
  - intent: Say who is signing in
    fill: username field
    with: ann
  - fill: password field
    with: \${password}
  - intent: Sign in
    click: sign in button
  - intent: We are in
    check: { element: dashboard heading, that: visible }
  - intent: Note the account
    read: { element: account number, into: accountNumber }
  - fill: new item field
    with: \${newItem}
  - press: new item field
    with: Enter
  - intent: Ship it
    click: ship button
    within: \${newItem}
  - check: { that: text, expected: "Shipped \${newItem}" }
`);
  });
});

describe.skipIf(lacksChromium)("the flow of an exploration", { timeout: 120_000 }, () => {
  test("passes lint, and replays with another input", async () => {
    const { project, accepted } = await keepAsFlow();
    expect(accepted.command).toContain("YAM_INPUT_PASSWORD=… yam run ship-an-item");
    expect(await project.workbench.lint()).toMatchObject({ isFailure: false, text: "No findings." });
    expect(await project.run({ inputs: { newItem: "Blue scarf" } })).toMatchObject({
      isFailure: false,
      text: expect.stringContaining('accountNumber: "4703"'),
    });
  });

  test("fails when a button changes, with the step, what was tried and a picture", async () => {
    const { project, failed } = await breakFlow();
    expect(failed.isFailure).toBe(true);
    expect(failed.text).toMatch(
      /flows\/ship-an-item.yaml:13 ELEMENT_NOT_FOUND: "sign in button" was not found.\n.*name "Sign in": no match/,
    );
    const report = project.read(/Report: (\S+)/.exec(failed.text)[1]);
    expect(report).toMatch(/What was tried[^]*data:image\/png;base64[^]*button &quot;Log in&quot;/);
  });

  test("is healed only when the repair is applied", async () => {
    const { project } = await breakFlow();
    const bindings = project.read("bindings/ship-an-item.yaml");
    expect((await project.heal()).text).toMatch(
      /^Healed[^]*\n- +- { role: button, name: Sign in }[^]*\n\+ +- { role: button, name: Log in }/,
    );
    expect(project.read("bindings/ship-an-item.yaml")).toBe(bindings);
    expect((await project.heal({ apply: true })).isFailure).toBe(false);
    expect((await project.run()).isFailure).toBe(false);
    expect(project.readEveryFile()).not.toContain("sesame");
  });

  test("is called as a tool, whose caller never sees the password", async () => {
    const { project, agent } = await keepAsFlow();
    const server = await project.startCaller(["Ship an item"]);
    const { tools } = await server.client.listTools();
    expect(tools).toMatchObject([
      { name: "ship_an_item", outputSchema: { properties: { accountNumber: { type: "string" } } } },
    ]);
    expect(tools[0].inputSchema.properties).toEqual({ newItem: { type: "string", default: "Red hat" } });
    expect(
      (await server.client.callTool({ name: "ship_an_item", arguments: { newItem: "Gloves" } })).structuredContent,
    ).toEqual({ accountNumber: "4703" });
    expect((await server.tool("surface_sessions")).text).toMatch(/^Unknown tool/);
    expect((await project.workbench.results("latest")).json).toMatchObject({
      version: 1,
      status: "passed",
      by: expect.stringMatching(/^caller in /),
    });
    expect(project.readEveryFile() + agent.auditLog() + server.auditLog()).not.toContain("sesame");
  });
});
