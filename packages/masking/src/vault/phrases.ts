import { isListedName, isOrdinaryWord } from "../lexicon.ts";
import { LITERAL } from "../span.ts";
import { plain } from "../words.ts";

/** A longer value is prose or a key, which is not looked for again. */
const MAX_VALUE_LENGTH = 2000;

// The fewest letters and digits that a value must have to be looked for elsewhere. Shorter ones occur by chance.
const MIN_NAME_LENGTH = 2;
const MIN_WORD_LENGTH = 3;
const MIN_ADDRESS_LENGTH = 8;
export const MIN_NUMBER_LENGTH = 7;
const MIN_OTHER_LENGTH = 4;

const NO_LETTER_OR_DIGIT = /[^\p{L}\p{Nd}]+/gu;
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
  // An owner called "Platform Team" does not hide every team.
  if (parts.length > 1 && parts.every(isOnlyOrdinary)) return [];

  const texts = isDistinctive(value, kind) ? [value] : [];
  if (parts.length > 1) texts.push(...parts.filter(isDistinctivePart));
  return texts.filter((text) => !isOnlyOrdinary(text)).map((text) => ({ text, isAlsoWord: isWord(text) }));
}

function isDistinctive(value: string, kind: string): boolean {
  const letters = value.replace(NO_LETTER_OR_DIGIT, "");
  if (kind === "NAME") return letters.length >= MIN_NAME_LENGTH;
  // A town or a postcode alone is too common to hide everywhere, and a short number could be any amount.
  if (kind === "ADDRESS") return value.includes(" ") && letters.length >= MIN_ADDRESS_LENGTH;
  // Someone's birthday is also the date of other things.
  if (kind === "BIRTH_DATE") return letters.length >= MIN_ADDRESS_LENGTH;
  if (/^\d+$/.test(letters)) return letters.length >= MIN_NUMBER_LENGTH;
  return letters.length >= (kind === "USERNAME" ? MIN_WORD_LENGTH : MIN_OTHER_LENGTH);
}

/** "Jr.", "de" and a number are not, but two ideographs are. */
function isDistinctivePart(part: string): boolean {
  return /\p{L}.*\p{L}.*\p{L}|\p{Lo}{2}/u.test(part);
}

/** In lower case, a very short name such as "li" is taken for a word though no list has it. */
function isWord(text: string): boolean {
  return ONE_WORD.test(text) && (text.length < MIN_WORD_LENGTH || isOrdinaryWord(plain(text)));
}

function isOnlyOrdinary(text: string): boolean {
  if (!ONE_WORD.test(text)) return false;
  const word = plain(text);
  return isOrdinaryWord(word) && !isListedName(word);
}
