import { findFieldNames } from "../fields/field-names.ts";
import { type Acceptance, acceptValue, type Detector, NOTHING, patternDetector, type Span } from "../span.ts";
import { plain } from "../words.ts";
import { ADDRESS, ADDRESS_SIGN } from "./address-patterns.ts";

/** How far an address can reach from its sign, in characters. */
const REACH_BEFORE = 80;
const REACH_AFTER = 160;

/** A word that could be a label, with the space before it. The town in "Mobile, AL" has a comma after it. */
const POSSIBLE_LABEL = /[\s,]+(\p{Lu}[\p{L}-]+)(?![\p{L},-])/gu;

/** The kinds whose labels end an address. */
const LABELLED_KINDS: ReadonlySet<string> = new Set([
  "PHONE",
  "EMAIL",
  "IBAN",
  "SSN",
  "BIRTH_DATE",
  "ID_NUMBER",
  "BANK_ACCOUNT",
]);

/** `RG` is a label in Brazil and a province in Italy. */
const MAX_STATE_LENGTH = 2;

/** Where the next field begins in what follows a street: at "Telefon" in `, 60311 Frankfurt, Telefon 069`. */
function findNextLabel(afterStreet: string): number {
  for (const { 1: word = "", index } of afterStreet.matchAll(POSSIBLE_LABEL)) {
    const [row] = findFieldNames(plain(word).replace(/-|n(?:umme)?r$/g, ""));
    if (row && LABELLED_KINDS.has(row.kind) && word.length > MAX_STATE_LENGTH) return index;
  }
  return afterStreet.length;
}

/** "Tel" is a label only before a number, since Tel Aviv is a town. */
const TOWN_AFTER_LABEL = /^[\s,]+\S+ \p{Lu}\p{Ll}/u;

function acceptAddress({ 0: text, 1: afterStreet = "", index }: RegExpExecArray): Acceptance {
  const rest = afterStreet.slice(findNextLabel(afterStreet));
  const address = TOWN_AFTER_LABEL.test(rest) ? text : text.slice(0, text.length - rest.length);
  return [index, index + address.replace(/\.$/, "").length];
}

const wholeAddresses = patternDetector({
  name: "the form of a street address",
  kind: "ADDRESS",
  pattern: ADDRESS,
  accept: acceptAddress,
});

/** The stretches of text around the signs of an address. Those that touch are joined, so no text is read twice. */
function findWindows(text: string): { from: number; to: number }[] {
  const windows: { from: number; to: number }[] = [];
  for (const { index } of text.matchAll(ADDRESS_SIGN)) {
    const last = windows.at(-1);
    if (last && index - REACH_BEFORE <= last.to) last.to = index + REACH_AFTER;
    else windows.push({ from: Math.max(0, index - REACH_BEFORE), to: index + REACH_AFTER });
  }
  return windows;
}

/** Street addresses, with the town and postcode that follow them. */
export const addresses: Detector = {
  ...wholeAddresses,
  detect(text) {
    if (text.search(ADDRESS_SIGN) === -1) return NOTHING;
    const spans: Span[] = [];
    for (const { from, to } of findWindows(text)) {
      for (const { start, end, kind } of wholeAddresses.detect(text.slice(from, to))) {
        spans.push({ start: from + start, end: from + end, kind });
      }
    }
    return spans;
  },
};

/** A postcode after words that say it is one. */
export const postcodes = patternDetector({
  name: "the label of a postcode",
  kind: "ADDRESS",
  pattern: /\b(?:zip(?: ?code)?|post(?:al)? ?code|plz|cep)(?: is|:)? {1,2}(?<value>\d{3,6}(?:[ -]\d{2,4})?)\b/gi,
  accept: acceptValue,
});
