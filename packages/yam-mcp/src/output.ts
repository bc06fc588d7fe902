import { createRequire } from "node:module";
import { printable, Reporter } from "@yamkit/gateway/command";

const { version } = createRequire(import.meta.url)("../package.json") as { version: string };

/** Writes the messages of `yam-mcp` to stderr. */
export const serverReporter = new Reporter("yam-mcp", version);

/** Writes the messages of `yam` to stderr. */
export const reporter = new Reporter("yam", version);

/** Writes a result. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Writes a result for another program. */
export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}
