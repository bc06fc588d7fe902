// The patterns of street addresses.

const WORD = String.raw`\p{Lu}[\p{L}\p{M}'’-]{0,30}\.?`;
const JOINER = "(?:de|del|della|dei|di|da|do|dos|das|du|des|la|le|les|los|van|von|der|den|of|the|d'\\p{L}{1,30})";
/** `de la Paix`, `Santa Maria del Fiore`. */
const WORDS = String.raw`(?:(?:${JOINER} ){0,2}${WORD})(?: (?:${JOINER} ){0,2}(?:${WORD}|${JOINER}\b)){0,3}`;
/** `221`, `221B`, `8/12`. */
const NUMBER = String.raw`\d{1,6}[A-Za-z]?(?:[/-]\d{1,4})?(?![\p{L}\d])`;

/** Lets each of the words between bars start with a capital too. */
const allowCapital = (words: string) =>
  words.replace(/(?<=^|\|)\p{Ll}/gu, (letter) => `[${letter}${letter.toUpperCase()}]`);

/** Words for a street that follow its name. */
const AFTER =
  "Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Ln|Drive|Dr|Court|Ct|Place|Pl|Square|Sq|Terrace|Way|Highway|Hwy|Parkway|Pkwy|Circle|Crescent|Close|Trail|Alley|Plaza|Row|Gardens|Grove|Walk|Loop|Parade|Quay|Mews|Broadway";
/** Those that come before it. */
const BEFORE = allowCapital(
  "rue|avenue|boulevard|chemin|allée|impasse|quai|viale|piazza|piazzetta|corso|vicolo|calle|avenida|avda\\.|paseo|carrer|camino|rua|travessa|praça|alameda|strada|ul\\.|ulica|al\\.|aleja|улица|ул\\.",
);
/** Those that stand between its name and the number. */
const AFTER_IN_EUROPE = allowCapital(
  "straße|strasse|str\\.|allee|platz|weg|gasse|utca|út|u\\.|tér|krt\\.|rkp\\.|gate|vei|vej|väg|gata|põik|cesta|ulica",
);
/** Those that end its name. */
const ENDING =
  "stra(?:ße|sse|at)|str\\.|weg|gasse|platz|allee|damm|laan|plein|gracht|dijk|gat(?:an?|en?)|gade|vägen|v[ae][ijg](?:en|ur)?|katu|tie|kuja|braut|stræti";

/** `Apt. 4`, `Suite #210`. */
const UNIT = String.raw`(?:[Aa]pt\.?|[Aa]partment|[Ss]uite|Ste\.?|Flat|Unit) ?#?${NUMBER}`;
const BOX = String.raw`(?:[Pp]\.? ?[Oo]\.? [Bb]ox|Postfach|Postbus) \d{1,6}`;
/** `PSC 1234, Box 5678 APO AE 09012`. */
const MILITARY = String.raw`(?:(?:PSC|Unit) \d{1,5},? Box \d{1,5}\s{1,3}|US(?:NS|NV|CGC|S) ${WORD}\s{1,3})?[ADF]PO A[AEP] \d{5}`;
/** British and Canadian ones: `SW1A 1AA`, `K1A 0B1`. */
const POSTCODE = String.raw`[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|[A-Z]\d[A-Z] \d[A-Z]\d\b`;

const STREETS = [
  // 221 Baker Street
  String.raw`${NUMBER},? (?:(?:${WORD}|\d{1,3}(?:st|nd|rd|th)) ){1,4}(?:${AFTER}|${AFTER.toUpperCase()})\b\.?`,
  // 221 baker street
  String.raw`${NUMBER} (?:\p{Ll}{2,20} ){1,2}(?:street|avenue|road|boulevard)\b`,
  // 12 rue de la Paix
  String.raw`(?:${NUMBER},? ){1,2}(?:${BEFORE}|Via) ${WORDS}(?:,? ${NUMBER})?`,
  // Via Roma 12
  String.raw`(?:${BEFORE}|Via) ${WORDS},? ${NUMBER}`,
  // Berliner Straße 8
  String.raw`(?:${WORD} ){1,3}(?:${AFTER_IN_EUROPE}) ${NUMBER}`,
  // Lindenstraße 8
  String.raw`\p{Lu}\p{Ll}{2,30}(?:${ENDING}) ${NUMBER}`,
  // A name that says nothing of streets still is one when a flat's number follows it.
  String.raw`(?:${NUMBER} )?${WORDS}(?: ${NUMBER})?(?: ${WORDS})?(?=,?\s{1,3}${UNIT})`,
];

const BETWEEN_PARTS = String.raw`,? {1,2}|,? ?\r?\n[ ,]{0,3}`;
const NUMERIC_POSTCODE = String.raw`\d{3,6}(?:-\d{3,4})?\b`;
/** A capitalised word that is no label. */
const PLACE = String.raw`\p{Lu}[\p{L}\p{M}'’-]{1,30}(?![:\p{L}])`;

/** What follows a street: a flat, a town, a region, a country and a postcode. */
const AFTER_STREET = `(?:(?:${BETWEEN_PARTS})(?:${UNIT}|${POSTCODE}|${NUMERIC_POSTCODE}|${PLACE})){0,8}`;
const FIRST_LINE = `(?:${NUMBER} )?(?:${[...STREETS, BOX, UNIT].join("|")})`;

/** A whole address. Its group holds what follows the street. */
export const ADDRESS = new RegExp(
  String.raw`(?<![\p{L}\d.,/-])(?:${FIRST_LINE}(${AFTER_STREET})|${MILITARY}|${POSTCODE})`,
  "gu",
);

const OTHER_WORDS = "Via|[Aa]pt|[Aa]partment|[Ss]uite|Ste|Flat|Unit|[Bb]ox|Post(?:fach|bus)|[ADF]PO|street|avenue|road";

/** Something that every address has, which is far cheaper to look for than the address. */
export const ADDRESS_SIGN = new RegExp(
  [
    String.raw`\b(?:${AFTER}|${AFTER.toUpperCase()}|${OTHER_WORDS})\b`,
    String.raw`(?:^|\s)(?:${BEFORE}) `,
    String.raw`(?:${AFTER_IN_EUROPE}|${ENDING}) \d`,
    String.raw`\d[A-Z]? \d[A-Z]`, // the middle of a postcode
  ].join("|"),
  "g",
);
