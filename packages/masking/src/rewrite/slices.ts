import type { Span } from "../span.ts";
import { isStepOver, type Steps } from "../steps.ts";
import { findCut, SLICE_LENGTH } from "../text/slices.ts";
import { KEEP, shift } from "../text/spans.ts";
import type { Editor, Emit, Place } from "./editor.ts";

/** Hands a leaf to the editor a slice at a time, each with its own spans. Restoring gets it whole, since a cut could split a token. */
export class Slices {
  readonly #leaf: Place;
  readonly #spans: readonly Span[];
  readonly #editor: Editor;
  readonly #emit: Emit;
  #offset = 0;
  #nextSpan = 0;
  /** The spans that began in an earlier slice, and go on. */
  #unfinished: Span[] = [];

  constructor(leaf: Place, spans: readonly Span[], editor: Editor, emit: Emit) {
    this.#leaf = leaf;
    this.#spans = spans;
    this.#editor = editor;
    this.#emit = emit;
  }

  *editUpTo(limit: number): Steps {
    const { text, type, depth } = this.#leaf;
    while (this.#offset < limit) {
      const start = this.#offset;
      const end = this.#editor.direction === "mask" ? findCut(text, start + SLICE_LENGTH) : limit;
      const spans = this.#takeSpans(Math.min(limit, end), limit);
      const slice = text.slice(start, this.#offset);
      const place = slice.length === text.length ? this.#leaf.place : "slice";
      for (const edit of this.#editor.edit({ text: slice, type, place, depth, spans }))
        this.#emit({ ...edit, start: start + edit.start, end: start + edit.end });
      if (isStepOver(slice.length)) yield;
    }
  }

  skipTo(offset: number): void {
    this.#takeSpans(offset, offset);
  }

  /** Moves on to `end`, or past it to the end of a value that crosses it, and gives the spans up to there. */
  #takeSpans(end: number, limit: number): Span[] {
    const start = this.#offset;
    const spans = this.#unfinished;
    for (let span = this.#spans[this.#nextSpan]; span && span.start < end; span = this.#spans[++this.#nextSpan]) {
      spans.push(span);
      if (span.kind !== KEEP) end = Math.min(limit, Math.max(end, span.end));
    }
    this.#offset = end;
    this.#unfinished = spans.filter((span) => span.end > end);
    const clip = (span: Span) => ({ ...span, start: Math.max(start, span.start), end: Math.min(end, span.end) });
    return spans.map((span) => shift(span.start < start || span.end > end ? clip(span) : span, -start));
  }
}
