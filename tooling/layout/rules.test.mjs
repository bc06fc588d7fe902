import { folderWith } from "@yamkit/testing";
import { cruise } from "dependency-cruiser";
import { expect, test } from "vitest";
import rules from "./rules.mjs";

/** The names of the rules that a package breaks, given the files of its source. */
async function findBrokenRules(sources) {
  const files = Object.entries(sources).map(([name, text]) => [`packages/p/src/${name}`, text]);
  const baseDir = folderWith(Object.fromEntries(files))();
  const { output } = await cruise(["packages"], { ...rules.options, baseDir, ruleSet: rules, validate: true });
  expect(output.summary.totalCruised).toBe(files.length);
  return [...new Set(output.summary.violations.map(({ rule }) => rule.name))];
}

test.each([
  ["other files", { "a/1.ts": 'import "../b/1.ts";', "b/1.ts": "", "b/2.ts": 'import "../a/2.ts";', "a/2.ts": "" }],
  ["types", { "a/1.ts": 'import type { B } from "../b/1.ts";', "b/1.ts": 'export type { A } from "../a/1.ts";' }],
  [
    "a third folder",
    { "a/1.ts": 'import "../b/1.ts";', "b/1.ts": 'import "../c/1.ts";', "c/1.ts": 'import "../a/1.ts";' },
  ],
  [
    "a lazy import in JSX",
    { "a/1.tsx": '<p onClick={() => import("../b/1.ts")} />;', "b/1.ts": 'import "../a/1.tsx";' },
  ],
  ["two subfolders", { "a/x/1.ts": 'import "../y/1.ts";', "a/y/1.ts": 'import "../x/1.ts";' }],
])("a cycle through %s fails", async (_name, sources) => {
  expect(await findBrokenRules(sources)).toEqual(["no-folder-cycle"]);
});

test("a cycle that enters a folder by its subfolder fails", async () => {
  const sources = { "a/1.ts": 'import "../b/x/1.ts";', "b/x/1.ts": "", "b/2.ts": 'import "../a/1.ts";' };
  expect(await findBrokenRules(sources)).toEqual(["no-import-from-a-subfolder"]);
});

test("files at the root and a folder's own subfolders make no cycle", async () => {
  const sources = {
    "index.ts": 'import "./a/1.ts";',
    "types.ts": "",
    "a/1.ts": 'import "../types.ts"; import "./x/1.ts";',
    "a/2.ts": "",
    "a/x/1.ts": 'import "../2.ts"; import "../../b/1.ts";',
    "b/1.ts": 'import "../types.ts";',
  };
  expect(await findBrokenRules(sources)).toEqual([]);
});
