import { createHmac, hash, randomBytes } from "node:crypto";
import type { AuditRecord } from "./audit-sink.ts";

/** The end of every line. The hash covers all the text before it. */
export const HASH_AT_END = /,"hash":"([\da-f]{64})"\}$/;

/** What ties a line to the lines before it. */
export interface ChainFields {
  /** One process's run of lines. */
  readonly chain: string;
  readonly seq: number;
  /** The hash of the chain's previous line. */
  readonly prev: string | null;
  /** The hash of the file's last line, when another chain wrote that one. */
  readonly after?: string | undefined;
  /** The chain's previous line is in an earlier file. */
  readonly rotated?: true | undefined;
  readonly keyed?: true | undefined;
}

/** SHA-256, or its HMAC when there is a key. */
export function hashOf(text: string, key: string | undefined): string {
  return key === undefined ? hash("sha256", text) : createHmac("sha256", key).update(text).digest("hex");
}

/** Turns records into lines, each of which vouches for the one before. */
export class Chain {
  readonly #id = randomBytes(8).toString("hex");
  readonly #key: string | undefined;
  #seq = 0;
  #head: string | null = null;

  constructor(key: string | undefined) {
    this.#key = key;
  }

  /** The hash of the last line. */
  get head(): string | null {
    return this.#head;
  }

  /** Hands the next lines to `write`, as one text. If that throws, the chain stays as it was. */
  append(
    records: readonly AuditRecord[],
    place: Pick<ChainFields, "after" | "rotated">,
    write: (lines: string) => void,
  ): void {
    const keyed = this.#key === undefined ? undefined : true;
    let [seq, prev, lines] = [this.#seq, this.#head, ""];
    for (const record of records) {
      const fields: ChainFields = { chain: this.#id, seq: ++seq, prev, ...(lines === "" && place), keyed };
      const json = `${JSON.stringify(record).slice(0, -1)},${JSON.stringify(fields).slice(1, -1)}`;
      // Some readers take these two for line ends.
      const body = json.replace(/[\u2028\u2029]/g, (char) => `\\u${char.charCodeAt(0).toString(16)}`);
      prev = hashOf(body, this.#key);
      lines += `${body},"hash":"${prev}"}\n`;
    }
    write(lines);
    [this.#seq, this.#head] = [seq, prev];
  }
}
