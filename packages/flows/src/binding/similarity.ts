import { splitWords } from "@yamkit/core/internal";
import type { Fingerprint } from "./binding.ts";

type Trait = keyof Fingerprint;

/** The weights of the traits that say what an element is, how it is built, and where it stands. */
const WEIGHTS = {
  meaning: { name: 3, icon: 3, testId: 3, id: 2, field: 2, href: 2, label: 1, placeholder: 1, title: 1 },
  build: { role: 1, tag: 0.5, type: 1.5, class: 2 },
  place: { follows: 1.5, precedes: 1.5, path: 1.5, in: 1, column: 1 },
} satisfies Record<string, Partial<Record<Trait, number>>>;

/** Words that say what kind of thing an element is, and so do not tell two of them apart. */
const FILLER = new Set("a an the your my to of btn button input field link".split(" "));

/** How alike two elements are, each from 0 to 1. */
export interface Similarity {
  readonly meaning: number;
  readonly build: number;
  readonly place: number;
  readonly overall: number;
}

/** The words in a label, an id or a list of classes. */
export function wordsOf(text: string | undefined): string[] {
  return splitWords((text ?? "").normalize("NFKC")).map((word) => word.toLowerCase());
}

/** Dice's coefficient, over words. */
export function overlap(a: string | undefined, b: string | undefined): number {
  if (a === undefined || b === undefined) return 0;
  if (a === b) return 1;
  const [first = new Set<string>(), second = new Set<string>()] = [a, b].map(
    (text) => new Set(wordsOf(text).filter((word) => !FILLER.has(word))),
  );
  if (first.size > 0 && [...first].join("") === [...second].join("")) return 1;
  return (2 * [...first].filter((word) => second.has(word)).length) / (first.size + second.size || 1);
}

/** How like a recorded element another is. Only the recorded one's traits count, apart from its place and its name. */
export function similarity(recorded: Fingerprint, other: Fingerprint): Similarity {
  const mean = (weights: Partial<Record<Trait, number>>, countsAbsence: boolean) => {
    let [sum, total] = [0, 0];
    for (const [trait, weight] of Object.entries(weights) as [Trait, number][]) {
      const isCounted =
        recorded[trait] !== undefined || (other[trait] !== undefined && (countsAbsence || trait === "name"));
      if (!isCounted || (trait === "href" && /^#!?$/.test(recorded.href ?? ""))) continue;
      sum += weight * overlap(recorded[trait], other[trait]);
      total += weight;
    }
    return total === 0 ? undefined : sum / total;
  };
  const [build = 1, place = 1] = [mean(WEIGHTS.build, true), mean(WEIGHTS.place, true)];
  // A bare icon means only what its looks and its place say.
  const meaning = mean(WEIGHTS.meaning, false) ?? build * place;
  return { meaning, build, place, overall: 0.4 * meaning + 0.3 * build + 0.3 * place };
}

/** Whether one element could be taken for another. Recording notes all that could, and healing takes no other. */
export function isConfusable({ meaning, build }: Similarity): boolean {
  return meaning > 0.3 || build >= 0.5;
}

type Looks = Pick<Fingerprint, "class" | "icon">;

/** Whether two elements are drawn the same, which is all there is to know of a bare icon. */
export function looksAlike(a: Looks, b: Looks): boolean {
  return a.class === b.class && a.icon === b.icon;
}
