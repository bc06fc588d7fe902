import { createInterface } from "node:readline/promises";
import { setTimeout } from "node:timers/promises";

/** Any control character but a line break or a tab. */
const CONTROL_CHARACTER = /[^\P{Cc}\n\t]/gu;

/** Text from a spec, a server or a model, without the control characters that would steer a terminal. */
export function printable(text: string): string {
  return text.replace(CONTROL_CHARACTER, (char) => (char === "\r" ? "" : "\uFFFD"));
}

/** How long keys that were typed before a question are read, to be thrown away. */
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
      // Ctrl-U clears the line.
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
