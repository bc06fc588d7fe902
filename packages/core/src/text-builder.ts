/** A short piece takes several times its length in memory, so pieces are joined this many at a time. */
const PIECES_PER_BLOCK = 4096;

/** Builds a text from parts of a source and from new text. Parts that touch are copied as one. */
export class TextBuilder {
  readonly #source: string;
  readonly #blocks: string[] = [];
  #pieces: string[] = [];
  /** The part of the source that is waiting to be copied. */
  #start = 0;
  #end = 0;
  #length = 0;

  constructor(source: string) {
    this.#source = source;
  }

  get length(): number {
    return this.#length;
  }

  copy(start: number, end: number): void {
    if (start === end) return;
    if (start !== this.#end) {
      this.#flush();
      this.#start = start;
    }
    this.#end = end;
    this.#length += end - start;
  }

  add(text: string): void {
    this.#flush();
    this.#push(text);
    this.#length += text.length;
  }

  finish(): string {
    this.#flush();
    return [...this.#blocks, ...this.#pieces].join("");
  }

  #flush(): void {
    if (this.#end > this.#start) this.#push(this.#source.slice(this.#start, this.#end));
    this.#start = this.#end;
  }

  #push(piece: string): void {
    this.#pieces.push(piece);
    if (this.#pieces.length < PIECES_PER_BLOCK) return;
    this.#blocks.push(this.#pieces.join(""));
    this.#pieces = [];
  }
}
