import { IS } from "../lexicon.ts";
import { NOTHING, type Span } from "../span.ts";
import { isCandidate } from "./candidates.ts";
import { Features } from "./features.ts";
import { type Network, scoreWord } from "./network.ts";
import { hashSpelling } from "./spelling.ts";
import { encodeGap, GAP, hasCapital, MARGIN, SHAPE, WordList } from "./word-list.ts";

/** The probability that makes a word a name. */
const MIN_ALONE = 0.5;
/** Less is enough beside a word that is a name, since half a name in clear gives the person away. */
const MIN_BESIDE_NAME = 0.05;
/** Less is also enough for a word that is surely a name elsewhere in the text. */
const MIN_REPEATED = 0.03;
/** And for one in a list with such a name. */
const MIN_IN_LIST = 0.2;
const MIN_SURE = 0.8;

/** Added to the log-odds. Every German noun has a capital, which leaves the network too doubtful of names there. */
const GERMAN_BONUS = 0.3;

/** "de la" in "Ana de la Cruz". */
const MAX_PARTICLES = 2;

/** Texts up to this length share one set of arrays. */
const MAX_SHARED_LENGTH = 1 << 16;

const CONJUNCTIONS = new Set(
  ["and", "or", "und", "e", "y", "et", "och", "og", "eller"].map((word) => hashSpelling(word)),
);
const LIST_GAPS = [", ", " & "].map(encodeGap);
const HYPHEN = encodeGap("-");
const APOSTROPHE = encodeGap("'");
const GAPS_AFTER_INITIAL = [".", ". "].map(encodeGap);

/** Finds people's names with a trained network. */
export class NameTagger {
  readonly #network: Network;
  readonly #features = new Features();
  readonly #sharedWords = new WordList(MAX_SHARED_LENGTH);
  readonly #sharedProbabilities = new Float32Array(this.#sharedWords.starts.length);

  constructor(network: Network) {
    this.#network = network;
  }

  /** The names in a text, in order. */
  findNames(text: string): readonly Span[] {
    const isShort = text.length <= MAX_SHARED_LENGTH;
    const words = isShort ? this.#sharedWords : new WordList(text.length);
    const probabilities = isShort ? this.#sharedProbabilities : new Float32Array(words.starts.length);
    words.read(text);

    let hasName = false;
    for (let index = MARGIN; index < words.end; index++) {
      const probability = isCandidate(words, index) ? this.#predict(words, index) : 0;
      probabilities[index] = probability;
      if (probability >= MIN_ALONE) hasName = true;
    }
    if (!hasName) return NOTHING;
    raiseRepeatedNames(words, probabilities);
    raiseListedNames(words, probabilities);
    return collectNames(words, probabilities);
  }

  #predict(words: WordList, index: number): number {
    this.#features.describe(words, index);
    const { rows, count, isGerman } = this.#features;
    const score = scoreWord(this.#network, rows, count) + (isGerman ? GERMAN_BONUS : 0);
    return 1 / (1 + Math.exp(-score));
  }
}

/** After "Mr. Bush said", a doubtful "Bush" is a name too. */
function raiseRepeatedNames({ hashes, shapes, end }: WordList, probabilities: Float32Array): void {
  const sureNames = new Set<number>();
  for (let index = MARGIN; index < end; index++) {
    if ((probabilities[index] ?? 0) >= MIN_SURE && shapes[index] !== SHAPE.initial) sureNames.add(hashes[index] ?? 0);
  }
  for (let index = MARGIN; index < end; index++) {
    if ((probabilities[index] ?? 0) > 0 && sureNames.has(hashes[index] ?? 0)) raise(probabilities, index, MIN_REPEATED);
  }
}

/** In "Mara and Bill" or "Mara, Bill", a name speaks for the other word. */
function raiseListedNames({ hashes, gaps, end }: WordList, probabilities: Float32Array): void {
  for (let index = MARGIN; index < end - 1; index++) {
    if ((probabilities[index] ?? 0) < MIN_IN_LIST) continue;
    const hasConjunction = CONJUNCTIONS.has(hashes[index + 1] ?? 0) && gaps[index + 2] === GAP.space;
    if (!hasConjunction && !LIST_GAPS.includes(gaps[index + 1] ?? 0)) continue;
    const next = hasConjunction ? index + 2 : index + 1;
    if ((probabilities[index] ?? 0) >= MIN_SURE) raise(probabilities, next, MIN_IN_LIST);
    if ((probabilities[next] ?? 0) >= MIN_SURE) raise(probabilities, index, MIN_IN_LIST);
  }
}

/** Makes a word a name, if its probability is at least `minimum`. */
function raise(probabilities: Float32Array, index: number, minimum: number): void {
  const probability = probabilities[index] ?? 0;
  if (probability >= minimum) probabilities[index] = Math.max(probability, MIN_ALONE);
}

/** Grows each word that is a name into the whole name. */
function collectNames(words: WordList, probabilities: Float32Array): Span[] {
  const names: Span[] = [];
  let firstFree = MARGIN;
  for (let index = MARGIN; index < words.end; index++) {
    if (index < firstFree || (probabilities[index] ?? 0) < MIN_ALONE || words.shapes[index] === SHAPE.initial) continue;
    const first = findEdge(words, probabilities, index, firstFree - 1);
    const last = findEdge(words, probabilities, index, words.end);
    names.push({ start: words.starts[first] ?? 0, end: words.ends[last] ?? 0, kind: "NAME" });
    firstFree = last + 1;
  }
  return names;
}

/**
 * The furthest word from `index` towards `limit` that belongs to the same name. The word at `limit` never does.
 * Particles and initials belong to it when more of the name follows.
 */
function findEdge(words: WordList, probabilities: Float32Array, index: number, limit: number): number {
  const step = Math.sign(limit - index);
  let edge = index;
  for (let at = index + step; at !== limit && Math.abs(at - edge) <= MAX_PARTICLES + 1; at += step) {
    const later = Math.max(at, at - step);
    if (!canJoin(words, later)) break;
    const isNext = at === edge + step;
    const isHyphenated = isNext && words.gaps[later] === HYPHEN && isNamePart(words, at);
    const isSameCase = hasCapital(words.shapes[at] ?? 0) === hasCapital(words.shapes[index] ?? 0);
    const isLeadIn = step < 0 && isTitleOrWord(words.classes[at] ?? 0);
    const minimum = isSameCase && !isLeadIn ? MIN_BESIDE_NAME : MIN_ALONE;
    if (isHyphenated || (probabilities[at] ?? 0) >= minimum) edge = at;
    else if (!isParticle(words, at) && !(isSameCase && isOneLetter(words, at))) break;
  }
  return edge;
}

/** Whether a name can run on over the gap before the word at `index`. */
function canJoin(words: WordList, index: number): boolean {
  const gap = words.gaps[index] ?? 0;
  if (gap === GAP.space || gap === HYPHEN) return true;
  if (gap === APOSTROPHE) return isOneLetter(words, index - 1);
  return isOneLetter(words, index - 1) && GAPS_AFTER_INITIAL.includes(gap);
}

/** Before a name, such a word mostly says what the person is: "Herr Vollmer", "Coach Okafor". */
function isTitleOrWord(wordClass: number): boolean {
  return (wordClass & IS.title) !== 0 || (wordClass & (IS.ordinary | IS.given)) === IS.ordinary;
}

/** The "al" of "al-Sadr" and the "Ola" of "Per-Ola", but not the "led" of "Obama-led". */
function isNamePart({ classes, shapes }: WordList, index: number): boolean {
  const wordClass = classes[index] ?? 0;
  if ((wordClass & IS.particle) !== 0) return true;
  return hasCapital(shapes[index] ?? 0) && (wordClass & (IS.ordinary | IS.germanNoun)) === 0;
}

/** The "de" of "Ana de Souza", or an article after it. */
function isParticle(words: WordList, index: number): boolean {
  const { classes } = words;
  return (
    ((classes[index] ?? 0) & IS.particle) !== 0 ||
    (isOneLetter(words, index) && ((classes[index - 1] ?? 0) & IS.particle) !== 0)
  );
}

function isOneLetter({ starts, ends }: WordList, index: number): boolean {
  return (ends[index] ?? 0) - (starts[index] ?? 0) === 1;
}
