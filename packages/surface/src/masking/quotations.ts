import { escapeText, quote, unescapeText, unquote } from "../scene/quote.ts";

/** A line of a read, or a target's address. The second group is the text. */
const UNQUOTED_LINE = /^(> |url: )(.*)$/s;

/** A line that was cut short may have lost its closing quote. */
const QUOTED = String.raw`"(?:[^"\\]|\\.)*(?:"|$)`;

/** Such as `"Ann"`, `"pin": "1234"` or `mark "nn"`. The groups are the role `mark`, the first text and its value. */
const QUOTATION = new RegExp(`(\\bmark )?(${QUOTED})(?:: (${QUOTED}))?`, "g");

/** What a reply says of a text that it shows. */
export interface Placement {
  /** The name of the field that it is the value of. */
  readonly label?: string;
  /** Whether it is a highlighted piece of a line. */
  readonly isMark?: boolean;
}

/** Rewrites each text from a target in a reply. The function is given it without quotes and escapes. */
export function mapQuotations(reply: string, rewrite: (text: string, placement: Placement) => string): string {
  const rewriteQuoted = (quoted: string, placement: Placement) => {
    const text = unquote(quoted);
    const rewritten = rewrite(text, placement);
    return rewritten === text ? quoted : quote(rewritten, Infinity);
  };
  const rewriteQuotation = (_all: string, mark: string | undefined, first: string, value: string | undefined) => {
    const start = (mark ?? "") + rewriteQuoted(first, { isMark: mark !== undefined });
    return value === undefined ? start : `${start}: ${rewriteQuoted(value, { label: unquote(first) })}`;
  };
  const rewriteLine = (line: string) => {
    const [, lead, escaped] = UNQUOTED_LINE.exec(line) ?? [];
    if (escaped === undefined) return line.replace(QUOTATION, rewriteQuotation);
    const text = unescapeText(escaped);
    const rewritten = rewrite(text, {});
    return rewritten === text ? line : lead + escapeText(rewritten);
  };
  return reply.split("\n").map(rewriteLine).join("\n");
}
