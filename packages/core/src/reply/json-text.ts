// Walks JSON as text, so that every number keeps its digits. `compactJson` parses a text once, only to see that it is
// JSON. All else here takes the text that it gave, and builds no objects.

const QUOTE = '"'.charCodeAt(0);
const BACKSLASH = "\\".charCodeAt(0);
const COMMA = ",".charCodeAt(0);
const SPACE = " ".charCodeAt(0);
const OPEN_BRACKET = "[".charCodeAt(0);
const CLOSE_BRACKET = "]".charCodeAt(0);
const OPEN_BRACE = "{".charCodeAt(0);
const CLOSE_BRACE = "}".charCodeAt(0);

/** Each level is scanned again, so this bounds the cost of a walk. */
const MAX_DEPTH = 100;

/** A walk that went past its limit. */
export class TooDeep extends Error {
  constructor() {
    super(`it is nested more than ${MAX_DEPTH} levels deep`);
  }
}

/** Ends a walk that has gone too deep. */
export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new TooDeep();
}

/** Where a value stands in the text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** An item of an array, or a member of an object. */
export interface Child extends Span {
  /** The member's name, or the item's index. */
  readonly key: string | number;
  /** The text before the value: `"name":`, or nothing. */
  readonly label: string;
}

/** The text without the space between its tokens, or nothing if it is not JSON. */
export function compactJson(text: string): string | undefined {
  try {
    JSON.parse(text);
  } catch {
    return undefined;
  }
  const pieces: string[] = [];
  let start = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = findStringEnd(text, at) - 1;
    else if (code <= SPACE) {
      if (at > start) pieces.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return pieces.join("") + text.slice(start);
}

/** The children of the object or array that starts at an offset. */
export function* readChildren(text: string, parent: number): Generator<Child> {
  const isArray = text[parent] === "[";
  let at = parent + 1;
  for (let index = 0; !isClosing(text.charCodeAt(at)); index++) {
    const start = isArray ? at : findStringEnd(text, at) + 1;
    const label = text.slice(at, start);
    const end = findValueEnd(text, start);
    yield { key: isArray ? index : readName(label), label, start, end };
    at = text.charCodeAt(end) === COMMA ? end + 1 : end;
  }
}

/** The name in a label such as `"id":`. Only one with an escape needs parsing. */
function readName(label: string): string {
  return label.includes("\\") ? (JSON.parse(label.slice(0, -1)) as string) : label.slice(1, -2);
}

/** Puts children's text back between their parent's brackets. */
export function enclose(opening: string | undefined, children: readonly string[]): string {
  return opening === "[" ? `[${children.join(",")}]` : `{${children.join(",")}}`;
}

/** Whether the value at an offset has children. */
export function isContainer(text: string, start: number): boolean {
  return isOpening(text.charCodeAt(start));
}

const isOpening = (code: number) => code === OPEN_BRACKET || code === OPEN_BRACE;
const isClosing = (code: number) => code === CLOSE_BRACKET || code === CLOSE_BRACE;

function findValueEnd(text: string, start: number): number {
  let depth = 0;
  for (let at = start; ; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = findStringEnd(text, at) - 1;
    else if (isOpening(code)) depth++;
    else if (depth === 0 && (code === COMMA || isClosing(code))) return at;
    else if (isClosing(code)) depth--;
  }
}

function findStringEnd(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); ; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(quote - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
}
