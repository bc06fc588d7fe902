import { isListedName, isOrdinaryWord } from "../lexicon.ts";
import { LITERAL } from "../span.ts";
import { plain } from "../words.ts";
import { isLetterOrDigit } from "./word-reader.ts";

/** A longer value is prose or a key, which is not looked for again. */
const MAX_VALUE_LENGTH = 2000;

// The fewest letters and digits that a value must have to be looked for elsewhere. Shorter ones occur by chance.
const MIN_NAME_LENGTH = 2;
const MIN_WORD_LENGTH = 3;
const MIN_ADDRESS_LENGTH = 8;
const MIN_DATE_LENGTH = 8;
export const MIN_NUMBER_LENGTH = 7;
const MIN_OTHER_LENGTH = 4;

const ONE_WORD = /^[\p{Lu}\p{Ll}\p{M}]+$/u;
const BETWEEN_NAME_PARTS = /[\s,-]+/;

/** `dependabot[bot]`, `ci-bot`, "Release Bot". */
const BOT = /(?:^|[\s[._-])bot\]?$/i;

/** Some words by which a value is known again. */
export interface Phrase {
  readonly text: string;
  /** It is a name that is a word too, as "Will" is. It counts only where it is written as a name. */
  readonly isAlsoWord: boolean;
}

/** The whole of a value, and each part of a name. An ordinary word or a bot's name is hidden only where it was found. */
export function listPhrases(value: string, kind: string): Phrase[] {
  if (kind === LITERAL || value.length > MAX_VALUE_LENGTH) return [];
  if ((kind === "NAME" || kind === "USERNAME") && BOT.test(value)) return [];
  const parts = kind === "NAME" ? value.split(BETWEEN_NAME_PARTS) : [];
  const phrases: Phrase[] = [];
  if (parts.length > 1) {
    const names = parts.map(toPhrase).filter((phrase) => phrase !== undefined);
    // An owner called "Platform Team" does not hide every team.
    if (names.length === 0) return [];
    phrases.push(...names.filter(({ text }) => isDistinctivePart(text)));
  }
  const whole = isDistinctive(value, kind) ? toPhrase(value) : undefined;
  if (whole) phrases.push(whole);
  return phrases;
}

/** Nothing for a word that is ordinary and no name. In lower case, a very short name such as "li" is taken for a word too. */
function toPhrase(text: string): Phrase | undefined {
  if (!ONE_WORD.test(text)) return { text, isAlsoWord: false };
  const word = plain(text);
  if (!isOrdinaryWord(word)) return { text, isAlsoWord: text.length < MIN_WORD_LENGTH };
  return isListedName(word) ? { text, isAlsoWord: true } : undefined;
}

function isDistinctive(value: string, kind: string): boolean {
  if (kind === "NAME") return hasLetters(value, MIN_NAME_LENGTH);
  // A town or a postcode alone is too common to hide everywhere, and so are a year and a small amount.
  if (kind === "ADDRESS") return value.includes(" ") && hasLetters(value, MIN_ADDRESS_LENGTH);
  if (kind === "BIRTH_DATE") return hasLetters(value, MIN_DATE_LENGTH);
  if (!/\p{L}/u.test(value)) return hasLetters(value, MIN_NUMBER_LENGTH);
  return hasLetters(value, kind === "USERNAME" ? MIN_WORD_LENGTH : MIN_OTHER_LENGTH);
}

/** Whether a text has at least that many letters and digits. */
function hasLetters(text: string, count: number): boolean {
  let found = 0;
  for (let at = 0; at < text.length && found < count; at++) if (isLetterOrDigit(text.charCodeAt(at))) found++;
  return found === count;
}

/** "Jr.", "de" and a number are not, but two ideographs are. */
function isDistinctivePart(part: string): boolean {
  return /\p{L}.*\p{L}.*\p{L}|\p{Lo}{2}/u.test(part);
}
