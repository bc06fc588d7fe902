import { parseFieldPath, type Range, type Step, stepsAfterItem, stepsAfterMember } from "./field-path.ts";
import { type Child, isContainer, type JsonText } from "./json-text.ts";

/** A path on its way through the JSON, with the steps that it has left. */
export interface Cursor {
  readonly path: string;
  readonly steps: readonly Step[];
}

/** The cursors at the outermost value. */
export function startCursors(paths: readonly string[]): Cursor[] {
  return paths.map((path) => ({ path, steps: parseFieldPath(path) }));
}

/** Whether a path has ended, and so takes all of the value that it is at. */
export function hasEnded({ steps }: Cursor): boolean {
  return steps.length === 0;
}

/** A cursor inside a child, or nothing if its path leads elsewhere. */
export function enterChild(cursor: Cursor, { key, position }: Child): Cursor | undefined {
  if (hasEnded(cursor)) return cursor;
  const steps =
    typeof key === "number" ? stepsAfterItem(cursor.steps, key) : stepsAfterMember(cursor.steps, key, position);
  return steps && { path: cursor.path, steps };
}

/** The range that paths take of a string. */
export function findRange(cursors: readonly Cursor[]): Range | undefined {
  return cursors.map(({ steps: [step] }) => step).find((step) => typeof step === "object");
}

/** Whether a value is null or an empty list, which a path may meet through no fault of its own. */
export function isEmpty({ text }: JsonText, start: number): boolean {
  return text.startsWith("null", start) || text.startsWith("[]", start);
}

/** Whether picking keeps anything of the value at an offset. */
export function isPicked(json: JsonText, start: number, cursors: readonly Cursor[]): boolean {
  if (cursors.length === 0) return false;
  if (cursors.some(hasEnded) || isContainer(json, start) || isEmpty(json, start)) return true;
  return json.text[start] === '"' && findRange(cursors) !== undefined;
}
