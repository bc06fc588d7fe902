import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { folderWith, startProcess, startSite } from "@yamkit/testing";
import { expect, test } from "vitest";
import { binOf, env, home, isRunning, lacksChromium, run, startAgent, yam } from "../test/fixtures.ts";

const CAT = ["--allow-program", "cat"];

async function brokerPid(options) {
  const [broker] = JSON.parse((await yam(["doctor", "--json"], options)).stdout);
  return Number(/process (\d+)/.exec(broker.detail)[1]);
}

/** The processes that one has started, and theirs. */
function descendantsOf(pid) {
  const all = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => /(\d+) +(\d+) (.*)/.exec(line));
  const below = (parent) =>
    all
      .filter((match) => Number(match[2]) === parent)
      .flatMap(([, id, , args]) => [{ pid: Number(id), args }, ...below(Number(id))]);
  return below(pid);
}

test("clients that start at once get one broker, on a socket that only its user can open", async () => {
  await yam(["broker", "stop"]);
  expect(new Set(await Promise.all([1, 2, 3, 4].map(() => brokerPid()))).size).toBe(1);
  expect(statSync(join(home, "broker")).mode & 0o777).toBe(0o700);
});

test("a home whose path is too long for a socket works", async () => {
  const options = { env: { YAM_HOME: folderWith()("long ".repeat(30)) } };
  expect(await brokerPid(options)).not.toBe(await brokerPid());
  expect((await yam(["broker", "stop"], options)).stderr).toContain("has stopped");
});

test("a session has one driver, and a person can always take over", async () => {
  const agent = await startAgent(CAT);
  const cat = await agent.open({ command: ["cat"] });
  const person = (...args) => yam(["surface", ...args, "--session", cat.id]);
  expect(await person("act", "type", "--value", "early")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^CONTROL_BUSY/),
  });
  expect((await person("control", "take")).stdout).toBe("driver: you\n");

  for (const refused of [
    cat.act("type", undefined, "agent"),
    cat.control({ action: "take" }),
    cat.control({ action: "release" }),
    cat.close(),
  ])
    expect(await refused).toMatch(/^CONTROL_BUSY: This session is driven by a person/);
  await person("act", "type", "--value", "person ");
  await person("control", "release");
  expect(await cat.act("type", undefined, "again")).toContain('"person again"');
  await person("close");
  expect(await cat.snapshot()).toMatch(/^SESSION_NOT_FOUND.*a person closed it/);
});

test("an agent has only the sessions that it opened or was given, and has them after a restart", async () => {
  const owner = await startAgent(CAT, { name: "owner" });
  const other = await startAgent(["--agent", "helper"]);
  const { id: session } = await owner.open({ command: ["cat"] });
  expect(await other.call("sessions")).toBe("No sessions.");
  const unknown = await other.call("snapshot", { session: "s0" });
  for (const verb of ["snapshot", "events", "close", "screenshot"])
    expect(await other.call(verb, { session })).toBe(unknown.replace("s0", session));

  await owner.client.close();
  const restarted = await startAgent([], { name: "owner", protocol: "2026-07-28" });
  expect(await restarted.call("sessions")).toBe(`${session} terminal "cat" driver: you`);
  await restarted.call("control", { session, action: "release", to: "helper" });
  expect(await restarted.call("act", { session, action: "type", value: "x" })).toMatch(/^CONTROL_BUSY.*"helper"/);
  expect(await other.call("close", { session })).toBe("Closed.");
});

test("two clients with the same default name are two agents, and each has its sessions after a restart", async () => {
  const start = () => startAgent(CAT, { name: "twin" });
  const [first, second] = [await start(), await start()];
  const mine = await first.open({ command: ["cat"] });
  const theirs = await second.open({ command: ["cat"] });
  expect(await second.call("act", { session: mine.id, action: "type", value: "x" })).toMatch(/^SESSION_NOT_FOUND/);
  expect(await first.call("close", { session: theirs.id })).toMatch(/^SESSION_NOT_FOUND/);

  await second.client.close();
  const secondAgain = await start();
  expect(await secondAgain.call("sessions")).toBe(`${theirs.id} terminal "cat" driver: you`);
  await first.client.close();
  const firstAgain = await start();
  expect(await firstAgain.call("close", { session: mine.id })).toBe("Closed.");

  // The first name is free now, and has nothing to come back to.
  await secondAgain.client.close();
  await firstAgain.client.close();
  expect(await (await start()).call("close", { session: theirs.id })).toBe("Closed.");
});

test("keeps nothing of its first client", async () => {
  await yam(["broker", "stop"]);
  const args = ["--allow-program", "sh", "--pass-env", "WHO"];
  const command = ["sh", "-c", 'echo "$WHO in $(basename "$PWD")"'];
  const path = folderWith({ "a/x": "", "b/x": "" });
  expect((await (await startAgent(args, { cwd: path("a"), env: { WHO: "first" } })).open({ command })).first).toContain(
    '"first in a"',
  );
  expect((await (await startAgent(args, { cwd: path("b") })).open({ command })).first).toContain('" in b"');
  expect(await (await startAgent()).call("connect", { command })).toMatch(/^PERMISSION_REQUIRED/);
});

test("an idle session closes, and its program with it", async () => {
  const config = folderWith({ "c.json": { surface: { idleMinutes: 0.01, allowPrograms: ["sh"] } } })("c.json");
  const agent = await startAgent(["--config", config]);
  const shell = await agent.open({ command: ["sh", "-c", "echo pid $$; cat"] });
  await expect.poll(() => isRunning(/pid (\d+)/.exec(shell.first)[1]), { timeout: 10_000 }).toBe(false);
  expect(await shell.snapshot()).toMatch(/^SESSION_NOT_FOUND.*idle/);
});

test.skipIf(lacksChromium)("nothing outlives a broker that is killed, and the next call starts another", async () => {
  const agent = await startAgent(["--allow-program", "sh"]);
  const page = await agent.open({ url: (await startSite({ "/": "Hello" })).url });
  await agent.open({ command: ["sh", "-c", "trap '' HUP TERM; set -m; sleep 300 & sleep 300"] });
  const pid = await brokerPid();
  const started = descendantsOf(pid);
  expect(started.map(({ args }) => args).join()).toMatch(/chromium[^]*sleep 300/);
  process.kill(pid, "SIGKILL");
  await expect.poll(() => started.filter((each) => isRunning(each.pid)), { timeout: 10_000 }).toEqual([]);
  expect(await page.snapshot()).toMatch(/^SESSION_NOT_FOUND/);
  expect(await brokerPid()).not.toBe(pid);
});

test.skipIf(lacksChromium)("the successor of a killed broker loads an adapter as its first work", async () => {
  const agent = await startAgent();
  const pid = await brokerPid();
  process.kill(pid, "SIGKILL");
  await expect.poll(() => isRunning(pid)).toBe(false);
  expect((await agent.open({ url: (await startSite({ "/": "Hello" })).url })).first).toContain("Hello");
});

test.skipIf(lacksChromium)("a crashed browser costs only its own session", async () => {
  const agent = await startAgent();
  const { url } = await startSite({ "/": "Hello" });
  const doomed = await agent.open({ url });
  const browser = descendantsOf(await brokerPid()).find(({ args }) => args.includes("--remote-debugging-pipe"));
  const survivor = await agent.open({ url });
  process.kill(browser.pid, "SIGKILL");
  await expect.poll(() => doomed.snapshot()).toMatch(/^SESSION_NOT_FOUND.*has ended/);
  expect(await survivor.snapshot()).toContain("Hello");
});

test("a broker of another version is replaced when idle, and otherwise explained", async () => {
  const source = fileURLToPath(new URL("../../surface/", import.meta.url));
  const old = folderWith();
  cpSync(join(source, "dist"), old("dist"), { recursive: true });
  symlinkSync(join(source, "node_modules"), old("node_modules"));
  writeFileSync(
    old("package.json"),
    readFileSync(join(source, "package.json"), "utf8").replace(/"version": ".*"/, '"version": "0.0.0-old"'),
  );
  const script = `import { Surface } from "./dist/index.js"; const surface = new Surface({ isPerson: true }); await surface.availability();
    if (process.argv[1]) await surface.tools()[1].run({ command: ["cat"] }, { caller: {} }); await surface.close();`;
  const useOld = (...args) =>
    execFileSync(process.execPath, ["--input-type=module", "-e", script, ...args], { cwd: old(), env });

  await yam(["broker", "stop"]);
  useOld();
  expect((await yam(["doctor"])).stdout).toMatch(/^ok +broker +Version (?!0.0.0-old)/);
  useOld("busy");
  expect(await (await startAgent()).call("sessions")).toMatch(
    /^ADAPTER_UNAVAILABLE: A broker of version 0.0.0-old.*yam broker stop/,
  );
  await yam(["broker", "stop"]);
  expect((await yam(["doctor"])).code).toBe(0);
});

test("loads someone else's adapter from a package", async () => {
  const path = folderWith({
    "node_modules/lamp/package.json": { name: "lamp", type: "module", exports: { import: "./main.js" } },
    "node_modules/lamp/main.js": `export default { name: "lamp", accepts: ({ url }) => url === "lamp:", availability: async () => ({ isAvailable: true, detail: "Bright." }),
      async open() { let on = false; return { actions: ["click"], act: async () => void (on = !on), close: async () => {},
        observe: async () => ({ elements: [{ id: "s", role: "switch", name: "Light", states: on ? ["checked"] : [] }] }) }; } };`,
  });
  const lamp = await (await startAgent(["--adapter", "lamp"], { cwd: path() })).open({ url: "lamp:" });
  expect(await lamp.act("check", lamp.ref("Light"))).toBe('~ switch "Light" checked [r1]');
  expect(await (await startAgent()).call("targets")).not.toContain("lamp");

  const main = path("node_modules/lamp/main.js");
  writeFileSync(main, readFileSync(main, "utf8").replace("Bright", "Dim"));
  expect(await (await startAgent(["--adapter", "lamp"], { cwd: path() })).call("targets")).toContain("Dim");
});

test("serves HTTP on loopback, behind a token that it shows once", async () => {
  const server = await startProcess(
    [process.execPath, binOf("yam-mcp"), "--http", "--port", "0"],
    /at (\S+)\n.*: (\S{40,})\n/,
    { env },
  );
  const [, url, token] = server.match;
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect((await fetch(url, { method: "POST" })).status).toBe(401);
  const client = new Client({ name: "remote", version: "1" });
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: { authorization: `Bearer ${token}` } } }),
  );
  expect((await client.callTool({ name: "surface_sessions", arguments: {} })).content[0].text).toBe("No sessions.");
  await client.close();
  expect(await server.stop()).toBe(0);
  expect(server.output().split(token)).toHaveLength(2);
});

test.each([
  [["--http", "--host", "0.0.0.0"], "unknown option '--host'"],
  [["--allow-origin", "example.com/shop"], "must be an origin"],
  [["--secret", "PW=hunter2"], "--secret takes a variable's name"],
  [["--secret", "UNSET@https://example.com"], "the variable UNSET is not set"],
  [["--adapter", "nowhere"], "neither a JavaScript file nor an installed package"],
])("yam-mcp %j is wrong usage", async (args, message) => {
  const { code, stderr } = await run("yam-mcp", args);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain("hunter2");
});
