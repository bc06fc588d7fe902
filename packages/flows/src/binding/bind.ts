import type { SurfaceElement } from "@yamkit/core";
import { identityOf, isControl, isRow, type SceneNode, normalizeText, Scene } from "@yamkit/surface/scene";
import type { Binding, Purpose, Locator } from "./binding.ts";
import { isConfusable, similarity, looksAlike } from "./similarity.ts";
import { familyIn, matchesOf } from "./locate.ts";
import { contextOf, inScope } from "./scope.ts";
import { asNeighbour, takeFingerprint } from "./traits.ts";
import { GENERATED, waysFor } from "./locators.ts";

/** The few that are most like an element are always kept, and more if they could be taken for it. */
const NEIGHBOURS = { least: 3, most: 20 };

/** What a binding is made for. */
export interface Intent {
  readonly purpose: Purpose;
  /** The row, if the step itself names one. */
  readonly within?: Binding["within"];
  /** Values that the story supplies. A row is best known by one of them. */
  readonly supplied?: readonly string[];
}

/** A binding for a part: every way in which it is unique, and what healing needs. */
export function bind(part: SceneNode, scene: Scene, { purpose, within: given, supplied = [] }: Intent): Binding {
  const fingerprint = takeFingerprint(part, scene);
  const family = familyIn(scene, part);
  const tiers = waysFor(part, fingerprint, purpose);
  const isIcon = isControl(part) && !part.name;
  let rest: Scene | undefined;
  const uniqueWays = (within: Binding["within"], withinIsPartial?: boolean) => {
    const isUnique = (way: Locator) => {
      const matchesIn = (parts: readonly SceneNode[], where: Scene) =>
        inScope(matchesOf(way, parts, where), { within, withinIsPartial }, where);
      const [only, other] = matchesIn(family, scene);
      if (only !== part || other) return false;
      if (!isIcon) return true;
      // If the next icon would match once this one had gone, the way is only a position.
      rest ??= sceneWithout(part, scene);
      return matchesIn(familyIn(rest, part), rest).length === 0;
    };
    return tiers
      .map((ways, tier) => ways.filter(isUnique).slice(0, tier === 0 ? undefined : 1))
      .find((ways) => ways.length > 0);
  };

  const withinIsPartial = (given !== undefined && inScope([part], { within: given }, scene).length === 0) || undefined;
  const scopes = given === undefined ? scopesFor(part, scene, supplied) : [given];
  const telling = scopes.findIndex((scope) => uniqueWays(scope, withinIsPartial));
  const within = telling === -1 && isIcon ? given : scopes[Math.max(0, telling)];
  // Icons in one line have no row but the text nearest them, which changes as they come and go.
  const icons = family.filter(
    (other) => other.parent === part.parent && !other.name && !looksAlike(other.attributes, part.attributes),
  );
  const others = [...new Set([...inScope(family, { within, withinIsPartial }, scene), ...icons])].filter(
    (other) => other !== part,
  );
  const neighbours = others
    .map((other) => takeFingerprint(other, scene))
    .map((other) => ({ other, ...similarity(fingerprint, other) }))
    .sort((a, b) => b.overall - a.overall)
    .filter((each, index) => index < NEIGHBOURS.least || isConfusable(each))
    .slice(0, NEIGHBOURS.most)
    .map(({ other }) => asNeighbour(other));
  return {
    // With no way of its own, it gets one that will say at each run how many it matches.
    find: uniqueWays(within, withinIsPartial) ?? tiers.flat().slice(0, 1),
    within,
    withinIsPartial,
    fingerprint,
    neighbours: neighbours.length > 0 ? neighbours : undefined,
  };
}

function sceneWithout({ id }: SceneNode, { view }: Scene): Scene {
  const without = (elements: readonly SurfaceElement[] = []): SurfaceElement[] =>
    elements.filter((each) => each.id !== id).map((each) => ({ ...each, children: without(each.children) }));
  return new Scene({ ...view, elements: without(view.elements) });
}

/** What `within` could be, best first. A part in a series is known by its row, unless its own name is enough. */
function scopesFor(part: SceneNode, scene: Scene, supplied: readonly string[]): Binding["within"][] {
  const { group, isBinding } = identityOf(part, scene);
  const isSupplied = (text: string) =>
    supplied.some((value) => value.length > 1 && normalizeText(text).includes(normalizeText(value)));
  // A card's heading outlasts its badge and its price.
  const isHeading = (text: string) =>
    scene.within(group ?? part).some(({ role, name }) => role === "heading" && name === text);
  const rank = (text: string) => [isSupplied(text), isHeading(text), /\p{L}/u.test(text), true].indexOf(true);
  const texts = [...new Set(isBinding ? contextOf(part, scene) : [])].slice(0, 8).sort((a, b) => rank(a) - rank(b));
  const rows = [...texts, ...texts.flatMap((first, index) => texts.slice(index + 1).map((second) => [first, second]))];

  const hasOtherRows = group?.parent?.children.some((other) => other !== group && isRow(other)) === true;
  const isKnownByName = isControl(part) && part.name !== "" && scene.alike(part).length === 1 && hasOtherRows;
  const isInRow =
    (group !== undefined && isRow(group) && !isKnownByName) ||
    (texts[0] !== undefined && isSupplied(texts[0]) && !isKnownByName);
  const hasOwnMark = [part.attributes.id, part.attributes.name, part.attributes.testid].some(
    (mark) => mark && !GENERATED.test(mark),
  );
  const isInSeries =
    isInRow ||
    (isBinding &&
      !hasOwnMark &&
      scene.alike(part).some((twin) => twin !== part && twin.attributes.class === part.attributes.class));
  return isInSeries ? [...rows, undefined] : [undefined, ...rows];
}
