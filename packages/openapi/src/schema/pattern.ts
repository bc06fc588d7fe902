/** Java's classes such as `\p{Alnum}`, as the ranges that they stand for. */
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

/** One unit of a pattern: `\p{Alpha}`, `\u{1F600}`, another escape, `{2,5}`, or one character. */
const TOKEN = /\\p\{\w+\}|\\u\{[\dA-Fa-f]+\}|\\[^]|\{\d+(?:,\d*)?\}|[^]/gu;

/** An anchored pattern that is written as JavaScript writes one: `/^[a-z]+$/i`. The groups are its source and its flags. */
const REGEX_LITERAL = /^\/(\^.*|.*\$)\/([gimsu]*)$/s;

/** An escape for a set of characters, such as `\d`. */
const SET_ESCAPE = /^\\[dswDSWp]/;

/** An escape that the `u` flag forbids, because its character needs none: `\_`, `\:`. */
const NEEDLESS_ESCAPE = /^\\[^A-Za-z0-9^$\\.*+?()[\]{}|/]$/u;

/** Java's `[a-z&&[^b]]`, POSIX's `[[:alpha:]]` and Python's `{,3}` can compile here, with another meaning. */
const FOREIGN_SYNTAX = /&&\[|\[:\w+:\]|\{,\d+\\?\}/;

/** What a token outside a character class must become. */
const REPLACEMENTS = new Map([
  ["\\A", "^"],
  ["\\Z", "$"],
  ["\\z", "$"],
  ["{", "\\{"],
  ["}", "\\}"],
  ["]", "\\]"],
]);

/**
 * A pattern as JSON Schema's dialect (ECMA-262 with the `u` flag) takes it. Specs are written for Java, .NET
 * and lax JavaScript too; a pattern that cannot be carried over is left for the API itself to check.
 */
export function portablePattern(written: string): string | undefined {
  const [, pattern = written, flags = ""] = REGEX_LITERAL.exec(written) ?? [];
  // These flags change what matches, and JSON Schema has no place for them.
  if (/[ims]/.test(flags)) return undefined;
  return [pattern, translate(pattern)].find(isPortable);
}

function translate(pattern: string): string {
  let isInClass = false;
  const tokens = pattern.match(TOKEN) ?? [];
  const translated = tokens.map((token, index) => {
    if (!isInClass) {
      isInClass = token === "[";
      return translateOutsideClass(token);
    }
    isInClass = token !== "]";
    return translateInClass(token, tokens[index - 1], tokens[index + 1]);
  });
  return translated.join("");
}

function translateOutsideClass(token: string): string {
  const ranges = findJavaClass(token);
  if (ranges) return `[${ranges}]`;
  if (NEEDLESS_ESCAPE.test(token)) return token.slice(1);
  return REPLACEMENTS.get(token) ?? token;
}

function translateInClass(token: string, previous = "", next = ""): string {
  // In `[\w-.]` the hyphen is meant as itself, but the `u` flag reads a broken range.
  if (token === "-" && (SET_ESCAPE.test(previous) || SET_ESCAPE.test(next))) return "\\-";
  if (token !== "\\-" && NEEDLESS_ESCAPE.test(token)) return token.slice(1);
  return findJavaClass(token) ?? token;
}

function findJavaClass(token: string): string | undefined {
  const name = /^\\p\{(\w+)\}$/.exec(token)?.[1];
  return name === undefined ? undefined : JAVA_CLASSES[name];
}

function isPortable(pattern: string): boolean {
  if (FOREIGN_SYNTAX.test(pattern)) return false;
  try {
    new RegExp(pattern, "u");
    return true;
  } catch {
    return false;
  }
}
