import { fold } from "../spelling.ts";
import { parseFieldPath, type Step, stepsAfter, stepsAfterItem } from "./field-path.ts";
import { childrenOf, enclose, isContainer, type Span } from "./json-text.ts";

const MOST_NAMES_OFFERED = 40;

/** What is left of a JSON text after picking. */
export interface Picked {
  readonly json: string;
  /** Each path that led nowhere, with the names that it could have taken where it stopped. */
  readonly misses: ReadonlyMap<string, ReadonlySet<string>>;
  /** Where each list or text that was picked by a range now begins, by its path without indexes. */
  readonly offsets: ReadonlyMap<string, number>;
}

interface Cursor {
  readonly path: string;
  readonly steps: readonly Step[];
}

/** Keeps only the given paths of compact JSON. */
export function pickFields(json: string, paths: readonly string[]): Picked {
  const misses = new Map(paths.map((path) => [path, { stepsLeft: Infinity, names: new Set<string>() }]));
  const offsets = new Map<string, number>();

  const offer = ({ path, steps }: Cursor, name: string) => {
    const miss = misses.get(path);
    if (!miss || steps.length > miss.stepsLeft) return;
    if (steps.length < miss.stepsLeft) misses.set(path, { stepsLeft: steps.length, names: new Set([name]) });
    else if (miss.names.size < MOST_NAMES_OFFERED) miss.names.add(name);
  };

  const pick = ({ start, end }: Span, cursors: readonly Cursor[], place: string): string | undefined => {
    const isEmpty = end - start === 2 && json[start] === "[";
    // A null or an empty list on the way is the answer, and no fault of the path.
    if (cursors.some(({ steps }) => steps.length === 0) || json[start] === "n" || isEmpty) {
      for (const { path } of cursors) misses.delete(path);
      return json.slice(start, end);
    }
    const ranges = cursors.flatMap(({ steps: [step] }) => (typeof step === "object" ? [step] : []));
    const [range] = ranges;
    if (range && ranges.length === cursors.length) offsets.set(place, Math.min(...ranges.map(({ from }) => from)));
    if (range && json[start] === '"') {
      for (const { path } of cursors) misses.delete(path);
      return JSON.stringify((JSON.parse(json.slice(start, end)) as string).slice(range.from, range.to));
    }
    if (!isContainer(json, start)) return undefined;

    const kept: string[] = [];
    for (const child of childrenOf(json, start)) {
      const { key } = child;
      const next: Cursor[] = [];
      for (const cursor of cursors) {
        const steps = typeof key === "number" ? stepsAfterItem(cursor.steps, key) : stepsAfter(cursor.steps, key);
        if (steps) next.push({ path: cursor.path, steps });
        else if (typeof key === "string") offer(cursor, key);
      }
      const value =
        next.length > 0
          ? pick(child, next, typeof key === "number" ? `${place}[]` : place ? `${place}.${key}` : key)
          : undefined;
      if (value !== undefined) kept.push(child.label + value);
    }
    return enclose(json[start], kept);
  };

  const picked = pick(
    { start: 0, end: json.length },
    paths.map((path) => ({ path, steps: parseFieldPath(path) })),
    "",
  );
  return { json: picked ?? json, offsets, misses: new Map([...misses].map(([path, { names }]) => [path, names])) };
}

/** Removes the given paths from compact JSON, wherever they begin and in any spelling. */
export function dropFields(json: string, paths: readonly string[]): string {
  const namesOf = (steps: readonly Step[]) => steps.flatMap((step) => (typeof step === "string" ? [fold(step)] : []));
  const forbidden = paths.map((path) => namesOf(parseFieldPath(path)));

  const drop = ({ start, end }: Span, begun: readonly (readonly Step[])[]): string => {
    if (!isContainer(json, start)) return json.slice(start, end);
    const kept: string[] = [];
    for (const child of childrenOf(json, start)) {
      const { key } = child;
      // In a list, `*` may stand for the item, or for any key of it.
      const next =
        typeof key === "number"
          ? [...begun, ...begun.flatMap((steps) => (steps[0] === "*" ? [steps.slice(1)] : []))]
          : [...begun, ...forbidden]
              .map((steps) => stepsAfter(steps, key.split(".").map(fold).join(".")))
              .filter((steps) => steps !== undefined);
      if (!next.some((steps) => steps.length === 0)) kept.push(child.label + drop(child, next));
    }
    return enclose(json[start], kept);
  };
  return drop({ start: 0, end: json.length }, []);
}
