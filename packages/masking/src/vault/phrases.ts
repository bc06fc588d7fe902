import { classOf, IS } from "../lexicon.ts";
import { LITERAL } from "../span.ts";
import { fromPercentEscapes, plain } from "../words.ts";

/** A value with more words or characters than these is prose, which is not looked for again. */
export const MAX_WORDS = 24;
const MAX_VALUE_LENGTH = 2000;

/** A longer run of letters, as in base64, counts as several words. */
const MAX_WORD_LENGTH = 200;

// The fewest letters and digits that a value must have to be looked for elsewhere. Shorter ones occur by chance.
const MIN_NAME_LENGTH = 2;
const MIN_NAME_PART_LENGTH = 3;
const MIN_ADDRESS_LENGTH = 8;
export const MIN_NUMBER_LENGTH = 7;
const MIN_OTHER_LENGTH = 4;

const WORD_OR_ESCAPE = new RegExp(
  [
    String.raw`(?:[\p{Lu}\p{Ll}\p{M}\d]|%[89A-Fa-f][\dA-Fa-f]){1,${MAX_WORD_LENGTH}}`, // Renée, or Ren%C3%A9e
    String.raw`%[0-7][\dA-Fa-f]`, // an ASCII escape such as %20, whose digits belong to no word
    String.raw`\p{L}`, // one character of a script without spaces
  ].join("|"),
  "gu",
);

/** Anything but a line feed or printable ASCII, and also `%`. */
const NOT_PLAIN_ASCII = /[^\n -$&-~]/;

/** A word in plain spelling, and where it stands in a text. */
export interface Word {
  readonly start: number;
  readonly end: number;
  readonly spelling: string;
}

/** The words of a text. */
export function findWords(text: string): Word[] {
  if (!NOT_PLAIN_ASCII.test(text)) return findAsciiWords(text.toLowerCase());
  const words: Word[] = [];
  for (const match of text.matchAll(WORD_OR_ESCAPE)) {
    const [written] = match;
    if (/^%[0-7]/.test(written)) continue;
    const spelling = plain(written.replace(/(?:%..)+/g, fromPercentEscapes));
    words.push({ start: match.index, end: match.index + written.length, spelling });
  }
  return words;
}

/** What `WORD_OR_ESCAPE` would give, at a third of the cost. */
function findAsciiWords(lower: string): Word[] {
  const words: Word[] = [];
  let start = 0;
  while (start < lower.length) {
    const limit = Math.min(lower.length, start + MAX_WORD_LENGTH);
    let end = start;
    while (end < limit && isLetterOrDigit(lower.charCodeAt(end))) end++;
    if (end > start) words.push({ start, end, spelling: lower.slice(start, end) });
    start = Math.max(end, start + 1);
  }
  return words;
}

/** `a` to `z`, or `0` to `9`. */
function isLetterOrDigit(code: number): boolean {
  return (code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39);
}

/** The runs of words by which a value is known again: the whole, and each part of a name. */
export function listPhrases(text: string, kind: string): string[][] {
  if (kind === LITERAL || text.length > MAX_VALUE_LENGTH) return [];
  const words = spellWords(text);
  if (words.length === 0 || words.length > MAX_WORDS) return [];
  const whole = isDistinctive(words, kind) ? [words] : [];
  return kind === "NAME" ? [...whole, ...listNameParts(text)] : whole;
}

function spellWords(text: string): string[] {
  return findWords(text).map(({ spelling }) => spelling);
}

function isDistinctive(words: readonly string[], kind: string): boolean {
  const letters = words.join("");
  if (kind === "NAME") return letters.length >= MIN_NAME_LENGTH;
  // A town or a postcode alone is too common to hide everywhere, and a short number could be any amount.
  if (kind === "ADDRESS") return words.length > 1 && letters.length >= MIN_ADDRESS_LENGTH;
  return letters.length >= (/^\d+$/.test(letters) ? MIN_NUMBER_LENGTH : MIN_OTHER_LENGTH);
}

/** "Ann O'Neil" gives `[ann]` and `[o, neil]`. */
function listNameParts(name: string): string[][] {
  const parts = name.split(/[\s,-]+/).map(spellWords);
  // An owner called "Platform Team" does not hide every team.
  if (parts.length < 2 || parts.every(isOnlyCommonWord)) return [];
  return parts.filter((words) => words.length > 1 || words.join("").length >= MIN_NAME_PART_LENGTH);
}

/** Whether a part is one everyday word that no list of names has. */
function isOnlyCommonWord(words: readonly string[]): boolean {
  return words.length <= 1 && (classOf(words[0] ?? "") & (IS.common | IS.given | IS.family)) === IS.common;
}
