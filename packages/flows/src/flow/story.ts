import type { ConfigContext } from "@yamkit/core/config";
import type { PointerOptions, VerbArguments } from "@yamkit/surface";
import type { Bindings } from "../binding/binding.ts";
import type { Flow, WrittenStep } from "./schema.ts";

/** What a step does, in the terms of the surface tools. Its texts are templates. */
export type StepAction =
  | ({
      readonly kind: "act";
      readonly action: string;
      readonly value?: WrittenStep["with"];
      readonly to?: string | undefined;
    } & PointerOptions)
  | ({ readonly kind: "check"; readonly expected?: string | undefined } & Pick<
      VerbArguments<"check">,
      "that" | "find" | "not"
    >)
  | ({ readonly kind: "read"; readonly into: string } & Pick<VerbArguments<"read">, "what" | "name">)
  | ({ readonly kind: "request" } & NonNullable<WrittenStep["request"]>)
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

/** The actions whose value says what they do, and is nothing that a user typed. */
const SHOWS_ITS_VALUE = ["press", "navigate", "scroll"];

/** The names of a step's elements: its own, and where a drag ends. */
export function listElements(step: Step): string[] {
  const dropTarget = step.kind === "act" ? step.to : undefined;
  return [step.element, dropTarget].filter((name) => name !== undefined);
}

/** A step in a few words. It holds no input's value. */
export function describeStep(step: Step): string {
  return listWords(step)
    .filter((word) => word !== undefined)
    .join(" ");
}

function listWords(step: Step): (string | undefined)[] {
  const target = [step.element, step.within === undefined ? undefined : `within ${step.within}`];
  switch (step.kind) {
    case "act": {
      const { action, value } = step;
      return [action, ...target, SHOWS_ITS_VALUE.includes(action) && typeof value === "string" ? value : undefined];
    }
    case "check":
      return ["check", ...target, step.find, step.not ? "not" : undefined, step.that, step.expected];
    case "read":
      return ["read", ...target, `into ${step.into}`];
    case "use":
      return ["use", step.story];
    case "request":
      return [step.method, step.path];
  }
}
