import { fold } from "../spelling.ts";
import { parseFieldPath } from "./field-path.ts";
import { checkDepth, readChildren, compactJson, enclose, isContainer, type Span } from "./json-text.ts";

/** What is left of each path that has begun. */
type Begun = readonly (readonly string[])[];

/** Removes the given paths from compact JSON, wherever they begin and in any spelling, in JSON inside a string too. */
export function dropFields(text: string, paths: readonly string[]): string {
  const forbidden = paths.map(namesOf);
  const isComplete = (begun: Begun) => begun.some((names) => names.length === 0);
  const afterName = (begun: Begun, name: string): Begun =>
    isComplete(begun)
      ? begun
      : [...begun, ...forbidden].flatMap((names) => (names[0] === name || names[0] === "*" ? [names.slice(1)] : []));
  // A key such as `user[email]` or `user.email` is both one name and a path.
  const afterKey = (begun: Begun, key: string): Begun => [
    ...afterName(begun, fold(key)),
    ...(/[.[]/.test(key) ? (key.match(/[^.[\]]+/g) ?? []).filter(isName).map(fold).reduce(afterName, begun) : []),
  ];
  // In a list, `*` may stand for the item, or for any key of it.
  const afterItem = (begun: Begun): Begun => [
    ...begun,
    ...begun.flatMap((names) => (names[0] === "*" ? [names.slice(1)] : [])),
  ];

  const drop = (json: string, { start, end }: Span, begun: Begun, depth: number): string => {
    checkDepth(depth);
    if (!isContainer(json, start)) return dropInString(json.slice(start, end), begun, depth);
    const kept: string[] = [];
    for (const child of readChildren(json, start)) {
      const next = typeof child.key === "number" ? afterItem(begun) : afterKey(begun, child.key);
      if (!isComplete(next)) kept.push(child.label + drop(json, child, next, depth + 1));
    }
    return enclose(json[start], kept);
  };

  const dropInString = (value: string, begun: Begun, depth: number): string => {
    const inner = /^"(?:\s|\\[nrt])*[[{]/.test(value) ? compactJson(JSON.parse(value) as string) : undefined;
    if (inner === undefined) return value;
    const left = drop(inner, { start: 0, end: inner.length }, begun, depth + 1);
    return left === inner ? value : JSON.stringify(left);
  };

  return drop(text, { start: 0, end: text.length }, [], 0);
}

/** Whether text that has no fields to remove speaks of one. */
export function mentionsField(text: string, paths: readonly string[]): boolean {
  const folded = fold(text);
  return paths.some((path) => folded.includes(namesOf(path).findLast((name) => name !== "*") ?? ""));
}

const isName = (part: string) => !/^\d+$/.test(part);

function namesOf(path: string): string[] {
  return parseFieldPath(path).flatMap((step) => (typeof step !== "string" ? [] : step === "*" ? [step] : [fold(step)]));
}
