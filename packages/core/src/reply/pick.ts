import { isTimeToYield, type Sliced } from "../slices.ts";
import { TextBuilder } from "../text-builder.ts";
import {
  type Child,
  checkDepth,
  copyLabel,
  enclose,
  getRoot,
  type JsonText,
  readChildren,
  readString,
  type Span,
  writeString,
} from "./json-text.ts";
import { rescanJson } from "./scan-json.ts";
import { type Cursor, enterChild, findRange, hasEnded, isEmpty, isPicked, startCursors } from "./selection.ts";
import { takeRange } from "./text-edge.ts";

const MAX_NAMES_OFFERED = 40;

/** What is left of a JSON text after picking. */
export interface Picked {
  readonly json: JsonText;
  /** Each path that led nowhere, with the names that it could have taken where it stopped. */
  readonly misses: ReadonlyMap<string, ReadonlySet<string>>;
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

  /** Whether a path has found nothing so far. */
  has({ path }: Cursor): boolean {
    return this.#farthest.has(path);
  }

  get names(): Picked["misses"] {
    const misses = [...this.#farthest].filter(([, { isExcused }]) => !isExcused);
    return new Map(misses.map(([path, { names }]) => [path, names]));
  }
}

/**
 * Keeps only the given paths. A list past `maxChars` is sure to be cut, and only the number of its later items will
 * be told. So each of those is written as `0`, which spares copying most of a large reply for each page.
 */
export function* pickFields(json: JsonText, paths: readonly string[], maxChars: number): Sliced<Picked> {
  const picker = new Picker(json, paths, maxChars);
  const cursors = startCursors(paths);
  const isRootPicked = isPicked(json, 0, cursors);
  if (isRootPicked) yield* picker.pick(getRoot(json), cursors, 0);
  const misses = picker.misses.names;
  const isAllMissed = !isRootPicked || paths.every((path) => misses.has(path));
  const text = isAllMissed ? enclose(json.text[0], []) : picker.output.finish();
  yield;
  return { json: yield* rescanJson(text), misses };
}

/** Copies what paths reach in one JSON text, and notes where the others stop. */
class Picker {
  readonly misses: Misses;
  readonly output: TextBuilder;
  readonly #json: JsonText;
  readonly #maxChars: number;

  constructor(json: JsonText, paths: readonly string[], maxChars: number) {
    this.#maxChars = maxChars;
    this.#json = json;
    this.misses = new Misses(paths);
    this.output = new TextBuilder(json.text);
  }

  *pick(span: Span, cursors: readonly Cursor[], depth: number): Sliced<void> {
    if (this.#copyIfWhole(span, cursors)) return;
    const range = findRange(cursors);
    if (range && this.#json.text[span.start] === '"') {
      for (const cursor of cursors) this.misses.found(cursor);
      const { text } = yield* readString(this.#json, span);
      yield* writeString(this.output, takeRange(text, range));
    } else {
      checkDepth(depth);
      yield* this.#pickChildren(span, cursors, depth);
    }
  }

  /** Copies a value that needs no looking into, and tells whether it was one. */
  #copyIfWhole({ start, end }: Span, cursors: readonly Cursor[]): boolean {
    const isWanted = cursors.some(hasEnded);
    if (!isWanted && !isEmpty(this.#json, start)) return false;
    for (const cursor of cursors) {
      if (isWanted) this.misses.found(cursor);
      else this.misses.stopped(cursor);
    }
    this.output.copy(start, end);
    return true;
  }

  *#pickChildren({ start, end }: Span, cursors: readonly Cursor[], depth: number): Sliced<void> {
    const { output, misses } = this;
    const isList = this.#json.text[start] === "[";
    output.copy(start, start + 1);
    let count = 0;
    let unwritten = 0;
    // The first item does not count towards the cap, since it may be shown in part and leave room for others.
    let firstEnd: number | undefined;
    for (const child of readChildren(this.#json, start)) {
      if (isTimeToYield()) yield;
      count++;
      const inside = this.#enter(child, cursors);
      if (!isPicked(this.#json, child.start, inside)) continue;
      const isPastCap = isList && firstEnd !== undefined && output.length - firstEnd > this.#maxChars;
      if (isPastCap && !inside.some((cursor) => misses.has(cursor))) {
        unwritten++;
        continue;
      }
      copyLabel(output, child, firstEnd === undefined);
      if (!this.#copyIfWhole(child, inside)) yield* this.pick(child, inside, depth + 1);
      firstEnd ??= output.length;
    }
    if (unwritten > 0) output.add(",0".repeat(unwritten));
    output.copy(end - 1, end);
    // A range that found nothing is told which range the list has.
    for (const cursor of cursors)
      if (isList && typeof cursor.steps[0] === "object") misses.stopped(cursor, `[0:${count}]`);
  }

  /** The cursors that go on into a child. */
  #enter(child: Child, cursors: readonly Cursor[]): Cursor[] {
    const inside: Cursor[] = [];
    for (const cursor of cursors) {
      const entered = enterChild(cursor, child);
      if (entered) inside.push(entered);
      else if (typeof child.key === "string") this.misses.stopped(cursor, child.key);
    }
    return inside;
  }
}
