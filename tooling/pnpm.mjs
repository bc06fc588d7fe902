// Runs the pnpm that package.json pins, so that a checkout needs only Node and npm.
// `pnpm exec` and `pnpm run` install the workspace first when it is out of date.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

// During `npm install -g`, npm exports settings that would send npx's own install to the global folder.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_config_(global|prefix|global_prefix|local_prefix|location)$/i.test(name),
);

const { status } = spawnSync("npx", ["--yes", packageManager, ...process.argv.slice(2)], {
  cwd: root,
  stdio: "inherit",
  shell: process.platform === "win32",
  env: { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: "1", DO_NOT_TRACK: "1" },
});
process.exit(status ?? 1);
