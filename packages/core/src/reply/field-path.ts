/** A run of a list's items, or of a text's characters. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** A key, `*` for any key, or a range. */
export type Step = string | Range;

/** Reads `items.id`, `items[].id`, `items[3]` or `items[100:200].id`. */
export function parseFieldPath(text: string): Step[] {
  const steps = text
    .trim()
    .replace(/^\$(?=[.[])/, "")
    .matchAll(/\[(\d*)(:?)(\d*)\]|\[\*\]|[^.[]+|\[/g);
  return [...steps].flatMap(([step, from, colon, to]): Step[] => {
    if (step === "[]" || step === "[*]") return [];
    if (from === undefined) return [step];
    return [{ from: Number(from), to: colon ? Number(to || Infinity) : Number(from) + 1 }];
  });
}

/** The steps that are left after a member's name, or nothing if they lead elsewhere. A name may itself hold dots. */
export function stepsAfter(steps: readonly Step[], name: string): readonly Step[] | undefined {
  if (steps[0] === name || steps[0] === "*") return steps.slice(1);
  if (!name.includes(".")) return undefined;
  const parts = name.split(".");
  return parts.every((part, index) => steps[index] === part) ? steps.slice(parts.length) : undefined;
}

/** The steps that are left after a list's item. A path that names no item reaches all of them. */
export function stepsAfterItem(steps: readonly Step[], index: number): readonly Step[] | undefined {
  const [step] = steps;
  if (typeof step === "object") return index >= step.from && index < step.to ? steps.slice(1) : undefined;
  if (step !== undefined && /^\d+$/.test(step)) return Number(step) === index ? steps.slice(1) : undefined;
  return step === "*" ? steps.slice(1) : steps;
}

/** The steps that are left after an object's member, which a range of several reaches by its position. */
export function stepsAfterMember(steps: readonly Step[], name: string, position: number): readonly Step[] | undefined {
  const [step] = steps;
  return typeof step === "object" && step.to - step.from > 1
    ? stepsAfterItem(steps, position)
    : stepsAfter(steps, name);
}

/** Writes steps so that `parseFieldPath` reads them back, or gives nothing if a name cannot be written. */
export function formatFieldPath(steps: readonly Step[]): string | undefined {
  if (steps.some((step) => typeof step === "string" && !/^[^[\s.][^[]*$/.test(step))) return undefined;
  const parts = steps.map((step) => {
    if (typeof step === "string") return `.${step}`;
    return step.to === step.from + 1 ? `[${step.from}]` : `[${step.from}:${step.to === Infinity ? "" : step.to}]`;
  });
  return parts.join("").replace(/^\./, "");
}
