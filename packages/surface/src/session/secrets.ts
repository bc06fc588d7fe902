import type { SurfaceContext, SurfaceElement, SurfaceView } from "@yamkit/core";
import { mapValues, REDACTED, Scrubber, wholeWordPattern } from "@yamkit/core/internal";
import { isControl } from "../scene/roles.ts";
import { isDistinctive } from "./distinctive.ts";
import { Typing } from "./typing.ts";
import { listNames, listPasswords, listShownTexts } from "./view-texts.ts";

/** For each source. The oldest are forgotten. */
const MAX_SECRETS = 200;
const MAX_ECHOES = 10;

/** A shorter word, such as `Save` or `Cancel`, may well be on a button too. */
const MIN_LENGTH_UNLIKE_A_LABEL = 7;

/** The scrubber passes over shorter secrets. */
const MIN_SCRUBBED_LENGTH = 4;

/** `abc` in `/login?token=abc`. */
const PARAMETER_VALUE = /(?<=[?#].*=)[^&#]+/;
/** `abc` in `https://ann:abc@example.com`. */
const URL_PASSWORD = /(?<=\/\/[^/:]*:)[^/@]+(?=@)/;
const DATA_IN_URL = new RegExp(`${PARAMETER_VALUE.source}|${URL_PASSWORD.source}`, "g");

type Source = Parameters<SurfaceContext["hide"]>[1];

interface KnownSecret {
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

/**
 * The passwords that a session has met. A distinctive one is hidden everywhere. One such as `Save` is hidden in
 * values, events and new text, and leaves labels alone: a hole in a label would give the password away.
 */
export class Secrets {
  readonly #known = new Map<string, KnownSecret>();
  #longestFirst: readonly KnownSecret[] = [];
  #lastView: SurfaceView | undefined;
  /** The latest secret that was the one before it and one more letter. */
  #growing: string | undefined;
  /** The typing of a password in the document that is shown. */
  typing: Typing | undefined;
  /** The typings that the target has repeated in its view. */
  #echoes: readonly Typing[] = [];

  add(secret: string, given: Source = "entered"): void {
    if (given === "typed") this.#noteTyped(secret);
    const source = given === "typed" ? "entered" : given;
    // A page that repeats a text drops its outer and double spaces.
    for (const form of new Set([secret, secret.replace(/\s+/g, " ").trim()])) {
      const known = this.#known.get(form);
      if (known && source === "entered") known.source = source;
      if (!known && form !== "") this.#learn(form, source);
    }
  }

  /** Notes text that is about to be entered. `isPassword` says that it goes into a password field. */
  noteInput(text: string, isPassword: boolean): void {
    // One key is only a piece of a password, and the adapter reports what the field then holds.
    const secrets = isPassword && text.length > 1 ? [text] : this.findIn(text);
    for (const secret of secrets) this.add(secret, "typed");
    if (!isPassword && secrets.length === 0) this.typing?.addOtherInput(text);
  }

  #noteTyped(secret: string): void {
    if (secret === "") return;
    this.typing ??= new Typing(this.#lastView ? listShownTexts(this.#lastView) : []);
    this.typing.add(secret);
  }

  #watchForEcho(texts: () => readonly string[]): void {
    const { typing } = this;
    if (!typing || typing.isEchoedIn("view")) return;
    typing.inspect("view", texts());
    if (typing.isEchoedIn("view")) this.#echoes = [...this.#echoes, typing].slice(-MAX_ECHOES);
  }

  #learn(secret: string, source: Source): void {
    this.#forgetBeginning(secret);
    const sameSource = [...this.#known].filter(([, known]) => known.source === source);
    const excess = Math.max(0, sameSource.length + 1 - MAX_SECRETS);
    for (const [oldest] of sameSource.slice(0, excess)) this.#known.delete(oldest);
    this.#known.set(secret, describeSecret(secret, source, this.#lastView));
    this.#longestFirst = [...this.#known].sort(([a], [b]) => b.length - a.length).map(([, entry]) => entry);
  }

  /** Typing makes a password a letter at a time, and its beginnings are no secrets of their own. */
  #forgetBeginning(secret: string): void {
    const beginning = secret.slice(0, -1);
    if (beginning.length !== 1 && beginning !== this.#growing) return;
    // Before a closing space, the beginning is the secret's trimmed form, which stays hidden.
    if (!/\s$/.test(secret)) this.#known.delete(beginning);
    this.#growing = secret;
  }

  /** The secrets that a text is or holds. */
  findIn(text: string): string[] {
    return [...this.#known]
      .filter(([secret, { hideIn }]) => text === secret || hideIn(text) !== text)
      .map(([secret]) => secret);
  }

  /** A value, or a message that a target wrote. */
  readonly inData = (text: string): string => this.#hide(text, () => true);

  /** A label, or a message that quotes labels. */
  readonly inLabel = (text: string): string => this.#hide(text, (known) => known.isDistinctive);

  /** Text that a target shows, unless it was there before the secret was typed. */
  readonly inText = (text: string): string => this.#hide(text, ({ unrelated }) => !unrelated.has(text));

  /** The lines of a text that the view does not hold. */
  inLines(lines: readonly string[]): string[] {
    this.#watchForEcho(() => lines);
    return lines.map(this.inText);
  }

  /** The name of a button, a link or a field. */
  readonly #inControl = (text: string): string =>
    this.#hide(text, (known) => !known.isLikeALabel && !known.unrelated.has(text));

  /** A URL, whose path counts as a label, and whose parameters and password count as data. */
  readonly inUrl = (url: string): string => this.inLabel(url).replace(DATA_IN_URL, this.inData);

  /** A view without secrets, and whether the target draws one where a screenshot would show it. */
  clean(view: SurfaceView): { view: SurfaceView; showsSecret: boolean } {
    this.#lastView ??= view;
    for (const secret of listPasswords(view.elements)) this.add(secret, "received");
    this.#watchForEcho(() => listShownTexts(view));
    if (view.page !== this.#lastView.page) this.typing = undefined;
    this.#lastView = view;
    if (this.#known.size === 0) return { view, showsSecret: false };

    let showsSecret = false;
    const clean = (element: SurfaceElement): SurfaceElement => {
      const { secrecy, attributes, children } = element;
      const hideInName = isControl(element) ? this.#inControl : this.inText;
      const name = element.name && hideInName(element.name);
      const value = element.value && (secrecy ? REDACTED : this.inData(element.value));
      const drawsSecretValue = value !== element.value && secrecy !== "concealed";
      if (name !== element.name || drawsSecretValue) showsSecret = true;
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
    const sources = view.sources?.map((text) => text.replace(/[^\r\n]+/g, this.inText));
    return {
      view: { ...view, title: title && this.inText(title), url: url && this.inUrl(url), elements, sources },
      showsSecret,
    };
  }

  #hide(text: string, applies: (known: KnownSecret) => boolean): string {
    const applying = this.#longestFirst.filter(applies);
    let clean = text;
    for (const known of applying) clean = known.hideIn(clean);
    for (const known of applying) clean = known.hideRunsIn(clean);
    for (const typing of this.#echoes) clean = typing.hide(clean);
    return clean;
  }
}

/** @param view What the target showed before the secret was known. */
function describeSecret(secret: string, source: Source, view: SurfaceView | undefined): KnownSecret {
  const scrubber = new Scrubber([secret]);
  const hideIn = createHider(secret, scrubber);
  const isWordLike = !isDistinctive(secret);
  const earlierTexts = isWordLike ? [view?.title ?? "", ...listNames(view?.elements ?? [])] : [];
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
