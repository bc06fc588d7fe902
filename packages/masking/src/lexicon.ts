// What half a million words can be. Only a 32-bit hash of each is stored, so about one unlisted word in 10,000 is taken
// for a listed one. tooling/name-tagger writes the file.
import { encodeDataFile, readDataFile } from "./names/data-file.ts";
import { hashSpelling, scramble } from "./names/spelling.ts";

/** The lists that a word can be in. One word is often in several, as "Mark" and "Paris" are. */
export const IS = {
  given: 1 << 0,
  family: 1 << 1,
  /** A name that is usual in several countries. */
  widespreadName: 1 << 2,
  /** In a long list of names of all kinds, which has many everyday words too. */
  possibleName: 1 << 3,
  /** See {@link isOrdinaryWord}. */
  ordinary: 1 << 4,
  frequentEnglish: 1 << 5,
  rareEnglish: 1 << 6,
  /** An English dictionary has it with a capital. */
  properNoun: 1 << 7,
  town: 1 << 8,
  /** A country, a state or a large city. */
  region: 1 << 9,
  calendar: 1 << 10,
  computing: 1 << 11,
  company: 1 << 12,
  germanNoun: 1 << 13,
  /** The "Mr" or "Frau" before a name. */
  title: 1 << 14,
  /** The "van" or "de" inside a name. */
  particle: 1 << 15,
} as const;

/** The languages whose everyday words are listed. Each has a bit after those of {@link IS}. */
export const LANGUAGES = [
  "english",
  "german",
  "portuguese",
  "spanish",
  "french",
  "italian",
  "swedish",
  "danish",
  "dutch",
  "other",
] as const;

/** The bit of the first of {@link LANGUAGES}. */
export const FIRST_LANGUAGE_BIT = 16;

/** Above this many bits, a word that gives its language away ("the", "und") has that language's index plus one. */
export const MARKER_SHIFT = FIRST_LANGUAGE_BIT + LANGUAGES.length;

/** The high half of a hash picks a bucket. An entry has the low half, and then an index into the distinct classes. */
const HALF_BITS = 16;
const HALF_MASK = (1 << HALF_BITS) - 1;
const BUCKET_COUNT = 1 << HALF_BITS;

interface Lexicon {
  readonly bucketStarts: Int32Array;
  readonly entries: Int32Array;
  readonly classes: Int32Array;
}

let lexicon: Lexicon | undefined;

function loadLexicon(): Lexicon {
  const { bucketSizes, entries, classes } = readDataFile("lexicon.bin", ["bucketSizes", "entries", "classes"]);
  const sizes = new Uint8Array(bucketSizes);
  const bucketStarts = new Int32Array(BUCKET_COUNT + 1);
  for (let bucket = 0; bucket < BUCKET_COUNT; bucket++)
    bucketStarts[bucket + 1] = (bucketStarts[bucket] ?? 0) + (sizes[bucket] ?? 0);
  return { bucketStarts, entries: new Int32Array(entries), classes: new Int32Array(classes) };
}

/** The content of lexicon.bin, from the class of each word's hash. */
export function encodeLexicon(classByHash: ReadonlyMap<number, number>): Buffer {
  const classes = [...new Set(classByHash.values())];
  const indexByClass = new Map(classes.map((wordClass, index) => [wordClass, index]));
  const buckets = Array.from({ length: BUCKET_COUNT }, (): number[] => []);
  for (const [hash, wordClass] of classByHash) {
    const key = scramble(hash);
    buckets[key >>> HALF_BITS]?.push((key << HALF_BITS) | (indexByClass.get(wordClass) ?? 0));
  }
  const sizes = Uint8Array.from(buckets, (bucket) => bucket.length);
  return encodeDataFile([sizes, Int32Array.from(buckets.flat()), Int32Array.from(classes)]);
}

/** The class of the word with this hash: a bit for each list that has it. The lists load on first use. */
export function lookUpHash(hash: number): number {
  lexicon ??= loadLexicon();
  const { bucketStarts, entries, classes } = lexicon;
  const key = scramble(hash);
  const bucket = key >>> HALF_BITS;
  const end = bucketStarts[bucket + 1] ?? 0;
  for (let at = bucketStarts[bucket] ?? 0; at < end; at++) {
    const entry = entries[at] ?? 0;
    if (entry >>> HALF_BITS === (key & HALF_MASK)) return classes[entry & HALF_MASK] ?? 0;
  }
  return 0;
}

/**
 * Whether a word is an everyday word of one of nine European languages, a computing term, or the name of well-known
 * software. It may be a name too. Case and accents do not matter.
 */
export function isOrdinaryWord(word: string): boolean {
  return (lookUpHash(hashSpelling(word)) & IS.ordinary) !== 0;
}

/** Whether a word is a known given or family name. Case and accents do not matter. */
export function isListedName(word: string): boolean {
  const wordClass = lookUpHash(hashSpelling(word));
  if ((wordClass & (IS.given | IS.family)) !== 0) return true;
  if ((wordClass & IS.possibleName) === 0 || (wordClass & (IS.computing | IS.region | IS.calendar)) !== 0) return false;
  // The long list has many everyday words. A dictionary has those that are usual names with a capital too: "Baker".
  return (wordClass & IS.ordinary) === 0 || (wordClass & IS.properNoun) !== 0;
}
