import { BUILT_IN_KINDS, LITERAL } from "../span.ts";

// A backslash is an escape only if the closing bracket has one too. Otherwise it is text, as in `DOMAIN\<NAME_1>`.
const OPEN = String.raw`(?:\\<(?=[\w\\]{3,80}\\>)|<|&lt;|&#60;|%3C)`;
const CLOSE = String.raw`(?:\\?>|&gt;|&#62;|%3E)`;
const OPENINGS = ["<", "\\<", "&lt;", "&#60;", "%3c"];
const CLOSINGS = [">", "\\>", "&gt;", "&#62;", "%3e"];

/** Four letters and digits, with some of each, so that `address_1_city` is no token. */
const TAG = String.raw`(?=[a-z]{0,3}\d)(?=\d{0,3}[a-z])[a-z\d]{4}`;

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
  readonly #kinds: readonly string[];
  readonly #isTagged: boolean;
  readonly #pattern: RegExp;

  constructor(kinds: Iterable<string>, isTagged: boolean) {
    this.#kinds = [...new Set([...BUILT_IN_KINDS, LITERAL, ...kinds])];
    this.#isTagged = isTagged;
    // Markdown writers escape underscores.
    const body = String.raw`(${this.#kinds.join("|").replaceAll("_", "\\\\?_")})\\?_(\d{1,9})(?:\\?_(${TAG}))?`;
    this.#pattern = new RegExp(String.raw`${OPEN}${body}${CLOSE}|(?<![a-z\d_])${body}(?![a-z\d]|\\?_[a-z\d])`, "gi");
  }

  /** The tokens in a text, from an offset on. */
  find(text: string, from = 0): TokenMatch[] {
    if (!mayHoldToken(text)) return [];
    const matches: TokenMatch[] = [];
    this.#pattern.lastIndex = from;
    for (let match = this.#pattern.exec(text); match; match = this.#pattern.exec(text)) {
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
    for (let start = Math.max(from, text.length - 80); start < text.length; start++) {
      const tail = text.slice(start).toLowerCase();
      if (OPENINGS.some((opening) => opening.startsWith(tail))) return start;
      const opening = OPENINGS.find((known) => tail.startsWith(known));
      if (
        opening === undefined &&
        (/\w/.test(text[start - 1] ?? "") || (!this.#isTagged && !/[A-Z]/.test(text[start] ?? "")))
      )
        continue;
      const body = tail.slice(opening?.length).replace(/\\(?=_|$)/g, "");
      const isUnfinished = (kind: string) => {
        if (`${kind}_`.startsWith(body)) return true;
        const closing = body.startsWith(kind)
          ? /^_\d{1,9}(?:_[a-z\d]{0,4})?(.*)$/s.exec(body.slice(kind.length))?.[1]
          : undefined;
        return (
          closing === "" ||
          closing === "_" ||
          (opening !== undefined &&
            closing !== undefined &&
            CLOSINGS.some((known) => known !== closing && known.startsWith(closing)))
        );
      };
      if (this.#kinds.some((kind) => isUnfinished(kind.toLowerCase()))) return start;
    }
    return text.length;
  }
}
