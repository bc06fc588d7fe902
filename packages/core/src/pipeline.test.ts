import { textOf } from "@yamkit/testing";
import { expect, test, vi } from "vitest";
import { caller, pipelineOf, tool } from "../test/fixtures.ts";
import { AuditTrail, errorResult, Pipeline, Policy, RateLimits, textResult } from "./index.ts";

const strict = { type: "object", properties: { id: { type: "integer" } }, additionalProperties: false };

test("with no visibility, only reads exist", async () => {
  const pipeline = new Pipeline({ tools: [tool("look"), tool("change", { effect: "write" })] });
  expect(pipeline.catalog.list(caller).map(({ name }) => name)).toEqual(["look"]);
  expect((await pipeline.call({ name: "change", caller })).decision).toBe("denied");
});

test("a hidden tool is answered exactly as if it had never existed, and is never suggested", async () => {
  const run = vi.fn();
  const policy = new Policy({ deny: ["getPayroll"] });
  const withIt = pipelineOf([tool("getPet"), tool("getPayroll", { run, inputSchema: strict })], { policy });
  const without = pipelineOf([tool("getPet")], { policy });
  for (const name of ["getPayroll", "getPayrol"]) {
    expect((await withIt.call(name, { id: "x" })).content).toEqual((await without.call(name, { id: "x" })).content);
  }
  expect(run).not.toHaveBeenCalled();
  expect(withIt.records.map(({ decision }) => decision)).toEqual(["denied", "invalid"]);
  expect(textOf(await withIt.call("get_pets"))).toBe('Unknown tool "get_pets". Did you mean "getPet"?');
});

test("every outcome gets exactly one audit line", async () => {
  const { call, records } = pipelineOf(
    [
      tool("fine", { inputSchema: strict, run: async () => ({ ...textResult("ok"), upstreamStatus: 200 }) }),
      tool("failing", { run: async () => ({ ...errorResult("no"), upstreamStatus: 500 }) }),
      tool("throwing", {
        run() {
          throw new Error("broke");
        },
      }),
      tool("malformed", { run: async () => undefined }),
      tool("scarce"),
    ],
    { rateLimits: new RateLimits({ perTool: { scarce: { rps: 0.001 } } }) },
  );
  await call("fine", { id: 1 });
  await call("fine", { id: "x" });
  await call("failing");
  expect(textOf(await call("throwing"))).toBe("broke");
  await call("malformed");
  await call("scarce");
  await call("scarce");

  expect(records.map(({ decision }) => decision)).toEqual([
    "ok",
    "invalid",
    "error",
    "error",
    "error",
    "ok",
    "rate_limited",
  ]);
  expect(records[0]).toMatchObject({
    v: 1,
    tool: "fine",
    caller: "tester",
    args: { id: 1 },
    upstreamStatus: 200,
    latencyMs: expect.any(Number),
  });
  expect(new Date(records[0].ts).toISOString()).toBe(records[0].ts);
  expect(new Set(records.map(({ id }) => id)).size).toBe(7);
});

test("a failing audit log says that the tool ran, then keeps tools from running until it recovers", async () => {
  let isFull = true;
  const audit = new AuditTrail({
    write() {
      if (isFull) throw new Error("disk full");
    },
  });
  const run = vi.fn(async () => textResult("done"));
  const { call } = pipelineOf([tool("pay", { effect: "write", run })], { audit });

  expect(textOf(await call("pay"))).toMatch(/disk full.*has already run/);
  expect(textOf(await call("pay"))).toMatch(/disk full.*was not run/);
  isFull = false;
  expect(textOf(await call("pay"))).toMatch(/was not run. Try again/);
  expect(run).toHaveBeenCalledTimes(1);
  expect(textOf(await call("pay"))).toBe("done");
});

test("a limiter that fails refuses the call", async () => {
  const run = vi.fn();
  const rateLimits = new RateLimits({ global: { rps: 1 } }, { take: () => Promise.reject(new Error("store is down")) });
  expect((await pipelineOf([tool("a", { run })], { rateLimits }).call("a")).isError).toBe(true);
  expect(run).not.toHaveBeenCalled();
});

test("a dry run passes the checks, is audited as one, and runs nothing", async () => {
  const run = vi.fn();
  const { call, records } = pipelineOf([
    tool("a", { inputSchema: strict, run, preview: async ({ id }) => textResult(`would ${id}`) }),
  ]);
  expect(textOf(await call("a", { id: 2 }, { dryRun: true }))).toBe("would 2");
  expect((await call("a", { id: "x" }, { dryRun: true })).decision).toBe("invalid");
  expect(run).not.toHaveBeenCalled();
  expect(records.map(({ dryRun }) => dryRun)).toEqual([true, true]);
});

test("a call that is cancelled before its tool starts does not run it", async () => {
  const run = vi.fn();
  const result = await pipelineOf([tool("a", { run })]).call("a", {}, { signal: AbortSignal.abort() });
  expect(textOf(result)).toBe("The call was cancelled.");
  expect(run).not.toHaveBeenCalled();
});

test("the effect sets the MCP hints", () => {
  const tools = ["read", "write", "destructive"].map((effect) => tool(effect, { effect }));
  const { catalog } = pipelineOf(tools).pipeline;
  expect(tools.map((each) => catalog.define(each).annotations)).toEqual([
    { readOnlyHint: true },
    { readOnlyHint: false, destructiveHint: false },
    { readOnlyHint: false, destructiveHint: true },
  ]);
});

test("two tools cannot share a name", () => {
  expect(() => pipelineOf([tool("a"), tool("a")])).toThrow('Two tools are named "a"');
});
