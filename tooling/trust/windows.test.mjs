import { folderWith, specOf } from "@yamkit/testing";
import { expect, test } from "vitest";
import { run } from "./commands.mjs";
import { SAMPLES } from "./samples.mjs";

const COMMANDS = [
  ["yamcp", "list", "--json"],
  ["yamcp", "list", "--json", "--config", "other.json"],
  ["mcp-anyapi", "mask", "data.csv", "--profile", "masking.yml"],
  ["yam", "compile", "--json"],
];

const withCrlf = (text) => text.replaceAll("\n", "\r\n");

/** The folder's own name has a space and an accent too. */
async function resultsOf(save) {
  const path = folderWith(Object.fromEntries(Object.entries(SAMPLES).map(([name, text]) => [name, save(text)])));
  const results = await Promise.all(COMMANDS.map((command) => run(command, path())));
  return results.map(({ code, stdout }) => ({ code, stdout: stdout.replaceAll("\r\n", "\n").trimEnd() }));
}

let clean;

test.each([
  ["with CRLF", withCrlf],
  ["by Notepad, with a byte order mark", (text) => `\uFEFF${withCrlf(text).trimEnd()}`],
  ["by PowerShell, as UTF-16", (text) => Buffer.from(`\uFEFF${withCrlf(text)}`, "utf16le")],
])("files that were saved %s give the same results as clean ones", async (_how, save) => {
  clean ??= await resultsOf((text) => text);
  expect(clean.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  expect(clean[2].stdout).toContain("<NAME_1>,has <BADGE_1>");
  expect(await resultsOf(save)).toEqual(clean);
});

test("a path with backslashes leads to the same file", async () => {
  const path = folderWith({
    "spéc s/a.json": specOf({ "/": { get: { operationId: "ping" } } }),
    "yamcp.config.yaml": "spec: .\\spéc s\\a.json",
  });
  expect((await run(["yamcp", "list"], path())).stdout).toContain("ping");
});

test("a legacy code page, which could be any of several, is refused by name", async () => {
  const path = folderWith({ ...SAMPLES, "yamcp.config.yaml": Buffer.from(SAMPLES["yamcp.config.yaml"], "latin1") });
  expect(await run(COMMANDS[0], path())).toMatchObject({
    code: 2,
    stderr: "yamcp: yamcp.config.yaml is not UTF-8 text. Save it with the UTF-8 encoding.\n",
  });
});
