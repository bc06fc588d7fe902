// Writes packages/masking/data/lexicon.bin. The tagger must be trained again afterwards.
import { writeFileSync } from "node:fs";
import {
  encodeLexicon,
  FIRST_LANGUAGE_BIT,
  hashSpelling,
  IS,
  LANGUAGES,
  MARKER_SHIFT,
} from "@yamkit/masking/internal/training";
import { isLowerCase, lists, OTHER_LANGUAGES, readFrequentWords } from "./word-lists.mjs";

/** A name is widespread when this many of Faker's locales have it. */
const MIN_LOCALES = 3;
/** A possible name is a film's character, and no word, when the subtitles of this many languages have it. */
const MIN_SUBTITLE_LANGUAGES = 5;
/** The most frequent words of a language are words, even if they are names somewhere. */
const SURE_WORD_COUNT = 400;
/** So many of a language's most frequent words give it away, unless they are frequent in another too. */
const MARKER_COUNT = 100;
/** A language that is not told apart gets this many words. */
const OTHER_WORD_COUNT = 3500;
/** Longer German nouns are left out if they end in a shorter one, since the tagger knows a compound by its last part. */
const MAX_NOUN_LENGTH = 8;
const MIN_HEAD_LENGTH = 3;

const ENGLISH_MARKERS =
  `the and of to is that it for you with was this are have be on not at from they by we will or he she
  his her my your can has but if what would there been were which when our their who had about please`.split(/\s+/);

const classByHash = new Map();
const readClass = (word) => classByHash.get(hashSpelling(word)) ?? 0;
const isIn = (word, bits) => (readClass(word) & bits) !== 0;
const toLanguageBit = (language) => 1 << (FIRST_LANGUAGE_BIT + LANGUAGES.indexOf(language));

function mark(words, bits) {
  for (const word of words) classByHash.set(hashSpelling(word), readClass(word) | bits);
}

/** Gives a function that tells how many of the lists have a word. */
function countLists(wordLists) {
  const counts = new Map();
  for (const words of wordLists) {
    for (const hash of new Set(words.map((word) => hashSpelling(word)))) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  }
  return (word) => counts.get(hashSpelling(word)) ?? 0;
}

function markNames() {
  mark(lists.givenByLocale.flat(), IS.given);
  mark(lists.familyByLocale.flat(), IS.family);
  mark(lists.possibleNames, IS.possibleName);
  for (const byLocale of [lists.givenByLocale, lists.familyByLocale]) {
    const countLocales = countLists(byLocale);
    mark(
      byLocale.flat().filter((name) => countLocales(name) >= MIN_LOCALES),
      IS.widespreadName,
    );
  }
  mark(lists.titles, IS.title);
  mark(lists.particles, IS.particle);
}

function markEnglishWords() {
  mark(lists.frequentEnglish, IS.frequentEnglish);
  mark([...lists.commonEnglish, ...lists.computingWords, "a", "i"], IS.ordinary | toLanguageBit("english"));
  mark(lists.rareEnglish, IS.rareEnglish);
  mark(lists.properNouns, IS.properNoun);
}

/** "Rio Grande do Sul" gives "Rio Grande", "Grande do" and "do Sul". */
function listWordPairs(name) {
  const words = name.split(" ");
  return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}

function markGermanNouns() {
  const frequentWords = new Set(readFrequentWords("german"));
  const isShort = (noun) => noun.length <= MAX_NOUN_LENGTH;
  mark(
    lists.germanNouns.filter((noun) => isShort(noun) || frequentWords.has(noun) || isIn(noun, IS.possibleName)),
    IS.germanNoun,
  );
  const isCompound = (noun) => {
    for (let length = MIN_HEAD_LENGTH; length <= MAX_NOUN_LENGTH; length++)
      if (isIn(noun.slice(-length), IS.germanNoun)) return true;
    return false;
  };
  mark(
    lists.germanNouns.filter((noun) => !isShort(noun) && !isCompound(noun)),
    IS.germanNoun,
  );
}

function markThings() {
  mark(lists.languages, IS.ordinary);
  mark(lists.towns, IS.town);
  mark(lists.regions, IS.region);
  mark(lists.calendar, IS.calendar);
  mark(
    lists.companies.filter((name) => !name.includes(" ")),
    IS.company,
  );
  mark(lists.longTowns.flatMap(listWordPairs), IS.town);
  mark(lists.longPlaces.flatMap(listWordPairs), IS.region);
  mark(lists.companies.flatMap(listWordPairs), IS.company);
  const terms = lists.computingTerms.filter((term) => !isIn(term, IS.given | IS.family));
  mark([...terms, ...lists.computingWords], IS.computing | IS.ordinary);
  mark(lists.software, IS.computing);
  // Far more people than programs are called Julia or Adam.
  mark(
    lists.software.filter((name) => !isIn(name, IS.given) || !isIn(name, IS.widespreadName)),
    IS.ordinary,
  );
}

function markLanguages() {
  const wordsByLanguage = new Map(
    LANGUAGES.filter((name) => name !== "english" && name !== "other").map((name) => [name, readFrequentWords(name)]),
  );
  const otherLists = OTHER_LANGUAGES.map(readFrequentWords);
  const countLanguages = countLists([...wordsByLanguage.values(), ...otherLists]);
  const isCharacter = (word) =>
    isIn(word, IS.given | IS.family | IS.possibleName) &&
    !isIn(word, IS.ordinary) &&
    countLanguages(word) >= MIN_SUBTITLE_LANGUAGES;

  function markLanguage(language, words) {
    const hasCapitals = !words.every(isLowerCase);
    const isWord = (word) => {
      if (!isLowerCase(word) && isIn(word, IS.germanNoun)) return !isIn(word, IS.given);
      if (hasCapitals && isLowerCase(word)) return !isCharacter(word);
      if (hasCapitals && (language !== "german" || isIn(word, IS.town | IS.region))) return false;
      if (language === "other" && isIn(word, IS.possibleName)) return false;
      return !isIn(word, IS.given | IS.family | IS.properNoun) && !isCharacter(word);
    };
    const sureWords = words
      .slice(0, SURE_WORD_COUNT)
      .filter((word) => isLowerCase(word) && !isIn(word, IS.widespreadName) && !isCharacter(word));
    mark([...sureWords, ...words.filter(isWord)], IS.ordinary | toLanguageBit(language));
    mark(
      words.filter((word) => isLowerCase(word) && !isCharacter(word)),
      toLanguageBit(language),
    );
  }
  for (const [language, words] of wordsByLanguage) markLanguage(language, words);
  for (const words of otherLists) markLanguage("other", words.slice(0, OTHER_WORD_COUNT));
  markLanguage("other", lists.placeholderWords);

  const markersByLanguage = new Map([...wordsByLanguage].map(([name, words]) => [name, words.slice(0, MARKER_COUNT)]));
  const countMarkers = countLists(markersByLanguage.values());
  const isEnglish = (word) => isIn(word, IS.frequentEnglish | IS.computing) || word.length < 2;
  const setMarkers = (language, words) =>
    mark(
      words.filter((word) => readClass(word) >> MARKER_SHIFT === 0),
      (LANGUAGES.indexOf(language) + 1) << MARKER_SHIFT,
    );
  setMarkers(
    "english",
    ENGLISH_MARKERS.filter((word) => countMarkers(word) === 0),
  );
  // A word of two languages, such as "det", counts for the first. Those two are nearly always related.
  for (const [language, words] of markersByLanguage)
    setMarkers(
      language,
      words.filter((word) => !isEnglish(word) && countMarkers(word) <= 2),
    );
  for (const words of otherLists)
    setMarkers(
      "other",
      words.slice(0, MARKER_COUNT).filter((word) => !isEnglish(word) && word.length > 2),
    );
}

markNames();
markEnglishWords();
markThings();
markGermanNouns();
markLanguages();
for (const name of lists.mostlyNames) classByHash.set(hashSpelling(name), readClass(name) & ~IS.ordinary);
const file = encodeLexicon(classByHash);
writeFileSync(new URL("../../packages/masking/data/lexicon.bin", import.meta.url), file);
console.log(`${classByHash.size} words in ${file.length} bytes`);
