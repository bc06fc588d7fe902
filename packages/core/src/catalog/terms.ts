import { stemmer } from "stemmer";
import { splitWords } from "../words.ts";

const FILLER = new Set(
  `a an the of to for in on at by with from into as and or is are was were be been it its this that these those there
  i me we us you your they them their he she his her some any can could should would will do does did has have had
  please want need how so specified given`.split(/\s+/),
);

/** What people say, and what APIs in general call it. */
const API_WORDS: Record<string, string> = {
  person: "user",
  people: "user",
  someone: "user",
  everyone: "user",
  who: "user member",
  my: "authenticated current",
  our: "authenticated current",
  find: "search",
};

/** The lengths that APIs cut words to, as in `org`, `repo` and `config`, and the least that such a cut takes off. */
const ABBREVIATION_LENGTHS = [3, 4, 5, 6];
const MIN_LETTERS_CUT = 3;

const MAX_STEMS_KEPT = 50_000;

const stems = new Map<string, string>();

const KEEP_NUMBERS = { keepsNumbers: true };

/** A text's words, without accents or a possessive. Each ideograph is a word, since nothing says where they end. */
export function searchWords(text: string): string[] {
  const isAscii = /^[\n -~]*$/.test(text);
  if (isAscii) return splitWords(text.replaceAll("'s", ""), KEEP_NUMBERS);
  const plain = text.normalize("NFKD").replace(/\p{M}|['’]s\b/gu, "");
  return splitWords(plain.replace(/\p{Lo}/gu, " $& "), KEEP_NUMBERS);
}

/** The stems of a text's words, without filler. Each comes once, since names and routes repeat theirs. */
export function toTerms(text: string): string[] {
  const terms: string[] = [];
  for (const word of searchWords(text)) {
    let stem = stems.get(word);
    if (stem === undefined) {
      if (stems.size > MAX_STEMS_KEPT) stems.clear();
      stem = FILLER.has(word.toLowerCase()) ? "" : stemmer(word);
      stems.set(word, stem);
    }
    if (stem !== "" && !terms.includes(stem)) terms.push(stem);
  }
  return terms;
}

/** Other ways that an API may write a query's words: its own word, two words as one ("pay out"), or a word cut short ("exec"). */
export function listVariants(query: string): string[] {
  const words = searchWords(query).map((word) => word.toLowerCase());
  const variants: string[] = [];
  for (const [index, word] of words.entries()) {
    if (Object.hasOwn(API_WORDS, word)) variants.push(...toTerms(API_WORDS[word] ?? ""));
    if (index > 0) variants.push(stemmer(`${words[index - 1]}${word}`));
    for (const length of ABBREVIATION_LENGTHS) {
      if (word.length - length >= MIN_LETTERS_CUT) variants.push(word.slice(0, length));
    }
  }
  return variants;
}
