import { hasCue, patternDetector } from "../span.ts";

const PHONE =
  /(?<![\w#$€£/.:%+-]|\d[,.])(?:(?:\+|%2B) ?|\(\+?\d{1,4}\)[ .-]?)?\d{1,15}(?:(?:[ \u00a0.\u2010-\u2013-]|%20)?\(\d{1,4}\)[ .-]?\d{1,9}|(?:[ \u00a0./\u2010-\u2013-]|%20)\d{1,9}){0,7}(?: ?(?:x|ext\.? ?)\d{1,6})?(?![\w%@]|[.,:/-]\d)|(?<=\b(?:tel|fax|phone)[:.])\+?\d[\d-]{6,18}/gi;

const CUE =
  /\b(?:(?:tele|cell)?phone|t[eé]l(?:[eé]fono?|efone)?|mobile?|cell|fax|call(?:s|ed|ing)?|dial|ring|text|sms|whatsapp|messages?|answer(?:s|ing)?|reach|contact|hotline|office|desk|home|(?:my|his|her|your|their|this|new) number)\b|電話|电话|전화|телефон/i;

const DATE =
  /^(?:(?:19|20)\d\d[./-][01]?\d[./-][0-3]?\d|[0-3]?\d[./-][0-3]?\d[./-](?:19|20)\d\d|(?:19|20)\d\d ?[–/-] ?(?:19|20)\d\d)(?: \d\d?)?$/;
const DECIMAL_OR_IP = /^\+?\d+\.\d+$|^\d{1,3}(?:\.\d{1,3}){3}$/;
const TIMESTAMP = /^1\d{9}(?:\d{3})?$/;

/** Forms that are hardly anything else: a country code, an area code in brackets, a trunk 0, and North America's 3-3-4. */
const UNMISTAKABLE =
  /^(?:\+|%2B)|^\(\+?\d{2,4}\)|^0\d{1,4}(?:[ ./-]\d{2,8}){1,5}$|^(?:(?:1|001)[ .-])?\d{3}([.-])\d{3}\1\d{4}(?!\d)/i;

/** Phone numbers. A national form that other numbers share counts only near a word such as "call". */
export const phones = patternDetector("PHONE", PHONE, (match) => {
  if (match[0].length < 7) return false;
  const number = match[0].replace(/ ?(?:x|ext\.? ?)\d+$/i, "").replaceAll("%20", " ");
  const digits = number.replace(/%2B|\D/gi, "").length;
  // Another number may have run on from it.
  if (digits > 15 && /^\+\d{1,12} /.test(number)) return true;
  if (digits < 7 || digits > 15 || DATE.test(number) || DECIMAL_OR_IP.test(number) || TIMESTAMP.test(number))
    return false;
  return (digits >= 8 && UNMISTAKABLE.test(number) && (digits >= 9 || !number.startsWith("0"))) || hasCue(match, CUE);
});

/** Forms that need no cue, so they are also found among other numbers, and after the `/` or `:` of a path or a query. */
export const unmistakablePhones = patternDetector(
  "PHONE",
  /(?<![\w.-])(?:\(\d{3}\) ?\d{3}[ .-]|\d{3}([.-])\d{3}\1)\d{4}(?!\w|[.-]\d)|(?<=[/:])(?:\+|%2B)\d{8,15}(?![\w.])/g,
);
