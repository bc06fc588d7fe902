import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { folderWith, startUpstream } from "@yamkit/testing";
import { expect, test } from "vitest";
import { root, shellIn } from "./shell.mjs";
import { manifestOf, PACKAGES, tarballOf } from "./tarballs.mjs";

const binOf = (name) => fileURLToPath(new URL(`node_modules/.bin/${name}`, import.meta.url));
const { run } = shellIn(root);

test.each(PACKAGES)("publint and attw pass %s", async (name) => {
  expect(await run(binOf("publint"), "--strict", tarballOf(name))).toContain("All good");
  const { analysis } = JSON.parse(
    await run(binOf("attw"), "--profile", "esm-only", "--format", "json", tarballOf(name)),
  );
  // A bundled command has nothing to import, and attw passes a package with no types.
  expect(analysis.types).toEqual(name === "yamcp" ? false : { kind: "included" });
});

test("changeset version gives every package one new version, and an entry in its changelog", async () => {
  const path = folderWith();
  await run("git", "clone", "--quiet", root, path());
  writeFileSync(path(".changeset/trial.md"), '---\n"@yamkit/masking": minor\n---\n\nA trial.\n');
  await shellIn(path()).run(join(root, "node_modules/.bin/changeset"), "version");
  const read = (name, file) => readFileSync(path(`packages/${name}/${file}`), "utf8");
  const { version } = JSON.parse(read("masking", "package.json"));
  expect(version).not.toBe(manifestOf("masking").version);
  expect(read("masking", "CHANGELOG.md")).toContain("A trial.");
  for (const name of PACKAGES) expect(read(name, "CHANGELOG.md")).toContain(`# @yamkit/${name}\n\n## ${version}\n`);
});

test("a dry run would publish the packages, and nothing else", async () => {
  const registry = await startUpstream({ status: 404 });
  const flags = ["--recursive", "--dry-run", "--no-git-checks", "--json", "--registry", registry.url];
  const published = JSON.parse(await run("node", "tooling/pnpm.mjs", "publish", ...flags));
  expect(published.map(({ name }) => name).sort()).toEqual(PACKAGES.map((name) => `@yamkit/${name}`).sort());
  expect(registry.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});
