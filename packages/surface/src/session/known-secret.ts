import type { SurfaceContext, SurfaceView } from "@yamkit/core";
import { REDACTED, Scrubber, wholeWordPattern } from "@yamkit/core/internal";
import { isDistinctive } from "./distinctive.ts";
import { listNames } from "./view-texts.ts";

/** A shorter word, such as `Save` or `Cancel`, may well be on a button too. */
const MIN_LENGTH_UNLIKE_A_LABEL = 7;

/** The scrubber passes over shorter secrets. */
const MIN_SCRUBBED_LENGTH = 4;

/** How a session came to know a secret. */
export type Source = Parameters<SurfaceContext["hide"]>[1];

/** A password, and the ways to hide it. */
export interface KnownSecret {
  source: Source;
  /** Hides it where it stands whole. */
  readonly hideIn: (text: string) => string;
  /** Hides the long pieces of it that are left where a text was cut or wrapped. */
  readonly hideRunsIn: (text: string) => string;
  readonly isDistinctive: boolean;
  /** Whether a button or a link could well say the same by chance. */
  readonly isLikeALabel: boolean;
  /** Texts that held it before it was typed, and so are about something else. */
  readonly unrelated: ReadonlySet<string>;
}

/** Whether a text holds a secret, or a long run of it. */
export function occursIn(text: string, { hideIn, hideRunsIn }: KnownSecret): boolean {
  return hideIn(text) !== text || hideRunsIn(text) !== text;
}

/** Made once for a view, since one look may bring hundreds of secrets. */
const labelsByView = new WeakMap<SurfaceView, string[]>();

/** A view's title and its distinct names. */
function listLabels(view: SurfaceView): string[] {
  const labels = labelsByView.get(view) ?? [...new Set([view.title ?? "", ...listNames(view.elements)])];
  labelsByView.set(view, labels);
  return labels;
}

/** @param view What the target showed before the secret was known. */
export function describeSecret(secret: string, source: Source, view: SurfaceView | undefined): KnownSecret {
  const scrubber = new Scrubber([secret]);
  const hideIn = createHider(secret, scrubber);
  const isWordLike = !isDistinctive(secret);
  const earlierTexts = isWordLike && view ? listLabels(view) : [];
  return {
    source,
    hideIn,
    hideRunsIn: (text) => scrubber.runs(text),
    isDistinctive: !isWordLike,
    isLikeALabel: isWordLike && (secret.length < MIN_LENGTH_UNLIKE_A_LABEL || /^password$/i.test(secret)),
    unrelated: new Set(earlierTexts.filter((text) => hideIn(text) !== text)),
  };
}

/** The scrubber knows a secret's escaped forms. One too short for it is hidden as a whole word, and one letter never. */
function createHider(secret: string, scrubber: Scrubber): (text: string) => string {
  if (secret.length === 1) return (text) => text;
  if (secret.length >= MIN_SCRUBBED_LENGTH) return (text) => scrubber.whole(text);
  const word = new RegExp(wholeWordPattern(secret), "gu");
  return (text) => text.replace(word, REDACTED);
}
