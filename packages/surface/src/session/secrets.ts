import type { SurfaceContext, SurfaceElement, SurfaceView } from "@yamkit/core";
import { mapValues, REDACTED, Scrubber, wholeWordPattern } from "@yamkit/core/internal";
import { isControl } from "../scene/roles.ts";
import { isDistinctive } from "./distinctive.ts";
import { Typing } from "./typing.ts";

/** For each source. The oldest are forgotten. */
const MAX_SECRETS = 200;
const MAX_ECHOES = 10;

type Source = Parameters<SurfaceContext["hide"]>[1];

interface Known {
  source: Source;
  /** Hides it where it stands whole. */
  readonly hideIn: (text: string) => string;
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
  readonly #known = new Map<string, Known>();
  #longestFirst: readonly Known[] = [];
  #last: SurfaceView | undefined;
  /** The latest that grew by a letter from the one before. */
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
    const secrets = isPassword && text.length > 1 ? [text] : this.foundIn(text);
    for (const secret of secrets) this.add(secret, "typed");
    if (!isPassword && secrets.length === 0) this.typing?.addOtherInput(text);
  }

  #noteTyped(secret: string): void {
    if (secret === "") return;
    this.typing ??= new Typing(this.#last ? textsShownIn(this.#last) : []);
    this.typing.add(secret);
  }

  #watchForEcho(texts: () => readonly string[]): void {
    const { typing } = this;
    if (!typing || typing.isEchoedIn("view")) return;
    typing.inspect("view", texts());
    if (typing.isEchoedIn("view")) this.#echoes = [...this.#echoes, typing].slice(-MAX_ECHOES);
  }

  #learn(secret: string, source: Source): void {
    const hideIn = hiderOf(secret);
    const texts = isDistinctive(secret) ? [] : [this.#last?.title ?? "", ...namesIn(this.#last?.elements ?? [])];
    const unrelated = new Set(texts.filter((text) => hideIn(text) !== text));
    const isLikeALabel = !isDistinctive(secret) && (secret.length < 7 || /^password$/i.test(secret));
    // Typing makes a password a letter at a time, and its beginnings are no secrets of their own.
    const beginning = secret.slice(0, -1);
    if (beginning.length === 1 || beginning === this.#growing) {
      if (!/\s$/.test(secret)) this.#known.delete(beginning);
      this.#growing = secret;
    }
    const sameSource = [...this.#known].filter(([, known]) => known.source === source);
    for (const [oldest] of sameSource.slice(0, 1 - MAX_SECRETS)) this.#known.delete(oldest);
    const scrubber = new Scrubber([secret]);
    const hideRunsIn = (text: string) => scrubber.runs(text);
    this.#known.set(secret, {
      source,
      hideIn,
      hideRunsIn,
      unrelated,
      isDistinctive: isDistinctive(secret),
      isLikeALabel,
    });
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

  /** The lines of a text that the view does not hold. */
  inLines(lines: readonly string[]): string[] {
    this.#watchForEcho(() => lines);
    return lines.map(this.inText);
  }

  readonly #inControl = (text: string): string =>
    this.#hide(text, (known) => !known.isLikeALabel && !known.unrelated.has(text));

  readonly inUrl = (url: string): string =>
    this.inLabel(url).replace(/(?<=[?#].*=)[^&#]+|(?<=\/\/[^/:]*:)[^/@]+(?=@)/g, this.inData);

  /** A view without secrets, and whether the target draws one where a screenshot would show it. */
  clean(view: SurfaceView): { view: SurfaceView; showsSecret: boolean } {
    this.#last ??= view;
    for (const secret of passwordsIn(view.elements)) this.add(secret, "received");
    this.#watchForEcho(() => textsShownIn(view));
    if (view.page !== this.#last.page) this.typing = undefined;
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
    const applying = this.#longestFirst.filter(applies);
    let clean = applying.reduce((rest, known) => known.hideIn(rest), text);
    clean = applying.reduce((rest, known) => known.hideRunsIn(rest), clean);
    return this.#echoes.reduce((rest, typing) => typing.hide(rest), clean);
  }
}

/** The scrubber knows a secret's escaped forms, but passes over the very short, which count here as whole words. */
function hiderOf(secret: string): (text: string) => string {
  if (secret.length === 1) return (text) => text;
  const scrubber = new Scrubber([secret]);
  if (secret.length >= 4) return (text) => scrubber.whole(text);
  const word = new RegExp(wholeWordPattern(secret), "gu");
  return (text) => text.replace(word, REDACTED);
}

function namesIn(elements: readonly SurfaceElement[]): string[] {
  return elements.flatMap(({ name, children }) => [...(name ? [name] : []), ...namesIn(children ?? [])]);
}

/** Every text in a view, apart from what its password fields hold. */
function textsShownIn({ title = "", url = "", elements }: SurfaceView): string[] {
  const textsIn = ({ name = "", value = "", secrecy, attributes = {}, children = [] }: SurfaceElement): string[] => [
    name,
    secrecy ? "" : value,
    ...Object.values(attributes),
    ...children.flatMap(textsIn),
  ];
  return [title, url, ...elements.flatMap(textsIn)];
}

function passwordsIn(elements: readonly SurfaceElement[], found: string[] = []): string[] {
  for (const { secrecy, value, children } of elements) {
    if (secrecy && value && value !== REDACTED) found.push(value.slice(0, 1000));
    if (children) passwordsIn(children, found);
  }
  return found;
}
