const NEWLINE = 0x0a;

/** How much is kept of each end of a line that is too long. */
const KEPT_BYTES = 4096;

/** What to do with each line. */
export interface LineHandlers {
  line(text: string): void;
  /** Called with the two ends of a line that passed the limit. */
  oversized(head: string, tail: string): void;
}

/** Splits bytes into lines, and never holds more than the limit: the middle of a longer line is dropped. */
export class LineReader {
  readonly #maxBytes: number;
  readonly #handlers: LineHandlers;
  #pieces: Buffer[] = [];
  #bytes = 0;
  #head: Buffer | undefined;

  constructor(maxBytes: number, handlers: LineHandlers) {
    this.#maxBytes = maxBytes;
    this.#handlers = handlers;
  }

  push(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      this.#keep(chunk.subarray(start, end));
      this.flush();
      start = end + 1;
    }
    if (start < chunk.length) this.#keep(chunk.subarray(start));
  }

  /** Ends the current line. */
  flush(): void {
    const text = String(this.#pieces.length === 1 ? this.#pieces[0] : Buffer.concat(this.#pieces));
    const head = this.#head;
    this.#pieces = [];
    this.#bytes = 0;
    this.#head = undefined;
    if (head) this.#handlers.oversized(head.toString(), text);
    else if (text.trim() !== "") this.#handlers.line(text);
  }

  #keep(piece: Buffer): void {
    this.#pieces.push(piece);
    this.#bytes += piece.length;
    if (this.#bytes <= this.#maxBytes) return;
    const held = Buffer.concat(this.#pieces);
    this.#head ??= Buffer.from(held.subarray(0, KEPT_BYTES));
    this.#pieces = [held.subarray(-KEPT_BYTES)];
  }
}
