import { createRequire } from "node:module";
import { printable, Reporter } from "@yamkit/gateway/command";

const { version } = createRequire(import.meta.url)("../package.json") as { version: string };

/** How each command speaks to the person. */
export const serverVoice = new Reporter("yam-mcp", version);
export const voice = new Reporter("yam", version);

/** Writes a result. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Writes a result for another program. */
export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}
