/** A word in lower case and without accents. */
export function plain(word: string): string {
  const lower = word.toLowerCase();
  return /[^ -~]/.test(lower) ? lower.normalize("NFKD").replace(/\p{M}/gu, "").normalize("NFC") : lower;
}

/** The kinds of word in a name. This package stands alone, so a test holds these to the ones in `@yamkit/core`. */
const WORD = new RegExp(
  [
    String.raw`\p{Lu}+(?=\p{Lu}\p{Ll}{2})`, // an acronym before a word: PIN in userPINCode
    String.raw`\p{Lu}+s?(?![\p{Ll}\p{M}])`, // any other acronym, or its plural: IDs
    String.raw`\p{Lu}?[\p{Ll}\p{M}]+`, // user, Code
    String.raw`[\p{Lo}\p{Lm}\p{M}]+`, // a script that has no case
    String.raw`\p{N}+`,
  ].join("|"),
  "gu",
);

/** The words of a field's name in any spelling: `firstName`, `first_name` and `First Name` all give first and name. */
export function wordsOfKey(key: string): string[] {
  return (key.match(WORD) ?? []).map(plain);
}

/** A set from words between spaces. */
export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}
