import { classOf, IS } from "../lexicon.ts";
import type { Detector, Span } from "../span.ts";
import { plain, setOf } from "../words.ts";

const CAPITALISED = String.raw`(?:Ma?c|[OD]['’])?\p{Lu}(?:[\p{Ll}\p{M}]{1,30}(?:-\p{L}[\p{Ll}\p{M}]{1,30})?|[\p{Lu}\p{M}]{1,30}|\.?(?= \p{Lu}))(?![\p{L}\d_])`;
const PARTICLE = "(?:van|von|der|den|de|del|della|di|da|dos|du|la|le|bin|ibn|al|el|ter|ten)";

/** Capitalised words in a row, with the initials and particles that names have between them. */
const RUN = new RegExp(
  String.raw`(?<![\p{L}\p{M}\d_/\\@#])${CAPITALISED}(?: (?:${PARTICLE} ){0,2}${CAPITALISED}){0,7}`,
  "gu",
);

/** What comes before a name and hardly anything else. */
const SURE_CUE =
  /(?:\b(?:mr|mrs|ms|mx|dr|prof|herr|frau|mme|sra?)\.?|\b(?:(?:my|his|her|your|their|first|last|full|maiden|family|given) name(?: is| was|:|\?)|name's|call me|this is))\s{1,3}["']?$/i;

/** What often comes before or after one. */
const CUE_BEFORE =
  /\b(?:dear|hi|hello|hey|thanks|regards|sincerely|cheers|i am|i'm|named|name:|called|call|ask|tell|told|met|meet|contact|cc|by|says|said|son|daughter|kid|wife|husband|mother|father|brother|sister|friend|colleague|customer|patient)[,:]?\s{1,3}$/i;
const CUE_AFTER =
  /^(?:,? (?:said|says|wrote|writes|asked|replied|told|called|rang|lives|lived|works|was born|died|who)\b|['’]s (?!\p{Lu}))/u;

const TITLES = setOf("mr mrs ms miss mx dr prof sir dame herr frau mme sr sra jr");
const NOT_A_PERSON = setOf(
  "inc llc ltd corp gmbh plc co company corporation group bank university institute foundation api sdk",
);
const FAMILY_ENDING = /..(?:sson|sen|dottir|ova|eva|ovich|[ei]vic|enko|sk[iay]|wicz|czyk|inen|poulos|escu|oglu|yan)$/;

interface Word {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly bits: number;
  /** It is a name, and no ordinary word. */
  readonly isName: boolean;
  /** No list has it. */
  readonly isUnknown: boolean;
}

function wordAt(text: string, start: number): Word {
  const spelling = plain(text);
  const bits = spelling.includes("-")
    ? spelling.split("-").reduce((all, part) => all | classOf(part), 0)
    : classOf(spelling.replace(/^[od]['’]/, ""));
  const isUpper = text.length > 1 && text === text.toUpperCase();
  const isListed = (bits & (IS.given | IS.family)) !== 0 || (bits === 0 && FAMILY_ENDING.test(spelling));
  const isName = isListed && (bits & (IS.common | IS.calendar)) === 0 && text.length > (isUpper ? 4 : 2);
  return { start, end: start + text.length, text, bits, isName, isUnknown: bits === 0 && !isUpper && text.length > 2 };
}

const isInitial = ({ text }: Word) => /^\p{Lu}\.?$/u.test(text);
const isParticle = ({ text }: Word) => /^\p{Ll}/u.test(text);
const canBeName = (word: Word) =>
  (word.bits & (IS.given | IS.family)) !== 0 || (word.bits & (IS.common | IS.calendar)) === 0;

/** The part of a run of capitalised words that is a name, if any is. */
function nameIn(text: string, run: readonly Word[]): [Word, Word] | undefined {
  if (run.some((word) => NOT_A_PERSON.has(plain(word.text)))) return undefined;
  const words = run.slice(
    run.findLastIndex((word, index) => index < run.length - 1 && TITLES.has(plain(word.text))) + 1,
  );
  const isAnchor = (word: Word, index: number): boolean => {
    if (isInitial(word) || isParticle(word) || TITLES.has(plain(word.text)) || !canBeName(word)) return false;
    const [next, afterNext] = [words[index + 1], words[index + 2]];
    if (
      next &&
      isInitial(next) &&
      afterNext &&
      canBeName(afterNext) &&
      (next.text.endsWith(".") || !(word.bits & IS.common))
    )
      return true;
    // "Will Smith" is a name though both are words, and two words that no list has are seldom anything else.
    if (next && word.bits & IS.given && (next.bits & IS.family || next.isUnknown) && next.text.length > 2) return true;
    if (next && word.isUnknown && (next.isUnknown || next.isName)) return true;
    if (word.isName && (word.bits & (IS.places | IS.rare)) === 0) return true;

    const before = text.slice(Math.max(0, word.start - 24), word.start);
    if (SURE_CUE.test(before)) return !/this is\s+$/i.test(before) || word.isName || (word.bits & IS.given) !== 0;
    const isMidSentence = /[\p{Ll},] $/u.test(before);
    if (
      words.length === 1 &&
      (word.isName ? (word.bits & IS.given) !== 0 && !/\b(?:in|at|to|from|of|the) $/.test(before) : false)
    )
      return true;
    const isLikely =
      word.isName || word.isUnknown || ((word.bits & IS.given) !== 0 && !(word.bits & IS.calendar) && isMidSentence);
    return isLikely && (CUE_BEFORE.test(before) || CUE_AFTER.test(text.slice(word.end, word.end + 12)));
  };

  let first = words.findIndex(isAnchor);
  if (first === -1) return undefined;
  let last = words.findLastIndex(isAnchor);
  const joins = (word: Word | undefined) =>
    word !== undefined &&
    (isInitial(word) ||
      isParticle(word) ||
      (canBeName(word) && (word.text !== word.text.toUpperCase() || word.isName)));
  while (joins(words[last + 1])) last++;
  while (
    first > 0 &&
    joins(words[first - 1]) &&
    (words[first - 1]?.text.endsWith(".") || !((words[first - 1]?.bits ?? 0) & IS.common))
  )
    first--;
  const kept = words.slice(first, last + 1);
  const [head, tail] = [kept[0], kept.findLast((word) => !isParticle(word) && word.text !== "I")];
  return head && tail && [head, tail];
}

/** Names in lower case are found only after words that announce one, or as a listed given name and family name. */
const LOWER_AFTER_CUE =
  /\b(?:name is|name's|name[:?]|call me|m(?:r|rs|s)\.|dr\.) {1,2}(\p{Ll}{2,30})(?: (?:\p{Ll}\.? )?(\p{Ll}{2,30}))?/giu;
const LOWER_WORD = /(?<=^|[ ("])[a-zß-ɏ]{3,20}(?= (?:[a-z]\.? )?([a-zß-ɏ]{3,20})(?![\w@/-]))/g;

function* lowerCaseNames(text: string): Generator<Span> {
  const isUncommon = (word: string) => (classOf(plain(word)) & (IS.common | IS.rare)) === 0;
  for (const { 0: all, 1: first = "", 2: second, index } of text.matchAll(LOWER_AFTER_CUE)) {
    const start = index + all.lastIndexOf(` ${first}`, all.length - (second?.length ?? 0) - first.length) + 1;
    if (
      !isUncommon(first) ||
      !(
        classOf(plain(first)) & (IS.given | IS.family) ||
        /my name|call me/i.test(text.slice(Math.max(0, index - 3), index + 7))
      )
    )
      continue;
    yield { start, end: second && isUncommon(second) ? index + all.length : start + first.length, kind: "NAME" };
  }
  for (const { 0: first, 1: second = "", index } of text.matchAll(LOWER_WORD)) {
    if (
      (classOf(plain(first)) & (IS.given | IS.common | IS.rare)) !== IS.given ||
      !(classOf(plain(second)) & IS.family) ||
      !isUncommon(second)
    )
      continue;
    yield { start: index, end: text.indexOf(second, index + first.length) + second.length, kind: "NAME" };
  }
}

/** People's names in prose, from lists of names, a dictionary, capitals and the words around them. */
export const names: Detector = {
  kinds: ["NAME"],
  *detect(written) {
    // In a query, + is a space.
    const text = written.includes("+") ? written.replace(/(?<=\p{Ll})\+(?=\p{Lu})/gu, " ") : written;
    for (const { 0: run, index } of text.matchAll(RUN)) {
      let start = index;
      const words = run.split(" ").map((word) => {
        start += word.length + 1;
        return wordAt(word, start - word.length - 1);
      });
      const name = words.some(canBeName) ? nameIn(text, words) : undefined;
      if (name) yield { start: name[0].start, end: name[1].end, kind: "NAME" };
    }
    if (text.includes(" ")) yield* lowerCaseNames(text);
  },
};
