import { once } from "node:events";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { pipelineOf, tool } from "../../test/fixtures.ts";
import { textResult } from "../index.ts";
import { serveStdio } from "./index.ts";

/** A server on a pair of streams, for what no well-behaved client would send. */
async function connect(tools = [tool("echo")]) {
  const { pipeline, records } = pipelineOf(tools, { listing: { mode: "all" } });
  const [input, output] = [new PassThrough(), new PassThrough()];
  const done = serveStdio(pipeline, { info: { name: "test", version: "1" }, input, output });
  onTestFinished(() => void input.end());
  const lines = createInterface({ input: output })[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  const ask = (message) => {
    input.write(`${typeof message === "string" ? message : JSON.stringify({ jsonrpc: "2.0", id: 1, ...message })}\r\n`);
    return next();
  };
  await ask({
    method: "initialize",
    params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "raw", version: "1" } },
  });
  const call = (name, args = {}) => ask({ method: "tools/call", params: { name, arguments: args } });
  return { ask, call, next, input, records, done };
}

test.each([
  ["first", (params) => ({ jsonrpc: "2.0", id: "big", method: "tools/call", params })],
  ["last", (params) => ({ method: "tools/call", params, jsonrpc: "2.0", id: "big" })],
])("a line too large to read, with its id %s, is answered and audited", async (_place, envelope) => {
  const { ask, call, records } = await connect();
  const answer = await ask(JSON.stringify(envelope({ name: "echo", arguments: { id: 7, text: "x".repeat(30e6) } })));
  expect(answer).toMatchObject({ id: "big", error: { message: expect.stringContaining("limit of 8 MB") } });
  expect((await call("echo")).result.content[0].text).toBe("echo");
  expect(records).toMatchObject([
    { tool: "echo", decision: "invalid" },
    { tool: "echo", decision: "ok" },
  ]);
});

test("malformed lines and calls are answered, and the server stays up", async () => {
  const { ask, call, records } = await connect();
  expect((await ask("{not json")).error.code).toBe(-32700);
  expect((await ask("[1]")).error.code).toBe(-32600);
  expect((await call("echo", "text")).error.code).toBe(-32602);
  expect((await ask({ method: "tools/call" })).error.code).toBe(-32602);
  const deep = await ask(
    `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"echo","arguments":{"v":${"[".repeat(20_000)}${"]".repeat(20_000)}}}}`,
  );
  expect(deep.result.content[0].text).toMatch(/64 levels/);
  expect((await call("echo")).result.isError).toBeUndefined();
  expect(records.map(({ decision }) => decision)).toEqual(["invalid", "invalid", "invalid", "ok"]);
});

test("a list is paged only where one message would be too large for clients", async () => {
  const { ask } = await connect(["a", "b", "c"].map((name) => tool(name, { description: "x".repeat(4e6) })));
  const first = (await ask({ method: "tools/list" })).result;
  const second = (await ask({ method: "tools/list", params: { cursor: first.nextCursor } })).result;
  expect([first, second].map(({ tools }) => tools.map(({ name }) => name))).toEqual([["a", "b"], ["c"]]);
  expect(second.nextCursor).toBeUndefined();
});

test("when the input ends, a quick call is answered and a stuck one is cancelled and audited", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const finishAfterTheEnd = async () => {
    await ended;
    return textResult("done");
  };
  const waitUntilCancelled = async (_args, { signal }) => {
    await once(signal, "abort");
    signal.throwIfAborted();
  };
  const { input, next, records, done } = await connect([
    tool("quick", { run: finishAfterTheEnd }),
    tool("stuck", { run: waitUntilCancelled }),
  ]);
  const ended = once(input, "end");
  input.end(
    ["quick", "stuck"]
      .map((name) => JSON.stringify({ jsonrpc: "2.0", id: name, method: "tools/call", params: { name } }))
      .join("\n"),
  );
  expect(await next()).toMatchObject({ id: "quick", result: { content: [{ text: "done" }] } });
  await vi.runOnlyPendingTimersAsync();
  await done;
  expect(records.map(({ tool, decision }) => `${tool} ${decision}`)).toEqual(["quick ok", "stuck error"]);
});
