import { loadNetwork } from "../names/network.ts";
import { NameTagger } from "../names/tagger.ts";
import { type Detector, NOTHING } from "../span.ts";

/**
 * Text with a name has a space, or a word that starts with a capital and is no part of a path or an identifier. Most
 * ids, links, times and constants have neither. Any letter beyond ASCII may be a capital.
 */
const MAY_HAVE_NAME = /\s|(?<![\w/\\@#$.-])[A-Z\u00c0-\uffff][A-Za-z'\u00c0-\uffff]/;

let tagger: NameTagger | undefined;

/** People's names in prose. The tagger's weights load on first use. */
export const names: Detector = {
  name: "the name tagger",
  kinds: ["NAME"],
  detect(text) {
    if (!MAY_HAVE_NAME.test(text)) return NOTHING;
    tagger ??= new NameTagger(loadNetwork());
    return tagger.findNames(text);
  },
};
