import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ConfigMasker } from "./index.ts";

const lines = readFileSync(new URL("../test/cases.jsonl", import.meta.url), "utf8").trim();

test.each(lines.split("\n").map((line) => JSON.parse(line)))("$name", ({ input, hide, keep }) => {
  const masker = new ConfigMasker();
  const masked = masker.mask(input);
  expect(hide.filter((text) => masked.includes(text))).toEqual([]);
  expect(keep.filter((text) => !masked.includes(text))).toEqual([]);
  expect(masker.restore(masked)).toBe(input);
});
