import { NOTHING, type Span } from "../span.ts";
import { decodeJsonEscape, JSON_ESCAPE } from "../text/escapes.ts";
import { normalize } from "../text/normalize.ts";
import { View } from "../text/view.ts";
import { HashTable } from "./hash-table.ts";
import { listPhrases, type Phrase } from "./phrases.ts";
import { WordReader } from "./word-reader.ts";

/** A value with more words is not looked for again. */
const MAX_WORDS = 31;

// What the table holds for a hash. The low bits say how many words the longest phrase has that starts with this one.
const WORD_COUNT_BITS = MAX_WORDS;
const IS_ALSO_WORD = 32;
/** From this bit up is the kind's place in `KINDS`, or 0 if only longer phrases start so. */
const KIND_SHIFT = 6;

const KINDS = ["", "SECRET"];
const SECRET = KINDS.indexOf("SECRET");

/** What stands before an account's name in a path, a mention or a query. */
const BEFORE_ACCOUNT = "/@~=";

const RULE = "the same value was found elsewhere";

/** Knows values again, in any letter case, with or without accents and escapes, or as one part of a name. */
export class Memory {
  readonly #table = new HashTable();
  readonly #older: Memory | undefined;
  #hasOwnSecrets = false;

  /** @param older A memory whose values it knows too, and which it never changes. */
  constructor(older?: Memory) {
    this.#older = older;
  }

  add(value: string, kind: string): void {
    if (kind === "SECRET") this.#hasOwnSecrets = true;
    if (!KINDS.includes(kind)) KINDS.push(kind);
    for (const phrase of listPhrases(normalize(value)?.text ?? value, kind))
      this.#addPhrase(phrase, KINDS.indexOf(kind));
  }

  /** Takes on the values that were added to another. */
  addAll(other: Memory): void {
    this.#hasOwnSecrets ||= other.#hasOwnSecrets;
    this.#table.reserve(other.#table.size);
    other.#table.forEach((low, high, entry) => this.#put(low, high, entry));
  }

  /** The known values in a text. The cost follows the text's length, not the number of values. */
  find(text: string): readonly Span[] {
    const found = this.#findInAnyDisguise(text);
    // `\nAnn` may be a line break before Ann, and `CORP\nancy` may not. Both are tried.
    const view = text.includes("\\") ? View.create(text, JSON_ESCAPE, decodeJsonEscape) : undefined;
    return view ? [...found, ...this.#findInAnyDisguise(view.text).map((span) => view.toSource(span))] : found;
  }

  get hasSecrets(): boolean {
    return this.#hasOwnSecrets || (this.#older?.hasSecrets ?? false);
  }

  get isEmpty(): boolean {
    return this.#table.size === 0 && (this.#older?.isEmpty ?? true);
  }

  #findInAnyDisguise(text: string): readonly Span[] {
    const view = normalize(text);
    return view ? this.#findInPlain(view.text).map((span) => view.toSource(span)) : this.#findInPlain(text);
  }

  /** Takes the longest known phrase that starts at each word, and goes on after its end. */
  #findInPlain(text: string): readonly Span[] {
    let spans: Span[] | undefined;
    const reader = new WordReader(text);
    for (let from = 0; reader.startPhrase(from); ) {
      from = reader.end;
      const first = this.#get(reader);
      if (first === 0) continue;
      const { start } = reader;
      let kind = (first & IS_ALSO_WORD) === 0 || isWrittenAsName(text, reader, first) ? first >> KIND_SHIFT : 0;
      for (let count = 1; count < (first & WORD_COUNT_BITS) && reader.extendPhrase(); count++) {
        const longer = this.#get(reader) >> KIND_SHIFT;
        if (longer === 0) continue;
        kind = longer;
        from = reader.end;
      }
      if (kind === 0) continue;
      spans ??= [];
      spans.push({ start, end: from, kind: KINDS[kind] ?? "", rule: RULE });
    }
    return spans ?? NOTHING;
  }

  #get({ low, high }: WordReader): number {
    const own = this.#table.get(low, high);
    const older = this.#older && this.#older.#table;
    return older && older.size > 0 ? combine(older.get(low, high), own) : own;
  }

  /** Notes the phrase's hash, and at its first word how far to read on. */
  #addPhrase({ text, isAlsoWord }: Phrase, kind: number): void {
    const reader = new WordReader(text);
    if (!reader.startPhrase(0)) return;
    const { low, high } = reader;
    let count = 1;
    while (reader.extendPhrase()) count++;
    const { low: wholeLow, high: wholeHigh, end } = reader;
    // A value such as `a;b` or one of many lines is not one phrase, and its first words alone would mislead.
    if (count > MAX_WORDS || reader.startPhrase(end)) return;
    if (count > 1) this.#put(low, high, count);
    this.#put(wholeLow, wholeHigh, (kind << KIND_SHIFT) | (isAlsoWord ? IS_ALSO_WORD : 0));
  }

  #put(low: number, high: number, entry: number): void {
    this.#table.set(low, high, combine(this.#table.get(low, high), entry));
  }
}

/** What two entries for one hash say together. The earlier kind stays, unless the later is a secret. */
function combine(earlier: number, later: number): number {
  if (earlier === 0 || later === 0) return earlier | later;
  const isLaterKind = earlier >> KIND_SHIFT === 0 || later >> KIND_SHIFT === SECRET;
  const count = Math.max(earlier & WORD_COUNT_BITS, later & WORD_COUNT_BITS);
  return ((isLaterKind ? later : earlier) & ~WORD_COUNT_BITS) | count;
}

/** Someone called Will does not hide the verb, but the account `will` is hidden in `/will/notes` and `@will`. */
function isWrittenAsName(text: string, { start, end }: WordReader, entry: number): boolean {
  if (!/\p{Ll}/u.test(text.charAt(start))) return true;
  if (KINDS[entry >> KIND_SHIFT] !== "USERNAME") return false;
  const startsPath = text[end] === "/" || end - start === text.length;
  return startsPath || (start > 0 && BEFORE_ACCOUNT.includes(text.charAt(start - 1)));
}
