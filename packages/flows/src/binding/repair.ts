import { describeNode, type SceneNode, normalizeText, type Scene } from "@yamkit/surface/scene";
import type { Binding, Fingerprint } from "./binding.ts";
import { isConfusable, type Similarity, similarity } from "./similarity.ts";
import { familyIn } from "./locate.ts";
import { isAnother, isNarrower } from "./meaning.ts";
import { inScope } from "./scope.ts";
import { asNeighbour, takeFingerprint } from "./traits.ts";

const MIN_LIKENESS = 0.4;
const MIN_LEAD = 0.12;

/** Two candidates that are built this much alike differ only in wording, which is what has just changed. */
const MIN_LEAD_IN_BUILD = 0.25;

/** The element that a broken binding meant, or why none can be told. */
export type Repair =
  { readonly part: SceneNode; readonly refusal?: undefined } | { readonly part?: undefined; readonly refusal: string };

interface Candidate extends Similarity {
  readonly part: SceneNode;
  readonly traits: Fingerprint;
}

/** Finds an element by its fingerprint. It refuses rather than guess. With `keepsName`, the name is data, and must be the same. */
export function repair(binding: Binding, scene: Scene, { keepsName = false } = {}): Repair {
  const { fingerprint, neighbours = [] } = binding;
  const all = inScope(familyIn(scene, fingerprint), binding, scene).map((part): Candidate => {
    const traits = takeFingerprint(part, scene);
    return { part, traits, ...similarity(fingerprint, traits) };
  });
  const taken = takenBy(neighbours, fingerprint, all);
  const alike = all
    .filter(({ part, traits }) => !taken.has(part) && (!keepsName || traits.name === fingerprint.name))
    .filter((each) => each.overall >= MIN_LIKENESS && isConfusable(each))
    .sort((a, b) => b.overall - a.overall);
  const plausible = alike.filter(({ traits }) => !isAnother(fingerprint, traits));
  const marked = plausible.filter(({ traits }) => sharesMark(fingerprint, traits));
  const variants = marked.length > 0 ? [] : alike.filter(({ traits }) => isNarrower(fingerprint, traits));
  const [best, ...others] = marked.length > 0 ? marked : plausible.filter((each) => !variants.includes(each));

  // With `Save` gone, `Print` is no better a guess than `Save as draft`.
  const variant = variants.find(({ meaning }) => !best || (fingerprint.name && meaning - best.meaning >= MIN_LEAD));
  if (variant)
    return { refusal: `${describeNode(variant.part)} may be another element. If it is the same, run yam record` };
  if (!best) return { refusal: "the element is gone: nothing new is enough like it" };
  // Only a place tells it from a neighbour that said just the same, and places change.
  const double = all.find((other) => taken.has(other.part) && isDouble(best.traits, other.traits));
  const rival =
    double ??
    others.find(
      (other) =>
        best.overall - other.overall < MIN_LEAD ||
        (other.meaning > 0.3 && best.meaning - other.meaning < MIN_LEAD) ||
        (best.build - other.build < MIN_LEAD_IN_BUILD && best.place - other.place < 0.5),
    );
  return rival
    ? { refusal: `two candidates are close: ${describeNode(best.part)} and ${describeNode(rival.part)}` }
    : { part: best.part };
}

/** The parts that are the elements which stood beside it, so that one which remains is not taken for it. */
function takenBy(
  neighbours: readonly Fingerprint[],
  recorded: Fingerprint,
  candidates: readonly Candidate[],
): Set<SceneNode> {
  // Place counts last, since a neighbour moves up when an element is removed.
  const claimOf = (claimant: Fingerprint, { traits }: Candidate) => {
    const { meaning, build, place } = similarity(asNeighbour(claimant), asNeighbour(traits));
    return 2 * meaning + build + place / 100;
  };
  const claims = neighbours
    .flatMap((neighbour) =>
      candidates.map((candidate) => ({ neighbour, candidate, claim: claimOf(neighbour, candidate) })),
    )
    .filter(({ candidate, claim }) => claim >= claimOf(recorded, candidate))
    .sort((a, b) => b.claim - a.claim);
  const [taken, settled] = [new Set<SceneNode>(), new Set<Fingerprint>()];
  for (const { neighbour, candidate } of claims) {
    if (settled.has(neighbour) || taken.has(candidate.part)) continue;
    settled.add(neighbour);
    taken.add(candidate.part);
  }
  return taken;
}

/** Whether two elements say the same, whatever their looks and their places. */
function isDouble(a: Fingerprint, b: Fingerprint): boolean {
  return (
    a.name !== undefined &&
    (["role", "name", "testId", "id", "field", "href"] as const).every((trait) => a[trait] === b[trait])
  );
}

/** Whether an element still has something that an author gives to one element only. */
function sharesMark(recorded: Fingerprint, other: Fingerprint): boolean {
  const isKept = (trait: keyof Fingerprint) =>
    (recorded[trait]?.length ?? 0) > 2 && normalizeText(recorded[trait] ?? "") === normalizeText(other[trait] ?? "");
  return (["name", "testId", "id", "field", "href"] as const).some(isKept);
}
