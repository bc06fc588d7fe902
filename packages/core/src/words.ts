/** Acronyms, words in any case, single ideographs, and numbers. */
const WORD = /\p{Lu}+(?=\p{Lu}\p{Ll}{2})|\p{Lu}+s?(?!\p{Ll})\d*|\p{Lu}?\p{Ll}+\d*|\p{Lo}|\d+/gu;
const ASCII_WORD = /[A-Z]+(?=[A-Z][a-z]{2})|[A-Z]+s?(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g;

/** A text's words. Names are split too: `getHTTPStatus_v2` gives get, HTTP, Status and v2. */
export function splitWords(text: string): string[] {
  if (/^[\n -~]*$/.test(text)) return text.replaceAll("'s", "").match(ASCII_WORD) ?? [];
  return (
    text
      .normalize("NFKD")
      .replace(/\p{M}|['’]s\b/gu, "")
      .match(WORD) ?? []
  );
}

/** The source of a pattern that matches a text, but not inside a longer word. */
export function wholeWords(text: string): string {
  const edge = (char: string | undefined, assertion: string) =>
    /[\p{L}\p{N}]/u.test(char ?? "") ? `${assertion}[\\p{L}\\p{N}])` : "";
  return `${edge(text[0], "(?<!")}${text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")}${edge(text.at(-1), "(?!")}`;
}

/** `1 tool`, `2 tools`. */
export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number} ${number === 1 ? noun : plural}`;
}
