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
