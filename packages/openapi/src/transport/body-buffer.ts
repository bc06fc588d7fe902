/** Joining chunks takes twice their size in memory, which starts to matter here. */
const MAX_BYTES_IN_CHUNKS = 4 * 2 ** 20;

/** A higher limit, such as `Infinity`, is too much to set aside. */
const MAX_BYTES_SET_ASIDE = 256 * 2 ** 20;

/** Gathers a body. A large one is copied as it comes into a buffer of the limit's size, whose unused pages cost nothing. */
export class BodyBuffer {
  readonly #maxBytes: number;
  #chunks: Buffer[] = [];
  #large: Buffer | undefined;
  #size = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** Adds a chunk, unless that would pass the limit. Tells whether it did. */
  add(chunk: Buffer): boolean {
    if (this.#size + chunk.length > this.#maxBytes) return false;
    if (!this.#large && this.#size > MAX_BYTES_IN_CHUNKS && this.#maxBytes <= MAX_BYTES_SET_ASIDE) {
      this.#large = Buffer.allocUnsafe(this.#maxBytes);
      Buffer.concat(this.#chunks).copy(this.#large);
      this.#chunks = [];
    }
    if (this.#large) chunk.copy(this.#large, this.#size);
    else this.#chunks.push(chunk);
    this.#size += chunk.length;
    return true;
  }

  finish(): Buffer {
    if (this.#large) return this.#large.subarray(0, this.#size);
    const [first] = this.#chunks;
    return first && this.#chunks.length === 1 ? first : Buffer.concat(this.#chunks, this.#size);
  }
}
