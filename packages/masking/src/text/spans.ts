import { NOTHING, type Span } from "../span.ts";

/** The kind of a span that marks text which must stay as it is. No profile can give a kind this name. */
export const KEEP = "keep";

/** Long strings seldom repeat, and V8 hashes them badly. */
const MAX_MEMOIZED_LENGTH = 1000;

/** Enough for the keys and the usual values of any list. */
const MAX_MEMOIZED_TEXTS = 10_000;

/** Orders spans by where they start. */
export const byStart = (a: Span, b: Span) => a.start - b.start;

/** A span in a text that starts earlier by that much. */
export function shift({ start, end, kind, rule }: Span, distance: number): Span {
  return { start: start + distance, end: end + distance, kind, rule };
}

/** The spans to hide, in order and apart. Those that overlap are joined, and those inside a kept one are dropped. */
export function mergeSpans(spans: readonly Span[]): readonly Span[] {
  if (spans.length < 2) return spans[0]?.kind === KEEP ? NOTHING : spans;
  const merged: Span[] = [];
  // Of the spans that were joined last, the one that gives the kind.
  let leader: Span | undefined;
  for (const span of withoutKept(spans)) {
    const last = merged.at(-1);
    if (!last || !leader || span.start >= last.end) {
      merged.push(span);
      leader = span;
      continue;
    }
    if (outranks(span, leader)) leader = span;
    const { kind, rule } = leader;
    merged[merged.length - 1] = { start: last.start, end: Math.max(last.end, span.end), kind, rule };
  }
  return merged;
}

/** The other spans, in order, without those that lie inside a kept one. */
function withoutKept(spans: readonly Span[]): Span[] {
  const keptFirst = (a: Span, b: Span) => byStart(a, b) || Number(b.kind === KEEP) - Number(a.kind === KEEP);
  const others: Span[] = [];
  let keptUntil = 0;
  for (const span of spans.toSorted(keptFirst)) {
    if (span.kind === KEEP) keptUntil = Math.max(keptUntil, span.end);
    else if (span.end > keptUntil) others.push(span);
  }
  return others;
}

/** A secret is given back to fewer tools than anything else, so it wins. Otherwise the longer one does. */
function outranks(span: Span, other: Span): boolean {
  if ((span.kind === "SECRET") !== (other.kind === "SECRET")) return span.kind === "SECRET";
  return span.end - span.start > other.end - other.start;
}

/** Keeps what `find` gives for each text, since lists of records repeat their keys and many of their values. */
export function memoize<Result>(find: (text: string) => Result): typeof find {
  const known = new Map<string, Result>();
  return (text) => {
    if (text.length > MAX_MEMOIZED_LENGTH) return find(text);
    let result = known.get(text);
    if (result !== undefined) return result;
    result = find(text);
    if (known.size === MAX_MEMOIZED_TEXTS) known.clear();
    known.set(text, result);
    return result;
  };
}
