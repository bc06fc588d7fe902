import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { folderWith } from "@yamkit/testing";
import { expect, test } from "vitest";
import { env, startAgent, yam } from "../test/fixtures.ts";

const CAT = ["--allow-program", "cat"];

async function brokerPid(options) {
  const [broker] = JSON.parse((await yam(["doctor", "--json"], options)).stdout);
  return Number(/process (\d+)/.exec(broker.detail)[1]);
}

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
