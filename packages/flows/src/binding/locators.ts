import { isControl, type SceneNode } from "@yamkit/surface/scene";
import type { Fingerprint, Purpose, Locator } from "./binding.ts";

/** Counters and hashes, which the next build or the next row will have otherwise. */
export const GENERATED = /\d|^[:«_]r\w*[:»_]$|^(?:css|sc|jsx|svelte|ng)-/;

/** Classes that come and go as an element is used. */
const STATE = /active|selected|focus|hover|open|show|disabled|checked|completed|dirty|valid|touched|pristine/i;

/** The ways that could find a part. All the unique ones of the first list are kept, or else the first such fallback. */
export function waysFor(
  part: SceneNode,
  fingerprint: Fingerprint,
  purpose: Purpose,
): [preferred: Locator[], fallbacks: Locator[]] {
  const { role, name } = fingerprint;
  const by = waysOf(fingerprint);
  const marks = [...by.testId, ...by.id, ...by.field];
  const named = (ways: readonly Locator[], text = "") => ways.map((way) => ({ ...way, name: text }));

  const isText = !isControl(part) && part.value === undefined && part.children.length === 0;
  // A message is known by its words, and a value by anything else.
  if (isText && purpose === "presence" && name) return [by.name, [...by.nameInLandmark, ...named(marks, name)]];
  if (isText && purpose === "content") {
    const live = /status|alert/.test(role) ? [{ role }] : [];
    return [marks, [...by.column, ...live, ...by.class, ...by.follows, ...by.role, ...by.name, ...by.nameInLandmark]];
  }

  const preferred = [...by.testId, ...by.name, ...by.label, ...by.id, ...by.field];
  const looks = [...by.icon, ...by.class, ...by.column, ...by.follows];
  if (name) return [preferred, [...by.nameInLandmark, ...named(looks, name)]];
  return [preferred, isControl(part) ? named([...looks, ...by.role]) : [...looks, ...by.role]];
}

/** The ways of each kind that a fingerprint has the traits for. */
function waysOf({ role, name, label, testId, id, field, follows, column, in: landmark, ...traits }: Fingerprint) {
  const classes = traits.class?.split(" ").filter((each) => !GENERATED.test(each) && !STATE.test(each)) ?? [];
  return {
    testId: testId ? [{ testId }] : [],
    id: id && !GENERATED.test(id) ? [{ id }] : [],
    field: field ? [{ field }] : [],
    name: name ? [{ role, name }] : [],
    nameInLandmark: name && landmark ? [{ role, name, in: landmark }] : [],
    label: label && label !== name ? [{ label }] : [],
    icon: traits.icon ? [{ role, icon: traits.icon }] : [],
    class: [...classes, ...(classes.length > 1 ? [classes.join(" ")] : [])].map((each) => ({ role, class: each })),
    column: column ? [{ role, column }] : [],
    // "The Edit that follows Edit" would only mean the second one.
    follows: follows && follows !== name ? [{ role, follows }] : [],
    role: [{ role }, ...(landmark ? [{ role, in: landmark }] : [])],
  } satisfies Record<string, Locator[]>;
}
