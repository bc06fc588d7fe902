import type { ValueType } from "../document/tree.ts";
import { MaskingError } from "../errors.ts";
import { Memory } from "./memory.ts";
import { isTag } from "./tokens.ts";

/** A token and what it stands for. */
export interface VaultEntry {
  readonly token: string;
  readonly kind: string;
  readonly text: string;
  readonly type: ValueType;
  /** `text` without the escapes of the URL, XML or JSON that it was cut from. A token that stands alone gives this. */
  readonly plain?: string | undefined;
  /** How it was written inside `depth` JSON strings, where that was not the usual way, such as with `\u00e9`. */
  readonly spelling?: { readonly text: string; readonly depth: number } | undefined;
}

/** A vault as JSON. It holds the real values, so store it as you would them. */
export interface VaultData {
  readonly version: 1;
  readonly tag?: string | undefined;
  /** The last number given out for each kind. */
  readonly counters: Readonly<Record<string, number>>;
  readonly entries: readonly VaultEntry[];
}

/** A value that has no token yet. */
export type VaultValue = Omit<VaultEntry, "token">;

/** What `trim` allows each value on average, so that a few huge ones cannot fill the memory. */
const AVERAGE_VALUE_LENGTH = 200;

/** `<EMAIL_1>` or `<EMAIL_1_k3x9>`. The groups are the kind, the number and the tag. */
const MINTED_TOKEN = /^<(\w+?)_(\d+)(?:_(\w{4}))?>$/;

/** Values share a token only if they are restored in the same way. */
function toKey({ text, type, spelling, plain }: VaultValue): string {
  const key = spelling ? `${spelling.depth} ${spelling.text}` : `${type} ${text}`;
  return plain === undefined ? key : `encoded ${key}`;
}

/** The pairs of tokens and values, least recently used first. */
export class Vault {
  readonly tag: string | undefined;
  readonly memory = new Memory();
  readonly #byToken = new Map<string, VaultEntry>();
  readonly #byValue = new Map<string, VaultEntry>();
  readonly #counters: Map<string, number>;
  #characters = 0;

  constructor(data: Omit<VaultData, "version">) {
    this.tag = data.tag;
    this.#counters = new Map(Object.entries(data.counters));
    for (const entry of data.entries) this.add(entry);
  }

  get size(): number {
    return this.#byToken.size;
  }

  get counters(): VaultData["counters"] {
    return Object.fromEntries(this.#counters);
  }

  get(token: string): VaultEntry | undefined {
    const entry = this.#byToken.get(token);
    if (!entry) return undefined;
    // A map keeps the order of insertion, so this makes it the most recently used.
    this.#byToken.delete(token);
    this.#byToken.set(token, entry);
    return entry;
  }

  /** The entries of the tokens that it knows. */
  getAll(tokens: readonly string[]): VaultEntry[] {
    return tokens.map((token) => this.get(token)).filter((entry) => entry !== undefined);
  }

  /** The token of a value, which is minted if it has none. A number is never given out twice, even after its value is forgotten. */
  tokenFor(value: VaultValue): string {
    const known = this.#byValue.get(toKey(value));
    if (known) return known.token;
    const number = (this.#counters.get(value.kind) ?? 0) + 1;
    const token = `<${value.kind}_${number}${this.tag === undefined ? "" : `_${this.tag}`}>`;
    this.#counters.set(value.kind, number);
    // A slice of a string keeps the whole of it alive, and the whole may be a reply of many megabytes.
    this.add({ token, ...value, text: structuredClone(value.text) });
    return token;
  }

  add(entry: VaultEntry): void {
    if (this.#byToken.has(entry.token)) return;
    this.#byToken.set(entry.token, entry);
    const key = toKey(entry);
    if (!this.#byValue.has(key)) this.#byValue.set(key, entry);
    this.#characters += entry.text.length;
    this.memory.add(entry.plain ?? entry.text, entry.kind);
  }

  /** Forgets the least recently used values, until the rest are within that number and its share of characters. */
  trim(maxValues: number): void {
    for (const entry of this.#byToken.values()) {
      if (this.#byToken.size <= maxValues && this.#characters <= maxValues * AVERAGE_VALUE_LENGTH) return;
      this.#byToken.delete(entry.token);
      if (this.#byValue.get(toKey(entry)) === entry) this.#byValue.delete(toKey(entry));
      this.#characters -= entry.text.length;
      this.memory.remove(entry.plain ?? entry.text);
    }
  }

  toJSON(): VaultData {
    return { version: 1, tag: this.tag, counters: this.counters, entries: [...this.#byToken.values()] };
  }
}

/** Checks a vault that comes from storage. */
export function checkVaultData(data: unknown): VaultData {
  const { version, tag, counters, entries } = Object(data) as Partial<VaultData>;
  if (version !== 1)
    throw new MaskingError("VAULT_INVALID", "This is not a vault of version 1, the one that this release reads.");
  const isValid = (entry: VaultEntry | null): boolean => {
    const [, kind = "", number, ownTag] = MINTED_TOKEN.exec(entry?.token ?? "") ?? [];
    // A counter that is behind would give a second person the same token.
    const isCounted = ownTag !== tag || Number(number) <= (counters?.[kind] ?? 0);
    return (
      kind === entry?.kind &&
      isCounted &&
      typeof entry.text === "string" &&
      /^(string|number|bigint|digits)$/.test(entry.type)
    );
  };
  if (!counters || !Array.isArray(entries) || !entries.every(isValid) || (tag !== undefined && !isTag(tag))) {
    throw new MaskingError("VAULT_INVALID", "The vault is damaged, so its tokens cannot be trusted.");
  }
  return { version, tag, counters, entries };
}
