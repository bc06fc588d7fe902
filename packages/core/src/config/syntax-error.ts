import { ConfigError } from "../errors.ts";

/** The error for a file that does not parse. What pasting leaves behind is named, since parsers blame something else. */
export function syntaxError(
  name: string,
  text: string,
  { line, column }: { line: number; column?: number },
  cause: string,
): ConfigError {
  if (/^\s*```/.test(text))
    return new ConfigError("starts with a Markdown fence. Remove the lines with ```.", { file: name, line: 1 });
  const nearby = text.split("\n", line).slice(-2).join("");
  const hint = nearby.includes("\u00a0")
    ? " There is a no-break space on or just before this line; retype it as a space."
    : "";
  return new ConfigError(cause + hint, { file: name, line, column });
}
