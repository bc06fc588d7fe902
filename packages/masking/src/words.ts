import { isUtf8 } from "node:buffer";

/** A word in lower case and without accents. */
export function plain(word: string): string {
  const lower = word.toLowerCase();
  return /[^ -~]/.test(lower) ? lower.normalize("NFKD").replace(/\p{M}/gu, "").normalize("NFC") : lower;
}

/** The words of a field's name in any spelling: `firstName`, `first_name` and `First Name` all give first and name. */
export function wordsOfKey(key: string): string[] {
  return (key.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{Lo}+|\d+/gu) ?? []).map(plain);
}

/** A set from words between spaces. */
export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Text with spaces for the escapes `\n`, `\r` and `\t`, whose letters would otherwise join the next word. */
export function withoutBreaks(text: string): string {
  return text.replace(/\\[\\nrt]/g, (escape) => (escape === "\\\\" ? escape : "  "));
}

/** The text that a run of escapes such as `%C3%A9` spells. A form on a page that names no encoding sends `%E9`. */
export function fromPercentEscapes(run: string): string {
  const bytes = Buffer.from(run.replaceAll("%", ""), "hex");
  return bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");
}
