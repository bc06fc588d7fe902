import { prefixPattern, REDACTED } from "@yamkit/core/internal";
import { isDistinctive } from "./distinctive.ts";

/** A longer beginning is hidden anyway, as a long run of its secret. */
const MAX_PREFIX_LENGTH = 40;
const MAX_SECRETS = 10;

/** One word that starts a password may be chance, as "Summer" is for `Summer2027!`. This many different ones are not. */
const PREFIXES_THAT_SHOW_AN_ECHO = 3;

/**
 * The typing of a password. A target may repeat the field at each key, as `T`, `Tr`, `Tr0` and so on.
 * Hiding those everywhere would garble pages, and would let an agent find the password by trying one letter after another.
 * So they are hidden in the events from now until other text is entered, and in the view only if that repeats them.
 */
export class Typing {
  /** Whether the target has shown beginnings in its view. */
  isEchoed = false;
  readonly #patterns = new Map<string, RegExp>();
  readonly #earlierTexts: ReadonlySet<string>;

  /** @param earlierTexts What the target showed before the first key, which is about something else. */
  constructor(earlierTexts: Iterable<string>) {
    this.#earlierTexts = new Set(earlierTexts);
  }

  /** Notes what the field holds now. */
  add(typed: string): void {
    const secret = typed.slice(0, MAX_PREFIX_LENGTH);
    const known = [...this.#patterns.keys()];
    if (secret === "" || known.some((other) => other.startsWith(secret))) return;
    for (const other of known) if (secret.startsWith(other)) this.#patterns.delete(other);
    for (const oldest of [...this.#patterns.keys()].slice(0, 1 - MAX_SECRETS)) this.#patterns.delete(oldest);
    this.#patterns.set(secret, prefixPattern(secret));
  }

  /** Looks for an echo in what the target shows. */
  inspect(texts: readonly string[]): void {
    const fresh = texts.filter((text) => !this.#earlierTexts.has(text));
    for (const [secret, pattern] of this.#patterns) {
      const prefixes = new Set(fresh.flatMap((text) => text.match(pattern) ?? []));
      prefixes.delete(secret);
      this.isEchoed ||= prefixes.size >= PREFIXES_THAT_SHOW_AN_ECHO || [...prefixes].some(isDistinctive);
    }
  }

  /** A text without the beginnings. */
  hide(text: string): string {
    if (this.#earlierTexts.has(text)) return text;
    const hideIn = (piece: string) =>
      [...this.#patterns.values()].reduce((clean, pattern) => clean.replace(pattern, REDACTED), piece);
    return text.split(REDACTED).map(hideIn).join(REDACTED);
  }
}
