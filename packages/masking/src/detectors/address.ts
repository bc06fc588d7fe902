import { patternDetector } from "../span.ts";

const WORD = String.raw`\p{Lu}[\p{L}\p{M}'’-]{0,30}\.?`;
const JOINER = "(?:de|del|della|dei|di|da|do|dos|das|du|des|la|le|les|los|van|von|der|den|of|the|d'\\p{L}{1,30})";
const WORDS = String.raw`(?:(?:${JOINER} ){0,2}${WORD})(?: (?:${JOINER} ){0,2}(?:${WORD}|${JOINER}\b)){0,3}`;
const NUMBER = String.raw`\d{1,6}[A-Za-z]?(?:[/-]\d{1,4})?(?![\p{L}\d])`;

const anyCase = (words: string) => words.replace(/(?<=^|\|)\p{Ll}/gu, (letter) => `[${letter}${letter.toUpperCase()}]`);

/** Words for a street: those that follow its name, those that come before it, and those that end it. */
const AFTER =
  "Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Ln|Drive|Dr|Court|Ct|Place|Pl|Square|Sq|Terrace|Way|Highway|Hwy|Parkway|Pkwy|Circle|Crescent|Close|Trail|Alley|Plaza|Row|Gardens|Grove|Walk|Loop|Parade|Quay|Mews|Broadway";
const BEFORE = anyCase(
  "rue|avenue|boulevard|chemin|allée|impasse|quai|viale|piazza|piazzetta|corso|vicolo|calle|avenida|avda\\.|paseo|carrer|camino|rua|travessa|praça|alameda|strada|ul\\.|ulica|al\\.|aleja|улица|ул\\.",
);
const AFTER_IN_EUROPE = anyCase(
  "straße|strasse|str\\.|allee|platz|weg|gasse|utca|út|u\\.|tér|krt\\.|rkp\\.|gate|vei|vej|väg|gata|põik|cesta|ulica",
);
const ENDING =
  "stra(?:ße|sse|at)|str\\.|weg|gasse|platz|allee|damm|laan|plein|gracht|dijk|gat(?:an?|en?)|gade|vägen|v[ae][ijg](?:en|ur)?|katu|tie|kuja|braut|stræti";

const UNIT = String.raw`(?:[Aa]pt\.?|[Aa]partment|[Ss]uite|Ste\.?|Flat|Unit) ?#?${NUMBER}`;
const BOX = String.raw`(?:[Pp]\.? ?[Oo]\.? [Bb]ox|Postfach|Postbus) \d{1,6}`;
const MILITARY = String.raw`(?:(?:PSC|Unit) \d{1,5},? Box \d{1,5}\s{1,3}|US(?:NS|NV|CGC|S) ${WORD}\s{1,3})?[ADF]PO A[AEP] \d{5}`;
const POSTCODE = String.raw`[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|[A-Z]\d[A-Z] \d[A-Z]\d\b`;

const STREETS = [
  String.raw`${NUMBER},? (?:(?:${WORD}|\d{1,3}(?:st|nd|rd|th)) ){1,4}(?:${AFTER}|${AFTER.toUpperCase()})\b\.?`,
  String.raw`${NUMBER} (?:\p{Ll}{2,20} ){1,2}(?:street|avenue|road|boulevard)\b`,
  String.raw`(?:${NUMBER},? ){1,2}(?:${BEFORE}|Via) ${WORDS}(?:,? ${NUMBER})?`,
  String.raw`(?:${BEFORE}|Via) ${WORDS},? ${NUMBER}`,
  String.raw`(?:${WORD} ){1,3}(?:${AFTER_IN_EUROPE}) ${NUMBER}`,
  String.raw`\p{Lu}\p{Ll}{2,30}(?:${ENDING}) ${NUMBER}`,
  // A name that says nothing of streets still is one when a flat's number follows it.
  String.raw`(?:${NUMBER} )?${WORDS}(?: ${NUMBER})?(?: ${WORDS})?(?=,?\s{1,3}${UNIT})`,
];

/** The lines that follow a street: a flat, a town, a region, a country and a postcode. */
const REST = String.raw`(?:(?:,? {1,2}|,? ?\r?\n[ ,]{0,3})(?:${UNIT}|${POSTCODE}|\d{3,6}(?:-\d{3,4})?\b|\p{Lu}[\p{L}\p{M}'’-]{1,30}(?![:\p{L}]))){0,8}`;

const ADDRESS = new RegExp(
  String.raw`(?<![\p{L}\d.,/-])(?:(?:${NUMBER} )?(?:${[...STREETS, BOX, UNIT].join("|")})${REST}|${MILITARY}|${POSTCODE})`,
  "gu",
);

/** Something that every address has, which is far cheaper to look for than the address. */
const SIGN = new RegExp(
  String.raw`\b(?:${AFTER}|Via|[Aa]pt|[Aa]partment|[Ss]uite|Ste|Flat|Unit|[Bb]ox|Post(?:fach|bus)|[ADF]PO|street|avenue|road|${AFTER.toUpperCase()})\b|(?:^|\s)(?:${BEFORE}) |(?:${AFTER_IN_EUROPE}|${ENDING}) \d|\d[A-Z]? \d[A-Z]`,
  "g",
);

const REACH = 160;

const whole = patternDetector("ADDRESS", ADDRESS, ({ 0: text, index }) => [
  index,
  index + text.replace(/\.$/, "").length,
]);

/** Street addresses, with the town and postcode that follow them. */
export const addresses: typeof whole = {
  kinds: whole.kinds,
  *detect(text) {
    if (!/\d/.test(text)) return;
    // The full pattern is tried only around the signs. Windows that touch are joined, so no text is read twice.
    const windows: [number, number][] = [];
    for (const { index } of text.matchAll(SIGN)) {
      const last = windows.at(-1);
      if (last && index - REACH / 2 <= last[1]) last[1] = index + REACH;
      else windows.push([Math.max(0, index - REACH / 2), index + REACH]);
    }
    for (const [from, to] of windows) {
      for (const { start, end, kind } of whole.detect(text.slice(from, to)))
        yield { start: from + start, end: from + end, kind };
    }
  },
};

/** A postcode after words that say it is one. */
export const postcodes = patternDetector(
  "ADDRESS",
  /\b(?:zip(?: ?code)?|post(?:al)? ?code)(?: is|:)? {1,2}(\d{3,6}(?:[ -]\d{2,4})?)\b/gi,
  ({ 0: text, 1: code = "", index }) => [index + text.length - code.length, index + text.length],
);
