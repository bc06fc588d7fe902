import { textOf } from "@yamkit/testing";
import { expect, test } from "vitest";
import { pipelineOf, tool } from "../../test/fixtures.ts";
import { RateLimits } from "../index.ts";
import { MemoryRateLimiter } from "../internal.ts";

function limited(config) {
  const clock = { now: 1e9 };
  const { call } = pipelineOf([tool("a"), tool("b")], {
    rateLimits: new RateLimits(config, new MemoryRateLimiter(() => clock.now)),
  });
  const admitted = async (count, name = "a", subject = "ann") => {
    const results = await Promise.all(Array.from({ length: count }, () => call(name, {}, { caller: { subject } })));
    return results.filter(({ decision }) => decision === "ok").length;
  };
  return { clock, call, admitted };
}

test.each([
  [{ rps: 3 }, 3],
  [{ rps: 7, burst: 100 }, 100],
  [{ rps: 0.1 }, 1],
  [{ rps: 2.5 }, 2],
])("%j admits %i calls at once", async (global, burst) => {
  expect(await limited({ global }).admitted(200)).toBe(burst);
});

test("tokens return at the rate, and never pile up past the burst", async () => {
  const { clock, admitted } = limited({ global: { rps: 10, burst: 5 } });
  await admitted(5);
  clock.now += 250;
  expect(await admitted(10)).toBe(2);
  clock.now += 3_600_000;
  expect(await admitted(10)).toBe(5);
});

test("a refusal says when to retry, and that time is right", async () => {
  const { clock, call } = limited({ perTool: { a: { rps: 0.5 } } });
  await call("a");
  clock.now += 500;
  expect(textOf(await call("a"))).toBe("Rate limit reached for a (0.5 a second). Retry in 1.5 s.");
  clock.now += 1500;
  expect((await call("a")).decision).toBe("ok");
});

test("a refusal spends no other bucket", async () => {
  const { admitted } = limited({ global: { rps: 5 }, perTool: { a: { rps: 1 } } });
  expect(await admitted(50, "a")).toBe(1);
  expect(await admitted(50, "b")).toBe(4);
});

test("each caller, and each tool that a pattern selects, has its own bucket", async () => {
  const callers = limited({ perCaller: { rps: 2 } });
  expect([
    await callers.admitted(9, "a", "ann"),
    await callers.admitted(9, "b", "ann"),
    await callers.admitted(9, "a", "bo"),
  ]).toEqual([2, 0, 2]);
  const tools = limited({ perTool: { "*": { rps: 3 }, b: { rps: 1 } } });
  expect([await tools.admitted(9, "a"), await tools.admitted(9, "b")]).toEqual([3, 1]);
});

test("an empty bucket is remembered while thousands of callers come and go", async () => {
  const { admitted } = limited({ perCaller: { rps: 1 } });
  await admitted(1, "a", "ann");
  for (let index = 0; index < 3000; index++) await admitted(1, "a", `caller-${index}`);
  expect(await admitted(1, "a", "ann")).toBe(0);
});
