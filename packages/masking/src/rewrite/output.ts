import type { Edit } from "./editor.ts";

/** How many pieces are joined at a time, so that millions of small strings are never held at once. */
const PIECES_PER_CHUNK = 4096;

/** A text with edits made to it, in order. */
export class Output {
  readonly #source: string;
  readonly #chunks: string[] = [];
  #pieces: string[] = [];
  #offset = 0;

  constructor(source: string) {
    this.#source = source;
  }

  apply({ start, end, write }: Edit): void {
    this.#pieces.push(this.#source.slice(this.#offset, start), write(this.#source.slice(start, end)));
    this.#offset = end;
    if (this.#pieces.length < PIECES_PER_CHUNK) return;
    this.#chunks.push(this.#pieces.join(""));
    this.#pieces = [];
  }

  finish(): string {
    if (this.#offset === 0) return this.#source;
    return [...this.#chunks, ...this.#pieces, this.#source.slice(this.#offset)].join("");
  }
}
