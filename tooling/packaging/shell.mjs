import { execFile } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const root = fileURLToPath(new URL("../..", import.meta.url));

// A user's shell has none of the variables and folders that npm and pnpm give to scripts.
const inherited = Object.entries(process.env).filter(([name]) => !/^(p?npm_|NODE_PATH$)/i.test(name));
const folders = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));

/** A user's shell in a folder, in which `node` is the given one. */
export function shellIn(cwd, { node = process.execPath, env: more } = {}) {
  const env = { ...Object.fromEntries(inherited), ...more, PATH: [dirname(node), ...folders].join(delimiter) };
  const run = async (command, ...args) => {
    const { stdout } = await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 }).catch((error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    });
    return stdout;
  };
  return { cwd, env, run };
}
