import { parseFieldPath, type Step, stepsAfterItem, stepsAfterMember } from "./field-path.ts";
import { checkDepth, readChildren, enclose, isContainer, type Span } from "./json-text.ts";

const MAX_NAMES_OFFERED = 40;

/** What is left of a JSON text after picking. */
export interface Picked {
  readonly json: string;
  /** Each path that led nowhere, with the names that it could have taken where it stopped. */
  readonly misses: ReadonlyMap<string, ReadonlySet<string>>;
}

/** A path on its way through the JSON, with the steps that it has left. */
interface Cursor {
  readonly path: string;
  readonly steps: readonly Step[];
}

/** The farthest that each path has come, until it finds something. */
class Misses {
  readonly #farthest: Map<string, { stepsLeft: number; names: Set<string>; isExcused: boolean }>;

  constructor(paths: readonly string[]) {
    this.#farthest = new Map(paths.map((path) => [path, { stepsLeft: Infinity, names: new Set(), isExcused: false }]));
  }

  found({ path }: Cursor): void {
    this.#farthest.delete(path);
  }

  /** Notes a name that the path did not take. Without a name, it met a null or an empty list: no fault of its own. */
  stopped({ path, steps }: Cursor, name?: string): void {
    const miss = this.#farthest.get(path);
    if (!miss || steps.length > miss.stepsLeft) return;
    if (steps.length < miss.stepsLeft) {
      miss.stepsLeft = steps.length;
      miss.names = new Set();
    }
    if (name !== undefined && miss.names.size < MAX_NAMES_OFFERED) miss.names.add(name);
    miss.isExcused = miss.names.size === 0;
  }

  get names(): Picked["misses"] {
    const misses = [...this.#farthest].filter(([, { isExcused }]) => !isExcused);
    return new Map(misses.map(([path, { names }]) => [path, names]));
  }
}

/** Keeps only the given paths of compact JSON. */
export function pickFields(json: string, paths: readonly string[]): Picked {
  const misses = new Misses(paths);

  const pick = ({ start, end }: Span, cursors: readonly Cursor[], depth: number): string | undefined => {
    const isWanted = cursors.some(({ steps }) => steps.length === 0);
    const isEmpty = json.startsWith("null", start) || json.startsWith("[]", start);
    if (isWanted || isEmpty) {
      for (const cursor of cursors) {
        if (isWanted) misses.found(cursor);
        else misses.stopped(cursor);
      }
      return json.slice(start, end);
    }
    const range = cursors.map(({ steps: [step] }) => step).find((step) => typeof step === "object");
    if (range && json[start] === '"') {
      for (const cursor of cursors) misses.found(cursor);
      return JSON.stringify((JSON.parse(json.slice(start, end)) as string).slice(range.from, range.to));
    }
    if (!isContainer(json, start)) return undefined;
    checkDepth(depth);
    return pickChildren(start, cursors, depth);
  };

  const pickChildren = (start: number, cursors: readonly Cursor[], depth: number): string => {
    const kept: string[] = [];
    let count = 0;
    for (const child of readChildren(json, start)) {
      const { key } = child;
      const next: Cursor[] = [];
      for (const cursor of cursors) {
        const steps =
          typeof key === "number" ? stepsAfterItem(cursor.steps, key) : stepsAfterMember(cursor.steps, key, count);
        if (steps) next.push({ path: cursor.path, steps });
        else if (typeof key === "string") misses.stopped(cursor, key);
      }
      count++;
      const value = next.length > 0 ? pick(child, next, depth + 1) : undefined;
      if (value !== undefined) kept.push(child.label + value);
    }
    // A range that found nothing is told which range the list has.
    for (const cursor of cursors)
      if (json[start] === "[" && typeof cursor.steps[0] === "object") misses.stopped(cursor, `[0:${count}]`);
    return enclose(json[start], kept);
  };

  const cursors = paths.map((path) => ({ path, steps: parseFieldPath(path) }));
  const picked = pick({ start: 0, end: json.length }, cursors, 0);
  const { names } = misses;
  const isAllMissed = picked === undefined || paths.every((path) => names.has(path));
  return { json: isAllMissed ? enclose(json[0], []) : picked, misses: names };
}
