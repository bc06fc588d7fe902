// The MCP SDK installs 10 MB, of which core runs a small part. This replaces tsc's output for src/mcp/sdk.ts with a
// bundle of that part, so the SDK is no dependency. What core depends on anyway, such as zod, stays outside.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "rolldown";

/** The folder of the package that a module is in, such as `…/node_modules/@scope/name`. */
const PACKAGE_FOLDER = /^.*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/;

const readManifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

function readLicense(folder) {
  const { name, version, license } = readManifest(folder);
  return `# ${name} ${version} (${license})\n\n${readFileSync(join(folder, "LICENSE"), "utf8")}`;
}

export default defineConfig({
  input: "src/mcp/sdk.ts",
  platform: "node",
  external: Object.keys(readManifest(".").dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
  output: { dir: "dist", entryFileNames: "mcp/sdk.js", codeSplitting: false, comments: { jsdoc: false } },
  plugins: [
    {
      name: "licenses",
      generateBundle() {
        const folders = [...this.getModuleIds()].map((id) => PACKAGE_FOLDER.exec(id)?.[0]).filter(Boolean);
        const source = [...new Set(folders)]
          .sort((a, b) => a.localeCompare(b))
          .map(readLicense)
          .join("\n");
        this.emitFile({ type: "asset", fileName: "THIRD-PARTY-LICENSES.md", source });
      },
    },
  ],
});
