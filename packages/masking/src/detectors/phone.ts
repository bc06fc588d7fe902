import { hasCue, patternDetector } from "../span.ts";

const PLUS = String.raw`(?:\+|%2B)`;
const SEPARATOR = String.raw`(?:[ \u00a0./\u2010-\u2013-]|%20)`;

/** Not inside an id, an amount, a path or a decimal. */
const START = String.raw`(?<![\w#$€£/.:%+-]|\d[,.])`;
const END = String.raw`(?![\w%@]|[.,:/-]\d)`;
/** `+`, `(415) ` or `(+44) `. */
const PREFIX = String.raw`${PLUS} ?|\(\+?\d{1,4}\)[ .-]?`;
/** ` 7946`, or ` (0) 20`. */
const GROUP = String.raw`${SEPARATOR}?\(\d{1,4}\)[ .-]?\d{1,9}|${SEPARATOR}\d{1,9}`;
const EXTENSION = String.raw` ?(?:x|ext\.? ?)\d{1,6}`;

const NUMBER = String.raw`${START}(?:${PREFIX})?\d{1,15}(?:${GROUP}){0,7}(?:${EXTENSION})?${END}`;
/** `tel:+14155550132`. */
const AFTER_SCHEME = String.raw`(?<=\b(?:tel|fax|phone)[:.])\+?\d[\d-]{6,18}`;

const CUE_WORDS = [
  "(?:tele|cell)?phone|mobile?|cell|fax|sms|whatsapp|hotline|office|desk|home|(?:my|his|her|your|their|this|new) number",
  "call(?:s|ed|ing)?|dial|ring|text|messages?|answer(?:s|ing)?|reach|contact",
  "t[eé]l(?:[eé]fono?|efone|[eé]phone|efoon)?|(?:telefoo?n|handy|ruf)nummer|handy|mobiel|portable|m[oó]vil|cell?ulare?",
];
const CUE = new RegExp(String.raw`\b(?:${CUE_WORDS.join("|")})\b|電話|电话|전화|телефон`, "i");

const YEAR = String.raw`(?:19|20)\d\d`;
const DATES = [
  String.raw`${YEAR}[./-][01]?\d[./-][0-3]?\d`, // 2024-03-17
  String.raw`[0-3]?\d[./-][0-3]?\d[./-]${YEAR}`, // 17.03.2024
  `${YEAR} ?[–/-] ?${YEAR}`, // 2019-2024
];

/** Numbers that are something else. */
const OTHER_NUMBERS = [
  new RegExp(String.raw`^(?:${DATES.join("|")})(?: \d\d?)?$`), // a date, and maybe its hour
  /^\+?\d+\.\d+$/, // a decimal
  /^\d{1,3}(?:\.\d{1,3}){3}$/, // an IP address
  /^1\d{9}(?:\d{3})?$/, // seconds or milliseconds since 1970
];

/** Forms that are hardly anything else, each with the fewest digits that it takes. */
const PHONE_FORMS = [
  { form: /^(?:\+|%2B|\(\+?\d{2,4}\))/i, minDigits: 8 }, // +44 20 7946 0958, (415) 555-0132
  { form: /^0\d{1,4}(?:[ ./-]\d{2,8}){1,5}$/, minDigits: 9 }, // 069 90009841
  { form: /^(?:(?:1|001)[ .-])?\d{3}([.-])\d{3}\1\d{4}(?!\d)/, minDigits: 10 }, // 415-555-0132
];

const MIN_DIGITS = 7;
/** The limit of E.164. */
const MAX_DIGITS = 15;
const TRAILING_EXTENSION = new RegExp(`${EXTENSION}$`, "i");
const COUNTRY_CODE_AND_SPACE = /^\+\d{1,12} /;

function isPhone(match: RegExpExecArray): boolean {
  if (match[0].length < MIN_DIGITS) return false;
  const number = match[0].replace(TRAILING_EXTENSION, "").replaceAll("%20", " ");
  const digits = number.replace(/%2B|\D/gi, "").length;
  // Another number may have run on from it.
  if (digits > MAX_DIGITS) return COUNTRY_CODE_AND_SPACE.test(number);
  if (digits < MIN_DIGITS || OTHER_NUMBERS.some((form) => form.test(number))) return false;
  return PHONE_FORMS.some(({ form, minDigits }) => digits >= minDigits && form.test(number)) || hasCue(match, CUE);
}

/** Phone numbers. A national form that other numbers share counts only near a word such as "call". */
export const phones = patternDetector({
  name: "the form of a phone number",
  kind: "PHONE",
  pattern: new RegExp(`(?=[\\d+(%])(?:${NUMBER}|${AFTER_SCHEME})`, "gi"),
  accept: isPhone,
});

/** `(415) 555-0132` or `415-555-0132`. */
const NORTH_AMERICAN = String.raw`(?<![\w.-])(?:\(\d{3}\) ?\d{3}[ .-]|\d{3}([.-])\d{3}\1)\d{4}(?!\w|[.-]\d)`;
/** `/customers/+14155550132`. */
const IN_PATH = String.raw`(?<=[/:])${PLUS}\d{8,15}(?![\w.])`;

/** Forms that need no cue, so they are also found among other numbers, and after the `/` or `:` of a path or a query. */
export const unmistakablePhones = patternDetector({
  name: "the form of a phone number",
  kind: "PHONE",
  pattern: new RegExp(`${NORTH_AMERICAN}|${IN_PATH}`, "g"),
});
