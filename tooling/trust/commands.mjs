import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

const fileOf = (specifier) => fileURLToPath(import.meta.resolve(specifier));

export const BINS = {
  yamcp: fileOf("@yamkit/yamcp/bin"),
  "mcp-anyapi": fileOf("@yamkit/mcp-anyapi/bin"),
  "yam-mcp": fileOf("@yamkit/yam-mcp/yam-mcp"),
  yam: fileOf("@yamkit/yam-mcp/yam"),
};

/** A process that needs more heap than this, or more time, is ended, and its test fails. */
export const HEAP_CAP = "--max-old-space-size=400";
const TIME_CAP_MS = 60_000;

export const SEEDED = { seed: 1, numRuns: 200 };

/** Runs a command to its end, under the caps. */
export function run([name, ...args], cwd, env = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, ...env }, timeout: TIME_CAP_MS, maxBuffer: 2 ** 27 };
    const done = (error, stdout, stderr) => resolve({ code: error?.signal ?? error?.code ?? 0, stdout, stderr });
    const child = execFile(process.execPath, [HEAP_CAP, BINS[name], ...args], options, done);
    child.stdin.end();
    // The console runs until it is stopped.
    if (args[0] === "ui") child.stdout.once("data", () => child.kill("SIGINT"));
  });
}
