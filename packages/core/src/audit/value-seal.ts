import { decrypt, deriveKey, encrypt } from "../secrets/cipher.ts";
import type { RestoredValue } from "../tool.ts";
import type { AuditRecord, SealedValues } from "./audit-sink.ts";

/** The most that one line's tokens and values may take as JSON. Base64 adds a third. */
const MAX_SEALED_BYTES = 32 * 1024;

const KEY_ID_BYTES = 4;

/** A line's values by token, or why they cannot be read. */
export type Unsealed =
  { readonly values: ReadonlyMap<string, string> } | { readonly fault: "other key" | "other version" | "damaged" };

/** Encrypts the values behind an audit line's tokens, so that only the key's holder can read them, and only in that line. */
export class ValueSeal {
  readonly #key: Buffer;
  readonly #keyId: string;

  constructor(secret: string) {
    this.#key = deriveKey(secret, "yamkit audit 1 sealing");
    this.#keyId = deriveKey(secret, "yamkit audit 1 key id").toString("hex", 0, KEY_ID_BYTES);
  }

  /** Takes the values in their order, and leaves out those that there is no room for. */
  seal(record: AuditRecord, values: readonly RestoredValue[]): SealedValues {
    const pairs: string[] = [];
    let room = MAX_SEALED_BYTES;
    for (const { token, value } of values) {
      const pair = JSON.stringify([token, value]);
      const size = Buffer.byteLength(`${pair},`);
      if (size > room) continue;
      pairs.push(pair);
      room -= size;
    }
    return {
      version: 1,
      keyId: this.#keyId,
      data: encrypt(this.#key, `[${pairs.join(",")}]`, identifyLine(record)),
      omitted: values.length - pairs.length || undefined,
    };
  }

  open(record: AuditRecord): Unsealed {
    const { sealed } = record;
    if (!sealed) return { values: new Map() };
    if (sealed.version !== 1) return { fault: "other version" };
    if (sealed.keyId !== this.#keyId) return { fault: "other key" };
    const json = decrypt(this.#key, sealed.data, identifyLine(record));
    if (json === undefined) return { fault: "damaged" };
    return { values: new Map(JSON.parse(json) as [string, string][]) };
  }
}

/** The decision and the latency are left out, since the journal and the wait for a yes set them later. */
function identifyLine({ id, ts, tool, caller, args }: AuditRecord): string {
  return JSON.stringify([id, ts, tool, caller, args]);
}
