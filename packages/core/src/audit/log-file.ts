import {
  chmodSync,
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  type Stats,
  statSync,
  writeSync,
} from "node:fs";
import { dirname } from "node:path";

const SCAN_BYTES = 16_384;

/** Lines end in a hash, so this much tells one from any other. */
const MARK_LENGTH = 64;

/** A file that several processes append to, and that may be rotated under them. */
export class LogFile {
  readonly #path: string;
  #descriptor: number;
  #opened: Stats;
  /** The size that the file had when this process last looked or wrote. */
  #size = 0;
  /** The end of this process's last line, and the least offset that it can stand at. */
  #mark: { text: string; from: number } | undefined;

  constructor(path: string) {
    this.#path = path;
    this.#descriptor = open(path);
    this.#opened = fstatSync(this.#descriptor);
  }

  /** False for a device or a pipe. */
  get isRegular(): boolean {
    return this.#opened.isFile();
  }

  get size(): number {
    return this.#size;
  }

  /** Follows the path to a new file if the old one was moved, and says what others have done since the last look. */
  refresh(): "untouched" | "appended" | "rotated" {
    if (!this.isRegular) return "untouched";
    let now = statSync(this.#path, { throwIfNoEntry: false });
    const wasMoved = now?.ino !== this.#opened.ino || now.dev !== this.#opened.dev;
    if (wasMoved || !now) {
      const descriptor = open(this.#path);
      closeSync(this.#descriptor);
      this.#descriptor = descriptor;
      now = this.#opened = fstatSync(descriptor);
    }
    const known = this.#size;
    this.#size = now.size;
    if (!wasMoved && now.size === known) return "untouched";
    // After a truncation, other processes may already have grown the file past its old size.
    const isSameLog = !wasMoved && now.size > known && (!this.#mark || this.includes(this.#mark.text, this.#mark.from));
    if (!isSameLog) this.#mark = undefined;
    return isSameLog ? "appended" : "rotated";
  }

  /** One write, so that lines from several processes never mix. */
  append(text: string): void {
    const bytes = Buffer.from(text);
    if (writeSync(this.#descriptor, bytes) < bytes.length) throw new Error("the disk is full");
    this.#size += bytes.length;
    this.#mark = { text: text.slice(-MARK_LENGTH), from: Math.max(0, this.#size - MARK_LENGTH) };
  }

  read(start: number, length: number): string {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.toString("latin1", 0, readSync(this.#descriptor, buffer, 0, length, Math.max(0, start)));
  }

  /** Whether the file has this ASCII text at or after an offset. */
  includes(text: string, from: number): boolean {
    for (let start = from > this.#size ? 0 : from; start < this.#size; start += SCAN_BYTES) {
      if (this.read(start, SCAN_BYTES + text.length).includes(text)) return true;
    }
    return false;
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}

function open(path: string): number {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const found = statSync(path, { throwIfNoEntry: false });
  // A file made with `touch` is open to everyone. Access that was given to a group alone was meant, and stays.
  if (found?.isFile() && found.mode & 0o007 && found.uid === process.getuid?.()) chmodSync(path, 0o600);
  return openSync(path, found?.isFile() === false ? "a" : "a+", 0o600);
}
