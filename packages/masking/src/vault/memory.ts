import { classOf, IS } from "../lexicon.ts";
import { NOTHING, type Span } from "../span.ts";
import { withoutBreaks } from "../words.ts";
import { findWords, listPhrases, MAX_WORDS } from "./phrases.ts";

/** What may stand between the words of one value: up to four spaces, marks or escapes such as `%20`. A table's separators may not. */
const GAP = /^(?:[ \u00a0._@+()'’/:-]|, |%[0-7][\dA-Fa-f]){0,4}$/;

/** A shorter word in lower case, such as "li", is taken for an ordinary one though no list has it. */
const MIN_UNCOMMON_WORD_LENGTH = 3;

/** A phrase, or the beginning of one. */
interface Prefix {
  /** How many phrases begin with it, or are it. */
  uses: number;
  /** How many phrases are exactly it. */
  ends: number;
  kind: string;
}

/** Knows masked values again, in any letter case, with or without accents, URL-encoded, or as one part of a name. */
export class Memory {
  /** By their words, joined without gaps: "Ann Lee" gives `ann` and `annlee`. */
  readonly #prefixes = new Map<string, Prefix>();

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
    this.#count(own, kind, 1);
  }

  /** Undoes one `add`. */
  remove(text: string): void {
    const known = this.#values.get(text);
    if (!known) return;
    known.count--;
    if (known.count > 0) return;
    this.#values.delete(text);
    this.#count(text, known.kind, -1);
  }

  /** The known values in a text. The cost follows the text's length, not the number of values. */
  find(text: string): readonly Span[] {
    if (this.#prefixes.size === 0) return NOTHING;
    const spans: Span[] = [];
    this.#findIn(text, spans);
    const unescaped = text.includes("\\") ? withoutBreaks(text) : text;
    if (unescaped !== text) this.#findIn(unescaped, spans);
    return spans.length > 0 ? spans : NOTHING;
  }

  /** Adds the longest known phrase that starts at each word, and goes on after its end. */
  #findIn(text: string, spans: Span[]): void {
    const words = findWords(text);
    for (let first = 0; first < words.length; first++) {
      const start = words[first]?.start ?? 0;
      let phrase = "";
      let previousEnd = start;
      let longest: { span: Span; last: number } | undefined;
      for (let last = first; last < first + MAX_WORDS; last++) {
        const word = words[last];
        if (!word) break;
        phrase += word.spelling;
        const prefix = this.#prefixes.get(phrase);
        if (!prefix || !GAP.test(text.slice(previousEnd, word.start))) break;
        previousEnd = word.end;
        if (prefix.ends === 0) continue;
        if (last === first && isOrdinaryWord(phrase, text.charAt(start))) continue;
        longest = { span: { start, end: word.end, kind: prefix.kind }, last };
      }
      if (!longest) continue;
      spans.push(longest.span);
      first = longest.last;
    }
  }

  /** Counts the phrases of a value in or out. */
  #count(text: string, kind: string, change: 1 | -1): void {
    for (const words of listPhrases(text, kind)) {
      let phrase = "";
      for (let index = 0; index < words.length; index++) {
        phrase += words[index];
        let prefix = this.#prefixes.get(phrase);
        if (!prefix) {
          prefix = { uses: 0, ends: 0, kind };
          this.#prefixes.set(phrase, prefix);
        }
        prefix.uses += change;
        if (index === words.length - 1) {
          if (prefix.ends === 0) prefix.kind = kind;
          prefix.ends += change;
        }
        if (prefix.uses <= 0) this.#prefixes.delete(phrase);
      }
    }
  }
}

/** Someone called Will does not hide the verb, which starts in lower case. */
function isOrdinaryWord(spelling: string, firstLetter: string): boolean {
  const isCommon = spelling.length < MIN_UNCOMMON_WORD_LENGTH || (classOf(spelling) & IS.common) !== 0;
  return isCommon && /^\p{Ll}/u.test(firstLetter);
}
