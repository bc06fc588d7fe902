// Walks JSON as text, so that every number keeps its digits and nothing is built that will not be sent.
// All of this takes text that `compactJson` gave.

const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];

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
    if (code === QUOTE) at = endOfString(text, at) - 1;
    else if (code <= 0x20) {
      if (at > start) pieces.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return pieces.join("") + text.slice(start);
}

/** The children of the object or array that starts at an offset. */
export function* readChildren(text: string, parent: number): Generator<Child> {
  const isArray = text[parent] === "[";
  for (let at = parent + 1, index = 0; !isClosing(text.charCodeAt(at)); index++) {
    const start = isArray ? at : endOfString(text, at) + 1;
    const label = text.slice(at, start);
    const end = endOfValue(text, start);
    yield {
      key: isArray ? index : label.includes("\\") ? (JSON.parse(label.slice(0, -1)) as string) : label.slice(1, -2),
      label,
      start,
      end,
    };
    at = text.charCodeAt(end) === COMMA ? end + 1 : end;
  }
}

/** Puts children's text back between their parent's brackets. */
export function enclose(opening: string | undefined, children: readonly string[]): string {
  return opening === "[" ? `[${children.join(",")}]` : `{${children.join(",")}}`;
}

/** Whether the value at an offset has children. */
export function isContainer(text: string, start: number): boolean {
  return isOpening(text.charCodeAt(start));
}

const isOpening = (code: number) => code === 0x5b || code === 0x7b;
const isClosing = (code: number) => code === 0x5d || code === 0x7d;

function endOfValue(text: string, start: number): number {
  let depth = 0;
  for (let at = start; ; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = endOfString(text, at) - 1;
    else if (isOpening(code)) depth++;
    else if (isClosing(code) ? depth-- === 0 : code === COMMA && depth === 0) return at;
  }
}

function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); ; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(quote - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
}
