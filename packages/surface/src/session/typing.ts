import { prefixPattern, REDACTED } from "@yamkit/core/internal";

/** A longer beginning is hidden anyway, as a long run of its secret. */
const MAX_PREFIX_LENGTH = 40;

/** A person who corrects a typo leaves more than one text in the field. */
const MAX_SECRETS = 10;
const MAX_OTHER_INPUT_LENGTH = 100_000;

/** One word that starts a password may be chance, as "Summer" is for `Summer2027!`. This many different ones are not. */
const PREFIXES_THAT_SHOW_AN_ECHO = 3;

/** One beginning is enough if it has six characters and is not all letters, such as `Summer2`. */
const UNLIKE_A_WORD = /^(?=.*\P{L}).{6,}$/u;

/** Where a target can repeat what is typed. */
type Outlet = "view" | "events";

/**
 * The typing of a password. A target may repeat the field at each key, as `T`, `Tr`, `Tr0` and so on.
 * Hiding those everywhere would garble pages, and the holes would give the password's start away.
 * So they are hidden in an outlet once that is seen to repeat them.
 */
export class Typing {
  /** Until the next action, any beginning in an event is taken for an echo. */
  isUnderway = true;
  /**
   * What has been entered in other fields since. A beginning that came from there is no sign of an echo.
   * Otherwise an agent could find the password by typing guesses and seeing which get hidden.
   */
  #otherInput = "";
  readonly #patterns = new Map<string, RegExp>();
  readonly #earlierTexts: ReadonlySet<string>;
  readonly #prefixesSeen = { view: new Set<string>(), events: new Set<string>() };

  /** @param earlierTexts What the target showed before the first key, which is about something else. */
  constructor(earlierTexts: Iterable<string>) {
    this.#earlierTexts = new Set(earlierTexts);
  }

  /** Notes what the password field holds now. */
  add(typed: string): void {
    this.isUnderway = true;
    const secret = typed.slice(0, MAX_PREFIX_LENGTH);
    const known = [...this.#patterns.keys()];
    if (known.some((other) => other.startsWith(secret))) return;
    for (const shorter of known.filter((other) => secret.startsWith(other))) this.#patterns.delete(shorter);
    if (this.#patterns.size === MAX_SECRETS) this.#patterns.delete(known[0] ?? "");
    this.#patterns.set(secret, prefixPattern(secret));
  }

  /** Notes text that goes anywhere but into a password field. */
  addOtherInput(text: string): void {
    this.#otherInput = (this.#otherInput + text).slice(-MAX_OTHER_INPUT_LENGTH);
  }

  /** Looks for beginnings in what the target says. */
  inspect(outlet: Outlet, texts: readonly string[]): void {
    if (this.isEchoedIn(outlet)) return;
    const fresh = texts.filter((text) => !this.#earlierTexts.has(text));
    for (const [secret, pattern] of this.#patterns) {
      const prefixes = fresh.flatMap((text) => text.match(pattern) ?? []);
      for (const prefix of prefixes)
        if (prefix !== secret && !this.#otherInput.includes(prefix)) this.#prefixesSeen[outlet].add(prefix);
    }
  }

  isEchoedIn(outlet: Outlet): boolean {
    const prefixes = [...this.#prefixesSeen[outlet]];
    return prefixes.length >= PREFIXES_THAT_SHOW_AN_ECHO || prefixes.some((prefix) => UNLIKE_A_WORD.test(prefix));
  }

  /** A text without the beginnings, apart from those that `spared` holds. */
  hide(text: string, spared = ""): string {
    if (this.#earlierTexts.has(text)) return text;
    const replace = (prefix: string) => (spared.includes(prefix) ? prefix : REDACTED);
    const hideIn = (piece: string) =>
      [...this.#patterns.values()].reduce((clean, pattern) => clean.replace(pattern, replace), piece);
    return text.split(REDACTED).map(hideIn).join(REDACTED);
  }

  /** Looks at an event, and gives its filter. That runs later, when the events after it may have shown an echo. */
  watchEvent(text: string): (text: string) => string {
    const { isUnderway } = this;
    const otherInput = this.#otherInput;
    this.inspect("events", [text]);
    return (shown) => (isUnderway || this.isEchoedIn("events") ? this.hide(shown, otherInput) : shown);
  }
}
