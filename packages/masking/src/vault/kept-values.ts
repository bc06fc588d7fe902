import { NOTHING, type Span } from "../span.ts";
import { KEEP } from "../text/spans.ts";

const SPECIAL_IN_PATTERN = /[\\^$.*+?()[\]{}|/]/g;

/** A profile's `keepValues`. They count as whole words, in any letter case. */
export class KeptValues {
  static readonly #byList = new WeakMap<readonly string[], KeptValues>();
  readonly #values: ReadonlySet<string>;
  readonly #pattern: RegExp | undefined;

  static from(values: readonly string[]): KeptValues {
    const kept = KeptValues.#byList.get(values) ?? new KeptValues(values);
    KeptValues.#byList.set(values, kept);
    return kept;
  }

  private constructor(values: readonly string[]) {
    this.#values = new Set(values.map((value) => value.toLowerCase()));
    if (values.length === 0) return;
    const longestFirst = values.toSorted((a, b) => b.length - a.length);
    const choices = longestFirst.map((value) => value.replace(SPECIAL_IN_PATTERN, "\\$&")).join("|");
    this.#pattern = new RegExp(String.raw`(?<![\p{L}\d])(?:${choices})(?![\p{L}\d])`, "giu");
  }

  has(value: string): boolean {
    return this.#pattern !== undefined && this.#values.has(value.toLowerCase());
  }

  /** Where they stand in a text. A longer value that has one in it is still hidden. */
  find(text: string): readonly Span[] {
    if (!this.#pattern) return NOTHING;
    return [...text.matchAll(this.#pattern)].map(({ 0: value, index }) => ({
      start: index,
      end: index + value.length,
      kind: KEEP,
    }));
  }
}
