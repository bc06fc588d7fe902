import { classOf, IS } from "../lexicon.ts";
import { LITERAL, NOTHING, type Span } from "../span.ts";
import { fromPercentEscapes, plain, withoutBreaks } from "../words.ts";

/** A word, which may hold URL-encoded letters; an escape such as `%20`, which is none; or one character of a script without spaces. */
const PIECE = /(?:[\p{Lu}\p{Ll}\p{M}\d]|%[89A-Fa-f][\dA-Fa-f]){1,200}|%[0-7][\dA-Fa-f]|\p{L}/gu;

/** What may stand between the words of one value. A table's separators may not. */
const GAP = /^(?:[ \u00a0._@+()'’/:-]|, |%[0-7][\dA-Fa-f]){0,4}$/;

const MAX_WORDS = 24;

interface Piece {
  readonly start: number;
  readonly end: number;
  readonly word: string;
}

function piecesOf(text: string): Piece[] {
  if (!/[^\n -$&-~]/.test(text)) return asciiPiecesOf(text.toLowerCase());
  const pieces: Piece[] = [];
  for (const { 0: written, index } of text.matchAll(PIECE)) {
    if (/^%[0-7]/.test(written)) continue;
    pieces.push({
      start: index,
      end: index + written.length,
      word: plain(written.replace(/(?:%..)+/g, fromPercentEscapes)),
    });
  }
  return pieces;
}

/** What `PIECE` would give, at a third of the cost. */
function asciiPiecesOf(lower: string): Piece[] {
  const pieces: Piece[] = [];
  for (let start = 0, end = 0; start < lower.length; start = Math.max(end, start + 1)) {
    for (end = start; end < lower.length && end < start + 200 && isLetterOrDigit(lower.charCodeAt(end)); ) end++;
    if (end > start) pieces.push({ start, end, word: lower.slice(start, end) });
  }
  return pieces;
}

const isLetterOrDigit = (code: number) => (code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39);

/** The runs of words by which a value is known again: the whole, and each part of a name. */
function phrasesOf(text: string, kind: string): string[][] {
  if (kind === LITERAL || text.length > 2000) return [];
  const words = piecesOf(text).map(({ word }) => word);
  const letters = words.join("");
  if (words.length === 0 || words.length > MAX_WORDS) return [];
  if (kind === "NAME") {
    const parts = text.split(/[\s,-]+/).map((part) => piecesOf(part).map(({ word }) => word));
    // An owner called "Platform Team" does not hide every team.
    const canBeName = ([word = "", other]: string[]) =>
      other !== undefined || (classOf(word) & (IS.common | IS.given | IS.family)) !== IS.common;
    const isGroup = !parts.some(canBeName);
    return [words, ...(parts.length > 1 && !isGroup ? parts : [])].filter(
      (phrase) => phrase.join("").length >= (phrase === words || phrase.length > 1 ? 2 : 3),
    );
  }
  // A town or a postcode alone is too common to hide everywhere, and a short number could be any amount.
  if (kind === "ADDRESS" ? words.length < 2 || letters.length < 8 : letters.length < (/^\d+$/.test(letters) ? 7 : 4))
    return [];
  return [words];
}

/** Knows masked values again, in any letter case, with or without accents, URL-encoded, or as one part of a name. */
export class Memory {
  /** Words joined without gaps: every phrase, and every beginning of one. `uses` and `ends` count the values that rely on each. */
  readonly #phrases = new Map<string, { uses: number; ends: number; kind: string }>();

  /** How often each value has been added. Its phrases are worked out only the first time. */
  readonly #values = new Map<string, { count: number; kind: string }>();

  add(text: string, kind: string): void {
    const known = this.#values.get(text);
    if (known) {
      known.count++;
      return;
    }
    // A slice of a string keeps the whole of it alive.
    const own = structuredClone(text);
    this.#values.set(own, { count: 1, kind });
    this.#change(own, kind, 1);
  }

  /** Undoes one `add`. */
  remove(text: string): void {
    const known = this.#values.get(text);
    if (!known || --known.count > 0) return;
    this.#values.delete(text);
    this.#change(text, known.kind, -1);
  }

  /** The known values in a text. The cost follows the text's length, not the number of values. */
  find(text: string): readonly Span[] {
    if (this.#phrases.size === 0) return NOTHING;
    const spans: Span[] = [];
    this.#findIn(text, piecesOf(text), spans);
    const unescaped = text.includes("\\") ? withoutBreaks(text) : text;
    if (unescaped !== text) this.#findIn(unescaped, piecesOf(unescaped), spans);
    return spans.length > 0 ? spans : NOTHING;
  }

  #findIn(text: string, pieces: readonly Piece[], spans: Span[]): void {
    for (let first = 0; first < pieces.length; first++) {
      const start = pieces[first]?.start ?? 0;
      let phrase = "";
      let previousEnd = start;
      let longest: { span: Span; last: number } | undefined;
      for (let last = first; last < first + MAX_WORDS; last++) {
        const piece = pieces[last];
        const known = piece && this.#phrases.get((phrase += piece.word));
        if (!piece || !known || !GAP.test(text.slice(previousEnd, piece.start))) break;
        previousEnd = piece.end;
        // Someone called Will does not hide the verb.
        const isOrdinary =
          last === first &&
          (phrase.length < 3 || (classOf(phrase) & IS.common) !== 0) &&
          /^\p{Ll}/u.test(text.slice(start, start + 1));
        if (known.ends > 0 && !isOrdinary) longest = { span: { start, end: piece.end, kind: known.kind }, last };
      }
      if (!longest) continue;
      spans.push(longest.span);
      first = longest.last;
    }
  }

  #change(text: string, kind: string, by: 1 | -1): void {
    for (const words of phrasesOf(text, kind)) {
      let phrase = "";
      for (let index = 0; index < words.length; index++) {
        phrase += words[index];
        let entry = this.#phrases.get(phrase);
        if (!entry) this.#phrases.set(phrase, (entry = { uses: 0, ends: 0, kind }));
        entry.uses += by;
        if (index === words.length - 1) {
          if (entry.ends === 0) entry.kind = kind;
          entry.ends += by;
        }
        if (entry.uses <= 0) this.#phrases.delete(phrase);
      }
    }
  }
}
