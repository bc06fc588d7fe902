// stdnum installs 11 MB. This replaces tsc's output for checksums.ts with a bundle of the part that is used.
import { readFileSync } from "node:fs";
import { defineConfig } from "rolldown";

const license = readFileSync(new URL("node_modules/stdnum/LICENSE.md", import.meta.url), "utf8");

export default defineConfig({
  input: "src/detectors/checksums.ts",
  platform: "node",
  output: { dir: "dist", entryFileNames: "detectors/checksums.js" },
  plugins: [
    {
      name: "license",
      generateBundle() {
        this.emitFile({ type: "asset", fileName: "THIRD-PARTY-LICENSES.md", source: `# stdnum (MIT)\n\n${license}` });
      },
    },
  ],
});
