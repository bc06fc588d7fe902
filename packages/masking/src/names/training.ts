// What the name tagger's trainer shares with the tagger. It is no promise to anyone else.
export {
  encodeLexicon,
  FIRST_LANGUAGE_BIT,
  IS,
  isOrdinaryWord,
  LANGUAGES,
  lookUpHash,
  MARKER_SHIFT,
} from "../lexicon.ts";
export { isCandidate } from "./candidates.ts";
export { Features } from "./features.ts";
export { encodeNetwork, HIDDEN_UNITS, ROW_BITS } from "./network.ts";
export { hashSpelling } from "./spelling.ts";
export { NameTagger } from "./tagger.ts";
export { MARGIN, WordList } from "./word-list.ts";
