import { type Acceptance, hasCue, patternDetector } from "../span.ts";
import { passesLuhn } from "./checksums.ts";

/** `4532 0198 7654 3215`, with spaces, dashes or dots, or American Express's `3782 822463 10005`. */
const GROUPED = String.raw`\d{4}([ .-])\d{4,6}\1\d{4,5}(?:\1\d{3,4}(?:\1\d{3})?)?`;
const CARD = new RegExp(String.raw`(?<![\w/.+-])(?:\d{12,19}|${GROUPED})(?![\w/]|[.-]\d)`, "g");

const CUE =
  /\b(?:cards?|cc|credit|debit|visa|master ?card|amex|maestro|pan|charged?|billing|payment|(?:kredit)?karte|carte|tarjeta|cart[aã]o|carta|kaart)\b/i;

/** The networks' prefixes, each with its usual lengths. */
const ISSUED = /^(?:4\d{15}(?:\d{3})?|(?:5[1-5]|2[2-7])\d{14}|3[47]\d{13}|3[0689]\d{12}|35\d{14}|6\d{15})$/;
const MILLISECONDS_SINCE_1970 = /^1[5-9]\d{11}$/;
const FOUR_GROUPS_OF_FOUR = /^\d{4}(?:\D\d{4}){3}$/;
const MIN_DIGITS = 12;

/** One id or timestamp in ten passes Luhn, so an unusual form counts only near a word such as "card". */
function acceptCard(match: RegExpExecArray): Acceptance {
  const [text, separator] = match;
  // The last group may be a security code or a year that follows the number.
  const forms = separator ? [text, text.slice(0, text.lastIndexOf(separator))] : [text];
  for (const form of forms) {
    const digits = form.replace(/\D/g, "");
    if (digits.length < MIN_DIGITS || !passesLuhn(digits)) continue;
    if (ISSUED.test(digits)) return [match.index, match.index + form.length];
    if (!MILLISECONDS_SINCE_1970.test(digits) && hasCue(match, CUE)) return true;
  }
  // A mistyped number is still nearly someone's.
  return FOUR_GROUPS_OF_FOUR.test(text) && hasCue(match, CUE);
}

/** Payment cards' numbers. */
export const cards = patternDetector({
  name: "a card number's checksum",
  kind: "CARD",
  pattern: CARD,
  accept: acceptCard,
});
