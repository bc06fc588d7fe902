import { isControl, isField, type SceneNode, type Scene } from "@yamkit/surface/scene";
import type { Purpose } from "./binding.ts";
import { wordsOf } from "./similarity.ts";
import { inScope } from "./scope.ts";
import { familyOf, takeFingerprint } from "./traits.ts";

const MAX_CANDIDATES = 20;

/** The last word of an element's name often says what it is. */
const KINDS: readonly (readonly [RegExp, RegExp])[] = [
  [/^button$/, /^(?:button|clickable)$/],
  [/^(?:field|input|textbox|textarea)$/, /^(?:textbox|searchbox|combobox|spinbutton|slider|field)$/],
  [/^box$/, /box$/],
  [/^(?:checkbox|toggle|switch)$/, /^(?:checkbox|switch)$/],
  [/^(?:dropdown|select|combobox)$/, /^(?:combobox|listbox)$/],
  [/^(?:heading|title)$/, /^heading$/],
  [/^(?:item|row)$/, /^(?:listitem|row|article|menuitem|treeitem|option)$/],
  [/^(?:text|message|label)$/, /^(?:text|status|alert|cell)$/],
];

/** What some words could mean. */
export interface Reading {
  /** Whether the words fit the candidates, or these are only the elements that the step could use. */
  readonly isMatch: boolean;
  readonly candidates: readonly SceneNode[];
}

/** The parts that a hand-written name fits best, in document order. */
export function findNodesNamed(
  name: string,
  scene: Scene,
  step: { purpose: Purpose; action?: string | undefined; within?: string | undefined },
): Reading {
  const all = wordsOf(name).filter((word) => !/^(?:the|a|an)$/.test(word));
  const last = all.at(-1) ?? "";
  const kind =
    KINDS.find(([word]) => word.test(last))?.[1] ??
    (scene.nodes.some(({ role }) => role === last) ? new RegExp(`^${last}$`) : undefined);
  const usable = inScope(
    scene.nodes.filter((part) => suits(part, step.action)),
    { within: step.within, withinIsPartial: true },
    scene,
  );
  const ofKind = kind ? usable.filter(({ role }) => kind.test(role)) : [];
  const words = kind ? all.slice(0, -1) : all;

  const attempts: [readonly SceneNode[], string[]][] = [
    [ofKind, words],
    [usable, all],
    [usable, words],
  ];
  for (const [parts, wanted] of attempts) {
    const fits = parts.map((part) =>
      wanted.length > 0 ? fitOf(wanted, part, scene, step.purpose) : Number(parts === ofKind),
    );
    const best = fits.reduce((most, fit) => Math.max(most, fit), 0);
    if (best > 0)
      return { isMatch: true, candidates: parts.filter((_, index) => fits[index] === best).slice(0, MAX_CANDIDATES) };
  }
  // In a row, the only checkbox is "the done checkbox".
  const isOnlyOne = ofKind.length === 1 && step.within !== undefined && ofKind[0]?.name === "";
  const others = ofKind.length > 0 ? ofKind : usable.filter((part) => step.purpose !== "action" || isControl(part));
  return { isMatch: isOnlyOne, candidates: others.slice(0, MAX_CANDIDATES) };
}

function suits(part: SceneNode, action: string | undefined): boolean {
  if (action === "fill" || action === "type" || action === "select") return isField(part);
  if (action === "check" || action === "uncheck") return familyOf(part) === "toggle";
  return part.role !== "options";
}

/** Higher is better, and 0 is no fit. */
function fitOf(words: readonly string[], part: SceneNode, scene: Scene, purpose: Purpose): number {
  const {
    name,
    label,
    icon,
    placeholder,
    title,
    testId,
    id,
    field,
    class: classes,
    follows,
    column,
  } = takeFingerprint(part, scene);
  const equals = (...texts: (string | undefined)[]) => texts.some((text) => wordsOf(text).join("") === words.join(""));
  const holds = (...texts: (string | undefined)[]) => words.every((word) => texts.flatMap(wordsOf).includes(word));
  const isBare = !isControl(part) && part.value === undefined;
  // What is read is the text after the label "Account number", and not that label.
  const isLabelled = (isBare ? purpose === "content" && part.children.length === 0 : !name) && equals(follows, column);
  const fits = [
    isLabelled || (isBare && purpose === "content" && equals(testId, id)),
    equals(name, label),
    equals(testId, id, field, icon, placeholder, title),
    holds(name, label),
    holds(name, label, icon, placeholder, title, testId, id, field, classes),
  ];
  const tier = fits.indexOf(true);
  return tier === -1 ? 0 : 2 * (fits.length - tier) + Number(purpose === "action" && isControl(part));
}
