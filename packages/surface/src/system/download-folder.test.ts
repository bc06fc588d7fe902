import { appendFileSync, existsSync, mkdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { folderWith } from "@yamkit/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { DownloadFolder, removeOldDownloads } from "./download-folder.ts";

const HOUR_MS = 3_600_000;

function setUp() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const path = folderWith({ source: "data", "downloads/older/kept.txt": "from before there was an index" });
  return {
    path,
    open: (session) => new DownloadFolder(path(`downloads/${session}`)),
    wait: (hours) => vi.setSystemTime(Date.now() + hours * HOUR_MS),
    tidy: () => removeOldDownloads(path("downloads")),
  };
}

/** Makes files with no blocks on the disk, and lists them as saved a millisecond apart. */
function fill(path, count, bytes) {
  mkdirSync(path("downloads/full"));
  const files = Array.from({ length: count }, (_, number) => {
    const file = path(`downloads/full/${number}`);
    writeFileSync(file, "");
    truncateSync(file, bytes);
    return { path: `full/${number}`, bytes, modifiedMs: statSync(file).mtimeMs, usedMs: Date.now() + number };
  });
  writeFileSync(path("downloads.json"), JSON.stringify({ version: 1, files }));
}

test("a file goes a week after its session closed, unless it is someone's own or was edited", async () => {
  const { path, open, wait, tidy } = setUp();
  const folder = open("s1");
  const saved = await folder.save(path("source"), "a.txt");
  const edited = await folder.save(path("source"), "a.txt");
  appendFileSync(edited, " and more");
  writeFileSync(path("downloads/s1/mine.txt"), "mine");

  wait(10 * 24);
  await tidy();
  await folder.release();
  wait(6 * 24);
  await tidy();
  expect(existsSync(saved)).toBe(true);

  wait(2 * 24);
  await tidy();
  expect(existsSync(saved)).toBe(false);
  expect(readFileSync(path("downloads/s1/a (2).txt"), "utf8")).toBe("data and more");
  expect(existsSync(path("downloads/s1/mine.txt"))).toBe(true);
  expect(existsSync(path("downloads/older/kept.txt"))).toBe(true);
});

test.each([
  ["1,000 files", 1000, 1],
  ["2 GB", 4, 2 ** 29],
])("at %s the oldest makes room, but only after an hour", async (_, count, bytes) => {
  const { path, open, wait } = setUp();
  fill(path, count, bytes);
  await expect(open("s1").save(path("source"), "new")).rejects.toThrow(/may hold 1000 files and 2 GB/);
  expect(existsSync(path("downloads/full/0"))).toBe(true);

  wait(2);
  expect(readFileSync(await open("s1").save(path("source"), "new"), "utf8")).toBe("data");
  expect(existsSync(path("downloads/full/0"))).toBe(false);
  expect(existsSync(path("downloads/full/1"))).toBe(true);
});
