import { mention, type Part, type Scene } from "@yamkit/surface/scene";
import type { Binding, Fingerprint } from "./binding.ts";
import { likeness, wordsOf } from "./likeness.ts";
import { familyIn } from "./locate.ts";
import { fingerprintOf, inScope } from "./traits.ts";

const LEAST_LIKENESS = 0.4;
const LEAST_LEAD = 0.12;

/** An element with another meaning is another element, wherever it stands. Each group's words mean much the same. */
const MEANINGS = [
  "delete remove discard destroy erase trash clear",
  "cancel back close dismiss abort no reject decline",
  "save submit send confirm ok yes accept apply continue next create add",
  "pay buy purchase checkout",
].map((words) => words.split(" "));

/** The element that a broken binding meant, or why none can be told. */
export type Repair =
  { readonly part: Part; readonly refusal?: undefined } | { readonly part?: undefined; readonly refusal: string };

/** Finds an element by its fingerprint. It refuses rather than guess. With `keepsName`, the name is data, and must be the same. */
export function repair(binding: Binding, scene: Scene, { keepsName = false } = {}): Repair {
  const { fingerprint, neighbours = [] } = binding;
  const scored = inScope(familyIn(scene, fingerprint), binding, scene)
    .map((part) => ({ part, traits: fingerprintOf(part, scene) }))
    .map((candidate) => ({ ...candidate, ...likeness(fingerprint, candidate.traits) }));

  // Each element that stood beside it is matched first, so that one which remains is not taken for it.
  const taken = new Set<Part>();
  const claims = neighbours
    .flatMap((neighbour) =>
      scored.map((candidate) => ({ neighbour, candidate, claim: likeness(neighbour, candidate.traits) })),
    )
    .filter(
      ({ candidate, claim }) =>
        selfOf(claim) > selfOf(candidate) ||
        (selfOf(claim) === selfOf(candidate) && claim.overall >= candidate.overall),
    )
    .sort((a, b) => b.claim.overall - a.claim.overall);
  const settled = new Set<Fingerprint>();
  for (const { neighbour, candidate } of claims) {
    if (settled.has(neighbour) || taken.has(candidate.part)) continue;
    settled.add(neighbour);
    taken.add(candidate.part);
  }

  const [best, second] = scored
    .filter(
      ({ part, traits }) =>
        !taken.has(part) && (!keepsName || traits.name === fingerprint.name) && !contradicts(fingerprint, traits),
    )
    .sort((a, b) => b.overall - a.overall);
  if (!best || best.overall < LEAST_LIKENESS) return { refusal: "the element is gone: nothing new is enough like it" };
  if (second && best.overall - second.overall < LEAST_LEAD)
    return { refusal: `two candidates are close: ${mention(best.part)} and ${mention(second.part)}` };
  return { part: best.part };
}

/** Likeness apart from place, since a neighbour moves up when an element is removed. */
function selfOf({ meaning, build }: { meaning: number; build: number }): number {
  return 2 * meaning + build;
}

function contradicts(recorded: Fingerprint, other: Fingerprint): boolean {
  if ((recorded.type === "password") !== (other.type === "password")) return true;
  const [was = [], is = []] = [recorded, other].map(({ name }) =>
    MEANINGS.filter((group) => wordsOf(name).some((word) => group.includes(word))),
  );
  return was.length > 0 && is.length > 0 && !was.some((group) => is.includes(group));
}
