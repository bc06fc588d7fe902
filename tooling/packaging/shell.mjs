import { execFile } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { userVariables } from "@yamkit/acceptance/outside";
import { onTestFinished } from "vitest";

export const root = fileURLToPath(new URL("../..", import.meta.url));

// A user's shell has none of the folders that npm and pnpm give to scripts.
const folders = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));

/** A user's shell in a folder, in which `node` is the given one. Commands are looked for in `binFolders` first. */
export function shellIn(cwd, { node = process.execPath, binFolders = [], env: more } = {}) {
  const PATH = [...binFolders, dirname(node), ...folders].join(delimiter);
  const env = { ...userVariables, ...more, PATH };
  const run = async (command, ...args) => {
    const { stdout } = await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 }).catch((error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    });
    return stdout;
  };
  return { cwd, env, run };
}

/** A user in a new folder below `parent`, with a broker of their own. `options` are those of `shellIn`. */
export function newUser(parent, options = {}) {
  const cwd = mkdtempSync(join(parent, "user-"));
  const env = { ...options.env, YAM_HOME: join(cwd, "state") };
  onTestFinished(() => shellIn(root, { env }).run("node", "packages/yam-mcp/bin/yam.js", "broker", "stop"));
  return shellIn(cwd, { ...options, env });
}
