/** A short piece takes several times its length in memory, so pieces are joined this many at a time. */
const PIECES_PER_BLOCK = 4096;

/** A piece this long takes less memory as a view of the source than as a copy, so it is not joined until the end. */
const LONG_PIECE_LENGTH = 48;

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
    return this.#blocks.concat(this.#pieces).join("");
  }

  #flush(): void {
    if (this.#end > this.#start) this.#push(this.#source.slice(this.#start, this.#end));
    this.#start = this.#end;
  }

  #push(piece: string): void {
    this.#pieces.push(piece);
    if (this.#pieces.length < PIECES_PER_BLOCK) return;
    const length = this.#pieces.reduce((sum, each) => sum + each.length, 0);
    if (length >= PIECES_PER_BLOCK * LONG_PIECE_LENGTH) this.#blocks.push(...this.#pieces);
    else this.#blocks.push(this.#pieces.join(""));
    this.#pieces = [];
  }
}
