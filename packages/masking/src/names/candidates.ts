// Most words cannot be part of a name, and are never shown to the network. That keeps the tagger quick.
import { IS } from "../lexicon.ts";
import { hashSpelling } from "./spelling.ts";
import { encodeGap, GAP, hasCapital, readFirstMark, SHAPE, type WordList } from "./word-list.ts";

const LISTED_NAME = IS.given | IS.family;
const ANY_NAME = LISTED_NAME | IS.possibleName;

const MIN_LOWER_CASE_LENGTH = 3;
const MAX_WORD_LENGTH = 30;

/** After one of these stands a part of a path, a handle, a tag or a variable: `/Users`, `@Mara`, `#Max`, `$Home`. */
const CODE_SIGILS = new Set(Array.from("/\\@#$", (sigil) => sigil.charCodeAt(0)));

const DOT = encodeGap(".");
const OPENING_BRACKET = "(".charCodeAt(0);

/** The last words of "my name is" and "call me", and "name" itself. */
const INTRODUCTIONS = new Set(["is", "me", "name", "am"].map((word) => hashSpelling(word)));

/** Whether a word is a usual name and nothing else. */
function isPlainName(wordClass: number): boolean {
  return (wordClass & LISTED_NAME) !== 0 && (wordClass & IS.ordinary) === 0;
}

function isLowerCaseName({ classes, shapes }: WordList, index: number): boolean {
  return shapes[index] === SHAPE.lower && isPlainName(classes[index] ?? 0);
}

function isLowerCaseCandidate(words: WordList, index: number): boolean {
  const { classes, gaps, hashes } = words;
  const wordClass = classes[index] ?? 0;
  const isOrdinary = (wordClass & IS.ordinary) !== 0;
  if (isOrdinary && (wordClass & LISTED_NAME) === 0) return false;
  if (((gaps[index] ?? 0) & (GAP.space | GAP.lineBreak | GAP.edge)) === 0) return false;
  if (!isOrdinary && (wordClass & ANY_NAME) !== 0) return true;

  if (gaps[index] === GAP.space && isLowerCaseName(words, index - 1)) return true;
  if (gaps[index + 1] === GAP.space && isLowerCaseName(words, index + 1)) return true;
  if (isOrdinary) return false;
  // An initial or a particle may stand between the two.
  if (isLowerCaseName(words, index - 2)) return true;
  return ((classes[index - 1] ?? 0) & IS.title) !== 0 || INTRODUCTIONS.has(hashes[index - 1] ?? 0);
}

/** `Math.max`, `Error("no")` or `HANO`, if no other capitalised word stands beside it. */
function isCodeOrAcronym({ classes, gaps, shapes }: WordList, index: number): boolean {
  const gapAfter = gaps[index + 1] ?? 0;
  if (gapAfter === DOT || (readFirstMark(gapAfter) === OPENING_BRACKET && (gapAfter & GAP.space) === 0)) return true;
  return (
    shapes[index] === SHAPE.upper &&
    ((classes[index] ?? 0) & ANY_NAME) === 0 &&
    ((classes[index - 1] ?? 0) & IS.title) === 0
  );
}

/** An everyday word that no list of names has counts only after a name, as in "Anna Tomorrow". */
function isCapitalisedCandidate(words: WordList, index: number): boolean {
  const { classes, shapes } = words;
  const wordClass = classes[index] ?? 0;
  if (!hasCapital(shapes[index - 1] ?? 0) && !hasCapital(shapes[index + 1] ?? 0) && isCodeOrAcronym(words, index))
    return false;
  if ((wordClass & IS.ordinary) === 0 || (wordClass & LISTED_NAME) !== 0) return true;
  if (hasCapital(shapes[index - 1] ?? 0) && ((classes[index - 1] ?? 0) & (IS.given | IS.title)) !== 0) return true;
  return (wordClass & IS.possibleName) !== 0 && (wordClass & IS.frequentEnglish) === 0;
}

/** Whether the word at `index` may be part of a name. */
export function isCandidate(words: WordList, index: number): boolean {
  const { shapes, starts, text } = words;
  const shape = shapes[index] ?? 0;
  const length = (words.ends[index] ?? 0) - (starts[index] ?? 0);
  if (shape === SHAPE.lower) {
    if (length < MIN_LOWER_CASE_LENGTH || !isLowerCaseCandidate(words, index)) return false;
  } else if (shape === SHAPE.initial) {
    if (!hasCapital(shapes[index - 1] ?? 0) && !hasCapital(shapes[index + 1] ?? 0)) return false;
  } else if (!hasCapital(shape) || !isCapitalisedCandidate(words, index)) {
    return false;
  }
  return (
    length <= MAX_WORD_LENGTH && (starts[index] === 0 || !CODE_SIGILS.has(text.charCodeAt((starts[index] ?? 0) - 1)))
  );
}
