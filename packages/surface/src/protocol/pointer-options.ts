// `modifiers`, `at` and `by`: the arguments that say how the pointer does an action.
import type { SurfaceAction } from "@yamkit/core";
import type { Step } from "./arguments.ts";
import { findModifier } from "./chords.ts";

const POINTER_OPTIONS = ["modifiers", "at", "by"] as const;

/** The name of one of those arguments. */
export type PointerOption = (typeof POINTER_OPTIONS)[number];

/** Those arguments, as a caller gives them. */
export type PointerOptions = Pick<Step, PointerOption>;

/** The options that a step gives, and no other keys. Models fill unused ones with `[]`. */
export function pickPointerOptions(step: PointerOptions): PointerOptions {
  return Object.fromEntries(listPointerOptions(step).map((name) => [name, step[name]]));
}

/** The names of the options that a step gives. */
export function listPointerOptions(step: PointerOptions): PointerOption[] {
  return POINTER_OPTIONS.filter((name) => step[name]?.length);
}

/** What is wrong with a step's options, in words that follow the name of its action. */
export function findPointerFault(step: PointerOptions, allowed: readonly PointerOption[] = []): string | undefined {
  const unused = listPointerOptions(step).find((name) => !allowed.includes(name));
  if (unused) return `takes no "${unused}"`;
  const { modifiers, at, by } = pickPointerOptions(step);
  if (modifiers && !modifiers.every(findModifier)) return "takes only Control, Alt, Shift and Meta as modifiers";
  if (at && (at.length !== 2 || at.some((pixels) => pixels < 0)))
    return 'takes "at" as [x, y], in pixels from the top left of its element';
  if (by && by.length !== 2) return 'takes "by" as [dx, dy], in pixels';
  return undefined;
}

/** Valid options, as an adapter gets them. */
export function parsePointerOptions(step: PointerOptions): Pick<SurfaceAction, PointerOption> {
  const { modifiers, at, by } = pickPointerOptions(step);
  const toPoint = ([x = 0, y = 0]: readonly number[]) => ({ x, y });
  return {
    modifiers: modifiers?.flatMap((name) => findModifier(name) ?? []),
    at: at && toPoint(at),
    by: by && toPoint(by),
  };
}
