import { lookUpHash } from "../lexicon.ts";
import { addToHash, CHARACTER, describeCharacter, EMPTY_HASH, readKind } from "./spelling.ts";

/** How a word is written. */
export const SHAPE = {
  /** There is no word here: the text has not begun, or has ended. */
  none: 0,
  lower: 1,
  /** `Mara`, and also `McKay` and `DiCaprio`. */
  capitalised: 2,
  upper: 3,
  /** One capital. */
  initial: 4,
  /** `getUser` or `GitHub`. */
  mixed: 5,
  /** It has a digit or an underscore. */
  code: 6,
} as const;

/** A gap is what stands between two words: these bits, and then its first and its last punctuation mark. */
export const GAP = { space: 1, lineBreak: 2, edge: 4, wide: 8 } as const;
const FIRST_MARK_SHIFT = 4;
const LAST_MARK_SHIFT = 17;
const MARK_MASK = (1 << (LAST_MARK_SHIFT - FIRST_MARK_SHIFT)) - 1;

/** Empty places before the first word and after the last, so that a word's neighbours can be read without a check. */
export const MARGIN = 3;

const SPACE = 0x20;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const APOSTROPHE = 0x27;
const QUOTE = 0x22;
const CURLY_APOSTROPHES = /[‘’]/;
const CURLY_QUOTES = /[“”„«»]/;
const FIRST_NON_ASCII = 0x80;

/** The start of `McKay`, `MacLeod` or `DiCaprio`. */
const NAME_PREFIX = /(?:Ma?c|D[aeiu]|L[ae]|Van|Fitz)\p{Lu}\p{Ll}/uy;

const LOWER_CASE_SLOTS = 1 << 13;

function simplifyMark(code: number): number {
  if (code < FIRST_NON_ASCII) return code;
  const mark = String.fromCharCode(code);
  if (CURLY_APOSTROPHES.test(mark)) return APOSTROPHE;
  return CURLY_QUOTES.test(mark) ? QUOTE : code & MARK_MASK;
}

function addToGap(gap: number, code: number): number {
  if (code === SPACE) return gap === GAP.space ? gap | GAP.wide : gap | GAP.space;
  if (code === LINE_FEED || code === CARRIAGE_RETURN) return gap | GAP.lineBreak;
  const mark = simplifyMark(code);
  const firstMark = readFirstMark(gap) || mark;
  const bits = gap & ((1 << FIRST_MARK_SHIFT) - 1);
  return bits | (firstMark << FIRST_MARK_SHIFT) | (mark << LAST_MARK_SHIFT);
}

/** The gap that these characters make. */
export function encodeGap(characters: string): number {
  return characters.split("").reduce((gap, character) => addToGap(gap, character.charCodeAt(0)), 0);
}

/** The code of a gap's first punctuation mark, or 0. */
export function readFirstMark(gap: number): number {
  return (gap >> FIRST_MARK_SHIFT) & MARK_MASK;
}

/** The code of a gap's last punctuation mark, or 0. */
export function readLastMark(gap: number): number {
  return gap >> LAST_MARK_SHIFT;
}

/** The words of a text, as parallel arrays that can be used again for the next text. */
export class WordList {
  text = "";
  /** Words have the indexes from {@link MARGIN} up to this one, which is not among them. */
  end = MARGIN;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly hashes: Int32Array;
  /** What the lexicon says of each word. */
  readonly classes: Int32Array;
  readonly shapes: Uint8Array;
  /** The gap before each word. */
  readonly gaps: Int32Array;
  /** By a few bits of its hash, where a word last stood in lower case. */
  readonly #lowerCaseIndexes = new Int32Array(LOWER_CASE_SLOTS);

  /** A list for texts of up to `maxLength` characters. */
  constructor(maxLength: number) {
    const capacity = Math.ceil(maxLength / 2) + 2 * MARGIN;
    this.starts = new Int32Array(capacity);
    this.ends = new Int32Array(capacity);
    this.hashes = new Int32Array(capacity);
    this.classes = new Int32Array(capacity);
    this.shapes = new Uint8Array(capacity);
    this.gaps = new Int32Array(capacity);
  }

  /** Replaces the list's words with those of `text`. Hyphens and apostrophes end a word. */
  read(text: string): void {
    this.text = text;
    this.end = MARGIN;
    let gap: number = GAP.edge;
    let at = 0;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      if (readKind(describeCharacter(code)) === CHARACTER.other) {
        gap = addToGap(gap, code);
        at++;
      } else {
        this.gaps[this.end] = gap;
        at = this.#readWord(at);
        gap = 0;
      }
    }
    for (let index = this.end; index < this.end + MARGIN; index++) {
      this.hashes[index] = 0;
      this.classes[index] = 0;
      this.shapes[index] = SHAPE.none;
      this.gaps[index] = 0;
    }
    this.gaps[this.end] = gap | GAP.edge;
  }

  /** Whether the text has this word in lower case at another place. */
  isInLowerCaseElsewhere(index: number): boolean {
    const hash = this.hashes[index] ?? 0;
    const other = this.#lowerCaseIndexes[hash & (LOWER_CASE_SLOTS - 1)] ?? 0;
    return other !== index && other < this.end && this.hashes[other] === hash && this.shapes[other] === SHAPE.lower;
  }

  /** Adds the word that begins at `start`, and gives its end. */
  #readWord(start: number): number {
    const { text } = this;
    let hash = EMPTY_HASH;
    let capitals = 0;
    let hasDigit = false;
    let end = start;
    for (; end < text.length; end++) {
      const description = describeCharacter(text.charCodeAt(end));
      const kind = readKind(description);
      if (kind === CHARACTER.other) break;
      if (kind === CHARACTER.upper) capitals++;
      else if (kind === CHARACTER.digit) hasDigit = true;
      hash = addToHash(hash, description);
    }
    const index = this.end++;
    const shape = hasDigit ? SHAPE.code : classifyShape(text, start, end, capitals);
    this.starts[index] = start;
    this.ends[index] = end;
    this.hashes[index] = hash;
    this.classes[index] = hasDigit ? 0 : lookUpHash(hash);
    this.shapes[index] = shape;
    if (shape === SHAPE.lower) this.#lowerCaseIndexes[hash & (LOWER_CASE_SLOTS - 1)] = index;
    return end;
  }
}

function classifyShape(text: string, start: number, end: number, capitals: number): number {
  if (capitals === 0) return SHAPE.lower;
  if (capitals === end - start) return capitals === 1 ? SHAPE.initial : SHAPE.upper;
  if (readKind(describeCharacter(text.charCodeAt(start))) !== CHARACTER.upper) return SHAPE.mixed;
  if (capitals === 1) return SHAPE.capitalised;
  NAME_PREFIX.lastIndex = start;
  return capitals === 2 && NAME_PREFIX.test(text) ? SHAPE.capitalised : SHAPE.mixed;
}

/** Whether a shape is `Mara`, `MARA` or `M`. */
export function hasCapital(shape: number): boolean {
  return shape >= SHAPE.capitalised && shape <= SHAPE.initial;
}
