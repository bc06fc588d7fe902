import type { Call, CallResult } from "../call.ts";
import { Refusal } from "../errors.ts";
import { isObject, type JsonObject, mapValues } from "../json.ts";
import type { Rule } from "../policy/rule-check.ts";
import { Selector } from "../policy/selector.ts";
import type { CallContext, Content, Tool, ToolResult } from "../tool.ts";
import { Shape } from "../validation/shape.ts";
import type { MaskingSettings } from "./masking-config.ts";
import { type PairStore, type Vault, type VaultLimits, Vaults } from "./vaults.ts";

/** The kind of a token that stands for text which only looked like a token. */
const LITERAL = "TEXT";

const DEFAULT_MAX_VALUES = 10_000;
const DEFAULT_TTL_SECONDS = 86_400;

/** The call whose result is masked. Its arguments still hold their tokens. */
interface MaskedCall {
  readonly call: Call;
  readonly args: unknown;
  readonly hasRun: boolean;
}

/** What a model needs to know about tokens. */
export const MASKING_INSTRUCTIONS =
  "Results show personal data as tokens such as <EMAIL_1_k3x9>. To use a value in a call, copy its token whole, and the server puts the value back. Never make a token up.";

/** Which tools get real values back. */
export class RestoreRules {
  readonly #selectors: Record<"restoreTo" | "restoreSecretsTo", readonly Selector[] | undefined>;

  constructor({ restoreTo, restoreSecretsTo = [] }: MaskingSettings) {
    const toSelectors = (texts?: readonly string[]) => texts?.map((text) => new Selector(text));
    this.#selectors = { restoreTo: toSelectors(restoreTo), restoreSecretsTo: toSelectors(restoreSecretsTo) };
  }

  /** Every selector, for `checkRules`. */
  get rules(): Rule[] {
    return Object.entries(this.#selectors).flatMap(([key, selectors = []]) =>
      selectors.map((selector, index) => ({ selector, path: ["masking", key, index], restricts: false })),
    );
  }

  allows(tool: Tool, kind: string): boolean {
    const selectors = this.#selectors[kind === "SECRET" ? "restoreSecretsTo" : "restoreTo"];
    return kind === LITERAL || !selectors || selectors.some((selector) => selector.grants(tool));
  }
}

/** The stage that gives a model tokens, and tools the values that they stand for. */
export class Masking {
  readonly #vaults: Vaults;
  readonly #limits: VaultLimits;
  readonly #rules: RestoreRules;
  readonly #store: PairStore | undefined;

  /** @param openVault Gives an empty vault whose tokens no other vault has. */
  constructor(openVault: () => Vault, settings: MaskingSettings = {}, store?: PairStore) {
    this.#limits = {
      maxValues: settings.maxValues ?? DEFAULT_MAX_VALUES,
      ttlMs: (settings.ttlSeconds ?? DEFAULT_TTL_SECONDS) * 1000,
    };
    this.#vaults = new Vaults(openVault, this.#limits);
    this.#rules = new RestoreRules(settings);
    this.#store = store;
  }

  /** Arguments with real values. A token that cannot be restored refuses the call. */
  async restore(tool: Tool, args: JsonObject, call: Call): Promise<unknown> {
    const vault = this.#getVault(call);
    const tokens = vault.tokensIn(args);
    const barred = tokens.find(({ kind }) => !this.#rules.allows(tool, kind));
    if (barred)
      throw new Refusal("denied", `${tool.name} may not be given the value behind ${barred.token}.`, "masked value");

    const missing = tokens.filter(({ isKnown }) => !isKnown).map(({ token }) => token);
    if (missing.length > 0 && this.#store && !call.vault) {
      // Another replica may have issued them.
      vault.learn?.(await this.#store.get(call.caller, missing.slice(0, this.#limits.maxValues), this.#limits));
    }
    const unknown = missing.length > 0 && vault.tokensIn(args).find(({ isKnown }) => !isKnown);
    if (unknown) {
      throw new Refusal(
        "invalid",
        `The token ${unknown.token} is unknown or has expired, so nothing was sent. Read the data again, and copy its token whole.`,
        "unknown token",
      );
    }
    const restored = vault.restore(args);
    return tokens.length > 0 ? asDeclared(restored, Shape.of(tool.inputSchema)) : restored;
  }

  /** What a tool is told about the masking of its call. */
  forTool(call: Call, args: unknown): CallContext["masking"] {
    const vault = this.#getVault(call);
    const tokens = vault.tokensIn(args).filter(({ kind }) => kind !== LITERAL);
    return {
      restored: tokens.map(({ token }) => ({ token, value: String(vault.restore(token)) })),
      mask: (value) => vault.mask(value, { keepTokens: true }),
    };
  }

  /** Masks a result's parts together, so that a value in one is hidden in all. A refusal may quote the call's tokens. */
  async mask(result: CallResult, { call, args, hasRun }: MaskedCall): Promise<CallResult> {
    const vault = this.#getVault(call);
    const wasRestored = hasRun || (call.dryRun && !result.isError);
    const sentTokens = wasRestored ? vault.tokensIn(args).map(({ token }) => token) : [];
    const options = { keepTokens: !hasRun, sentTokens, shape: result.shape };
    const { content, records } = result;
    const plain = content.map(getMaskableText);
    // Text that comes with records is an outline, whose lines could be mistaken for a table's. Each goes on its own.
    const input = records === undefined ? plain : [...plain.map((text) => text.split("\n")), records];
    const draft = await vault.draft?.(input, options);
    const texts = (draft ? draft.masked : vault.mask(input, options)) as (string | string[])[];
    const masked = content.map((part, index) => withText(part, [texts[index] ?? ""].flat().join("\n")));
    return { ...result, content: masked, records: undefined, shape: undefined, draft };
  }

  /** Gives the tokens that are left after picking and cutting their places in the vault. */
  show({ draft, ...result }: CallResult): CallResult {
    if (!draft) return result;
    return { ...result, content: result.content.map((part) => withText(part, draft.show(getMaskableText(part)))) };
  }

  /** The vault that holds a call's tokens. */
  findVault(call: Call): Vault {
    return this.#getVault(call);
  }

  /** Resolves once every replica can restore the tokens in a result that is about to go out. */
  async share({ content }: ToolResult, { caller, vault: own }: Call): Promise<void> {
    if (own) return;
    const vault = this.#vaults.get(caller);
    const shownTokens = vault.tokensIn(content.map(getMaskableText)).map(({ token }) => token);
    const pairs = vault.entriesOf?.(shownTokens) ?? [];
    this.#vaults.trim(caller, pairs.length);
    if (pairs.length > 0) await this.#store?.put(caller, pairs, this.#limits);
  }

  /** Arguments for the audit log. It never throws, since no argument may keep a call out of the log. */
  maskArguments(args: unknown, call: Call): unknown {
    try {
      return this.#getVault(call).mask(args, { keepTokens: true });
    } catch {
      return "[could not be masked]";
    }
  }

  #getVault({ vault, caller }: Call): Vault {
    return vault ?? this.#vaults.get(caller);
  }
}

function getMaskableText(content: Content): string {
  if (content.type === "text") return content.text;
  return content.type === "resource" ? content.resource.uri : "";
}

function withText(content: Content, text: string): Content {
  if (content.type === "text") return { ...content, text };
  return content.type === "resource" ? { ...content, resource: { ...content.resource, uri: text } } : content;
}

/** A model cannot tell that a token stood for a number, so one that lands where only text goes becomes text. */
function asDeclared(value: unknown, shape: Shape): unknown {
  if (Array.isArray(value)) return value.map((item, index) => asDeclared(item, shape.at(index)));
  if (isObject(value)) return mapValues(value, (member, key) => asDeclared(member, shape.at(key)));
  const takesOnlyText = shape.types.has("string") && !shape.types.has("number") && !shape.types.has("integer");
  return takesOnlyText && (typeof value === "number" || typeof value === "bigint") ? String(value) : value;
}
