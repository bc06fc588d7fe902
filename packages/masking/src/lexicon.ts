import { createRequire } from "node:module";

/** What a word can be. One word is often several, as "Mark" and "Paris" are. */
export const IS = { given: 1, family: 2, common: 4, rare: 8, places: 16, calendar: 32 } as const;

let classes: Map<string, number> | undefined;

/** The bits of {@link IS} for a word in plain spelling; 0 for one that no list has. The lists load on first use. */
export function classOf(word: string): number {
  classes ??= loadClasses();
  return classes.get(word) ?? 0;
}

function loadClasses(): Map<string, number> {
  const lists = createRequire(import.meta.url)("#lexicon") as Record<string, string>;
  const bitsByWord = new Map<string, number>();
  for (const [list, bit] of Object.entries(IS)) {
    for (const word of lists[list]?.split(" ") ?? []) bitsByWord.set(word, (bitsByWord.get(word) ?? 0) | bit);
  }
  return bitsByWord;
}

/** Whether a word in plain spelling is an everyday word, or the name of well-known software. It may be a name too. */
export function isOrdinaryWord(word: string): boolean {
  return (classOf(word) & IS.common) !== 0;
}

/** Whether a word in plain spelling is in the lists of given and family names. */
export function isListedName(word: string): boolean {
  return (classOf(word) & (IS.given | IS.family)) !== 0;
}
