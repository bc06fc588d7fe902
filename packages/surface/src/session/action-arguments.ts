import { SurfaceError } from "@yamkit/core";
import type { Step } from "../tools/arguments.ts";

type Use = "required" | "optional" | "unused";

/** What each built-in action does with `ref` and `value`. An adapter checks the arguments of its own actions. */
const USES = new Map<string, { readonly ref: Use; readonly value: Use }>([
  ["click", { ref: "required", value: "unused" }],
  ["doubleClick", { ref: "required", value: "unused" }],
  ["rightClick", { ref: "required", value: "unused" }],
  ["hover", { ref: "required", value: "unused" }],
  ["check", { ref: "required", value: "unused" }],
  ["uncheck", { ref: "required", value: "unused" }],
  ["select", { ref: "required", value: "required" }],
  ["drag", { ref: "required", value: "required" }],
  ["upload", { ref: "required", value: "required" }],
  ["call", { ref: "required", value: "optional" }],
  ["fill", { ref: "optional", value: "required" }],
  ["type", { ref: "optional", value: "required" }],
  ["press", { ref: "optional", value: "required" }],
  ["scroll", { ref: "optional", value: "optional" }],
  ["closeTab", { ref: "optional", value: "unused" }],
  ["navigate", { ref: "unused", value: "required" }],
  ["resize", { ref: "unused", value: "required" }],
  ["saveState", { ref: "unused", value: "required" }],
  ["accept", { ref: "unused", value: "optional" }],
  ["dismiss", { ref: "unused", value: "unused" }],
  ["back", { ref: "unused", value: "unused" }],
  ["forward", { ref: "unused", value: "unused" }],
  ["reload", { ref: "unused", value: "unused" }],
]);

/** Whether an action does anything with a value. */
export function takesValue(action: string): boolean {
  return USES.get(action)?.value !== "unused";
}

/** Refuses a step that lacks an argument, or has one that its action would ignore. Models fill unused ones with "". */
export function checkArguments({ action, ref, value }: Step): void {
  const uses = USES.get(action);
  const refuse = (problem: string) => new SurfaceError("INVALID_ARGUMENT", `${action} ${problem}.`);
  if (uses?.ref === "required" && !ref) throw refuse("needs a ref");
  if (uses?.ref === "unused" && ref) throw refuse("takes no ref");
  if (uses?.value === "required" && value === undefined) throw refuse("needs a value");
  if (uses?.value === "unused" && value !== undefined && value !== "") throw refuse("takes no value");
}
