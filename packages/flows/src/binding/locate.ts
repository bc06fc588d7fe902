import { isControl, describeNode, type SceneNode, normalizeText, quote, type Scene } from "@yamkit/surface/scene";
import type { Binding, Fingerprint, Locator } from "./binding.ts";
import { looksAlike } from "./similarity.ts";
import { isAnother } from "./meaning.ts";
import { inScope } from "./scope.ts";
import { familyOf, takeFingerprint } from "./traits.ts";

/** The outcome of looking for an element. */
export interface Search {
  readonly node?: SceneNode | undefined;
  /** Whether any way matched anything. */
  readonly isSeen: boolean;
  readonly isUnbound?: boolean;
  /** Each way, and what it matched. */
  readonly tried: readonly string[];
}

/** The parts that could stand in for one with this role. */
export function familyIn(scene: Scene, element: Pick<SceneNode, "role">): SceneNode[] {
  const family = familyOf(element);
  return scene.nodes.filter((part) => familyOf(part) === family);
}

/** Those of some parts that have all of a way's traits. */
export function matchesOf(way: Locator, parts: readonly SceneNode[], scene: Scene): SceneNode[] {
  const traits = Object.entries(way) as [keyof Locator, string][];
  return parts.filter((part) => {
    const fingerprint = takeFingerprint(part, scene);
    return traits.every(([trait, wanted]) =>
      trait === "class"
        ? wanted.split(" ").every((each) => fingerprint.class?.split(" ").includes(each))
        : normalizeText(fingerprint[trait] ?? "") === normalizeText(wanted),
    );
  });
}

/**
 * Finds a binding's element. The ways that match anything must agree on exactly one, so position never decides.
 * With `keepsName`, its name is data, and an element with another is not it.
 */
export function locate(binding: Binding, scene: Scene, { keepsName = false } = {}): Search {
  const { fingerprint } = binding;
  const all = familyIn(scene, fingerprint);
  const family = keepsName ? matchesOf({ name: fingerprint.name ?? "" }, all, scene) : all;
  const matches = binding.find.map((way) => inScope(matchesOf(way, family, scene), binding, scene));
  const [first = [], ...others] = matches.filter((parts) => parts.length > 0);
  const agreed = first.filter((part) => others.every((parts) => parts.includes(part)));
  const scope =
    binding.within === undefined
      ? ""
      : ` within ${[binding.within]
          .flat()
          .map((text) => quote(text))
          .join(" and ")}`;
  const tried = binding.find.map((way, index) => {
    const count = matches[index]?.length ?? 0;
    return `${describeLocator(way)}${scope}: ${count === 0 ? "no match" : count === 1 ? "1 match" : `${count} matches`}`;
  });
  if (first.length > 0 && agreed.length === 0) tried.push("The ways lead to different elements.");
  const part = agreed.length === 1 ? agreed[0] : undefined;
  if (part && isControl(part) && isSomethingElse(binding, takeFingerprint(part, scene)))
    return { isSeen: false, tried: [...tried, `The match is now ${describeNode(part)}, which is something else.`] };
  return { node: part, isSeen: first.length > 0, tried };
}

/** An icon has only its looks, so one that looks just as a neighbour did is that neighbour. */
function isSomethingElse({ fingerprint, neighbours = [] }: Binding, found: Fingerprint): boolean {
  const isBare = [found.name, found.id, found.testId, found.field].every((trait) => trait === undefined);
  const looksLike = (other: Fingerprint) => looksAlike(other, found);
  return isAnother(fingerprint, found) || (isBare && !looksLike(fingerprint) && neighbours.some(looksLike));
}

/** A way in words: `role "button", name "Save"`. */
export function describeLocator(way: Locator): string {
  return Object.entries(way)
    .filter(([, text]) => text !== "")
    .map(([trait, text]) => `${trait} ${quote(text)}`)
    .join(", ");
}
