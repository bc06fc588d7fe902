// npm runs `prepare` when it installs this repository from a git URL. It knows nothing of pnpm workspaces,
// so the commands are built and copied, with all they need, into the one folder that the root package ships.
//
// npm clones the repository, runs a second `npm install` in the clone, and then packs the clone. Both steps run this
// script, and only the last needs the build. See `#prepareDir` in lib/git.js and lib/dir.js of npm's pacote.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync, unlinkSync } from "node:fs";
import { join, resolve } from "node:path";

const root = resolve(import.meta.dirname, "../..");
const dist = join(root, "dist");
const { env } = process;

// Types, TypeScript sources, source maps and debug symbols: more than half of the files, and no command reads them.
const UNUSED_FILE = /\.(ts|mts|cts|map|pdb)$/;

// pnpm runs `prepare` too, on every install, and that must not start another.
const isPnpm = /pnpm/.test(`${env.npm_config_user_agent} ${env.npm_execpath}`);
// pacote sets this variable for the install in the clone. INIT_CWD is the folder in which the running npm was started.
const isInstallInClone = env._PACOTE_NO_PREPARE_ !== undefined && env.INIT_CWD === root;

function pnpm(...args) {
  execFileSync(process.execPath, [join(root, "tooling/pnpm.mjs"), ...args], { stdio: ["ignore", 2, 2] });
}

function buildCommands() {
  rmSync(dist, { recursive: true, force: true });
  pnpm("exec", "turbo", "run", "build", "--filter=@yamkit/commands...");
  pnpm(
    "--filter=@yamkit/commands",
    "deploy",
    "--prod",
    "--config.node-linker=hoisted",
    "--config.package-import-method=copy",
    "dist",
  );
}

// Packing is slow for each file. Leaving these out with `!` in "files" is slower still: npm 12 makes a rule of each match.
function removeUnusedFiles() {
  for (const entry of readdirSync(dist, { recursive: true, withFileTypes: true })) {
    if (entry.isFile() && UNUSED_FILE.test(entry.name)) rmSync(join(entry.parentPath, entry.name));
  }
}

// In npm 10 and 11, the install in the clone inherits --global, and so replaces the package's global folder with a link
// to the clone. The package would then be unpacked into the clone and deleted with it, and npm would report success.
function restoreGlobalFolder() {
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const folder = join(env.npm_config_global_prefix, modules, env.npm_package_name);
  if (existsSync(folder) && realpathSync(folder) === root) {
    unlinkSync(folder);
    mkdirSync(folder);
  }
}

if (isInstallInClone) {
  restoreGlobalFolder();
} else if (!isPnpm) {
  buildCommands();
  removeUnusedFiles();
}
