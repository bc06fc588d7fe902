import { isStepOver, type Steps } from "../steps.ts";
import { copyText, SLICE_LENGTH } from "../text/slices.ts";
import { MAX_DEPTH, NODE, Tree } from "./tree.ts";

const QUOTE = '"'.charCodeAt(0);
const BACKSLASH = "\\".charCodeAt(0);
const SPACE = " ".charCodeAt(0);

/** How an object with members, or a list, starts. A file may have a byte order mark first. */
const JSON_START = /^\ufeff?[ \t\r\n]*(?=\{[ \t\r\n]*"|\[)/;

const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const LITERAL = /true|false|null/y;

/** What may come next. The first of a container may be its end too. */
type Expected = "firstValue" | "value" | "firstKey" | "key" | "colon" | "comma";

/** How many keys are kept for reuse. A power of two. */
const KEY_CACHE_SIZE = 4096;
const MAX_CACHED_KEY_LENGTH = 60;

/** Records repeat their keys. Giving the same string for each saves making it, and hashing it for every lookup. */
const keyCache = Array.from({ length: KEY_CACHE_SIZE }, () => "");

/** A tree whose strings are read without their escapes. */
export class JsonTree extends Tree {
  /** By their start. Both passes read them, and a second copy could take 100 MB. */
  readonly #longTexts = new Map<number, string>();

  override textAt(node: number): string {
    const { source } = this;
    const start = this.startAt(node);
    const length = this.endAt(node) - start;
    if (this.typeAt(node) !== NODE.key || length > MAX_CACHED_KEY_LENGTH) return this.#read(start, length);
    const ends = source.charCodeAt(start) * 961 + source.charCodeAt(start + length - 1) * 31;
    const slot = (ends + source.charCodeAt(start + (length >> 1)) * 7 + length * 131) & (KEY_CACHE_SIZE - 1);
    const cached = keyCache[slot] ?? "";
    if (cached.length === length && source.startsWith(cached, start)) return cached;
    const key = this.#read(start, length);
    if (key.length === length) keyCache[slot] = copyText(key);
    return key;
  }

  #read(start: number, length: number): string {
    const written = this.source.slice(start, start + length);
    if (!written.includes("\\")) return written;
    const text = this.#longTexts.get(start) ?? (JSON.parse(this.source.slice(start - 1, start + length + 1)) as string);
    if (length > SLICE_LENGTH) this.#longTexts.set(start, text);
    return text;
  }
}

/** Whether a text starts as a JSON object or list does. */
export function mayBeJson(text: string): boolean {
  const first = text[0] ?? "";
  return (first === "{" || first === "[" || first <= " " || first === "\ufeff") && JSON_START.test(text);
}

/** The tree of a text that is a JSON object or list, and nothing else. */
export function* readJson(text: string): Steps<JsonTree | undefined> {
  const start = JSON_START.exec(text)?.[0].length;
  if (start === undefined) return undefined;
  // Every node takes two characters at least, so the tree need never grow.
  const tree = new JsonTree(text, Math.ceil(text.length / 2) + 1);
  const { end, isValid } = yield* readJsonAt(tree, start);
  return isValid && /^[ \t\r\n]*$/.test(text.slice(end)) ? tree : undefined;
}

/**
 * Reads the JSON object or list at an offset of a tree's source, and says how far it came. It keeps offsets, repeated
 * keys and every digit, which `JSON.parse` does not.
 */
export function* readJsonAt(tree: Tree, start: number): Steps<{ end: number; isValid: boolean }> {
  const reader = new JsonReader(tree, start);
  for (;;) {
    const from = reader.offset;
    if (!reader.readToken()) return { end: from, isValid: false };
    if (reader.isDone) return { end: reader.offset, isValid: true };
    if (isStepOver(reader.offset - from)) yield;
  }
}

class JsonReader {
  offset: number;
  readonly #tree: Tree;
  readonly #text: string;
  readonly #open: number[] = [];
  #isInList = false;
  #expected: Expected = "value";

  constructor(tree: Tree, start: number) {
    this.#tree = tree;
    this.#text = tree.source;
    this.offset = start;
  }

  get isDone(): boolean {
    return this.#open.length === 0;
  }

  /** Takes one token, and says whether JSON allows it there. */
  readToken(): boolean {
    let char = this.#text[this.offset];
    while (char === " " || char === "\n" || char === "\t" || char === "\r") char = this.#text[++this.offset];
    const expected = this.#expected;
    if (char === "}" || char === "]") return this.#close(char);
    if (expected === "comma") return char === "," && this.#advance(this.offset + 1, this.#isInList ? "value" : "key");
    if (expected === "colon") return char === ":" && this.#advance(this.offset + 1, "value");
    if (expected === "key" || expected === "firstKey") return char === '"' && this.#readString(NODE.key, "colon");
    if (char === '"') return this.#readString(NODE.string, "comma");
    if (char === "{" || char === "[") return this.#openContainer(char === "[");
    return this.#readWord(NUMBER, NODE.number) || this.#readWord(LITERAL, NODE.other);
  }

  #advance(offset: number, expected: Expected): true {
    this.offset = offset;
    this.#expected = expected;
    return true;
  }

  #openContainer(isList: boolean): boolean {
    if (this.#open.length === MAX_DEPTH) return false;
    this.#open.push(this.#tree.add(isList ? NODE.list : NODE.object));
    this.#isInList = isList;
    return this.#advance(this.offset + 1, isList ? "firstValue" : "firstKey");
  }

  #close(bracket: string): boolean {
    const mayEnd = this.#expected === "comma" || this.#expected === "firstKey" || this.#expected === "firstValue";
    if (!mayEnd || this.#isInList !== (bracket === "]")) return false;
    this.#tree.close(this.#open.pop() ?? 0);
    this.#isInList = this.#tree.typeAt(this.#open.at(-1) ?? 0) === NODE.list;
    return this.#advance(this.offset + 1, "comma");
  }

  #readString(type: typeof NODE.key | typeof NODE.string, next: Expected): boolean {
    const text = this.#text;
    let end = this.offset + 1;
    for (let code = text.charCodeAt(end); code !== QUOTE; code = text.charCodeAt(end)) {
      if (code === BACKSLASH) {
        ESCAPE.lastIndex = end;
        if (!ESCAPE.test(text)) return false;
        end = ESCAPE.lastIndex;
      } else if (code >= SPACE) end++;
      else return false;
    }
    this.#tree.add(type, this.offset + 1, end);
    return this.#advance(end + 1, next);
  }

  #readWord(pattern: RegExp, type: typeof NODE.number | typeof NODE.other): boolean {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.#text)) return false;
    this.#tree.add(type, this.offset, pattern.lastIndex);
    return this.#advance(pattern.lastIndex, "comma");
  }
}
