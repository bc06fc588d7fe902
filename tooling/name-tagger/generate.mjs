// Makes labelled text from templates and lists, for the kinds of text that the labelled sets lack.
import { faker, fakerEN_US } from "@faker-js/faker";
import { isOrdinaryWord, LANGUAGES } from "@yamkit/masking/internal/training";
import { chance, pick, pickByRank, random } from "./random.mjs";
import { isLowerCase, isUsualName, lists, OTHER_LANGUAGES, readFrequentWords, readLines } from "./word-lists.mjs";

const CHOICE = /\{([^{}]*)\}/g;
const SLOT = /<(\w+)>/;

const capitalise = (word) => word[0].toUpperCase() + word.slice(1);
const isLatin = (word) => /^[\p{Script=Latin}\p{M} ]+$/u.test(word);
const hasCase = (word) => !isLowerCase(word);
const pickInitial = () => pick("ABCDEFGHIJKLMNOPRSTVW");

const givenByLocale = lists.givenByLocale.filter(([first]) => hasCase(first));
const latinGiven = givenByLocale.filter(([first]) => isLatin(first));
const latinFamily = lists.familyByLocale.filter(([first]) => isLatin(first));
const otherGiven = givenByLocale.filter(([first]) => !isLatin(first));
const otherFamily = lists.familyByLocale.filter(([first]) => hasCase(first) && !isLatin(first));
// "Will Smith" and "Cassandra" are as much people as words and software.
const wordlikeGiven = Object.values(faker.definitions.person.first_name).flat().filter(isOrdinaryWord);
const wordlikeFamily = Object.values(fakerEN_US.definitions.person.last_name).flat().filter(isOrdinaryWord);
const softwareNames = lists.software.filter((name) => latinGiven.some((names) => names.includes(name)));
const rareNames = lists.possibleNames.filter((name) => !isOrdinaryWord(name));
const nameWords = lists.commonEnglish.filter((word) => word.length > 2 && isUsualName(word));
const frequentNameWords = lists.frequentEnglish.filter((word) => word.length > 2 && isUsualName(word));
const frequentNouns = readFrequentWords("german").filter((word) => hasCase(word) && isOrdinaryWord(word));
const DAYS = [...faker.definitions.date.month.wide, ...Object.values(faker.definitions.date.weekday).flat()];

/** The start of one word and the end of another, which no list has. */
function blend(words) {
  const start = pick(words);
  const end = pick(words);
  return start.slice(0, Math.ceil(start.length / 2)) + end.slice(Math.floor(end.length / 2)).toLowerCase();
}

/** Real text has many names that the lists lack. */
function pickName(byLocale, listedShare) {
  if (chance(listedShare)) return pick(pick(byLocale));
  return chance(0.5) ? pick(rareNames) : blend(pick(byLocale));
}

function pickGiven() {
  if (chance(0.02)) return pick(softwareNames);
  if (chance(0.05)) return pick(wordlikeGiven);
  return chance(0.25) ? faker.person.firstName() : pickName(latinGiven, 0.7);
}

const pickFamily = () => (chance(0.08) ? pick(wordlikeFamily) : pickName(latinFamily, 0.55));

function pickFullName() {
  const form = random();
  if (form < 0.08) return `${pickGiven()} ${pickInitial()}${pick([".", ""])} ${pickFamily()}`;
  if (form < 0.13) return `${pickGiven()} ${pickGiven()} ${pickFamily()}`;
  if (form < 0.16) return `${pickGiven()} ${pick(["van", "de", "von", "da", "van der", "al"])} ${pickFamily()}`;
  if (form < 0.19) return `${pickGiven()} ${pickFamily()}${pick(["-", " "])}${pickFamily()}`;
  if (form < 0.22) return `${pickInitial()}. ${pickFamily()}`;
  if (form < 0.25) return `${pick(pick(otherGiven))} ${pick(pick(otherFamily))}`;
  if (form < 0.29) return `${pick(wordlikeGiven)} ${chance(0.6) ? pick(wordlikeFamily) : pickFamily()}`;
  return `${pickGiven()} ${pickFamily()}`;
}

function pickPlainGiven() {
  const name = pick(pick(latinGiven));
  return isOrdinaryWord(name) ? pickPlainGiven() : name;
}

const pickWord = () => pick(chance(0.6) ? lists.frequentEnglish : lists.commonEnglish);

/** The slots that are people's names. */
const NAME_SLOTS = {
  given: pickGiven,
  plainGiven: pickPlainGiven,
  family: pickFamily,
  full: pickFullName,
  informal: () => pick([pickGiven, pickFullName])(),
  any: () => pick([pickGiven, pickFamily, pickFullName])(),
  person: () => pick([pickGiven, pickGiven, pickFamily, pickFullName, pickFullName, pickFullName])(),
};

const OTHER_SLOTS = {
  word: pickWord,
  Word: () => capitalise(chance(0.08) ? pick(lists.rareEnglish) : pickWord()),
  NameWord: () => capitalise(pick(chance(0.75) ? frequentNameWords : nameWords)),
  Noun: () => pick(chance(0.6) ? frequentNouns : lists.germanNouns),
  coined: () => capitalise(blend(chance(0.5) ? lists.commonEnglish : lists.computingTerms)),
  tech: () => pick(chance(0.5) ? lists.computingWords : lists.computingTerms),
  software: () => pick(lists.software),
  place: () => pickLatin(chance(0.5) ? lists.regions : lists.towns),
  longPlace: () => pickLatin(lists.longPlaces),
  language: () => pick(lists.languages),
  dish: () => faker.food.ingredient(),
  acronym: () =>
    chance(0.5)
      ? pick(lists.computingWords).toUpperCase()
      : faker.string.alpha({ length: { min: 2, max: 5 }, casing: "upper" }),
  region: () => pickLatin(lists.regions),
  company: () => pick(lists.companies),
  thing: () => pick([pickFamily, OTHER_SLOTS.coined, OTHER_SLOTS.place])(),
  job: () => faker.person.jobTitle(),
  day: () => pick(DAYS),
  number: () => String(faker.number.int({ min: 1, max: 30 })),
  year: () => String(faker.number.int({ min: 1950, max: 2030 })),
};

function pickLatin(words) {
  const word = pick(words);
  return isLatin(word) ? word : pickLatin(words);
}

/** Labelled text from pieces, each a `{ text, isName }`. */
function joinPieces(pieces) {
  const sample = { text: "", spans: [] };
  for (const { text, isName } of pieces) {
    if (isName) sample.spans.push({ start: sample.text.length, end: sample.text.length + text.length, kind: "NAME" });
    sample.text += text;
  }
  return sample;
}

function fillTemplate(template) {
  const chosen = template
    .replace(CHOICE, (_, choices) => pick(choices.split("|")))
    .replaceAll("<titled>", `${pick(["Mr.", "Mrs.", "Ms.", "Dr.", "Mr", "Ms", "Miss", "Prof."])} <any>`)
    .replaceAll("\\n", "\n");
  // Splitting at a group puts the slots' names at the odd places.
  return chosen.split(SLOT).map((part, index) => {
    if (index % 2 === 0) return { text: part };
    return part in NAME_SLOTS ? { text: NAME_SLOTS[part](), isName: true } : { text: OTHER_SLOTS[part]() };
  });
}

/** People also write in one case only, and forms print names in capitals. */
function varyCase(pieces) {
  const change = (convert, isChanged) =>
    pieces.map((piece) => (isChanged(piece) ? { ...piece, text: convert(piece.text) } : piece));
  const form = random();
  const isOneWord = pieces.every(({ text }) => !text.includes(" "));
  if (isOneWord) return pieces;
  if (form < 0.1)
    return change(
      (text) => text.toLowerCase(),
      () => true,
    );
  if (form < 0.13)
    return change(
      (text) => text.toUpperCase(),
      () => true,
    );
  if (form < 0.18)
    return change(
      (text) => text.toUpperCase(),
      ({ isName }) => isName,
    );
  return pieces;
}

const readTemplates = (name) => readLines(new URL(`templates/${name}.txt`, import.meta.url));
const TEMPLATES = [readTemplates("people"), readTemplates("things")];

/** One to three lines from the templates. */
export function generateText() {
  const pieces = varyCase(fillTemplate(pick(pick(TEMPLATES))));
  for (let more = pick([0, 0, 0, 1, 2]); more > 0; more--) {
    const isSentence = /[.!?]$/.test(pieces.at(-1).text);
    pieces.push({ text: isSentence ? pick([" ", "\n"]) : "\n" }, ...fillTemplate(pick(pick(TEMPLATES))));
  }
  return joinPieces(pieces);
}

const FOREIGN_WORDS = [
  ...LANGUAGES.filter((name) => !["english", "german", "other"].includes(name)),
  ...OTHER_LANGUAGES,
]
  .map((language) =>
    readFrequentWords(language).filter((word) => isLowerCase(word) && (isOrdinaryWord(word) || !isUsualName(word))),
  )
  .concat([lists.placeholderWords]);

/** A sentence of a language's words in no order. It teaches that a capital alone says little in any language. */
export function generateForeignText() {
  const words = pick(FOREIGN_WORDS);
  const pickWords = (count) => Array.from({ length: count }, () => pickByRank(words)).join(" ");
  const first = chance(0.7) ? pick(words) : pick(words) + pick(words);
  const pieces = [{ text: `${capitalise(first)} ${pickWords(pick([1, 2, 5]))}` }];
  if (chance(0.3)) pieces.push({ text: " " }, { text: pickFullName(), isName: true });
  pieces.push({ text: ` ${pickWords(pick([1, 3, 8]))}.` });
  return joinPieces(pieces);
}

/** The same text with other people in it, so that the tagger learns from the sentence and not from the name. */
export function swapNames({ text, spans }) {
  const pieces = [];
  let from = 0;
  for (const { start, end } of spans) {
    const name = text.slice(start, end);
    const single = isUsualName(name) ? pickGiven : pickFamily;
    const other = name.includes(" ") ? pickFullName() : single();
    pieces.push(
      { text: text.slice(from, start) },
      { text: isLowerCase(name) ? other.toLowerCase() : other, isName: true },
    );
    from = end;
  }
  return joinPieces([...pieces, { text: text.slice(from) }]);
}
