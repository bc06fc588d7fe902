import { createHmac, hash, randomBytes } from "node:crypto";
import type { AuditRecord } from "./audit-sink.ts";
import { hashTornLine } from "./torn-line.ts";

/** What a process has seen of the file since its last line. */
export interface Place {
  /** The hash of the file's last whole line, when another chain wrote that one. */
  readonly after?: string | undefined;
  /** The hashes of earlier lines that a full disk or a crash cut short. */
  readonly torn?: readonly string[] | undefined;
  /** The chain's previous line is in an earlier file. */
  readonly rotated?: true | undefined;
  /** The file was truncated in place. */
  readonly truncated?: true | undefined;
}

/** What ties a line to the lines before it. */
export interface ChainFields extends Place {
  /** One process's run of lines. */
  readonly chain: string;
  readonly seq: number;
  /** The hash of the chain's previous line. */
  readonly prev: string | null;
  readonly keyed?: true | undefined;
}

/** Lines that are ready to be written. */
export interface Draft {
  readonly bytes: Buffer;
  /** The hash of each line. */
  readonly hashes: readonly string[];
}

/** SHA-256, or its HMAC when there is a key. */
export function hashText(text: string, key: string | undefined): string {
  return key === undefined ? hash("sha256", text) : createHmac("sha256", key).update(text).digest("hex");
}

/** Turns records into lines, each of which vouches for the one before. */
export class Chain {
  readonly #id = randomBytes(8).toString("hex");
  readonly #key: string | undefined;
  #seq = 0;
  #head: string | null = null;
  /** This chain's torn lines that none of its whole lines names yet. */
  #torn: string[] = [];

  constructor(key: string | undefined) {
    this.#key = key;
  }

  /** The hash of the last line. */
  get head(): string | null {
    return this.#head;
  }

  /** Makes the next lines. The chain does not move until `commit`. */
  draft(records: readonly AuditRecord[], place: Place = {}): Draft {
    const keyed = this.#key === undefined ? undefined : true;
    const torn = [...(place.torn ?? []), ...this.#torn.filter((own) => !place.torn?.includes(own))];
    const firstLineFields = { ...place, torn: torn.length > 0 ? torn : undefined };
    const hashes: string[] = [];
    let text = "";
    for (const [index, record] of records.entries()) {
      const fields: ChainFields = {
        chain: this.#id,
        seq: this.#seq + index + 1,
        prev: hashes.at(-1) ?? this.#head,
        ...(index === 0 && firstLineFields),
        keyed,
      };
      // The members of both objects in one, left open for the hash that covers them.
      const json = `${JSON.stringify(record).slice(0, -1)},${JSON.stringify(fields).slice(1, -1)}`;
      // Some readers take these two for line ends.
      const body = json.replace(/[\u2028\u2029]/g, (char) => `\\u${char.charCodeAt(0).toString(16)}`);
      const lineHash = hashText(body, this.#key);
      hashes.push(lineHash);
      text += `${body},"hash":"${lineHash}"}\n`;
    }
    return { bytes: Buffer.from(text), hashes };
  }

  /** Moves past the lines that lie whole in the bytes that were written, and gives their number. */
  commit({ bytes, hashes }: Draft, writtenBytes: number): number {
    let whole = hashes.length;
    let rest = "";
    if (writtenBytes < bytes.length) {
      // A line that lacks only its line break is whole.
      const end = bytes[writtenBytes] === "\n".charCodeAt(0) ? writtenBytes + 1 : writtenBytes;
      const lines = bytes.toString("utf8", 0, end).split("\n");
      rest = lines.pop() ?? "";
      whole = lines.length;
    }
    if (whole > 0) this.#torn = [];
    if (rest !== "") this.#torn.push(hashTornLine(rest));
    this.#seq += whole;
    this.#head = hashes[whole - 1] ?? this.#head;
    return whole;
  }

  /** After a rotation, the torn lines are in a file that the next lines do not speak for. */
  forgetTornLines(): void {
    this.#torn = [];
  }
}
