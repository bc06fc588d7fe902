import type { Edit, EditsOfText } from "./document/edits.ts";
import type { Leaf } from "./document/tree.ts";
import type { MaskOptions } from "./masker.ts";
import { LITERAL, memoized, merged, NOTHING, type Span } from "./span.ts";
import { decodeValue, standsAlone } from "./vault/decode.ts";
import { echoFinder } from "./vault/echoes.ts";
import { MIN_NUMBER_LENGTH } from "./vault/phrases.ts";
import { mayHoldToken, type TokenSyntax } from "./vault/tokens.ts";
import type { Vault, VaultValue } from "./vault/vault.ts";

/** Gives the function that says what to hide in a scanned leaf: what the scan found there, and what the vault knows. */
export function createEditFinder(
  vault: Vault,
  syntax: TokenSyntax,
  { keepTokens, sentTokens = [] }: MaskOptions,
): EditsOfText<VaultValue> {
  const { memory } = vault;
  const findEchoes = echoFinder(vault.getAll(sentTokens).filter(({ kind }) => kind !== LITERAL));
  const recall = memoized((text) => (findEchoes ? [...memory.find(text), ...findEchoes(text)] : memory.find(text)));

  return (leaf, depth) => {
    const { text, type } = leaf;
    const detected = leaf.spans ?? NOTHING;
    const known = mayHoldKnownValue(leaf) ? recall(text) : NOTHING;
    const spans = merged(known.length > 0 ? [...detected, ...known] : detected);
    if (spans.length === 0 && !mayHoldToken(text)) return NOTHING;
    if (type !== "string") return replaceNumber(leaf, spans, depth);
    const hidden = keepTokens ? cutOutTokens(text, spans, syntax) : addLiterals(text, spans, syntax);
    return hidden.map((span) => ({ start: span.start, end: span.end, depth, found: readValue(text, span) }));
  };
}

/** It need not be searched if the scan skipped it, if it is hidden whole already, or if it is a short number. */
function mayHoldKnownValue({ text, type, spans }: Leaf): boolean {
  if (!spans) return false;
  const first = spans[0];
  if (first && first.end - first.start === text.length) return false;
  return type === "string" || text.length >= MIN_NUMBER_LENGTH;
}

/** A number is replaced whole or not at all. */
function replaceNumber({ text, type }: Leaf, [span]: readonly Span[], depth: number): Edit<VaultValue>[] {
  if (!span) return [];
  return [{ start: 0, end: text.length, depth, isWholeValue: true, found: { kind: span.kind, text, type } }];
}

function readValue(text: string, { start, end, kind }: Span): VaultValue {
  const value: VaultValue = { kind, text: text.slice(start, end), type: "string" };
  // A secret may hold anything that looks like an escape.
  if (kind === LITERAL || kind === "SECRET" || standsAlone(text, start)) return value;
  const plain = decodeValue(value.text, kind);
  return plain === undefined ? value : { ...value, plain };
}

/** Adds whatever would read as a token in the text that is left between the spans. */
function addLiterals(text: string, spans: readonly Span[], syntax: TokenSyntax): readonly Span[] {
  if (!mayHoldToken(text)) return spans;
  const all: Span[] = [];
  const addBetween = (from: number, to: number) => {
    for (const { start, end } of syntax.find(text.slice(from, to)))
      all.push({ start: from + start, end: from + end, kind: LITERAL });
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
function cutOutTokens(text: string, spans: readonly Span[], syntax: TokenSyntax): readonly Span[] {
  const tokens = syntax.find(text);
  if (tokens.length === 0) return spans;
  const pieces: Span[] = [];
  const keep = (start: number, end: number, kind: string) => {
    if (/[\p{L}\d]/u.test(text.slice(start, end))) pieces.push({ start, end, kind });
  };
  // Both lists are in order, so the tokens that end before one span are of no use to the next.
  let first = 0;
  for (const span of spans) {
    while ((tokens[first]?.end ?? Infinity) <= span.start) first++;
    let { start } = span;
    for (let index = first; index < tokens.length; index++) {
      const token = tokens[index];
      if (!token || token.start >= span.end) break;
      keep(start, token.start, span.kind);
      start = token.end;
    }
    keep(start, span.end, span.kind);
  }
  return pieces;
}
