/** A piece of a text that masking has hidden. */
export interface HiddenSpan {
  readonly start: number;
  readonly end: number;
  /** What stands in its place: a token, as a rule. */
  readonly replacement: string;
}

/** Such as `<EMAIL_1_k3x9>`. */
const TOKEN = /<[A-Z][A-Z\d_]*_\w+>/;
const NEXT_TOKEN = new RegExp(TOKEN.source);

/** The token of a number in JSON gains quotes. */
const TOKENS_HERE = new RegExp(String.raw`(?:${TOKEN.source})+|(\\*")${TOKEN.source}\1`, "y");

/** Base64 that holds text is masked inside, and so is rewritten from some character on. */
const ENCODED_HERE = /[\w+/=-]+|[^]/y;

/** How much of the text after a replacement is looked for, to learn where the hidden value ends. */
const ANCHOR_LENGTH = 40;
const MAX_TOKEN_LENGTH = 80;

/** Bounds each of those searches. Only the first character after a longer value is looked for. */
const MAX_ANCHOR_DISTANCE = 16_000;

/**
 * Finds where a text differs from its masked form. What lies outside the spans is always in the masked form too,
 * so a value whose end is misjudged shifts a token, and shows nothing that was hidden.
 */
export function findHiddenSpans(text: string, masked: string): HiddenSpan[] {
  if (text === masked) return [];
  const spans: HiddenSpan[] = [];
  let inText = 0;
  let inMasked = 0;
  while (inMasked < masked.length) {
    const isSame = text[inText] === masked[inMasked];
    // A hidden value may itself begin with a bracket.
    const token = !isSame || masked[inMasked] === "<" ? matchAt(TOKENS_HERE, masked, inMasked) : undefined;
    if (isSame && (token === undefined || text.startsWith(token, inText))) {
      inText++;
      inMasked++;
      continue;
    }
    const replacement = token ?? matchAt(ENCODED_HERE, masked, inMasked) ?? "";
    inMasked += replacement.length;
    const end = findValueEnd(text, inText, masked, inMasked);
    if (end > inText) spans.push({ start: inText, end, replacement });
    inText = end;
  }
  if (inText < text.length) spans.push({ start: inText, end: text.length, replacement: "" });
  return spans;
}

function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

/** Where the text goes on as the masked form does after a replacement. */
function findValueEnd(text: string, start: number, masked: string, after: number): number {
  const following = masked.slice(after, after + ANCHOR_LENGTH + MAX_TOKEN_LENGTH);
  const nextToken = following.search(NEXT_TOKEN);
  const isLast = nextToken === -1 && following.length <= ANCHOR_LENGTH;
  if (isLast && text.endsWith(following)) return Math.max(start, text.length - following.length);

  const anchor = following.slice(0, nextToken === -1 ? ANCHOR_LENGTH : Math.min(nextToken, ANCHOR_LENGTH));
  // A quote at its end may be the one that the next token has gained.
  const certain = anchor.replace(/(?<=[^])\\*"$/, "");
  const from = start + 1;
  const distance = text.slice(from, from + MAX_ANCHOR_DISTANCE).indexOf(certain);
  if (distance !== -1) return Math.min(from + distance, text.length);
  const end = text.indexOf(certain.charAt(0), from);
  return end === -1 ? text.length : end;
}

/** A text with its spans replaced. They are in order, and do not overlap. */
export function replaceSpans(text: string, spans: readonly HiddenSpan[]): string {
  let result = "";
  let offset = 0;
  for (const { start, end, replacement } of spans) {
    result += text.slice(offset, start) + replacement;
    offset = end;
  }
  return result + text.slice(offset);
}

/** The part of a span that lies in a range, by its offsets in that. A token stays whole, but base64 is cut in proportion. */
export function clipSpan({ start, end, replacement }: HiddenSpan, from: number, length: number): HiddenSpan {
  const clipped = { start: Math.max(0, start - from), end: Math.min(length, end - from), replacement };
  if (replacement.length <= MAX_TOKEN_LENGTH || NEXT_TOKEN.test(replacement)) return clipped;
  const scale = (offset: number) => Math.round(((from + offset - start) * replacement.length) / (end - start));
  return { ...clipped, replacement: replacement.slice(scale(clipped.start), scale(clipped.end)) };
}

/** Spans as they are when their text begins that much later. */
export function shiftSpans(spans: readonly HiddenSpan[], by: number): HiddenSpan[] {
  return spans.map(({ start, end, replacement }) => ({ start: start + by, end: end + by, replacement }));
}

/** Hides all that any of some spans hides. Where two overlap and neither holds the other, no one token is right. */
export function mergeSpans(spans: readonly HiddenSpan[]): HiddenSpan[] {
  const merged: HiddenSpan[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = merged.at(-1);
    if (!last || span.start >= last.end) merged.push(span);
    else if (span.end > last.end) merged[merged.length - 1] = { start: last.start, end: span.end, replacement: "…" };
  }
  return merged;
}
