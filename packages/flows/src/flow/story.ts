import type { ConfigContext } from "@yamkit/core/config";
import { didYouMean } from "@yamkit/core/internal";
import type { ArgumentsOf } from "@yamkit/surface";
import { findConditionFault } from "@yamkit/surface/scene";
import type { Bindings } from "../binding/binding.ts";
import { type Flow, KEYBOARD_STEPS, PAGE_STEPS, stepDetails, stepKinds } from "./schema.ts";

type Written = Exclude<Flow["steps"][number], string>;

/** What a step does, in the terms of the surface tools. Its texts are templates. */
export type StepAction =
  | {
      readonly kind: "act";
      readonly action: string;
      readonly value?: Written["with"];
      readonly to?: string | undefined;
    }
  | ({ readonly kind: "check"; readonly expected?: string | undefined } & Pick<
      ArgumentsOf<"check">,
      "that" | "find" | "not"
    >)
  | ({ readonly kind: "read"; readonly into: string } & Pick<ArgumentsOf<"read">, "what" | "name">)
  | ({ readonly kind: "request" } & NonNullable<Written["request"]>)
  | { readonly kind: "use"; readonly story: string; readonly with: Readonly<Record<string, unknown>> };

/** One step of a story. */
export type Step = StepAction & {
  readonly intent?: string | undefined;
  readonly element?: string | undefined;
  readonly within?: string | undefined;
  readonly timeoutMs?: number | undefined;
  /** Its file and line. */
  readonly place: string;
};

/** Something that a story is given. */
export interface Input {
  readonly type: "string" | "number" | "boolean" | "secret";
  readonly default?: string | undefined;
  readonly description?: string | undefined;
}

/** A flow with its bindings. */
export interface Story extends Pick<Flow, "description" | "baseUrl" | "open"> {
  readonly name: string;
  /** Its path under `flows/`, without the extension. */
  readonly id: string;
  readonly file: string;
  readonly tags: readonly string[];
  readonly inputs: Readonly<Record<string, Input>>;
  readonly outputs: NonNullable<Flow["outputs"]>;
  readonly steps: readonly Step[];
  readonly bindings: Bindings;
  readonly context: ConfigContext;
}

const NEEDS_WITH = ["fill", "select", "upload"];
const TAKES_WITH = [...NEEDS_WITH, ...KEYBOARD_STEPS, "call", "use", "act"];
const NEEDS_TEXT = ["navigate", "resize", "saveState"];

/** A step as it is written → a step, or what is wrong with it. */
export function stepOf(written: Written, place: string): Step | string {
  const keys = Object.keys(written);
  const known = [...Object.keys(stepKinds), ...Object.keys(stepDetails)];
  const unknown = keys.find((key) => !known.includes(key));
  const [kind, second] = keys.filter((key) => Object.hasOwn(stepKinds, key));
  if (
    unknown !== undefined &&
    typeof written.check === "object" &&
    ["not", "that", "expected", "element"].includes(unknown)
  )
    return `"${unknown}" belongs inside check. Indent it, or put it within the braces.`;
  if (unknown !== undefined && written[unknown] === null && kind)
    return `unknown key "${unknown}". If it is text after a comma, put that whole text in quotes.`;
  if (unknown !== undefined) return `unknown ${kind ? "key" : "step"} "${unknown}".${didYouMean(unknown, known)}`;
  if (!kind) return "this step does nothing. Give it an action such as click, fill or check.";
  if (second) return `one step cannot both ${kind} and ${second}. Start each with a dash.`;
  if (written.with === undefined ? NEEDS_WITH.includes(kind) : !TAKES_WITH.includes(kind))
    return `${kind} ${written.with === undefined ? "needs" : "takes no"} "with".`;
  if ((kind === "drag") !== (written.to !== undefined)) return 'drag and "to" go together.';

  const deed = deedOf(kind, written);
  if (typeof deed === "string") return deed;
  const step = { intent: written.intent, within: written.within, timeoutMs: written.timeoutMs, ...deed, place };
  return step.within !== undefined && step.element === undefined ? '"within" needs an element.' : step;
}

function deedOf(
  kind: string,
  written: Written,
): (StepAction & Pick<Step, "element" | "within" | "timeoutMs">) | string {
  const { check, read, request, use, act, with: value, to } = written;
  if (typeof check === "object")
    return findConditionFault(check, check.element !== undefined)?.concat(".") ?? { kind: "check", ...check };
  if (request) return { kind: "request", ...request };
  if (act) return { kind: "act", ...act, value };
  if (use !== undefined)
    return typeof value === "string" || Array.isArray(value)
      ? '"with" must name each input.'
      : { kind: "use", story: use, with: value ?? {} };
  if (read) {
    const { what = read.name === undefined ? "text" : "attribute" } = read;
    if (read.element === undefined && (what === "value" || what === "attribute")) return `${what} needs an element.`;
    return what === "attribute" && read.name === undefined
      ? 'attribute needs a "name".'
      : { kind: "read", ...read, what };
  }

  const text = typeof written[kind] === "string" ? written[kind] : undefined;
  if (PAGE_STEPS.some((each) => each === kind)) {
    const needsText = NEEDS_TEXT.includes(kind);
    if (text === undefined && needsText) return `${kind} needs a value.`;
    if (text === undefined || needsText || (kind === "accept" && !/^(?:false|no)$/i.test(text)))
      return { kind: "act", action: kind, value: text };
    return `${kind} can only be true. ${kind === "accept" ? "To say no, use dismiss." : "To leave it out, delete the step."}`;
  }
  const isValue =
    kind === "scroll"
      ? /^(?:up|down|left|right|top|bottom)$/.test(text ?? "")
      : KEYBOARD_STEPS.some((each) => each === kind);
  return isValue && value === undefined
    ? { kind: "act", action: kind, value: text }
    : { kind: "act", action: kind, element: text, value, to };
}

/** A step in a few words. It holds no input's value. */
export function labelOf(step: Step): string {
  const about = [step.element, step.within === undefined ? undefined : `within ${step.within}`];
  const parts =
    step.kind === "act"
      ? [
          step.action,
          ...about,
          /^(?:press|navigate|scroll)$/.test(step.action) && typeof step.value === "string" ? step.value : undefined,
        ]
      : step.kind === "check"
        ? ["check", ...about, step.find, step.not ? "not" : undefined, step.that, step.expected]
        : step.kind === "read"
          ? ["read", ...about, `into ${step.into}`]
          : step.kind === "use"
            ? ["use", step.story]
            : [step.method, step.path];
  return parts.filter((part) => part !== undefined).join(" ");
}
