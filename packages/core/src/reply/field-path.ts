/** A run of a list's items, or of a text's characters. */
export interface Range {
  readonly from: number;
  readonly to: number;
  /** It is written `[3]`, which names an item of a list. `[3:4]` also reaches a member of an object. */
  readonly isIndex?: boolean;
}

/** A key, `*` for any key, or a range. */
export type Step = string | Range;

/** The pieces of a path. The first that fits wins. */
const STEP = new RegExp(
  [
    String.raw`\[(\d*)(:?)(\d*)\]`, // [3], [100:200] or []
    String.raw`\[\*\]`,
    "[^.[]+", // a name
    String.raw`\[`, // a stray bracket, which is read as a name
  ].join("|"),
  "g",
);

/** The `$` that a JSONPath starts with. */
const ROOT = /^\$(?=[.[])/;

/** A name that `parseFieldPath` reads back: it has no bracket, and starts with neither a space nor a dot. */
const WRITABLE_NAME = /^[^[\s.][^[]*$/;

/** Reads `items.id`, `items[].id`, `items[3]` or `items[100:200].id`. */
export function parseFieldPath(text: string): Step[] {
  const steps: Step[] = [];
  for (const [step, from, colon, to] of text.trim().replace(ROOT, "").matchAll(STEP)) {
    // A path reaches every item of a list anyway.
    if (step === "[]" || step === "[*]") continue;
    if (from === undefined) steps.push(step);
    else if (colon) steps.push({ from: Number(from), to: to ? Number(to) : Infinity });
    else steps.push({ from: Number(from), to: Number(from) + 1, isIndex: true });
  }
  return steps;
}

/** The steps that are left after a member's name, or nothing if they lead elsewhere. A name may itself hold dots. */
function stepsAfter(steps: readonly Step[], name: string): readonly Step[] | undefined {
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

/** The steps that are left after an object's member, which a range reaches by its position. */
export function stepsAfterMember(steps: readonly Step[], name: string, position: number): readonly Step[] | undefined {
  const [step] = steps;
  return typeof step === "object" && !step.isIndex ? stepsAfterItem(steps, position) : stepsAfter(steps, name);
}

/** Writes steps so that `parseFieldPath` reads them back, or gives nothing if a name cannot be written. */
export function formatFieldPath(steps: readonly Step[]): string | undefined {
  if (steps.some((step) => typeof step === "string" && !WRITABLE_NAME.test(step))) return undefined;
  const parts = steps.map((step) => {
    if (typeof step === "string") return `.${step}`;
    if (step.isIndex) return `[${step.from}]`;
    return step.to === Infinity ? `[${step.from}:]` : `[${step.from}:${step.to}]`;
  });
  return parts.join("").replace(/^\./, "");
}
