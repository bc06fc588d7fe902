const JAVA_CLASSES: Record<string, string> = {
  Alnum: "A-Za-z0-9",
  Alpha: "A-Za-z",
  Digit: "0-9",
  Lower: "a-z",
  Upper: "A-Z",
  XDigit: "0-9A-Fa-f",
  Print: " -~",
  Graph: "!-~",
};

const TOKEN = /\\p\{\w+\}|\\u\{[\dA-Fa-f]+\}|\\[^]|\{\d+(?:,\d*)?\}|[^]/gu;

/**
 * A pattern as JSON Schema's dialect (ECMA-262 with the `u` flag) takes it. Specs are written for Java, .NET
 * and lax JavaScript too; a pattern that cannot be carried over is left for the API itself to check.
 */
export function portablePattern(written: string): string | undefined {
  const literal = /^\/(\^.*|.*\$)\/([gimsu]*)$/s.exec(written);
  if (literal && /[ims]/.test(literal[2] ?? "")) return undefined;
  const pattern = literal?.[1] ?? written;
  return [pattern, mended(pattern)].find(compiles);
}

function mended(pattern: string): string {
  let isInClass = false;
  let previous = "";
  return pattern.replace(TOKEN, (token, offset: number) => {
    const isBesideSet = /^\\[dswDSWp]/.test(previous) || /^\\[dswDSWp]/.test(pattern.slice(offset + 1, offset + 3));
    previous = token;
    const members = JAVA_CLASSES[/^\\p\{(\w+)\}$/.exec(token)?.[1] ?? ""];
    if (members) return isInClass ? members : `[${members}]`;
    if (/^\\[^A-Za-z0-9^$\\.*+?()[\]{}|/]$/u.test(token)) return isInClass && token === "\\-" ? token : token.slice(1);
    if (isInClass) {
      isInClass = token !== "]";
      return token === "-" && isBesideSet ? "\\-" : token;
    }
    isInClass = token === "[";
    if (/^\\[AZz]$/.test(token)) return token === "\\A" ? "^" : "$";
    return /^[{}\]]$/.test(token) ? `\\${token}` : token;
  });
}

function compiles(pattern: string): boolean {
  // Java's [a-z&&[^b]] and POSIX's [[:alpha:]] can compile here, with another meaning.
  if (/&&\[|\[:\w+:\]|\{,\d+\\?\}/.test(pattern)) return false;
  try {
    new RegExp(pattern, "u");
    return true;
  } catch {
    return false;
  }
}
