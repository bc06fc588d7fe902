/** The kinds that need no profile of your own. */
export const BUILT_IN_KINDS = ["NAME", "EMAIL", "PHONE", "CARD", "IBAN", "SSN", "IP", "ADDRESS", "SECRET"] as const;

/** One of {@link BUILT_IN_KINDS}. */
export type BuiltInKind = (typeof BUILT_IN_KINDS)[number];

/** The kind of input that only looks like a token, and is masked so that it comes back as itself. */
export const LITERAL = "TEXT";

/** A piece of text to hide, in UTF-16 offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly kind: string;
}

/** No spans. Most strings have none, so they share one list. */
export const NOTHING: readonly never[] = [];

/** Finds personal data in free text. */
export interface Detector {
  /** Every kind that it can report. */
  readonly kinds: readonly string[];
  detect(text: string): Iterable<Span>;
}

/** A detector of one kind. `accept` may refuse a match, or give a different start and end for it. */
export function patternDetector(
  kind: BuiltInKind,
  pattern: RegExp,
  accept: (match: RegExpExecArray) => boolean | readonly [start: number, end: number] = () => true,
): Detector {
  return {
    kinds: [kind],
    detect(text) {
      const spans: Span[] = [];
      pattern.lastIndex = 0;
      for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
        const verdict = accept(match);
        if (verdict === false) continue;
        const [start, end] = verdict === true ? [match.index, match.index + match[0].length] : verdict;
        spans.push({ start, end, kind });
        pattern.lastIndex = Math.max(end, match.index + 1);
      }
      return spans;
    },
  };
}

/** Whether a word that fits `cue` stands shortly before or just after a match. */
export function hasCue({ input, index, 0: text }: RegExpExecArray, cue: RegExp): boolean {
  return (
    cue.test(input.slice(Math.max(0, index - 50), index)) ||
    cue.test(input.slice(index + text.length, index + text.length + 20))
  );
}

/** Joins spans that overlap. The longest gives the kind, and of equals the first that was found. */
export function merged(spans: readonly Span[]): readonly Span[] {
  if (spans.length < 2) return spans;
  const result: (Span & { longest: number })[] = [];
  for (const { start, end, kind } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (!last || start >= last.end) result.push({ start, end, kind, longest: end - start });
    else
      Object.assign(
        last,
        { end: Math.max(end, last.end) },
        end - start > last.longest && { kind, longest: end - start },
      );
  }
  return result;
}

/** Lists of records repeat their keys and many of their values. Long strings are left out, since V8 hashes them badly. */
export function memoized(find: (text: string) => readonly Span[]): typeof find {
  const known = new Map<string, readonly Span[]>();
  return (text) => {
    let spans = known.get(text);
    if (spans) return spans;
    spans = find(text);
    if (text.length < 1000) known.set(text, spans);
    return spans;
  };
}
