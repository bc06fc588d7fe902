import { applyEdits, type Edit, type EditsOfText, editsOf, escaped } from "./document/edits.ts";
import { scan } from "./document/scan.ts";
import { isJsonText, type Leaf, type Tree, treeOf, typed, valueOf } from "./document/tree.ts";
import { createEditFinder } from "./edit-finder.ts";
import { type ForkOptions, type FoundToken, Masker, type MaskOptions, type SameShape } from "./masker.ts";
import { MaskingProfile } from "./profile/masking-profile.ts";
import { restoreValue, restoringStream } from "./restore.ts";
import { LITERAL, type Span } from "./span.ts";
import { decodeValue } from "./vault/decode.ts";
import { createTag, TokenSyntax } from "./vault/tokens.ts";
import { checkVaultData, Vault, type VaultData, type VaultEntry, type VaultValue } from "./vault/vault.ts";

/** Masks what a profile describes. It is synchronous, and a value keeps its token for as long as the vault lasts. */
export class ConfigMasker extends Masker {
  readonly profile: MaskingProfile;
  #vault: Vault;
  #syntax: TokenSyntax;

  constructor(profile = MaskingProfile.builtIn(), options: ForkOptions = {}) {
    super();
    this.profile = profile;
    const { vault, syntax } = openVault(profile, options);
    this.#vault = vault;
    this.#syntax = syntax;
  }

  mask<Value>(value: Value, options: MaskOptions = {}): SameShape<Value> {
    const tree = treeOf(value);
    const masked = this.#withFinder(tree, options, (findEdits) =>
      valueOf(tree, (leaf) => this.#maskLeaf(leaf, editsOf(leaf, findEdits))),
    );
    return masked as SameShape<Value>;
  }

  restore<Value>(value: Value): SameShape<Value> {
    return restoreValue(value, this.#vault, this.#syntax) as SameShape<Value>;
  }

  override restoreStream(): TransformStream<string, string> {
    return restoringStream(this.#vault, this.#syntax);
  }

  override detect(text: string): Span[] {
    const leaf = treeOf(text) as Leaf;
    const edits = this.#withFinder(leaf, { keepTokens: true }, (findEdits) => editsOf(leaf, findEdits));
    return edits.map(({ start, end, found }) => ({ start, end, kind: found.kind }));
  }

  override tokensIn(value: unknown): FoundToken[] {
    const tokens = new Map<string, FoundToken>();
    // This walks every text, also in JSON inside strings, and changes none.
    const note: EditsOfText<never> = ({ text }) => {
      for (const { token, kind } of this.#syntax.find(text))
        tokens.set(token, { token, kind, isKnown: this.#vault.get(token) !== undefined });
      return [];
    };
    valueOf(treeOf(value), (leaf) => editsOf(leaf, note));
    return [...tokens.values()];
  }

  fork(options: ForkOptions = {}): ConfigMasker {
    const Subclass = this.constructor as typeof ConfigMasker;
    const fork = new Subclass(this.profile);
    // A subclass's constructor may not pass options on, and a fork without its vault would give tokens out twice.
    const { vault, syntax } = openVault(fork.profile, { tagged: this.#vault.tag !== undefined, ...options });
    fork.#vault = vault;
    fork.#syntax = syntax;
    return fork;
  }

  override stats(): Record<string, number> {
    return Object.fromEntries(Object.entries(this.#vault.counters).filter(([kind]) => kind !== LITERAL));
  }

  override exportVault(): VaultData {
    return this.#vault.toJSON();
  }

  /** The pairs of some tokens, for another tagged masker to `learn`. */
  entriesOf(tokens: readonly string[]): VaultEntry[] {
    return this.#vault.getAll(tokens);
  }

  /** Takes on pairs that another tagged masker minted. */
  learn(entries: readonly VaultEntry[]): void {
    const { tag, counters } = this.#vault;
    checkVaultData({ version: 1, tag, counters, entries });
    for (const entry of entries) this.#vault.add(entry);
  }

  /** Forgets the least recently used values past a number, and gives how many are left. Their tokens become unknown. */
  trim(maxValues: number): number {
    this.#vault.trim(maxValues);
    return this.#vault.size;
  }

  /** Reads the whole document first, so that a value seen late is also hidden where it came earlier. */
  #withFinder<Result>(tree: Tree, options: MaskOptions, use: (findEdits: EditsOfText<VaultValue>) => Result): Result {
    const { memory } = this.#vault;
    // These are remembered for as long as `use` runs. Those that it mints a token for stay.
    const noted: string[] = [];
    try {
      for (const { text, spans = [] } of scan(tree, this.profile)) {
        for (const { start, end, kind } of spans) {
          const written = text.slice(start, end);
          if (options.keepTokens && this.#syntax.find(written).length > 0) continue;
          const value = decodeValue(written, kind) ?? written;
          memory.add(value, kind);
          noted.push(value);
        }
      }
      return use(createEditFinder(this.#vault, this.#syntax, options));
    } finally {
      for (const value of noted) memory.remove(value);
    }
  }

  #maskLeaf(leaf: Leaf, edits: readonly Edit<VaultValue>[]): unknown {
    if (edits.length === 0) return typed(leaf);
    const text = this.#write(leaf.text, edits);
    if (leaf.inner || !isJsonText(text)) return text;
    // Hiding a raw line break can turn broken JSON into JSON, which `restore` would then put escapes into.
    const inJson = edits.map((edit) => ({ ...edit, depth: 1 }));
    return this.#write(leaf.text, inJson);
  }

  #write(text: string, edits: readonly Edit<VaultValue>[]): string {
    return applyEdits(text, edits, ({ start, end, found, depth, isWholeValue }) => {
      const written = text.slice(start, end);
      const spelling = written === escaped(found.text, depth) ? undefined : { text: written, depth };
      const token = this.#vault.tokenFor(spelling ? { ...found, spelling } : found);
      // A number in JSON text has no quotes, and its token needs them.
      return isWholeValue && depth > 0 ? escaped(`"${token}"`, depth - 1) : token;
    });
  }
}

function openVault(profile: MaskingProfile, options: ForkOptions): { vault: Vault; syntax: TokenSyntax } {
  const data = readVaultData(options);
  const kinds = [...profile.kinds, ...data.entries.map(({ kind }) => kind)];
  return { vault: new Vault(data), syntax: new TokenSyntax(kinds, data.tag !== undefined) };
}

function readVaultData({ tagged, vault }: ForkOptions): VaultData {
  if (vault !== undefined && vault !== null) return checkVaultData(vault);
  return { version: 1, tag: tagged ? createTag() : undefined, counters: {}, entries: [] };
}
