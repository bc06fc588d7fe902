import { randomInt } from "node:crypto";
import { BUILT_IN_KINDS, LITERAL } from "../span.ts";

// A backslash is an escape only if the closing bracket has one too. Otherwise it is text, as in `DOMAIN\<NAME_1>`.
const OPEN = String.raw`(?:\\<(?=[\w\\]{3,80}\\>)|<|&lt;|&#60;|&#x3C;|%3C|\\u003C)`;
const CLOSE = String.raw`(?:\\?>|&gt;|&#62;|&#x3E;|%3E|\\u003E)`;
const OPENINGS = ["<", "\\<", "&lt;", "&#60;", "&#x3c;", "%3c", "\\u003c"];
const CLOSINGS = [">", "\\>", "&gt;", "&#62;", "&#x3e;", "%3e", "\\u003e"];

/** Four letters and digits, with some of each, so that `address_1_city` is no token. */
const TAG = String.raw`(?=[a-z]{0,3}\d)(?=\d{0,3}[a-z])[a-z\d]{4}`;
const TAG_LENGTH = 4;

/** No token is longer, even with escaped brackets and underscores. */
const MAX_TOKEN_LENGTH = 80;

/** What follows a token's kind: its number and as much of a tag as has come. The group is the text after those. */
const AFTER_KIND = /^_\d{1,9}(?:_[a-z\d]{0,4})?(.*)$/s;

/** `<EMAIL_1>` or `<EMAIL_1_k3x9>`. The groups are the kind, the number and the tag. */
const MINTED_TOKEN = /^<(\w+?)_(\d+)(?:_(\w{4}))?>$/;

/** The parts of a token. */
export interface TokenParts {
  readonly kind: string;
  readonly number: number;
  readonly tag: string | undefined;
}

/** A token as it is minted. */
export function formatToken({ kind, number, tag }: TokenParts): string {
  return tag === undefined ? `<${kind}_${number}>` : `<${kind}_${number}_${tag}>`;
}

/** The parts of a token as it was minted. */
export function parseToken(token: string): TokenParts | undefined {
  const [, kind, number, tag] = MINTED_TOKEN.exec(token) ?? [];
  return kind === undefined ? undefined : { kind, number: Number(number), tag };
}

/** A tag for a new vault. */
export function createTag(): string {
  const tag = randomInt(36 ** TAG_LENGTH)
    .toString(36)
    .padStart(TAG_LENGTH, "0");
  return isTag(tag) ? tag : createTag();
}

/** Whether text is a vault's tag. */
export const isTag = (text: string) => new RegExp(`^${TAG}$`).test(text);

/** A quick test that most text fails. */
export const mayHoldToken = (text: string) => text.includes("_") && /_\d/.test(text);

/** Something in a text that reads as a token. */
export interface TokenMatch {
  readonly start: number;
  readonly end: number;
  /** As it was minted: `<EMAIL_1>`. */
  readonly token: string;
  readonly kind: string;
}

/** Recognises tokens as models write them back: in another case, with escaped brackets, or with none. */
export class TokenSyntax {
  readonly kinds: readonly string[];
  readonly #isTagged: boolean;
  readonly #pattern: RegExp;

  constructor(kinds: Iterable<string>, isTagged: boolean) {
    this.kinds = [...new Set([...BUILT_IN_KINDS, LITERAL, ...kinds])];
    this.#isTagged = isTagged;
    // Markdown writers escape underscores.
    const kind = this.kinds.join("|").replaceAll("_", "\\\\?_");
    // `EMAIL_1` or `EMAIL_1_k3x9`, with a group each for the kind, the number and the tag.
    const body = String.raw`(${kind})\\?_(\d{1,9})(?:\\?_(${TAG}))?`;
    const bracketed = `${OPEN}${body}${CLOSE}`;
    const bare = String.raw`(?<![a-z\d_])${body}(?![a-z\d]|\\?_[a-z\d])`;
    this.#pattern = new RegExp(`${bracketed}|${bare}`, "gi");
  }

  /** The same syntax, which also knows these kinds. */
  withKinds(kinds: Iterable<string>): TokenSyntax {
    const added = [...kinds].filter((kind) => !this.kinds.includes(kind));
    return added.length === 0 ? this : new TokenSyntax([...this.kinds, ...added], this.#isTagged);
  }

  /** The tokens in a text, from an offset on. */
  find(text: string, from = 0): TokenMatch[] {
    if (!mayHoldToken(text)) return [];
    const matches: TokenMatch[] = [];
    this.#pattern.lastIndex = from;
    for (let match = this.#pattern.exec(text); match; match = this.#pattern.exec(text)) {
      // Groups 1 to 3 are those of a token in brackets, and 4 to 6 those of a bare one.
      const isBare = match[1] === undefined;
      const [written = "", number, tag] = isBare ? match.slice(4) : match.slice(1);
      const kind = written.replaceAll("\\", "").toUpperCase();
      // `address_1` is a field's name. Without brackets, it takes capitals or a tag to make a token.
      if (isBare && tag === undefined && (this.#isTagged || written !== written.toUpperCase())) continue;
      const token = `<${kind}_${number}${tag === undefined ? "" : `_${tag.toLowerCase()}`}>`;
      matches.push({ start: match.index, end: match.index + match[0].length, token, kind });
    }
    return matches;
  }

  /** Where a token that more text could still complete or change begins; the text's length if none does. */
  unfinishedFrom(text: string, from: number): number {
    for (let start = Math.max(from, text.length - MAX_TOKEN_LENGTH); start < text.length; start++) {
      if (this.#isUnfinishedAt(text, start)) return start;
    }
    return text.length;
  }

  #isUnfinishedAt(text: string, start: number): boolean {
    const tail = text.slice(start).toLowerCase();
    // Part of a bracket, such as `&l`.
    if (OPENINGS.some((opening) => opening.startsWith(tail))) return true;
    const opening = OPENINGS.find((known) => tail.startsWith(known));
    if (opening === undefined && !this.#mayStartBareToken(text, start)) return false;
    const body = tail.slice(opening?.length).replace(/\\(?=_|$)/g, "");
    return this.kinds.some((kind) => isUnfinishedBody(body, kind.toLowerCase(), opening !== undefined));
  }

  /** A token without brackets starts a word, and in a vault without a tag it is in capitals. */
  #mayStartBareToken(text: string, start: number): boolean {
    if (/\w/.test(text[start - 1] ?? "")) return false;
    return this.#isTagged || /[A-Z]/.test(text[start] ?? "");
  }
}

/** Whether more text could add to a token of this kind, as it could to `ema`, `email_1`, `email_1_k3` and `email_1&g`. */
function isUnfinishedBody(body: string, kind: string, hasOpening: boolean): boolean {
  if (`${kind}_`.startsWith(body)) return true;
  if (!body.startsWith(kind)) return false;
  const rest = AFTER_KIND.exec(body.slice(kind.length))?.[1];
  if (rest === undefined) return false;
  if (rest === "" || rest === "_") return true;
  return hasOpening && CLOSINGS.some((closing) => closing !== rest && closing.startsWith(rest));
}
