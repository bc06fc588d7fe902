// Words are looked up by a hash of their plain spelling, made from character codes so that no string is cut or copied.
import { plain } from "../words.ts";

/** What a character is to a word. Letters of scripts without capitals count as `other`. */
export const CHARACTER = { other: 1, lower: 2, upper: 3, digit: 4, accent: 5 } as const;

/** The hash of no letters. With {@link addToHash}, this is FNV-1a. */
export const EMPTY_HASH = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

const KIND_BITS = 3;
const KIND_MASK = (1 << KIND_BITS) - 1;

/** For each UTF-16 code that was seen so far, its plain letter and its kind. */
const descriptions = new Int32Array(0x10000);

function classifyCharacter(character: string): number {
  if (/\p{Ll}/u.test(character)) return CHARACTER.lower;
  if (/[\p{Lu}\p{Lt}]/u.test(character)) return CHARACTER.upper;
  if (/[\d_]/.test(character)) return CHARACTER.digit;
  return /\p{M}/u.test(character) ? CHARACTER.accent : CHARACTER.other;
}

function learnCharacter(code: number): number {
  const character = String.fromCharCode(code);
  const description = (plain(character).charCodeAt(0) << KIND_BITS) | classifyCharacter(character);
  descriptions[code] = description;
  return description;
}

/** A number that stands for a character in {@link readKind} and {@link addToHash}. */
export function describeCharacter(code: number): number {
  return descriptions[code] || learnCharacter(code);
}

/** One of {@link CHARACTER}. */
export function readKind(description: number): number {
  return description & KIND_MASK;
}

/** The hash of a word with one more character. */
export function addToHash(hash: number, description: number): number {
  if (readKind(description) === CHARACTER.accent) return hash;
  return Math.imul(hash ^ (description >> KIND_BITS), FNV_PRIME);
}

/** The hash of a piece of text, whatever its case and accents. */
export function hashSpelling(text: string, start = 0, end = text.length): number {
  let hash = EMPTY_HASH;
  for (let at = start; at < end; at++) hash = addToHash(hash, describeCharacter(text.charCodeAt(at)));
  return hash;
}

/** Spreads a hash's differences over all its bits, as the last step of MurmurHash3 does. */
export function scramble(hash: number): number {
  const once = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
