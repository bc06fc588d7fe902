import { isOrdinaryWord } from "./lexicon.ts";
import type { MaskOptions } from "./masker.ts";
import type { Restoring } from "./restore.ts";
import type { Edit, Editor, Leaf } from "./rewrite/editor.ts";
import { LITERAL, NOTHING, type Span } from "./span.ts";
import { escapeForJson } from "./text/escapes.ts";
import { KEEP, mergeSpans } from "./text/spans.ts";
import { decodeValue, standsAlone } from "./vault/decode.ts";
import { echoFinder } from "./vault/echoes.ts";
import { KeptValues } from "./vault/kept-values.ts";
import { addLiterals, cutOutTokens } from "./vault/literals.ts";
import { Memory } from "./vault/memory.ts";
import { MIN_NUMBER_LENGTH } from "./vault/phrases.ts";
import { mayHoldToken, type TokenSyntax } from "./vault/tokens.ts";
import type { VaultValue } from "./vault/vault.ts";

/** A key such as `firstName` or `node_id`. */
const PLAIN_KEY = /^[A-Za-z_]+$/;

/** Gives a value its token. */
export interface Tokens {
  tokenFor(value: VaultValue): string;
}

/** Says what to hide in each leaf of one value: what the scan found there, and what is known from elsewhere. */
export class MaskEditor implements Editor {
  readonly isReversible = true;
  readonly #options: MaskOptions;
  readonly #syntax: TokenSyntax;
  readonly #tokens: Tokens;
  readonly #kinds: ReadonlySet<string>;
  readonly #kept: KeptValues;
  /** What the scan found anywhere in this value, on top of what the vault knows. */
  readonly #memory: Memory;
  readonly #findEchoes: ReturnType<typeof echoFinder>;

  constructor({ profile, vault, syntax, tokens }: Restoring & { readonly tokens: Tokens }, options: MaskOptions) {
    this.#options = options;
    this.#syntax = syntax;
    this.#tokens = tokens;
    this.#kinds = profile.kinds;
    this.#kept = KeptValues.from(profile.keepValues);
    this.#memory = new Memory(vault.memory);
    this.#findEchoes = echoFinder(vault.getAll(options.sentTokens ?? []).filter(({ kind }) => kind !== LITERAL));
  }

  /** What the scan has found. */
  get memory(): Memory {
    return this.#memory;
  }

  /** Takes note of a value that the scan found. */
  remember(text: string, { start, end, kind }: Span): void {
    const written = text.slice(start, end);
    if (this.#options.keepTokens && this.#syntax.find(written).length > 0) return;
    if (!this.#kept.has(written)) this.#memory.add(decodeValue(written, kind) ?? written, kind);
  }

  edit(leaf: Leaf): readonly Edit[] {
    const { text, type } = leaf;
    const spans = this.#findSpans(leaf);
    if (type !== "string") return spans[0] ? [this.#replaceNumber(leaf, spans[0])] : NOTHING;
    if (spans.length === 0 && !mayHoldToken(text)) return NOTHING;
    const place = this.#options.keepTokens ? cutOutTokens : addLiterals;
    return place(text, spans, this.#syntax).map((span) => this.#replaceText(leaf, span));
  }

  #findSpans(leaf: Leaf): readonly Span[] {
    const known = this.#findKnown(leaf);
    const spans = known.length > 0 ? [...leaf.spans, ...known] : leaf.spans;
    if (spans.length === 0) return NOTHING;
    const kept = this.#kept.find(leaf.text);
    return mergeSpans(kept.length > 0 ? [...spans, ...kept] : spans);
  }

  #findKnown({ text, type, place, spans }: Leaf): readonly Span[] {
    const whole = spans[0] && spans[0].end - spans[0].start === text.length ? spans[0] : undefined;
    // A value that is hidden whole could only turn out to be a secret.
    if (whole && (whole.kind === KEEP || !this.#memory.hasSecrets)) return NOTHING;
    if (type !== "string" && text.length < MIN_NUMBER_LENGTH) return NOTHING;
    const known = this.#recall(text);
    return place === "key" && known.length > 0 ? known.filter((span) => isKeyItself(text, span)) : known;
  }

  #recall(text: string): readonly Span[] {
    const known = this.#memory.isEmpty ? NOTHING : this.#memory.find(text);
    const all = this.#findEchoes ? [...known, ...this.#findEchoes(text)] : known;
    // The vault may have values that another profile found.
    return this.#options.profile && all.length > 0 ? all.filter(({ kind }) => this.#kinds.has(kind)) : all;
  }

  /** A number is replaced whole or not at all. In JSON text it has no quotes, and its token needs them. */
  #replaceNumber({ text, type, depth }: Leaf, { kind, rule }: Span): Edit {
    const write = () => {
      const isExact = type === "bigint" || depth === 0 || String(Number(text)) === text;
      const token = this.#hide({ kind, text, type: isExact ? type : "digits" }, rule);
      return depth > 0 ? escapeForJson(`"${token}"`, depth - 1) : token;
    };
    return { start: 0, end: text.length, kind, rule, write };
  }

  #replaceText({ text, depth }: Leaf, span: Span): Edit {
    const { start, end, kind, rule } = span;
    const write = (written: string) => {
      const value = readValue(text, span);
      const isSpelledOtherwise = written !== escapeForJson(value.text, depth);
      return this.#hide(isSpelledOtherwise ? { ...value, spelling: { text: written, depth } } : value, rule);
    };
    return { start, end, kind, rule, write };
  }

  #hide(value: VaultValue, rule = "a detector of your own"): string {
    const token = this.#tokens.tokenFor(value);
    this.#options.onHidden?.({ token, text: value.text, rule });
    return token;
  }
}

function readValue(text: string, { start, end, kind }: Span): VaultValue {
  const value: VaultValue = { kind, text: text.slice(start, end), type: "string" };
  // A secret may hold anything that looks like an escape.
  if (kind === LITERAL || kind === "SECRET" || standsAlone(text, start)) return value;
  const plain = decodeValue(value.text, kind);
  return plain === undefined ? value : { ...value, plain };
}

/** A field called `Page` or `long_name` stays, though those are surnames. A key that is someone's login does not. */
function isKeyItself(key: string, { start, end }: Span): boolean {
  return !PLAIN_KEY.test(key) || (end - start === key.length && !isOrdinaryWord(key.toLowerCase()));
}
