import { isControl, type SceneNode } from "@yamkit/surface/scene";
import type { Fingerprint, Locator, Purpose } from "./binding.ts";

const GENERATED_NAMES = [
  // A counter or a hash: `row-17`
  /\d/,
  // React's `useId`: `:ra:`, `«ra»`, `_r_a_`
  /^[:«_]r\w*[:»_]$/,
  // A styling library's or a framework's own: `sc-bdVaJa`, `ng-star-inserted`
  /^(?:css|sc|jsx|svelte|ng)-/,
];

/** Classes that come and go as an element is used. */
const STATE_CLASS = /active|selected|focus|hover|open|show|disabled|checked|completed|dirty|valid|touched|pristine/i;

/** The locators that could find a node. A binding keeps all the preferred ones that are unique, or else the first such fallback. */
export interface Proposal {
  readonly preferred: readonly Locator[];
  readonly fallbacks: readonly Locator[];
}

/** Whether an id or a class is one that the next build or the next row will have otherwise. */
export function isGenerated(name: string): boolean {
  return GENERATED_NAMES.some((pattern) => pattern.test(name));
}

/** The locators for a node, best first. */
export function proposeLocators(node: SceneNode, fingerprint: Fingerprint, purpose: Purpose): Proposal {
  const { role, name } = fingerprint;
  const by = listLocatorsByKind(fingerprint);
  const marks = [...by.testId, ...by.id, ...by.field];
  const isText = !isControl(node) && node.value === undefined && node.children.length === 0;

  // A message that must be there, such as "Saved", is known by its words.
  if (isText && purpose === "presence" && name)
    return { preferred: by.name, fallbacks: [...by.nameInLandmark, ...withName(marks, name)] };
  // A text that is to be read, such as a total, is known by anything but its words.
  if (isText && purpose === "content") {
    const live = /status|alert/.test(role) ? [{ role }] : [];
    const places = [...by.column, ...live, ...by.class, ...by.follows, ...by.role];
    return { preferred: marks, fallbacks: [...places, ...by.name, ...by.nameInLandmark] };
  }

  const preferred = [...by.testId, ...by.name, ...by.label, ...by.id, ...by.field];
  const looks = [...by.icon, ...by.class, ...by.column, ...by.follows];
  if (name) return { preferred, fallbacks: [...by.nameInLandmark, ...withName(looks, name)] };
  // An empty name keeps an icon's locator from matching a control that has words.
  const fallbacks = [...looks, ...by.role];
  return { preferred, fallbacks: isControl(node) ? withName(fallbacks, "") : fallbacks };
}

function withName(locators: readonly Locator[], name: string): Locator[] {
  return locators.map((locator) => ({ ...locator, name }));
}

/** The locators of each kind that a fingerprint has the traits for. */
function listLocatorsByKind(fingerprint: Fingerprint) {
  const { role, name, label, icon, testId, id, field, follows, column, in: landmark } = fingerprint;
  return {
    testId: testId ? [{ testId }] : [],
    id: id && !isGenerated(id) ? [{ id }] : [],
    field: field ? [{ field }] : [],
    name: name ? [{ role, name }] : [],
    nameInLandmark: name && landmark ? [{ role, name, in: landmark }] : [],
    label: label && label !== name ? [{ label }] : [],
    icon: icon ? [{ role, icon }] : [],
    class: listStableClasses(fingerprint).map((each) => ({ role, class: each })),
    column: column ? [{ role, column }] : [],
    // "The Edit that follows Edit" would only mean the second one.
    follows: follows && follows !== name ? [{ role, follows }] : [],
    role: landmark ? [{ role }, { role, in: landmark }] : [{ role }],
  } satisfies Record<string, Locator[]>;
}

/** Each class that will last, and then all of those together. */
function listStableClasses(fingerprint: Fingerprint): string[] {
  const classes = fingerprint.class?.split(" ").filter((each) => !isGenerated(each) && !STATE_CLASS.test(each)) ?? [];
  return classes.length > 1 ? [...classes, classes.join(" ")] : classes;
}
