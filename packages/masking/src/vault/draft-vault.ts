import { findEncodedTokens } from "./encoded-tokens.ts";
import { formatToken, parseToken, type TokenSyntax } from "./tokens.ts";
import { isPlainText, toKey, type Vault, type VaultEntry, type VaultValue } from "./vault.ts";

/** So many values are packed into one string, in which each takes little more room than its text. */
const VALUES_PER_BATCH = 1000;

/** A value that comes again after this many others gets a second token, which `show` turns into the first. */
const MAX_RECENT_VALUES = 20_000;

/** Roughly what a value takes beside its text while it is not packed. */
const BYTES_PER_VALUE = 100;

/** Values of one kind, whose tokens have the numbers from `first` on. A plain text stands for itself. */
interface Batch {
  readonly first: number;
  count: number;
  /** As a list while it grows, and then as JSON. */
  values: (string | VaultValue)[] | string;
}

/** Gives tokens to the values of one reply. They take a place in the vault only once they are shown. */
export class DraftVault {
  bytes = 0;
  readonly #vault: Vault;
  readonly #syntax: TokenSyntax;
  readonly #batchesByKind = new Map<string, Batch[]>();
  /** The vault's own entries that the reply uses. The vault may have forgotten them by the time that they are shown. */
  readonly #borrowed = new Map<string, VaultEntry>();
  readonly #recentTokens = new Map<string, string>();
  /** The batches that the text being shown has needed. */
  readonly #unpacked = new Map<Batch, readonly (string | VaultValue)[]>();

  constructor(vault: Vault, syntax: TokenSyntax) {
    this.#vault = vault;
    this.#syntax = syntax;
  }

  tokenFor(value: VaultValue): string {
    const key = toKey(value);
    const known = this.#vault.findByKey(key);
    if (known) {
      this.#borrowed.set(known.token, known);
      return known.token;
    }
    let token = this.#recentTokens.get(key);
    if (token !== undefined) return token;
    token = this.#reserve(value);
    if (this.#recentTokens.size === MAX_RECENT_VALUES) this.#recentTokens.clear();
    this.#recentTokens.set(key, token);
    return token;
  }

  /** Ends the masking, and lets go of the reply's own text. */
  seal(): void {
    this.#recentTokens.clear();
    for (const batches of this.#batchesByKind.values()) this.#pack(batches.at(-1));
    this.bytes += this.#borrowed.size * BYTES_PER_VALUE;
  }

  /** Puts the tokens in a text into the vault. A value that has got another token meanwhile is shown with that one. */
  show(text: string): string {
    if (this.#batchesByKind.size === 0 && this.#borrowed.size === 0) return text;
    let shown = "";
    let offset = 0;
    for (const { start, end, token } of this.#syntax.find(text)) {
      const value = text.startsWith(token, start) ? this.#findValue(token) : undefined;
      if (!value) continue;
      shown += text.slice(offset, start) + this.#vault.tokenFor(value, token);
      this.#vault.remember(value);
      offset = end;
    }
    // Inside base64 a token cannot be exchanged, since the run may have been cut anywhere.
    for (const { token } of findEncodedTokens(text, this.#syntax)) {
      const value = this.#findValue(token);
      if (value && !this.#vault.get(token)) this.#vault.add({ ...value, token });
    }
    this.#unpacked.clear();
    return shown + text.slice(offset);
  }

  #reserve(value: VaultValue): string {
    const { kind } = value;
    const number = this.#vault.takeNumber(kind);
    const batches = this.#batchesByKind.get(kind) ?? [];
    this.#batchesByKind.set(kind, batches);
    const packable = isPlainText(value) ? value.text : value;
    const last = batches.at(-1);
    // Another call may have taken numbers in between.
    if (last && Array.isArray(last.values) && last.first + last.count === number && last.count < VALUES_PER_BATCH) {
      last.count = last.values.push(packable);
    } else {
      this.#pack(last);
      batches.push({ first: number, count: 1, values: [packable] });
    }
    return formatToken({ kind, number, tag: this.#vault.tag });
  }

  #pack(batch: Batch | undefined): void {
    if (!batch || !Array.isArray(batch.values)) return;
    batch.values = JSON.stringify(batch.values);
    this.bytes += batch.values.length + BYTES_PER_VALUE;
  }

  #findValue(token: string): VaultValue | undefined {
    const borrowed = this.#borrowed.get(token);
    const parts = borrowed ? undefined : parseToken(token);
    if (!parts || parts.tag !== this.#vault.tag) return borrowed;
    const { kind, number } = parts;
    const batch = this.#batchesByKind.get(kind)?.find(({ first, count }) => number >= first && number < first + count);
    const value = batch && this.#unpack(batch)[number - batch.first];
    return typeof value === "string" ? { kind, text: value, type: "string" } : value;
  }

  #unpack(batch: Batch): readonly (string | VaultValue)[] {
    if (Array.isArray(batch.values)) return batch.values;
    const values = this.#unpacked.get(batch) ?? (JSON.parse(batch.values) as (string | VaultValue)[]);
    this.#unpacked.set(batch, values);
    return values;
  }
}
