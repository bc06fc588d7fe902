// Runs the pnpm that package.json pins, so that a checkout needs only Node and npm.
// `pnpm exec` and `pnpm run` install the workspace first when it is out of date.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

// npm exports its flags to scripts, so a git install runs this with those of the user's command. These ones say where and
// what to install. With `global`, npx would install pnpm globally; with `package`, it would start the git install again.
const USER_COMMAND_FLAGS = /^npm_config_(global|prefix|global_prefix|local_prefix|location|package|call|omit)$/i;
const inherited = Object.entries(process.env).filter(([name]) => !USER_COMMAND_FLAGS.test(name));

// pnpm's install script puts its binary in place of a stub that turbo cannot start. npm 12 runs only the scripts that are allowed.
const npxFlags = ["--yes", "--allow-scripts=pnpm"];

const { status } = spawnSync("npx", [...npxFlags, packageManager, ...process.argv.slice(2)], {
  cwd: root,
  stdio: "inherit",
  shell: process.platform === "win32",
  env: { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: "1", DO_NOT_TRACK: "1" },
});
process.exit(status ?? 1);
