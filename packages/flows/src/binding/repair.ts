// The weights and thresholds here were tuned on the pages of `tooling/bench/healing.mjs`. Run that after changing one.
import { describeNode, normalizeText, type Scene, type SceneNode } from "@yamkit/surface/scene";
import type { Binding, Fingerprint } from "./binding.ts";
import { listFamily } from "./locate.ts";
import { isAnother, isNarrower } from "./meaning.ts";
import { inScope } from "./scope.ts";
import { isConfusable, isRelated, type Similarity, similarity } from "./similarity.ts";
import { asNeighbour, takeFingerprint } from "./traits.ts";

/** The overall similarity below which an element is no candidate. */
const MIN_SIMILARITY = 0.4;

/** How far the best candidate must be ahead of each other one. See `isTooClose`. */
const MIN_LEAD = { overall: 0.12, meaning: 0.12, build: 0.25, place: 0.5 };

/** How a neighbour is known again. Place only breaks ties, since a neighbour moves up when an element is removed. */
const CLAIM_WEIGHTS = { meaning: 2, build: 1, place: 0.01 };

/** What an author gives to one element only. */
const MARKS = ["name", "testId", "id", "field", "href"] as const;

/** A shorter mark, such as `#` or `OK`, is on many elements. */
const MIN_MARK_LENGTH = 3;

/** The element that a broken binding meant, or why none can be told. */
export type Repair =
  { readonly node: SceneNode; readonly refusal?: undefined } | { readonly node?: undefined; readonly refusal: string };

interface Candidate extends Similarity {
  readonly node: SceneNode;
  readonly traits: Fingerprint;
}

/** Finds an element by its fingerprint. It refuses rather than guess. With `keepsName`, the name is data, and must be the same. */
export function repair(binding: Binding, scene: Scene, { keepsName = false } = {}): Repair {
  const { fingerprint } = binding;
  const all = inScope(listFamily(scene, fingerprint), binding, scene).map((node): Candidate => {
    const traits = takeFingerprint(node, scene);
    return { node, traits, ...similarity(fingerprint, traits) };
  });
  const neighbours = recognizeNeighbours(binding, all);
  const similar = all
    .filter((each) => !neighbours.has(each) && (!keepsName || each.traits.name === fingerprint.name))
    .filter((each) => each.overall >= MIN_SIMILARITY && isConfusable(each))
    .sort((a, b) => b.overall - a.overall);
  const { finalists, variants } = shortlist(fingerprint, similar);
  const [best, ...others] = finalists;

  // With `Save` gone, `Print` is no better a guess than `Save as draft`.
  const variant = variants.find(
    ({ meaning }) => !best || (fingerprint.name && meaning - best.meaning >= MIN_LEAD.meaning),
  );
  if (variant)
    return { refusal: `${describeNode(variant.node)} may be another element. If it is the same, run yam record` };
  if (!best) return { refusal: "the element is gone: nothing new is enough like it" };

  // Only a place tells it from a neighbour that says just the same, and places change.
  const duplicate = all.find((other) => neighbours.has(other) && saySame(best.traits, other.traits));
  const rival = duplicate ?? others.find((other) => isTooClose(best, other));
  if (rival) return { refusal: `two candidates are close: ${describeNode(best.node)} and ${describeNode(rival.node)}` };
  return { node: best.node };
}

/** Those that keep a mark are the only finalists. If none does, those with a narrower name are set apart as variants. */
function shortlist(
  recorded: Fingerprint,
  candidates: readonly Candidate[],
): { finalists: Candidate[]; variants: Candidate[] } {
  const plausible = candidates.filter(({ traits }) => !isAnother(recorded, traits));
  const marked = plausible.filter(({ traits }) => keepsMark(recorded, traits));
  if (marked.length > 0) return { finalists: marked, variants: [] };
  const variants = candidates.filter(({ traits }) => isNarrower(recorded, traits));
  return { finalists: plausible.filter((each) => !variants.includes(each)), variants };
}

/** Whether another candidate could just as well be the element. */
function isTooClose(best: Candidate, other: Candidate): boolean {
  const leadsIn = (aspect: keyof Similarity) => best[aspect] - other[aspect] >= MIN_LEAD[aspect];
  // `Save` is gone, and both `Save changes` and `Save now` are there.
  const meansAsMuch = isRelated(other) && !leadsIn("meaning");
  // Two buttons of one class in one bar differ only in wording, which is what has just changed.
  const differsOnlyInWording = !leadsIn("build") && !leadsIn("place");
  return !leadsIn("overall") || meansAsMuch || differsOnlyInWording;
}

/**
 * The candidates that are the elements which stood beside the recorded one, so that one which remains is not taken for it.
 * Each neighbour claims the candidate most like it, unless that is still more like the recorded element.
 */
function recognizeNeighbours(
  { fingerprint, neighbours = [] }: Binding,
  candidates: readonly Candidate[],
): Set<Candidate> {
  const claims = neighbours
    .flatMap((neighbour) =>
      candidates.map((candidate) => ({ neighbour, candidate, strength: scoreClaim(neighbour, candidate) })),
    )
    .filter(({ candidate, strength }) => strength >= scoreClaim(fingerprint, candidate))
    .sort((a, b) => b.strength - a.strength);
  const taken = new Set<Candidate>();
  const settled = new Set<Fingerprint>();
  for (const { neighbour, candidate } of claims) {
    if (settled.has(neighbour) || taken.has(candidate)) continue;
    settled.add(neighbour);
    taken.add(candidate);
  }
  return taken;
}

function scoreClaim(claimant: Fingerprint, { traits }: Candidate): number {
  const { meaning, build, place } = similarity(asNeighbour(claimant), asNeighbour(traits));
  return CLAIM_WEIGHTS.meaning * meaning + CLAIM_WEIGHTS.build * build + CLAIM_WEIGHTS.place * place;
}

/** Whether two elements say the same, whatever their looks and their places. */
function saySame(a: Fingerprint, b: Fingerprint): boolean {
  return a.name !== undefined && a.role === b.role && MARKS.every((trait) => a[trait] === b[trait]);
}

function keepsMark(recorded: Fingerprint, other: Fingerprint): boolean {
  return MARKS.some((trait) => {
    const mark = recorded[trait] ?? "";
    return mark.length >= MIN_MARK_LENGTH && normalizeText(mark) === normalizeText(other[trait] ?? "");
  });
}
