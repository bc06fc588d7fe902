import {
  REDACTED,
  Scrubber,
  type SurfaceContext,
  type SurfaceElement,
  type SurfaceView,
  mapValues,
  wholeWords,
} from "@yamkit/core";
import { isControl } from "../scene/roles.ts";

/** For each source. The oldest are forgotten. */
const MOST_SECRETS = 200;

type Source = Parameters<SurfaceContext["hide"]>[1];

/** Whether a secret is so unlike a word or a number that any text which holds it must be repeating it. */
export function isDistinctive(secret: string): boolean {
  return secret.length >= 12 || (secret.length >= 6 && /\P{L}/u.test(secret));
}

interface Known {
  source: Source;
  readonly hideIn: (text: string) => string;
  readonly isDistinctive: boolean;
  /** Whether a button or a link could well say the same by chance. */
  readonly isLikeALabel: boolean;
  /** Texts that held it before it was typed, and so are about something else. */
  readonly unrelated: ReadonlySet<string>;
}

/**
 * The passwords that a session has met. A distinctive one is hidden everywhere. One such as `Save` is hidden in
 * values, events and new text, and leaves labels alone: a hole in a label would give the password away.
 */
export class Secrets {
  readonly #known = new Map<string, Known>();
  #longestFirst: readonly Known[] = [];
  #last: SurfaceView | undefined;
  /** The latest that grew by a letter from the one before. */
  #typing: string | undefined;

  add(secret: string, source: Source = "entered"): void {
    // A page that repeats a text drops its outer and double spaces.
    for (const form of new Set([secret, secret.replace(/\s+/g, " ").trim()])) {
      const known = this.#known.get(form);
      if (known && source === "entered") known.source = source;
      if (!known && form !== "") this.#learn(form, source);
    }
  }

  #learn(secret: string, source: Source): void {
    const hideIn = hiderOf(secret);
    const texts = isDistinctive(secret) ? [] : [this.#last?.title ?? "", ...namesIn(this.#last?.elements ?? [])];
    const unrelated = new Set(texts.filter((text) => hideIn(text) !== text));
    const isLikeALabel = !isDistinctive(secret) && (secret.length < 7 || /^password$/i.test(secret));
    // Typing makes a password a letter at a time, and its beginnings are no secrets of their own.
    const beginning = secret.slice(0, -1);
    if (beginning.length === 1 || beginning === this.#typing) {
      if (!/\s$/.test(secret)) this.#known.delete(beginning);
      this.#typing = secret;
    }
    const sameSource = [...this.#known].filter(([, known]) => known.source === source);
    for (const [oldest] of sameSource.slice(0, 1 - MOST_SECRETS)) this.#known.delete(oldest);
    this.#known.set(secret, { source, hideIn, unrelated, isDistinctive: isDistinctive(secret), isLikeALabel });
    this.#longestFirst = [...this.#known].sort(([a], [b]) => b.length - a.length).map(([, entry]) => entry);
  }

  /** The secrets that a text is or holds. */
  foundIn(text: string): string[] {
    return [...this.#known].flatMap(([secret, { hideIn }]) =>
      text === secret || hideIn(text) !== text ? [secret] : [],
    );
  }

  /** A value, or a message that a target wrote. */
  readonly inData = (text: string): string => this.#hide(text, () => true);

  /** A label, or a message that quotes labels. */
  readonly inLabel = (text: string): string => this.#hide(text, (known) => known.isDistinctive);

  readonly inText = (text: string): string => this.#hide(text, ({ unrelated }) => !unrelated.has(text));

  readonly #inControl = (text: string): string =>
    this.#hide(text, (known) => !known.isLikeALabel && !known.unrelated.has(text));

  readonly inUrl = (url: string): string =>
    this.inLabel(url).replace(/(?<=[?#].*=)[^&#]+|(?<=\/\/[^/:]*:)[^/@]+(?=@)/g, this.inData);

  /** A view without secrets, and whether the target draws one where a screenshot would show it. */
  clean(view: SurfaceView): { view: SurfaceView; showsSecret: boolean } {
    this.#last ??= view;
    for (const secret of passwordsIn(view.elements)) this.add(secret, "received");
    this.#last = view;
    if (this.#known.size === 0) return { view, showsSecret: false };

    let showsSecret = false;
    const clean = (element: SurfaceElement): SurfaceElement => {
      const { secrecy, attributes, children } = element;
      const name = element.name && (isControl(element) ? this.#inControl : this.inText)(element.name);
      const value = element.value && (secrecy ? REDACTED : this.inData(element.value));
      showsSecret ||= name !== element.name || (value !== element.value && secrecy !== "concealed");
      return {
        ...element,
        name,
        value,
        attributes: attributes && mapValues(attributes, this.inUrl),
        children: children?.map(clean),
      };
    };
    const elements = view.elements.map(clean);
    const { title, url } = view;
    return {
      view: { ...view, title: title && this.inText(title), url: url && this.inUrl(url), elements },
      showsSecret,
    };
  }

  #hide(text: string, applies: (known: Known) => boolean): string {
    return this.#longestFirst.reduce((clean, known) => (applies(known) ? known.hideIn(clean) : clean), text);
  }
}

/** The scrubber knows a secret's escaped forms, but passes over the very short, which count here as whole words. */
function hiderOf(secret: string): (text: string) => string {
  if (secret.length === 1) return (text) => text;
  const scrubber = new Scrubber([secret]);
  if (secret.length >= 4) return (text) => scrubber.text(text);
  const word = new RegExp(wholeWords(secret), "gu");
  return (text) => text.replace(word, REDACTED);
}

function namesIn(elements: readonly SurfaceElement[]): string[] {
  return elements.flatMap(({ name, children }) => [...(name ? [name] : []), ...namesIn(children ?? [])]);
}

function passwordsIn(elements: readonly SurfaceElement[], found: string[] = []): string[] {
  for (const { secrecy, value, children } of elements) {
    if (secrecy && value && value !== REDACTED) found.push(value.slice(0, 1000));
    if (children) passwordsIn(children, found);
  }
  return found;
}
