import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { ConfigError } from "@yamkit/core";
import { Project, Workbench } from "@yamkit/flows";
import { Gateway, loadGatewayConfig } from "@yamkit/gateway";
import { Surface } from "@yamkit/surface";
import { folderWith } from "@yamkit/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "./commands.mjs";
import { SAMPLES } from "./samples.mjs";

const DEBRIS = [
  ":",
  "{",
  "}",
  "[",
  "]",
  '"',
  "'",
  ",",
  "-",
  "\t",
  "\n",
  "  ",
  "#",
  "&a",
  "*a",
  "!!x",
  "|",
  "%",
  "\0",
  "null",
  "[]",
  "{}",
  "-1",
  "1e999",
  "true",
  "${",
  "__proto__",
  "<<",
];

/** A text with a few pieces cut out, put in or swapped for something else. */
const damaged = (text) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(12), fc.constantFrom("", ...DEBRIS), fc.boolean()), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) =>
      edits.reduce((result, [at, length, piece, isValue]) => {
        const [before, after] = [result.slice(0, at), result.slice(at)];
        return before + (isValue ? after.replace(/: [^\n,}]+/, () => `: ${piece}`) : piece + after.slice(length));
      }, text),
    );

async function gatewayFaults(path, config) {
  const gateway = await Gateway.load(await loadGatewayConfig(path(config), {}));
  const schemas = gateway.tools.map(({ inputSchema }) => inputSchema.type);
  await gateway.close();
  return schemas.filter((type) => type !== "object");
}

async function flowFaults(path) {
  const workbench = new Workbench(new Project(path()), new Surface());
  await workbench.compile();
  return (await workbench.lint()).json.map(({ place, message }) => `${place} ${message}`);
}

test.each([
  ["yamcp.config.yaml", (path) => gatewayFaults(path, "yamcp.config.yaml")],
  ["other.json", (path) => gatewayFaults(path, "other.json")],
  ["spécs/open api.yaml", (path) => gatewayFaults(path, "other.json")],
  ["masking.yml", (path) => gatewayFaults(path, "yamcp.config.yaml")],
  ["yam.config.yaml", flowFaults],
  ["flows/café au lait.yaml", flowFaults],
  ["bindings/café au lait.yaml", flowFaults],
])("a damaged %s is read, or gives one line that says where the fault is", async (file, faultsOf) => {
  const path = folderWith(SAMPLES);
  let refusals = 0;
  const property = fc.asyncProperty(damaged(SAMPLES[file]), async (text) => {
    writeFileSync(path(file), text);
    const faults = await faultsOf(path).catch((error) => {
      if (error instanceof ConfigError) return [error.message];
      throw error;
    });
    refusals += Math.min(1, faults.length);
    // A fault may show in a file that this one names, or that names it.
    const names = [...Object.keys(SAMPLES).map((name) => basename(name)), "cannot be read"];
    for (const fault of faults)
      expect([
        fault,
        names.some((name) => fault.includes(name)),
        /\n|Cannot read prop|is not a function|is not iterable/.test(fault),
      ]).toEqual([fault, true, false]);
  });
  await fc.assert(property, SEEDED);
  expect(refusals).toBeGreaterThan(SEEDED.numRuns / 10);
});
