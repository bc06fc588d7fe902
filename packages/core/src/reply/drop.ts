import { isTimeToYield, type Sliced } from "../slices.ts";
import { fold } from "../spelling.ts";
import { TextBuilder } from "../text-builder.ts";
import { parseFieldPath } from "./field-path.ts";
import {
  type Child,
  checkDepth,
  copyLabel,
  getRoot,
  isContainer,
  JsonLimitError,
  type JsonText,
  LONG_VALUE_LENGTH,
  readChildren,
  readString,
  type Span,
  writeString,
} from "./json-text.ts";
import { rescanJson, scanJson } from "./scan-json.ts";
import { takeRange } from "./text-edge.ts";

/** The names that are left of each forbidden path that has begun: inside `user`, `user.email` has `email` left. */
type Begun = readonly (readonly string[])[];

/** The start of a JSON string that may hold an object or a list: a bracket, or white space. */
const JSON_IN_STRING = /"(?:[[{ ]|\\[nrt])/y;

const FOLDED_PIECE_LENGTH = 65_536;

/** Removes the given paths from JSON, wherever they begin and in any spelling, in JSON inside a string too. */
export function* dropFields(json: JsonText, paths: readonly string[]): Sliced<JsonText> {
  const text = yield* new Dropper(json, paths.map(parseNames)).dropAll([], 0);
  yield;
  return text === json.text ? json : yield* rescanJson(text);
}

/** Copies one JSON text without its forbidden members. */
class Dropper {
  readonly #json: JsonText;
  readonly #forbidden: Begun;
  readonly #output: TextBuilder;

  constructor(json: JsonText, forbidden: Begun) {
    this.#json = json;
    this.#forbidden = forbidden;
    this.#output = new TextBuilder(json.text);
  }

  *dropAll(begun: Begun, depth: number): Sliced<string> {
    yield* this.#drop(getRoot(this.#json), begun, depth);
    return this.#output.finish();
  }

  *#drop(span: Span, begun: Begun, depth: number): Sliced<void> {
    checkDepth(depth);
    JSON_IN_STRING.lastIndex = span.start;
    if (isContainer(this.#json, span.start)) yield* this.#dropChildren(span, begun, depth);
    else if (JSON_IN_STRING.test(this.#json.text)) yield* this.#dropInString(span, begun, depth);
    else this.#output.copy(span.start, span.end);
  }

  *#dropChildren({ start, end }: Span, begun: Begun, depth: number): Sliced<void> {
    // In a list, `*` may stand for the item, or for any key of it.
    const inItem = this.#json.text[start] === "[" ? [...begun, ...advance(begun, "*")] : undefined;
    this.#output.copy(start, start + 1);
    let isFirst = true;
    for (const child of readChildren(this.#json, start)) {
      if (isTimeToYield()) yield;
      const inside = inItem ?? this.#enterMember(begun, child);
      if (isComplete(inside)) continue;
      copyLabel(this.#output, child, isFirst);
      isFirst = false;
      yield* this.#drop(child, inside, depth + 1);
    }
    this.#output.copy(end - 1, end);
  }

  *#dropInString(span: Span, begun: Begun, depth: number): Sliced<void> {
    const { text } = yield* readString(this.#json, span);
    const inner = yield* scanJson(text);
    const left = inner && (yield* new Dropper(inner, this.#forbidden).dropAll(begun, depth + 1));
    if (left === undefined || left === inner?.text) this.#output.copy(span.start, span.end);
    else yield* writeString(this.#output, left);
  }

  /** A key such as `user[email]` or `user.email` is both one name and a path. */
  #enterMember(begun: Begun, { key, labelStart, start }: Child): Begun {
    if (start - labelStart > LONG_VALUE_LENGTH)
      throw new JsonLimitError(`it has a name of more than ${LONG_VALUE_LENGTH} characters`);
    const name = String(key);
    const asName = this.#enterName(begun, fold(name));
    if (!/[.[]/.test(name)) return asName;
    return [...asName, ...splitKey(name).reduce((paths, part) => this.#enterName(paths, part), begun)];
  }

  #enterName(begun: Begun, name: string): Begun {
    return isComplete(begun) ? begun : advance([...begun, ...this.#forbidden], name);
  }
}

/** Whether text that has no fields to remove speaks of one. */
export function* mentionsField(text: string, paths: readonly string[]): Sliced<boolean> {
  const names = paths.map((path) => parseNames(path).findLast((name) => name !== "*") ?? "");
  const longest = Math.max(1, ...names.map(({ length }) => length));
  let folded = "";
  for (let start = 0; start < text.length; start += FOLDED_PIECE_LENGTH) {
    // The end of the piece before stays, since a name may lie across the two.
    folded = folded.slice(-longest) + fold(takeRange(text, { from: start, to: start + FOLDED_PIECE_LENGTH }));
    if (names.some((name) => folded.includes(name))) return true;
    yield;
  }
  return false;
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
