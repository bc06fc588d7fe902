// What the network is told about a word. Any change here, or in what this file reads, needs the tagger trained again.
import { FIRST_LANGUAGE_BIT, IS, LANGUAGES, lookUpHash, MARKER_SHIFT } from "../lexicon.ts";
import { ROW_BITS } from "./network.ts";
import { hashSpelling, scramble } from "./spelling.ts";
import { encodeGap, GAP, hasCapital, MARGIN, readFirstMark, readLastMark, SHAPE, type WordList } from "./word-list.ts";

const MAX_FEATURES = 128;

/** How many words on each side tell a passage's language and subject. */
const PASSAGE_REACH = 12;
/** How many words on each side can belong to one run of capitalised words. */
const RUN_REACH = 4;
/** Counts above this all mean "many". */
const MANY = 4;

/** The last part of a compound, such as `rechnung` in `Stromrechnung`, and what is left before it. */
const MIN_HEAD_LENGTH = 3;
const MAX_HEAD_LENGTH = 12;
const MIN_MODIFIER_LENGTH = 3;

/** From this length on, the ending of a neighbour tells its part of speech: "replied", "falou". */
const MIN_INFLECTED_LENGTH = 5;

const LIST_BITS = (1 << FIRST_LANGUAGE_BIT) - 1;
/** The lists that say most, for words that are further away. */
const MAIN_LIST_BITS = IS.given | IS.family | IS.possibleName | IS.ordinary | IS.region | IS.title | IS.particle;
/** Stands in place of the languages' bits: the word is an everyday one in the language of its passage. */
const IS_NATIVE = 1 << FIRST_LANGUAGE_BIT;

/** Related languages share what is learned about any of them. */
const FAMILIES = [
  ["english"],
  ["german"],
  ["portuguese", "spanish", "french", "italian"],
  ["swedish", "danish", "dutch", "other"],
];
const FAMILY_BY_LANGUAGE = LANGUAGES.map((language) => FAMILIES.findIndex((family) => family.includes(language)));
const GERMAN = LANGUAGES.indexOf("german");
const NO_LANGUAGE = -1;

const RUN_GAPS = [" ", "-", "'"].map(encodeGap);
const GAP_AFTER_INITIAL = encodeGap(". ");
const SENTENCE_ENDS = new Set(Array.from(".!?", (mark) => mark.charCodeAt(0)));

/** Two values as one. */
function pair(first: number, second: number): number {
  return (Math.imul(first, 0x9e3779b1) + second) | 0;
}

/** Gives the rows of the network's table that describe a word in its text. One object serves word after word. */
export class Features {
  readonly rows = new Int32Array(MAX_FEATURES);
  count = 0;
  /** Counts the kinds of feature that were added so far. It keeps equal values of different kinds apart. */
  #kind = 0;
  #language = NO_LANGUAGE;
  readonly #votes = new Uint8Array(LANGUAGES.length + 1);

  /** Whether the word that was last described stands in German text. */
  get isGerman(): boolean {
    return this.#language === GERMAN;
  }

  /** Fills {@link rows} for the word at `index`. */
  describe(words: WordList, index: number): void {
    this.count = 0;
    this.#kind = 0;
    this.#addPassage(words, index);
    this.#addWord(words, index);
    this.#addSpelling(words, index);
    this.#addNeighbour(words, index - 1, words.gaps[index] ?? 0);
    this.#addNeighbour(words, index + 1, words.gaps[index + 1] ?? 0);
    this.#addFarNeighbour(words, index - 2, words.gaps[index - 1] ?? 0);
    this.#addFarNeighbour(words, index + 2, words.gaps[index + 2] ?? 0);
    this.#addRun(words, index);
  }

  #add(value: number): void {
    this.#kind++;
    this.#push(value);
  }

  #addIf(condition: boolean, value: number): void {
    this.#kind++;
    if (condition) this.#push(value);
  }

  /** One feature for each bit that is set. */
  #addEachBit(bits: number, context: number): void {
    this.#kind++;
    for (let rest = bits; rest !== 0; rest &= rest - 1) this.#push(pair(context, rest & -rest));
  }

  #push(value: number): void {
    this.rows[this.count++] = scramble(pair(value, this.#kind)) >>> (32 - ROW_BITS);
  }

  /** The word itself, if it is frequent enough for something to be learned about it. */
  #addIdentity({ classes, hashes }: WordList, index: number): void {
    this.#addIf(((classes[index] ?? 0) & (IS.ordinary | IS.title | IS.computing)) !== 0, hashes[index] ?? 0);
  }

  #readLists(wordClass: number): number {
    const language = Math.max(this.#language, 0);
    const isNative = (wordClass >> (FIRST_LANGUAGE_BIT + language)) & 1;
    const mayBeGerman = this.isGerman || this.#language === NO_LANGUAGE;
    return (wordClass & (mayBeGerman ? LIST_BITS : LIST_BITS & ~IS.germanNoun)) | (isNative * IS_NATIVE);
  }

  #addPassage({ classes, shapes, end }: WordList, index: number): void {
    const from = Math.max(MARGIN, index - PASSAGE_REACH);
    const to = Math.min(end, index + PASSAGE_REACH + 1);
    const votes = this.#votes;
    for (let marker = 0; marker < votes.length; marker++) votes[marker] = 0;
    let mostVotes = 0;
    let computingWords = 0;
    let capitals = 0;
    this.#language = NO_LANGUAGE;
    for (let at = from; at < to; at++) {
      const wordClass = classes[at] ?? 0;
      const marker = wordClass >> MARKER_SHIFT;
      if (marker !== 0) {
        const count = (votes[marker] ?? 0) + 1;
        votes[marker] = count;
        if (count > mostVotes) {
          mostVotes = count;
          this.#language = marker - 1;
        }
      }
      if (at === index) continue;
      if ((wordClass & (IS.computing | IS.frequentEnglish)) === IS.computing) computingWords++;
      if (hasCapital(shapes[at] ?? 0)) capitals++;
    }
    const shareOfCapitals = Math.ceil((MANY * capitals) / Math.max(1, to - from - 1));
    this.#add(this.#language);
    this.#add(Math.min(computingWords, MANY));
    this.#add(pair(pair(shapes[index] ?? 0, shareOfCapitals), Math.min(to - from, MANY)));
  }

  #addWord(words: WordList, index: number): void {
    const shape = words.shapes[index] ?? 0;
    const gap = words.gaps[index] ?? 0;
    const lists = this.#readLists(words.classes[index] ?? 0);
    const isFirst = (gap & (GAP.edge | GAP.lineBreak)) !== 0 || SENTENCE_ENDS.has(readFirstMark(gap));
    const family = this.#language === NO_LANGUAGE ? NO_LANGUAGE : (FAMILY_BY_LANGUAGE[this.#language] ?? 0);
    const setting = pair(pair(shape, family), Number(isFirst));
    this.#add(setting);
    this.#add(pair(lists, shape));
    this.#add(pair(lists & (MAIN_LIST_BITS | IS.germanNoun | IS_NATIVE), setting));
    this.#addEachBit(lists, 0);
    this.#addIf(lists !== 0, words.hashes[index] ?? 0);
    this.#addIf(words.isInLowerCaseElsewhere(index), shape);
    this.#add(gap);
    this.#add(words.gaps[index + 1] ?? 0);
    this.#add(pair(gap & (GAP.edge | GAP.lineBreak), (words.gaps[index + 1] ?? 0) & (GAP.edge | GAP.lineBreak)));
  }

  #addSpelling({ text, starts, ends, classes, shapes }: WordList, index: number): void {
    const start = starts[index] ?? 0;
    const end = ends[index] ?? 0;
    const length = end - start;
    const isKnown = ((classes[index] ?? 0) & (IS.ordinary | IS.germanNoun | IS.given | IS.family)) !== 0;
    this.#add(pair(Math.min(length, MAX_HEAD_LENGTH), shapes[index] ?? 0));
    this.#addIf(length > 2, hashSpelling(text, Math.max(start, end - 2), end));
    this.#addIf(length > 3 && !isKnown, hashSpelling(text, Math.max(start, end - 3), end));
    this.#addIf(length > 5 && !isKnown, hashSpelling(text, Math.max(start, end - 4), end));
    this.#addIf(length > 3 && !isKnown, hashSpelling(text, start, Math.min(end, start + 3)));

    // "Obamas" is a name with an ending.
    const stemClass = isKnown ? 0 : lookUpHash(hashSpelling(text, start, end - 1));
    this.#addIf(stemClass !== 0, pair(stemClass & MAIN_LIST_BITS, Number(text[end - 1] === "s")));
    const headLists = isKnown ? 0 : this.#readLists(findHead(text, start, end));
    this.#addIf(
      headLists !== 0,
      pair(headLists & (IS.germanNoun | IS.family | IS_NATIVE), (classes[index] ?? 0) & IS.possibleName),
    );
  }

  #addNeighbour(words: WordList, index: number, gap: number): void {
    const shape = words.shapes[index] ?? 0;
    const lists = this.#readLists(words.classes[index] ?? 0);
    const isClose = RUN_GAPS.includes(gap);
    this.#addIdentity(words, index);
    this.#add(pair(pair(lists & MAIN_LIST_BITS, shape), isClose ? gap : 0));
    this.#add(pair(shape, readLastMark(gap)));
    this.#addEachBit(hasCapital(shape) ? lists : 0, Number(isClose));
    const end = words.ends[index] ?? 0;
    const hasEnding = shape === SHAPE.lower && end - (words.starts[index] ?? 0) >= MIN_INFLECTED_LENGTH;
    this.#addIf(hasEnding, hasEnding ? hashSpelling(words.text, end - 2, end) : 0);
  }

  #addFarNeighbour(words: WordList, index: number, gap: number): void {
    this.#addIdentity(words, index);
    this.#add(
      pair(pair((words.classes[index] ?? 0) & MAIN_LIST_BITS, words.shapes[index] ?? 0), Number(gap === GAP.space)),
    );
    this.#add(gap);
  }

  /** The ends of a run of capitalised words, and the words around it, tell "Mr. John Lewis" from "John Lewis Ltd". */
  #addRun(words: WordList, index: number): void {
    let first = index;
    let last = index;
    while (index - first < RUN_REACH && continuesRun(words, first)) first--;
    while (last - index < RUN_REACH && continuesRun(words, last + 1)) last++;
    const { classes, hashes, gaps } = words;
    this.#add(pair(index - first, last - index));
    const pairClass = lookUpPair(words, index) | lookUpPair(words, index + 1);
    this.#addEachBit(pairClass & (IS.town | IS.region | IS.company), 0);
    this.#addIf(first < index, (classes[first] ?? 0) & MAIN_LIST_BITS);
    this.#addIf(last > index, (classes[last] ?? 0) & MAIN_LIST_BITS);
    this.#addIf(first < index && ((classes[first] ?? 0) & IS.ordinary) !== 0, hashes[first] ?? 0);
    this.#addIf(last > index && ((classes[last] ?? 0) & IS.ordinary) !== 0, hashes[last] ?? 0);
    this.#addIdentity(words, first - 1);
    this.#addIdentity(words, last + 1);
    this.#addIf(
      ((classes[first - 1] ?? 0) & IS.frequentEnglish) !== 0,
      pair(hashes[first - 2] ?? 0, hashes[first - 1] ?? 0),
    );
    this.#add(pair(gaps[first] ?? 0, gaps[last + 1] ?? 0));
  }
}

/** Whether the word at `index` and the one before it are capitalised words in a row. */
function continuesRun({ shapes, gaps }: WordList, index: number): boolean {
  if (!hasCapital(shapes[index] ?? 0) || !hasCapital(shapes[index - 1] ?? 0)) return false;
  return (
    RUN_GAPS.includes(gaps[index] ?? 0) || (shapes[index - 1] === SHAPE.initial && gaps[index] === GAP_AFTER_INITIAL)
  );
}

/** The class of the word at `index` together with the one before it, as in "San Francisco" or "Burger King". */
function lookUpPair({ text, starts, ends, shapes, gaps }: WordList, index: number): number {
  if (gaps[index] !== GAP.space || shapes[index] !== shapes[index - 1]) return 0;
  return lookUpHash(hashSpelling(text, starts[index - 1], ends[index]));
}

/** The class of the longest listed word that a compound ends in, or 0. */
function findHead(text: string, start: number, end: number): number {
  for (let at = Math.max(start + MIN_MODIFIER_LENGTH, end - MAX_HEAD_LENGTH); at <= end - MIN_HEAD_LENGTH; at++) {
    const wordClass = lookUpHash(hashSpelling(text, at, end));
    if ((wordClass & (IS.ordinary | IS.germanNoun)) !== 0) return wordClass;
  }
  return 0;
}
