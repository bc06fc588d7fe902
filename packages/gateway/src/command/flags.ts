import { type Command, InvalidArgumentError } from "commander";
import { DEFAULT_ADDRESS } from "../tool-server.ts";

/** Reads a flag's value as a whole number. */
export function wholeNumber(most: number, least = 0): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number ${least > 0 ? `from ${least} ` : "up "}to ${most}.`);
  };
}

/** Gives the examples at the end of a command's help. */
export function examplesFor(program: string): (...lines: string[]) => string {
  return (...lines) =>
    `\nExample${lines.length > 1 ? "s" : ""}:\n${lines.map((line) => `  ${program} ${line}`.trimEnd()).join("\n")}`;
}

/** Adds the flags of `serve`. */
export function withServeFlags(command: Command): Command {
  return command
    .option("--http", "serve Streamable HTTP at /mcp, to the callers in auth.http")
    .option("--host <address>", `with --http: the address to listen on (default: ${DEFAULT_ADDRESS.host})`)
    .option("--port <number>", `with --http: the port (default: ${DEFAULT_ADDRESS.port})`, wholeNumber(65_535));
}
