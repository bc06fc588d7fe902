import type { SurfaceElement } from "@yamkit/core";
import { isControl, Scene, type SceneNode } from "@yamkit/surface/scene";
import type { Binding, Fingerprint, Locator, Purpose } from "./binding.ts";
import { listFamily, filterByLocator } from "./locate.ts";
import { proposeLocators } from "./locators.ts";
import { inScope, proposeScopes, type Scope } from "./scope.ts";
import { isConfusable, looksAlike, similarity } from "./similarity.ts";
import { asNeighbour, takeFingerprint } from "./traits.ts";

/** The few that are most like an element are always kept. */
const MIN_NEIGHBOURS = 3;

/** More are kept if they could be taken for it, up to what leaves the file of bindings readable. */
const MAX_NEIGHBOURS = 20;

/** What a binding is made for. */
export interface Intent {
  readonly purpose: Purpose;
  /** The row, if the step itself names one. */
  readonly within?: Binding["within"];
  /** Values that the story supplies. A row is best known by one of them. */
  readonly supplied?: readonly string[];
}

/** A binding for a node: the locators that find it alone, and what healing needs. */
export function bind(node: SceneNode, scene: Scene, { purpose, within: given, supplied = [] }: Intent): Binding {
  const fingerprint = takeFingerprint(node, scene);
  const { preferred, fallbacks } = proposeLocators(node, fingerprint, purpose);
  const isUnique = createUniquenessTest(node, scene);
  const selectLocators = (scope: Scope) => {
    const unique = preferred.filter((locator) => isUnique(locator, scope));
    if (unique.length > 0) return unique;
    const fallback = fallbacks.find((locator) => isUnique(locator, scope));
    return fallback && [fallback];
  };

  const isGivenInPart = given !== undefined && inScope([node], { within: given }, scene).length === 0;
  const withinIsPartial = isGivenInPart ? true : undefined;
  const candidates = given === undefined ? proposeScopes(node, scene, supplied) : [given];
  const scopes = candidates.map((within): Scope => ({ within, withinIsPartial }));
  // Icons in one line have no row but the text nearest them, which changes as they come and go.
  const lastResort = { within: isIcon(node) ? given : candidates[0], withinIsPartial };
  const scope = scopes.find((each) => selectLocators(each)) ?? lastResort;

  const neighbours = selectNeighbours(node, scope, scene);
  return {
    // With no locator of its own, it gets one that will say at each run how many it matches.
    find: selectLocators(scope) ?? [...preferred, ...fallbacks].slice(0, 1),
    ...scope,
    fingerprint,
    neighbours: neighbours.length > 0 ? neighbours : undefined,
  };
}

function isIcon(node: SceneNode): boolean {
  return isControl(node) && !node.name;
}

/**
 * Gives a test of whether a locator finds a node and no other. For an icon it must also find nothing once that is gone.
 * Here "the button that follows Share" would pass to the second icon, so it is only a position:
 *
 *     <button>Share</button> <button class="icon"></button> <button class="icon"></button>
 */
function createUniquenessTest(node: SceneNode, scene: Scene): (locator: Locator, scope: Scope) => boolean {
  const family = listFamily(scene, node);
  let rest: Scene | undefined;
  return (locator, scope) => {
    const matches = inScope(filterByLocator(locator, family, scene), scope, scene);
    if (matches.length !== 1 || matches[0] !== node) return false;
    if (!isIcon(node)) return true;
    rest ??= removeNode(node, scene);
    return inScope(filterByLocator(locator, listFamily(rest, node), rest), scope, rest).length === 0;
  };
}

function removeNode({ id }: SceneNode, { view }: Scene): Scene {
  const remove = (elements: readonly SurfaceElement[] = []): SurfaceElement[] =>
    elements.filter((each) => each.id !== id).map((each) => ({ ...each, children: remove(each.children) }));
  return new Scene({ ...view, elements: remove(view.elements) });
}

/** The elements that healing must not take for a node: those most like it in its scope, and the other icons beside it. */
function selectNeighbours(node: SceneNode, scope: Scope, scene: Scene): Fingerprint[] {
  const family = listFamily(scene, node);
  const otherIcons = family.filter(
    (other) => other.parent === node.parent && !other.name && !looksAlike(other.attributes, node.attributes),
  );
  const others = new Set([...inScope(family, scope, scene), ...otherIcons]);
  others.delete(node);
  const fingerprint = takeFingerprint(node, scene);
  return [...others]
    .map((other) => takeFingerprint(other, scene))
    .map((other) => ({ other, ...similarity(fingerprint, other) }))
    .sort((a, b) => b.overall - a.overall)
    .filter((each, index) => index < MIN_NEIGHBOURS || isConfusable(each))
    .slice(0, MAX_NEIGHBOURS)
    .map(({ other }) => asNeighbour(other));
}
