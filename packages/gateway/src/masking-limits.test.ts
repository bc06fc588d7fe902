import { textResult } from "@yamkit/core";
import { ConfigMasker } from "@yamkit/masking";
import { lacksProgram, startRedis, textOf } from "@yamkit/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { buildServer } from "./index.ts";

const listEmails = (count, prefix = "u") => Array.from({ length: count }, (_, n) => `${prefix}${n}@example.com`);

async function start(masking, options = {}) {
  const tool = (name, run) => ({ name, description: "", effect: "read", inputSchema: { type: "object" }, run });
  const received = [];
  const server = await buildServer({
    tools: [
      tool("customer", async () => textResult("mara@example.com")),
      tool("list", async ({ count, prefix }) => textResult(JSON.stringify(listEmails(count, prefix)))),
      tool("outline", async () => ({ ...textResult("a table"), records: listEmails(500) })),
      tool("send", async ({ to }) => textResult(`sent ${received.push(to)}`)),
    ],
    masker: new ConfigMasker(),
    masking,
    audit: { write: () => {} },
    ...options,
  });
  onTestFinished(() => server.close());
  const call = async (name, args = {}) =>
    textOf(await server.callTool({ name, arguments: args, caller: { subject: "ann" } }));
  return { call, received };
}

test.each([
  ["a list of 1 MB", {}, "list", { count: 45_000 }],
  ["the arguments in an audit line", { maxValues: 100 }, "send", { to: listEmails(500) }],
  ["the arguments of a refused call", { maxValues: 100 }, "send", { to: [...listEmails(500), "<NAME_9_a1b2>"] }],
  ["the records behind a result", { maxValues: 100 }, "outline", {}],
])("values that are not shown push no token out: %s", async (_what, masking, name, args) => {
  const { call, received } = await start(masking);
  const token = await call("customer");
  await call(name, args);
  await call("send", {});
  await call("send", { to: token });
  expect(received.at(-1)).toBe("mara@example.com");
});

/** Shows more values than the vault holds, and uses one token in between. */
async function crowdWhileUsing(call, token) {
  for (const prefix of ["a", "b", "c"]) {
    await call("list", { count: 60, prefix });
    await call("send", { to: token });
  }
}

test("a token that is in use outlives newer ones", async () => {
  const { call, received } = await start({ maxValues: 100 });
  await crowdWhileUsing(call, await call("customer"));
  expect(received).toEqual(["mara@example.com", "mara@example.com", "mara@example.com"]);
});

describe.skipIf(lacksProgram("redis-server", "apt-get install redis-server"))("with Redis", () => {
  test("a token that is in use on one replica stays known to the others", async () => {
    vi.stubEnv("URL", (await startRedis()).url);
    vi.stubEnv("KEY", "k".repeat(32));
    onTestFinished(() => vi.unstubAllEnvs());
    const startReplica = () => start({ maxValues: 100, keyEnv: "KEY" }, { redis: { urlEnv: "URL" } });
    const one = await startReplica();
    const token = await one.call("customer");
    await crowdWhileUsing(one.call, token);
    const other = await startReplica();
    await other.call("send", { to: token });
    expect(other.received).toEqual(["mara@example.com"]);
  });
});
