import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { Project, Workbench } from "@yamkit/flows";
import { findBrowser } from "@yamkit/surface";
import { folderWith, lacksDesktop, startDesktop, startSite } from "@yamkit/testing";
import { lacksChromium } from "@yamkit/testing/agent";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { env, home, openPage, startAgent, startPerson, stopBroker } from "../test/harness.ts";
import { startConsole } from "./index.ts";

const eventually = (read) => expect.poll(read, { timeout: 10_000 });

async function startUi({ project, port } = {}) {
  const server = await startConsole({ surface: startPerson().surface, project, port });
  onTestFinished(() => server.close());
  const [, origin, token] = /^(.+)\/#token=(.+)$/.exec(server.url);
  return { ...server, origin, token };
}

let browser;
afterAll(() => browser?.close());

/** The console in a browser. An error in the page, or anything that its policy blocks, fails the test. */
async function openConsole(project) {
  const ui = await startUi({ project });
  browser ??= await chromium.launch({
    executablePath: findBrowser({ env, cwd: home }),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  const tab = await browser.newPage({ viewport: { width: 1360, height: 720 } });
  const faults = [];
  tab.setDefaultTimeout(10_000);
  tab.on("pageerror", (error) => faults.push(error.message));
  tab.on("console", (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()));
  onTestFinished(async () => {
    await tab.close();
    if (faults.length > 0) throw new Error(faults.join("\n"));
  });
  await tab.goto(ui.url);

  /** The serious accessibility violations, in both themes. With SCREENSHOTS set to a folder, it also saves a picture of each. */
  async function violations(name) {
    const found = [];
    for (const colorScheme of ["dark", "light"]) {
      await tab.emulateMedia({ colorScheme });
      if (process.env.SCREENSHOTS)
        await tab.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`), caret: "initial" });
      await tab.evaluate(axe.source);
      const { violations: all } = await tab.evaluate("axe.run({ iframes: false, preload: false })");
      found.push(
        ...all
          .filter(({ impact }) => /serious|critical/.test(impact))
          .map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      );
    }
    return found;
  }
  return { ui, tab, violations, button: (name) => tab.getByRole("button", { name }) };
}

/** Clicks a point of the target, in its own pixels. */
async function clickAt(tab, x, y) {
  const picture = tab.getByAltText("The session's screen");
  const scale = await picture.evaluate((image) => image.width / image.naturalWidth);
  await tab.getByLabel(/^Live view. Keys/).click({ position: { x: x * scale, y: y * scale } });
}

test("the server answers only its own page, and only with the token", async () => {
  const { origin, token } = await startUi();
  const statusOf = async (path, headers, method = "POST") => {
    const sent = request(origin + path, { method, headers }).end();
    const [response] = await Promise.race([once(sent, "response"), once(sent, "upgrade")]);
    response.destroy();
    return response.statusCode;
  };
  const authorization = `Bearer ${token}`;
  expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await statusOf("/api/project", { authorization })).toBe(200);
  expect(await statusOf("/api/project", { authorization: "Bearer wrong" })).toBe(401);
  expect(await statusOf("/token/guess")).toBe(401);
  expect(await statusOf("/report/any/guess", {}, "GET")).toBe(401);
  for (const foreign of [{ host: "rebound.example" }, { origin: "http://127.0.0.1:1" }])
    expect(await statusOf("/api/project", { authorization, ...foreign })).toBe(403);

  const socket = (secret, more) => ({
    connection: "upgrade",
    upgrade: "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": "a".repeat(22) + "==",
    "sec-websocket-protocol": `yam, ${secret}`,
    ...more,
  });
  expect([
    await statusOf("/", socket(token), "GET"),
    await statusOf("/", socket("wrong"), "GET"),
    await statusOf("/", socket(token, { origin: "null" }), "GET"),
  ]).toEqual([101, 401, 401]);
  const policy = (await fetch(origin)).headers.get("content-security-policy");
  expect(policy).toMatch(/^default-src 'none'/);
  expect(policy).not.toContain("unsafe");
  expect(await (await startAgent()).call("connect", { api: origin })).toMatch(/^PERMISSION_REQUIRED.*console/);
});

describe.skipIf(lacksChromium)("the console", () => {
  test("shows an agent's page live, and a person takes over, types and hands back", async () => {
    const { tab, ui, violations, button } = await openConsole();
    await tab.getByRole("heading", { name: "No sessions yet" }).waitFor();
    expect(await violations("empty")).toEqual([]);
    expect(tab.url()).not.toContain(ui.token);

    const style = "position: absolute; left: 100px; width: 300px; height: 40px";
    const { page, agent } =
      await openPage(`<title>&lt;img src=x onerror=alert(1)></title><input aria-label=Name style="${style}; top: 100px">
      <input type=password aria-label=Password style="${style}; top: 200px" onchange="console.log(value); confirm('Remember you?')">`);
    await tab.getByRole("heading", { name: "<img src=x onerror=alert(1)>" }).waitFor();
    const picture = await tab.getByAltText("The session's screen").getAttribute("src");
    await page.act("fill", page.ref("Name"), "Dear ", "Start the greeting");
    await tab.getByText("Start the greeting").waitFor();
    await eventually(() => tab.getByAltText("The session's screen").getAttribute("src")).not.toBe(picture);

    await button("Take control").press("Enter");
    await clickAt(tab, 380, 120);
    expect(await page.act("fill", page.ref("Name"), "agent")).toMatch(/^CONTROL_BUSY/);
    await tab.getByText("CONTROL_BUSY").waitFor();
    await tab.keyboard.type("Zoëx");
    for (const key of ["Backspace", "Tab"]) await tab.keyboard.press(key);
    await tab.keyboard.type("hunter2!\n");
    await tab.getByText("The page asks: Remember you?").waitFor();
    expect(await violations("browser")).toEqual([]);
    await tab.keyboard.press("F6");
    expect(await tab.evaluate("document.activeElement.textContent")).toMatch(/^Hand back to agent/);
    await button("Dismiss").click();
    await button(/^Hand back/).click();

    await eventually(() => page.control({ action: "status" })).toBe("driver: you");
    expect(await page.snapshot()).toMatch(/"Name": "Dear Zoë".*\n.*"Password": "\[REDACTED\]"/);
    expect((await page.events()) + (await tab.getByRole("region", { name: "Timeline" }).textContent())).not.toMatch(
      /Zoë|hunter/,
    );
    for (const host of ["127.0.0.1", "localhost"])
      expect(await page.act("navigate", undefined, ui.url.replace("127.0.0.1", host))).toMatch(
        /^PERMISSION_REQUIRED.*console/,
      );
    expect(
      await agent.call("connect", {
        url: (await startSite({ "/": () => ({ status: 302, headers: { location: ui.url } }) })).url,
      }),
    ).toMatch(/^PERMISSION_REQUIRED/);
  });

  test("does the same for a terminal", async () => {
    const { tab, violations, button } = await openConsole();
    const script = String.raw`printf '\033[38;2;120;200;255mWho is there?\033[0m '; read name; echo "Hello $name"; cat`;
    const terminal = await (await startAgent({ allowPrograms: ["sh"] })).open({ command: ["sh", "-c", script] });
    const rows = tab.locator(".xterm-rows");
    await rows.getByText("Who is there?").waitFor();
    await rows.click({ force: true });
    await tab.keyboard.type("early");

    await button("Take control").click();
    await tab.getByText("You are driving").waitFor();
    await rows.click({ force: true });
    await tab.keyboard.type("Ann\n");
    expect(await terminal.act("type", undefined, "agent")).toMatch(/^CONTROL_BUSY/);
    await eventually(() => rows.textContent()).toContain("Hello Ann");
    expect(await violations("terminal")).toEqual([]);
    await button(/^Hand back/).click();
    await eventually(() => terminal.control({ action: "status" })).toBe("driver: you");
    expect(await terminal.snapshot()).toContain('"Who is there? Ann"');
    expect(await terminal.events()).not.toContain("Ann");
  });

  test.skipIf(lacksDesktop())("and for a desktop application, with its tree", async () => {
    const { tab, violations, button } = await openConsole();
    const agent = await startAgent({ allowPrograms: ["zenity"] }, { env: await startDesktop(folderWith()()) });
    const dialog = await agent.open({ app: ["zenity", "--entry", "--title=Delivery", "--text=Street"] });
    await tab.getByText('textbox "Street"').waitFor();
    await button("Take control").click();
    await clickAt(tab, 60, 50);
    await tab.keyboard.type("Rue é");
    await tab.getByText('"Street": "Rue é"').waitFor();
    expect(await violations("desktop")).toEqual([]);
    await button(/^Hand back/).click();
    await eventually(() => dialog.control({ action: "status" })).toBe("driver: you");
  });

  test("opens an API session, shows its exchanges, and releases it to an agent", async () => {
    const api = await startSite({ "/pets": () => ({ body: [{ name: "<b>Rex</b>" }] }) });
    const { tab, violations, button } = await openConsole();
    const agent = await startAgent({}, { agent: "helper" });
    expect(await agent.call("sessions")).toBe("No sessions.");
    await button("New session").click();
    await tab.getByLabel("Kind").selectOption("API");
    await tab.getByLabel("Base URL").fill("ftp://nowhere");
    await button("Open").click();
    await tab.getByText("ftp: URLs are refused").waitFor();
    expect(await violations("new-session")).toEqual([]);
    await tab.getByLabel("Base URL").fill(api.url);
    await button("Open").click();
    await tab.getByLabel("Path").fill("/pets");
    await button("Send").click();
    await tab.getByText('"name": "<b>Rex</b>"').waitFor();
    expect(await violations("api")).toEqual([]);

    await button("Release to an agent").click();
    await tab.getByRole("dialog").getByRole("button", { name: "Release" }).click();
    await eventually(() => agent.call("sessions")).toMatch(/http .* driver: you$/);
    await button("Close").first().click();
    await button("Close session").click();
    await tab.getByRole("heading", { name: "This session has ended" }).waitFor();
  });

  test("has a project's proposals to accept or reject, and its runs' reports", async () => {
    const flow = (name) =>
      `story: ${name}\nopen: { command: [echo, hello] }\nsteps:\n  - intent: Be greeted\n    check: { that: text, expected: goodbye }\n`;
    const path = folderWith({
      "yam.config.yaml": "",
      "proposals/greet/flow.yaml": flow("Greet"),
      "proposals/wave/flow.yaml": flow("Wave"),
    });
    const project = new Project(path());
    const { tab, violations, button } = await openConsole(project);
    await tab.getByRole("link", { name: "Proposals" }).click();
    await tab.getByText("expected: goodbye").waitFor();
    expect(await violations("proposal")).toEqual([]);
    writeFileSync(path("proposals/greet/flow.yaml"), flow("Greet again"));
    await button("Accept").click();
    await tab.getByText("has changed since it was shown").waitFor();
    await button("Show the new one").click();
    await button("Accept").click();
    await tab.getByText("yam run greet").waitFor();
    await button("Reject").click();
    await button("Delete it").click();
    await tab.getByRole("heading", { name: "No proposals" }).waitFor();
    expect(["greet", "wave"].map((name) => existsSync(path(`flows/${name}.yaml`)))).toEqual([true, false]);

    await button("Dismiss").click();
    const person = startPerson();
    await (await new Workbench(project, person.surface).run({})).run(person);
    await tab.getByRole("link", { name: "Runs" }).click();
    await tab.frameLocator("iframe").getByRole("heading", { name: "0 passed, 1 failed" }).waitFor();
    expect(await violations("run")).toEqual([]);
  });

  test("carries on when the broker restarts, and says when its own server is gone", async () => {
    const { tab, ui, violations } = await openConsole();
    await tab.getByText("Connected").waitFor();
    await stopBroker();
    await (await startAgent({ allowPrograms: ["cat"] })).open({ command: ["cat"] });
    await tab.getByRole("heading", { name: "cat" }).waitFor();

    await ui.close();
    await tab.getByText("Reconnecting…").waitFor();
    expect(await violations("lost")).toEqual([]);
    await startUi({ port: Number(new URL(ui.origin).port) });
    await tab.getByRole("heading", { name: "This link is no longer valid" }).waitFor();
  });
});
