import { fold } from "../spelling.ts";
import { parseFieldPath } from "./field-path.ts";
import { checkDepth, readChildren, compactJson, enclose, isContainer, type Span } from "./json-text.ts";

/** The names that are left of each forbidden path that has begun: inside `user`, `user.email` has `email` left. */
type Begun = readonly (readonly string[])[];

/** A JSON string whose text starts as an object or a list does. */
const JSON_IN_STRING = /^"(?:\s|\\[nrt])*[[{]/;

/** Removes the given paths from compact JSON, wherever they begin and in any spelling, in JSON inside a string too. */
export function dropFields(text: string, paths: readonly string[]): string {
  const forbidden = paths.map(parseNames);
  const afterName = (begun: Begun, name: string): Begun =>
    isComplete(begun) ? begun : advance([...begun, ...forbidden], name);
  // A key such as `user[email]` or `user.email` is both one name and a path.
  const afterKey = (begun: Begun, key: string): Begun => {
    const asName = afterName(begun, fold(key));
    return /[.[]/.test(key) ? [...asName, ...splitKey(key).reduce(afterName, begun)] : asName;
  };
  // In a list, `*` may stand for the item, or for any key of it.
  const afterItem = (begun: Begun): Begun => [...begun, ...advance(begun, "*")];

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
    const inner = JSON_IN_STRING.test(value) ? compactJson(JSON.parse(value) as string) : undefined;
    if (inner === undefined) return value;
    const left = drop(inner, { start: 0, end: inner.length }, begun, depth + 1);
    return left === inner ? value : JSON.stringify(left);
  };

  return drop(text, { start: 0, end: text.length }, [], 0);
}

/** Whether text that has no fields to remove speaks of one. */
export function mentionsField(text: string, paths: readonly string[]): boolean {
  const folded = fold(text);
  return paths.some((path) => folded.includes(parseNames(path).findLast((name) => name !== "*") ?? ""));
}

function isComplete(begun: Begun): boolean {
  return begun.some((names) => names.length === 0);
}

/** The paths that go on with a name, each without that name. */
function advance(paths: Begun, name: string): Begun {
  return paths.filter((names) => names[0] === name || names[0] === "*").map((names) => names.slice(1));
}

/** The folded names in a key, without its indexes: `users[0].email` gives `users` and `email`. */
function splitKey(key: string): string[] {
  const segments = key.match(/[^.[\]]+/g) ?? [];
  return segments.filter((segment) => !/^\d+$/.test(segment)).map(fold);
}

/** The folded names in a path, without its ranges. Folding keeps a `*`. */
function parseNames(path: string): string[] {
  return parseFieldPath(path)
    .filter((step) => typeof step === "string")
    .map(fold);
}
