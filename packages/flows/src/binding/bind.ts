import { identityOf, isControl, isRow, type Part, plainly, type Scene } from "@yamkit/surface/scene";
import type { Binding, Fingerprint, Purpose, Way } from "./binding.ts";
import { likeness } from "./likeness.ts";
import { familyIn, matchesOf } from "./locate.ts";
import { contextOf, fingerprintOf, inScope } from "./traits.ts";

/** The few that are most like an element are always kept, and more if they are built as it is. */
const NEIGHBOURS = { least: 3, most: 20, leastBuild: 0.6 };

/** Counters and hashes, which the next build or the next row will have otherwise. */
const GENERATED = /\d|^[:«_]r\w*[:»_]$|^(?:css|sc|jsx|svelte|ng)-/;

/** Classes that come and go as an element is used. */
const STATE = /active|selected|focus|hover|open|show|disabled|checked|completed|dirty|valid|touched|pristine/i;

/** What a binding is made for. */
export interface Intent {
  readonly purpose: Purpose;
  /** The row, if the step itself names one. */
  readonly within?: Binding["within"];
  /** Values that the story supplies. A row is best known by one of them. */
  readonly supplied?: readonly string[];
}

/** A binding for a part: every way in which it is unique, and what healing needs. */
export function bind(part: Part, scene: Scene, { purpose, within: given, supplied = [] }: Intent): Binding {
  const fingerprint = fingerprintOf(part, scene);
  const family = familyIn(scene, part);
  const tiers = waysFor(part, fingerprint, purpose);
  const uniqueWays = (within: Binding["within"], withinIsPartial?: boolean) => {
    const isUnique = (way: Way) => {
      const [only, other] = inScope(matchesOf(way, family, scene), { within, withinIsPartial }, scene);
      return only === part && !other;
    };
    return tiers
      .map((ways, tier) => ways.filter(isUnique).slice(0, tier === 0 ? undefined : 1))
      .find((ways) => ways.length > 0);
  };

  const withinIsPartial = (given !== undefined && inScope([part], { within: given }, scene).length === 0) || undefined;
  const scopes = given === undefined ? scopesFor(part, scene, supplied) : [given];
  const within =
    scopes[
      Math.max(
        0,
        scopes.findIndex((scope) => uniqueWays(scope, withinIsPartial)),
      )
    ];
  // Icons in one line have no row but the text nearest them, which changes as they come and go.
  const icons = family.filter(
    ({ parent, name, attributes }) => parent === part.parent && !name && attributes.class !== part.attributes.class,
  );
  const others = [...new Set([...inScope(family, { within, withinIsPartial }, scene), ...icons])].filter(
    (other) => other !== part,
  );
  const neighbours = others
    .map((other) => fingerprintOf(other, scene))
    .map((other) => ({ other, ...likeness(fingerprint, other) }))
    .sort((a, b) => b.overall - a.overall)
    .filter(
      ({ build, meaning }, index) =>
        index < NEIGHBOURS.least || build >= NEIGHBOURS.leastBuild || (meaning > 0.3 && meaning < 1),
    )
    .slice(0, NEIGHBOURS.most)
    .map(({ other: { path: _path, in: _in, precedes: _precedes, ...traits } }) => traits);
  return {
    // With no way of its own, it gets one that will say at each run how many it matches.
    find: uniqueWays(within, withinIsPartial) ?? tiers.flat().slice(0, 1),
    within,
    withinIsPartial,
    fingerprint,
    neighbours: neighbours.length > 0 ? neighbours : undefined,
  };
}

/** The ways that could find a part: first those that are all kept, then fallbacks of which one is. */
function waysFor(
  part: Part,
  { role, name, label, testId, id, field, follows, column, in: landmark, ...traits }: Fingerprint,
  purpose: Purpose,
): Way[][] {
  const isContent = !isControl(part) && part.value === undefined && part.children.length === 0;
  const named = [name && { role, name }, name && landmark && { role, name, in: landmark }];
  const classes = traits.class?.split(" ").filter((each) => !GENERATED.test(each) && !STATE.test(each)) ?? [];
  const marks = [testId && { testId }, id && !GENERATED.test(id) && { id }, field && { field }];
  const looks = [
    ...classes.map((each) => ({ role, class: each })),
    classes.length > 1 && { role, class: classes.join(" ") },
  ];
  // To follow one's twin is only a position.
  const places = [column && { role, column }, follows && follows !== name && { role, follows }];
  const bare = [{ role }, landmark && { role, in: landmark }];

  const tiers =
    isContent && purpose === "presence" && name
      ? [[named[0]], [named[1], ...marks.map((mark) => mark && { ...mark, name })]]
      : isContent && purpose === "content"
        ? [marks, [places[0], /status|alert/.test(role) && { role }, ...looks, places[1], ...bare, ...named]]
        : [
            [marks[0], named[0], label && label !== name && { label }, marks[1], marks[2]],
            name
              ? [named[1], ...[...looks, ...places].map((way) => way && { ...way, name })]
              : [...looks, ...places, ...bare].map((way) => way && (isControl(part) ? { ...way, name: "" } : way)),
          ];
  return tiers.map((ways) =>
    ways.filter((way): way is Exclude<typeof way, string | false | undefined> => typeof way === "object"),
  );
}

/** What `within` could be, best first. A part in a series is known by its row, unless its own name is enough. */
function scopesFor(part: Part, scene: Scene, supplied: readonly string[]): Binding["within"][] {
  const { group, isBinding } = identityOf(part, scene);
  const isSupplied = (text: string) =>
    supplied.some((value) => value.length > 1 && plainly(text).includes(plainly(value)));
  const rank = (text: string) => (isSupplied(text) ? 0 : /\p{L}/u.test(text) ? 1 : 2);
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
