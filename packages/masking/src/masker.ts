import { MaskingError } from "./errors.ts";
import type { MaskingProfile } from "./profile/masking-profile.ts";
import type { Span } from "./span.ts";

/** A masked value has the same shape, but a number may have become a token, and a token a number. */
export type SameShape<Value> = Value extends string ? string : unknown;

/** How to mask one value. */
export interface MaskOptions {
  /** For what a model wrote: its tokens stay tokens. By default, input that looks like a token is kept as the text that it is. */
  readonly keepTokens?: boolean;
  /** The tokens in the request that this answers. Their values are hidden even if they are too short to be remembered. */
  readonly sentTokens?: readonly string[];
  /** What a spec calls the objects in the value. */
  readonly shape?: DataShape | undefined;
  /** Rules for this value, in place of the masker's own. The vault stays the same. */
  readonly profile?: MaskingProfile | undefined;
  /** Is told of each place where a value is hidden. */
  readonly onHidden?: ((hidden: HiddenValue) => void) | undefined;
}

/** A value, its token, and why it was hidden. */
export interface HiddenValue {
  readonly token: string;
  readonly text: string;
  /** For people, such as `the field "firstName"`. */
  readonly rule: string;
}

/** The schema of a value, as far as masking needs it. A list has the shape of its items. */
export interface DataShape {
  /** Such as `Repository`. */
  readonly name?: string | undefined;
  member(key: string): DataShape | undefined;
}

/** A masked value whose new tokens are not yet in the vault, since only a part of it may be shown. */
export interface Draft {
  readonly masked: unknown;
  /** Roughly how much memory it holds beside `masked`. */
  readonly bytes: number;
  /** Gives the tokens in a part of `masked` their places in the vault. Show the text that this returns. */
  readonly show: (text: string) => string;
}

/** How a fork keeps its vault. */
export interface ForkOptions {
  /** Gives tokens a random tag, as in `<NAME_1_k3x9>`, so that another vault's tokens are never taken for this one's. */
  readonly tagged?: boolean | undefined;
  /** What `exportVault` gave, to carry on from. */
  readonly vault?: unknown;
  /** The kinds of other profiles that `mask` will be given, so that their tokens are recognised. */
  readonly kinds?: readonly string[] | undefined;
}

/** A token that was found in a value. */
export interface FoundToken {
  /** As it was minted, however it was written. */
  readonly token: string;
  readonly kind: string;
  /** Whether the vault can restore it. */
  readonly isKnown: boolean;
  /** Set if it is written in a way that `restore` cannot undo, such as `hex` or `gzip`. */
  readonly encoding?: string | undefined;
}

/** Replaces personal data with tokens, and puts it back. Subclass it to mask in your own way. */
export abstract class Masker {
  /** A string or any JSON value, in the same shape, with tokens such as `<NAME_1>`. */
  abstract mask<Value>(value: Value, options?: MaskOptions): SameShape<Value>;

  /** The way back. A token that the vault does not know stays as it is. */
  abstract restore<Value>(value: Value): SameShape<Value>;

  /** A masker with the same rules, and an empty vault unless one is given. */
  abstract fork(options?: ForkOptions): Masker;

  /** Masks a value that may be large. It lets other work run meanwhile, if the masker can. */
  async draft(value: unknown, options?: MaskOptions): Promise<Draft> {
    return { masked: this.mask(value, options), bytes: 0, show: (text) => text };
  }

  /** The vault as JSON, for `fork`. It holds the real values. Without it, an agent's conversation cannot be continued. */
  exportVault(): unknown {
    return undefined;
  }

  /** What `mask` would hide in a text. It changes nothing. */
  detect(_text: string): Span[] {
    return [];
  }

  /** The tokens in a value, each once. */
  tokensIn(_value: unknown): FoundToken[] {
    return [];
  }

  /** How many different values of each kind have been masked. */
  stats(): Record<string, number> {
    return {};
  }

  /** Restores a model's output as it streams. This default knows nothing of tokens' forms, so it waits for the end. */
  restoreStream(): TransformStream<string, string> {
    let text = "";
    return new TransformStream({
      transform: (chunk) => {
        text += chunk;
      },
      flush: (controller) => controller.enqueue(String(this.restore(text))),
    });
  }
}

/** Changes nothing. */
export class NoopMasker extends Masker {
  mask<Value>(value: Value): SameShape<Value> {
    return value as SameShape<Value>;
  }

  restore<Value>(value: Value): SameShape<Value> {
    return value as SameShape<Value>;
  }

  fork({ vault }: ForkOptions = {}): NoopMasker {
    if (vault) throw new MaskingError("VAULT_INVALID", "Masking is off, so this vault's tokens could not be restored.");
    return this;
  }

  override exportVault(): null {
    return null;
  }

  override restoreStream(): TransformStream<string, string> {
    return new TransformStream();
  }
}
