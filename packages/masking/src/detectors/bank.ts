import { countrySpecs } from "ibantools";
import { type Acceptance, hasCue, patternDetector } from "../span.ts";
import { isRoutingNumber } from "./checksums.ts";

/** A country, two check digits, and at least eleven more characters: `BE68 5390 0754 7034`. */
const IBAN_START = /(?<![A-Za-z\d])[A-Za-z]{2}\d\d(?=(?:[ -]?[A-Za-z\d]){11})/g;
const IBAN_CUE = /\biban\b/i;

/** The longest IBAN, with a space after every character. */
const MAX_WRITTEN_LENGTH = 70;

/** ISO 13616: with its first four characters at the end, and A as 10, it leaves 1 when divided by 97. */
function hasIbanChecksum(iban: string): boolean {
  const rotated = iban.slice(4) + iban.slice(0, 4);
  const digits = rotated.replace(/[A-Za-z]/g, (letter) => String(Number.parseInt(letter, 36)));
  return BigInt(digits) % 97n === 1n;
}

/** It reads as many characters as the country's IBANs have, so that a word after one is left alone. */
function acceptIban(match: RegExpExecArray): Acceptance {
  const { 0: start, index, input } = match;
  const length = countrySpecs[start.slice(0, 2).toUpperCase()]?.chars;
  if (!length) return false;
  const whole = new RegExp(String.raw`^(?:[ -]?[A-Za-z\d]){${length}}(?![A-Za-z\d])`);
  const text = whole.exec(input.slice(index, index + MAX_WRITTEN_LENGTH))?.[0];
  if (text === undefined) return false;
  // A mistyped IBAN is still someone's account, so the word "IBAN" is enough.
  if (!hasIbanChecksum(text.replace(/[ -]/g, "")) && !hasCue(match, IBAN_CUE)) return false;
  return [index, index + text.length];
}

/** IBANs. */
export const ibans = patternDetector({
  name: "an IBAN's checksum",
  kind: "IBAN",
  pattern: IBAN_START,
  accept: acceptIban,
});

const ROUTING_CUE = /\b(?:routing|aba|rtn|ach|wire)\b/i;

/** US routing numbers. One in ten numbers of nine digits passes the check, so they need a word such as "wire" too. */
export const routingNumbers = patternDetector({
  name: "a routing number's checksum",
  kind: "BANK_ACCOUNT",
  pattern: /(?<![\w/.-])\d{9}(?![\w/]|[.-]\d)/g,
  accept: (match) => hasCue(match, ROUTING_CUE) && isRoutingNumber(match[0]),
});
