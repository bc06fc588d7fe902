import { randomInt } from "node:crypto";
import { applyEdits, type Edit, type EditsOfText, editsOf, escaped } from "./document/edits.ts";
import { scan } from "./document/scan.ts";
import { isJsonText, type Leaf, type Tree, treeOf, typed, valueOf } from "./document/tree.ts";
import { type ForkOptions, type FoundToken, Masker, type MaskOptions, type SameShape } from "./masker.ts";
import { MaskingProfile } from "./profile/masking-profile.ts";
import { restoreValue, restoringStream } from "./restore.ts";
import { LITERAL, memoized, merged, NOTHING, type Span } from "./span.ts";
import { decoded, standsAlone } from "./vault/decode.ts";
import { echoFinder } from "./vault/echoes.ts";
import { isTag, mayHoldToken, TokenSyntax } from "./vault/tokens.ts";
import { checkVaultData, Vault, type VaultData, type VaultEntry } from "./vault/vault.ts";

type Found = Omit<VaultEntry, "token">;

/** Masks what a profile describes. It is synchronous, and a value keeps its token for as long as the vault lasts. */
export class ConfigMasker extends Masker {
  readonly profile: MaskingProfile;
  #vault: Vault;
  #syntax: TokenSyntax;

  constructor(profile = MaskingProfile.builtIn(), options: ForkOptions = {}) {
    super();
    this.profile = profile;
    [this.#vault, this.#syntax] = openVault(profile, options);
  }

  mask<Value>(value: Value, options: MaskOptions = {}): SameShape<Value> {
    const tree = treeOf(value);
    const masked = this.#withFinder(tree, options, (ofText) =>
      valueOf(tree, (leaf) => this.#masked(leaf, editsOf(leaf, ofText))),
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
    return this.#withFinder(leaf, { keepTokens: true }, (ofText) => editsOf(leaf, ofText)).map(
      ({ start, end, found }) => ({
        start,
        end,
        kind: found.kind,
      }),
    );
  }

  override tokensIn(value: unknown): FoundToken[] {
    const tokens = new Map<string, FoundToken>();
    const note: EditsOfText<never> = ({ text }) => {
      for (const { token, kind } of this.#syntax.find(text))
        tokens.set(token, { token, kind, isKnown: this.#vault.get(token) !== undefined });
      return [];
    };
    valueOf(treeOf(value), (leaf) => editsOf(leaf, note));
    return [...tokens.values()];
  }

  fork(options: ForkOptions = {}): ConfigMasker {
    const Own = this.constructor as typeof ConfigMasker;
    const fork = new Own(this.profile);
    // A subclass's constructor may not pass options on, and a fork without its vault would give tokens out twice.
    [fork.#vault, fork.#syntax] = openVault(fork.profile, { tagged: this.#vault.tag !== undefined, ...options });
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
    return tokens.flatMap((token) => this.#vault.get(token) ?? []);
  }

  /** Takes on pairs that another tagged masker minted. */
  learn(entries: readonly VaultEntry[]): void {
    for (const entry of checkVaultData({ version: 1, tag: this.#vault.tag, counters: this.#vault.counters, entries })
      .entries)
      this.#vault.add(entry);
  }

  /** Forgets the least recently used values past a number, and gives how many are left. Their tokens become unknown. */
  trim(most: number): number {
    this.#vault.trim(most);
    return this.#vault.size;
  }

  /** Reads the whole document first, so that a value seen late is also hidden where it came earlier. */
  #withFinder<Result>(tree: Tree, options: MaskOptions, use: (ofText: EditsOfText<Found>) => Result): Result {
    const { memory } = this.#vault;
    // These are remembered for as long as `use` runs. Those that it mints a token for stay.
    const noted: string[] = [];
    try {
      for (const { text, spans = [] } of scan(tree, this.profile)) {
        for (const { start, end, kind } of spans) {
          const written = text.slice(start, end);
          if (options.keepTokens && this.#syntax.find(written).length > 0) continue;
          const value = decoded(written, kind) ?? written;
          memory.add(value, kind);
          noted.push(value);
        }
      }
      return use(this.#finder(options));
    } finally {
      for (const value of noted) memory.remove(value);
    }
  }

  #finder({ keepTokens, sentTokens = [] }: MaskOptions): EditsOfText<Found> {
    const { memory } = this.#vault;
    const echoesIn = echoFinder(this.entriesOf(sentTokens).filter(({ kind }) => kind !== LITERAL));
    const recall = memoized((text) => (echoesIn ? [...memory.find(text), ...echoesIn(text)] : memory.find(text)));
    return (leaf, depth) => {
      const { text, type, spans: own } = leaf;
      const isWhole = own?.[0] !== undefined && own[0].end - own[0].start === text.length;
      const isSettled = !own || isWhole || (type !== "string" && text.length < 7);
      const known = isSettled ? NOTHING : recall(text);
      const spans = merged(known.length > 0 ? [...(own ?? NOTHING), ...known] : (own ?? NOTHING));
      if (spans.length === 0 && !mayHoldToken(text)) return NOTHING;
      if (type !== "string")
        return spans[0]
          ? [{ start: 0, end: text.length, depth, isWholeValue: true, found: { kind: spans[0].kind, text, type } }]
          : [];
      return (keepTokens ? this.#aroundTokens(text, spans) : this.#withLiterals(text, spans)).map(
        ({ start, end, kind }) => {
          const found = { kind, text: text.slice(start, end), type };
          // A secret may hold anything that looks like an escape.
          const plain =
            kind === LITERAL || kind === "SECRET" || standsAlone(text, start) ? undefined : decoded(found.text, kind);
          return { start, end, depth, found: plain === undefined ? found : { ...found, plain } };
        },
      );
    };
  }

  /** Adds whatever would read as a token in the text that is left between the spans. */
  #withLiterals(text: string, spans: readonly Span[]): readonly Span[] {
    if (!mayHoldToken(text)) return spans;
    const all: Span[] = [];
    let from = 0;
    for (const span of [...spans, undefined]) {
      for (const { start, end } of this.#syntax.find(text.slice(from, span?.start)))
        all.push({ start: from + start, end: from + end, kind: LITERAL });
      if (span) all.push(span);
      from = span?.end ?? 0;
    }
    return all;
  }

  /** Cuts the tokens out of the spans. */
  #aroundTokens(text: string, spans: readonly Span[]): readonly Span[] {
    const tokens = this.#syntax.find(text);
    if (tokens.length === 0) return spans;
    let next = 0;
    return spans.flatMap(({ start, end, kind }) => {
      const parts: Span[] = [];
      while ((tokens[next]?.end ?? Infinity) <= start) next++;
      for (let index = next, token = tokens[index]; token && token.start < end; token = tokens[++index]) {
        parts.push({ start, end: token.start, kind });
        start = token.end;
      }
      return [...parts, { start, end, kind }].filter((part) =>
        /[\p{L}\d]/u.test(text.slice(part.start, Math.max(part.start, part.end))),
      );
    });
  }

  #masked(leaf: Leaf, edits: readonly Edit<Found>[]): unknown {
    if (edits.length === 0) return typed(leaf);
    const text = this.#write(leaf.text, edits);
    if (leaf.inner || !isJsonText(text)) return text;
    // Hiding a raw line break can turn broken JSON into JSON, which `restore` would then put escapes into.
    const inJson = edits.map((edit) => ({ ...edit, depth: 1 }));
    return this.#write(leaf.text, inJson);
  }

  #write(text: string, edits: readonly Edit<Found>[]): string {
    return applyEdits(text, edits, ({ start, end, found, depth, isWholeValue }) => {
      const written = text.slice(start, end);
      const spelling = written === escaped(found.text, depth) ? undefined : { text: written, depth };
      const token = this.#vault.tokenFor(spelling ? { ...found, spelling } : found);
      return isWholeValue && depth > 0 ? escaped(`"${token}"`, depth - 1) : token;
    });
  }
}

function openVault(profile: MaskingProfile, { tagged, vault }: ForkOptions): [Vault, TokenSyntax] {
  const isNew = vault === undefined || vault === null;
  const data = isNew ? { tag: tagged ? randomTag() : undefined, counters: {}, entries: [] } : checkVaultData(vault);
  const kinds = [...profile.kinds, ...data.entries.map(({ kind }) => kind)];
  return [new Vault(data), new TokenSyntax(kinds, data.tag !== undefined)];
}

function randomTag(): string {
  const tag = randomInt(36 ** 4)
    .toString(36)
    .padStart(4, "0");
  return isTag(tag) ? tag : randomTag();
}
