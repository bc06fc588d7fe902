import { createInterface } from "node:readline/promises";
import { setTimeout } from "node:timers/promises";
import { ConfigError } from "@yamkit/core";
import { describeError, getErrorCode } from "@yamkit/core/internal";

/** Text from a spec, a server or a model, without the control characters that would steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (char) => (char === "\r" ? "" : "\uFFFD"));
}

/** How a command speaks to the person, on stderr. */
export class Reporter {
  readonly name: string;
  readonly version: string;

  constructor(name: string, version: string) {
    this.name = name;
    this.version = version;
  }

  /** Writes one line. */
  readonly report = (message: string): void => {
    process.stderr.write(`${this.name}: ${printable(message).replace(/\s*\n\s*/g, " ")}\n`);
  };

  /** Reports warnings, up to a number. */
  readonly warn = (warnings: readonly string[], most = 20): void => {
    for (const warning of warnings.slice(0, most)) this.report(`warning: ${warning}`);
    if (warnings.length > most) this.report(`warning: and ${warnings.length - most} more. "yamcp validate" shows all.`);
  };

  /** Runs a command. A failure is one line, with exit code 2 for a fault in its flags or config, and 1 for any other. */
  async run(command: () => Promise<unknown>): Promise<void> {
    // `| head` closes the pipe early, which is no fault.
    process.stdout.on("error", (error) => getErrorCode(error) === "EPIPE" || this.report(describeError(error)));
    // A message that a full disk has no room for must not end the process.
    process.stderr.on("error", () => {});
    try {
      await command();
    } catch (error) {
      // Commander has already said what is wrong, or shown its help.
      const isUsage = getErrorCode(error)?.startsWith("commander.");
      if (!isUsage) this.report(describeError(error));
      const isHelp = isUsage && (error as { exitCode: number }).exitCode === 0;
      process.exitCode = isHelp ? 0 : isUsage || error instanceof ConfigError ? 2 : 1;
    }
  }
}

/** Long enough to read what was typed before a question came. */
const TYPE_AHEAD_MS = 150;

/** One line from the terminal, or nothing after Ctrl-D. With `isFresh`, what was typed earlier is thrown away. */
export async function askLine(
  prompt: string,
  signal: AbortSignal,
  { isFresh = false } = {},
): Promise<string | undefined> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<undefined>((resolve) => terminal.once("close", () => resolve(undefined)));
  // In raw mode, Ctrl-C is only a key.
  terminal.once("SIGINT", () => process.kill(process.pid, "SIGINT"));
  const answer = async () => {
    if (isFresh) {
      await setTimeout(TYPE_AHEAD_MS);
      if (terminal.terminal) terminal.write(null, { ctrl: true, name: "u" });
    }
    return terminal.question(prompt, { signal });
  };
  return Promise.race([answer().catch(() => undefined), closed]).finally(() => terminal.close());
}

/** Puts a question on the terminal. Anything but a yes that was typed after it is a no. */
export async function askYesOrNo(question: string, signal: AbortSignal): Promise<boolean> {
  process.stderr.write(`${printable(question)}\n`);
  const answer = await askLine("[y/N] ", signal, { isFresh: true });
  signal.throwIfAborted();
  return /^y(es)?$/i.test(answer?.trim() ?? "");
}
