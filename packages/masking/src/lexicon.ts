import { createRequire } from "node:module";

/** What a word can be. One word is often several, as "Mark" and "Paris" are. */
export const IS = { given: 1, family: 2, common: 4, rare: 8, places: 16, calendar: 32 } as const;

let classes: Map<string, number> | undefined;

/** The bits of {@link IS} for a word in plain spelling; 0 for one that no list has. The lists load on first use. */
export function classOf(word: string): number {
  if (!classes) {
    classes = new Map();
    const lists = createRequire(import.meta.url)("#lexicon") as Record<string, string>;
    for (const [list, bit] of Object.entries(IS)) {
      for (const known of lists[list]?.split(" ") ?? []) classes.set(known, (classes.get(known) ?? 0) | bit);
    }
  }
  return classes.get(word) ?? 0;
}
