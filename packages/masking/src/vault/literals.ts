import { LITERAL, type Span } from "../span.ts";
import { mayHoldToken, type TokenSyntax } from "./tokens.ts";

/** Adds whatever would read as a token in the text that is left between the spans. */
export function addLiterals(text: string, spans: readonly Span[], syntax: TokenSyntax): readonly Span[] {
  if (!mayHoldToken(text)) return spans;
  const all: Span[] = [];
  const addBetween = (from: number, to: number) => {
    for (const { start, end } of syntax.find(text.slice(from, to)))
      all.push({ start: from + start, end: from + end, kind: LITERAL, rule: "it looks like a token" });
  };
  let previousEnd = 0;
  for (const span of spans) {
    addBetween(previousEnd, span.start);
    all.push(span);
    previousEnd = span.end;
  }
  addBetween(previousEnd, text.length);
  return all;
}

/** Takes the tokens out of the spans, so that "<NAME_1> Lee" keeps its token. What is left counts if it has a letter or a digit. */
export function cutOutTokens(text: string, spans: readonly Span[], syntax: TokenSyntax): readonly Span[] {
  const tokens = syntax.find(text);
  if (tokens.length === 0) return spans;
  const pieces: Span[] = [];
  const keep = (start: number, end: number, { kind, rule }: Span) => {
    if (/[\p{L}\d]/u.test(text.slice(start, end))) pieces.push({ start, end, kind, rule });
  };
  // Both lists are in order, so the tokens that end before one span are of no use to the next.
  let first = 0;
  for (const span of spans) {
    while ((tokens[first]?.end ?? Infinity) <= span.start) first++;
    let { start } = span;
    for (let index = first; index < tokens.length; index++) {
      const token = tokens[index];
      if (!token || token.start >= span.end) break;
      keep(start, token.start, span);
      start = token.end;
    }
    keep(start, span.end, span);
  }
  return pieces;
}
