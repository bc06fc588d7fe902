import { plain } from "../words.ts";

// What a character is to a word. Any other number is a letter or a digit, folded to lower case and without its accent.
const UNSEEN = 0;
const GAP = 1;
/** Sets the words of different values apart, as a table's delimiter or a line break does. */
const BORDER = 2;
const ACCENT = 3;
/** A character of a script without spaces, which is a word of its own. */
const SYLLABLE = 4;

/** The most characters between two words of one value, as in `+1 (415`. */
const MAX_GAP = 4;

const COMMA = ",".charCodeAt(0);
const SPACE = " ".charCodeAt(0);

/** Filled in as characters are met. */
const CLASS_BY_CODE = new Uint16Array(0x10000);

function classify(code: number): number {
  const char = String.fromCharCode(code);
  let result = BORDER;
  if (/[\p{Lu}\p{Ll}\d]/u.test(char)) result = Math.max(plain(char).charCodeAt(0) || code, SYLLABLE + 1);
  else if (/\p{M}/u.test(char)) result = ACCENT;
  else if (/[\p{L}\p{Nd}\p{Cs}]/u.test(char)) result = SYLLABLE;
  else if (/[ ,._@+()'’/:!#$%&*=?^~・·-]/.test(char)) result = GAP;
  CLASS_BY_CODE[code] = result;
  return result;
}

function getClass(code: number): number {
  const known = CLASS_BY_CODE[code] ?? UNSEEN;
  return known === UNSEEN ? classify(code) : known;
}

/** Whether a character, by its code, is one that words are made of. */
export function isLetterOrDigit(code: number): boolean {
  return getClass(code) >= SYLLABLE;
}

/**
 * Reads a text a word at a time, and hashes the words of a phrase without what lies between them. So "Ann Lee",
 * `ANN.LEE` and `annlee` have one hash, and no string is made for any.
 */
export class WordReader {
  /** The two halves of the phrase's hash. With 64 bits, chance matches do not happen; one would only hide a word. */
  low = 0;
  high = 0;
  /** Where the phrase starts, and where its last word ends. */
  start = 0;
  end = 0;
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  /** Starts a phrase with the first word at or after an offset. */
  startPhrase(from: number): boolean {
    let at = from;
    while (at < this.#text.length && getClass(this.#text.charCodeAt(at)) < SYLLABLE) at++;
    if (at >= this.#text.length) return false;
    this.start = at;
    this.low = 0x811c9dc5 | 0;
    this.high = 0x27d4eb2f;
    this.#addWord(at);
    return true;
  }

  /** Adds the next word to the phrase, if it can belong to the same value. */
  extendPhrase(): boolean {
    const text = this.#text;
    const limit = Math.min(text.length, this.end + MAX_GAP + 1);
    for (let at = this.end; at < limit; at++) {
      const type = getClass(this.#text.charCodeAt(at));
      if (type >= SYLLABLE) {
        this.#addWord(at);
        return true;
      }
      // "Lee, Ann" is one value, and `Lee,Ann` is two cells.
      if (type === BORDER || (text.charCodeAt(at) === COMMA && text.charCodeAt(at + 1) !== SPACE)) return false;
    }
    return false;
  }

  /** The hash is FNV-1a for one half, and a multiply and shift for the other. */
  #addWord(start: number): void {
    const text = this.#text;
    let { low, high } = this;
    let at = start;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const type = getClass(code);
      if (type === ACCENT) continue;
      if (type < SYLLABLE || (type === SYLLABLE && at > start)) break;
      const letter = type === SYLLABLE ? code : type;
      low = Math.imul(low ^ letter, 0x01000193);
      high = Math.imul(high + letter, 0x9e3779b1);
      high ^= high >>> 15;
      if (type !== SYLLABLE) continue;
      at++;
      break;
    }
    this.low = low;
    this.high = high;
    this.end = at;
  }
}
