import { writeFileSync } from "node:fs";
import { Writable } from "node:stream";
import { folderWith, textOf } from "@yamkit/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { pipelineOf, tool } from "../../test/fixtures.ts";
import { AuditTrail, textResult, verifyLog } from "../index.ts";
import { StreamAuditSink } from "../internal.ts";

/** A pipeline over a sink of the user's own, which fails until `store.isDown` is cleared. */
function withFailingSink() {
  const store = { isDown: true, records: [] };
  const messages = [];
  const write = async (record) => {
    if (store.isDown) throw new Error("the store is down");
    store.records.push(record);
  };
  const audit = new AuditTrail({ write }, { report: (message) => messages.push(message) });
  const run = vi.fn(async () => textResult("done"));
  return { store, messages, audit, run, call: pipelineOf([tool("look", { run })], { audit }).call };
}

async function waitForRetry({ store }) {
  await vi.advanceTimersByTimeAsync(1000);
  expect(store.records).toHaveLength(4);
}

test.each([
  ["with no further call", waitForRetry],
  ["at the close", ({ audit }) => audit.close()],
])("a sink that recovers gets each record once, %s", async (_when, settle) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const parts = withFailingSink();
  const { store, audit, run, call, messages } = parts;
  await Promise.all([1, 2, 3].map((n) => call("look", { n })));
  expect(textOf(await call("look", { n: 4 }))).toContain("was not run");
  expect(run).toHaveBeenCalledTimes(3);
  store.isDown = false;
  await settle(parts);
  await audit.close();
  expect(store.records.map(({ args, decision }) => [args.n, decision].join(" "))).toEqual([
    "1 ok",
    "2 ok",
    "3 ok",
    "4 error",
  ]);
  expect(messages).toEqual([]);
});

test("refused calls past a bound are counted, and a call that ran is never one of them", async () => {
  const { store, audit, run, call } = withFailingSink();
  let finish;
  run.mockImplementationOnce(() => new Promise((resolve) => (finish = resolve)));
  const slow = call("look", { isSlow: true });
  await call("look");
  for (let index = 0; index < 3000; index++) await call("look", { padding: "x".repeat(4000) });
  finish(textResult("done"));
  await slow;
  store.isDown = false;
  await audit.close();

  expect(JSON.stringify(store.records).length).toBeLessThan(4_100_000);
  expect(store.records.reduce((sum, { count = 1 }) => sum + count, 0)).toBe(3002);
  expect(store.records.filter(({ decision }) => decision === "ok").map(({ args }) => args)).toEqual([
    {},
    { isSlow: true },
  ]);
});

test("records that a sink still refuses at the close are shown", async () => {
  const { audit, call, messages } = withFailingSink();
  await call("look", { id: 7, password: "hunter2" });
  await audit.close();
  expect(messages).toEqual([
    expect.stringMatching(/the store is down.*lacks 1 line/),
    expect.stringContaining('"args":{"id":7,"password":"[REDACTED]"}'),
  ]);
});

test("a stream that fails and recovers has an unbroken chain", async () => {
  let isDown = false;
  let text = "";
  // As stderr does, it outlives an error.
  const stream = Object.assign(new Writable(), {
    write(line, done) {
      if (!isDown) text += line;
      const error = isDown ? new Error("EIO") : null;
      setImmediate(() => done(error));
    },
  });
  const audit = new AuditTrail(new StreamAuditSink(stream));
  const { call } = pipelineOf([tool("look")], { audit });
  await call("look");
  isDown = true;
  await Promise.all([call("look"), call("look")]);
  isDown = false;
  await audit.close();
  const file = folderWith()("stderr");
  writeFileSync(file, text);
  expect(await verifyLog([file])).toMatchObject({ lines: 3, faults: [] });
});
