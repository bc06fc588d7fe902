import { countrySpecs, isValidIBAN } from "ibantools";
import { hasCue, patternDetector } from "../span.ts";

const CARD = /(?<![\w/.+-])(?:\d{12,19}|\d{4}([ -])\d{4,6}\1\d{4,5}(?:\1\d{3,4}(?:\1\d{3})?)?)(?![\w/]|[.-]\d)/g;
const CARD_CUE = /\b(?:cards?|cc|credit|debit|visa|master ?card|amex|maestro|pan|charged?|billing|payment)\b/i;

/** The networks' prefixes, each with its usual lengths. */
const ISSUED = /^(?:4\d{15}(?:\d{3})?|(?:5[1-5]|2[2-7])\d{14}|3[47]\d{13}|3[0689]\d{12}|35\d{14}|6\d{15})$/;

function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let place = 0; place < digits.length; place++) {
    const digit = Number(digits[digits.length - 1 - place]) * (place % 2 === 1 ? 2 : 1);
    sum += digit > 9 ? digit - 9 : digit;
  }
  return sum % 10 === 0;
}

/** Card numbers. One id or timestamp in ten passes Luhn, so an unusual form counts only near a word such as "card". */
export const cards = patternDetector("CARD", CARD, (match) => {
  const [text, separator] = match;
  // The last group may be a security code or a year that follows the number.
  const number = [text, separator ? text.slice(0, text.lastIndexOf(separator)) : ""].find(
    (form) => form.length >= 12 && passesLuhn(form.replace(/\D/g, "")),
  );
  if (number === undefined) return text.length === 19 && separator !== undefined && hasCue(match, CARD_CUE);
  const digits = number.replace(/\D/g, "");
  const isTimestamp = /^1[5-9]\d{11}$/.test(digits);
  return (
    (ISSUED.test(digits) || (!isTimestamp && hasCue(match, CARD_CUE))) && [match.index, match.index + number.length]
  );
});

/** IBANs, by their country's length and their checksum, so that a word after one is left alone. */
export const ibans = patternDetector("IBAN", /(?<![A-Za-z\d])[A-Za-z]{2}\d\d(?=(?:[ -]?[A-Za-z\d]){11})/g, (match) => {
  const length = countrySpecs[match[0].slice(0, 2).toUpperCase()]?.chars;
  if (!length) return false;
  const [text] =
    new RegExp(`^(?:[ -]?[A-Za-z\\d]){${length}}(?![A-Za-z\\d])`).exec(
      match.input.slice(match.index, match.index + 70),
    ) ?? [];
  if (text === undefined) return false;
  const compact = text.replace(/[ -]/g, "").toUpperCase();
  const remainder =
    BigInt(
      `${compact.slice(4)}${compact.slice(0, 4)}`.replace(/[A-Z]/g, (letter) => String(Number.parseInt(letter, 36))),
    ) % 97n;
  // A mistyped IBAN is still someone's account, so the word "IBAN" is enough.
  return (
    (isValidIBAN(compact) || remainder === 1n || hasCue(match, /\biban\b/i)) && [match.index, match.index + text.length]
  );
});

/** US social security numbers. Without dashes, or outside the issued ranges, they need a word such as "SSN". */
export const ssns = patternDetector("SSN", /(?<![\w/.-])\d{3}([ -]?)\d\d\1\d{4}(?![\w/]|[.-]\d)/g, (match) => {
  return /^(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)/.test(match[0]) || hasCue(match, /\b(?:ssn|social security|itin)\b/i);
});
