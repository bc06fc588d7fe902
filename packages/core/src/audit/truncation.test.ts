import { randomUUID } from "node:crypto";
import { copyFileSync, truncateSync } from "node:fs";
import { folderWith } from "@yamkit/testing";
import { expect, test } from "vitest";
import { FileAuditSink, verifyLog } from "../index.ts";

/** A log that was copied, took one more line, and was then truncated. */
async function loseALine() {
  const path = folderWith();
  const file = path("audit.jsonl");
  const copy = path("audit.1");
  const messages = [];
  const sink = new FileAuditSink(file, { report: (message) => messages.push(message) });
  const write = () =>
    sink.write({ v: 1, ts: new Date().toISOString(), id: randomUUID(), tool: "pay", caller: "ann", decision: "ok" });
  await write();
  copyFileSync(file, copy);
  await write();
  truncateSync(file);
  return { file, copy, sink, write, messages };
}

test("a line that copy and truncate lost is reported with that cause, by the sink and by verify", async () => {
  const { file, copy, sink, write, messages } = await loseALine();
  await write();
  await write();
  await sink.close();
  expect(messages).toEqual([expect.stringMatching(/audit.jsonl was truncated.*Rename the file/)]);
  expect((await verifyLog([copy, file])).faults).toEqual([
    expect.stringMatching(/:1 follows a gap: 1 .* lost in a rotation by copy and truncate/),
  ]);
  expect(await verifyLog([file])).toMatchObject({ faults: [], truncated: [file] });
});

test("a truncation that no line follows is reported at the close", async () => {
  const { sink, messages } = await loseALine();
  await sink.close();
  expect(messages).toEqual([expect.stringContaining("was truncated")]);
});
