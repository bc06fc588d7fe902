import { MaskingError } from "../errors.ts";
import type { Span } from "../span.ts";

/** The most that one call takes. */
const LIMITS = { depth: 256, characters: 64 * 1024 * 1024 } as const;

/** `digits` is a number in JSON text that a JavaScript number would not give back exactly. */
export type ValueType = "string" | "number" | "bigint" | "digits";

/** A string, a number or a key. */
export class Leaf {
  readonly text: string;
  readonly type: ValueType;
  /** Where it is written, if it came from JSON text: between the quotes, for a string. */
  readonly start: number;
  readonly end: number;
  /** The document that the text holds, if it is JSON. */
  inner: Tree | undefined;
  /** What `scan` found in it. It stays unset where nothing is to be masked, as under a skipped field. */
  spans: readonly Span[] | undefined;

  constructor(text: string, type: ValueType, start = 0, end = 0) {
    this.text = text;
    this.type = type;
    this.start = start;
    this.end = end;
  }
}

/** An object, whose keys may hold personal data too. */
export class Members {
  readonly keys: Leaf[] = [];
  readonly values: Tree[] = [];
}

/** A value, whether it came as JavaScript or as JSON text. What cannot hold personal data is kept as it was. */
export type Tree = Leaf | Members | Tree[] | { readonly other: unknown };

const tooDeep = () =>
  new MaskingError("INPUT_REFUSED", `The value is nested deeper than the limit of ${LIMITS.depth} levels.`);

/** The tree of a value. Strings that hold JSON are opened, to any depth. */
export function treeOf(root: unknown): Tree {
  const ancestors = new Set<object>();
  let characters = 0;
  const count = (text: string) => {
    characters += text.length + 8;
    if (characters > LIMITS.characters)
      throw new MaskingError(
        "INPUT_REFUSED",
        `The value is larger than the limit of ${LIMITS.characters / 2 ** 20} million characters.`,
      );
    return text;
  };
  const visit = (value: unknown): Tree => {
    if (typeof value === "string") return opened(new Leaf(count(value), "string"), ancestors.size);
    if (typeof value === "number" || typeof value === "bigint")
      return new Leaf(count(Object.is(value, -0) ? "-0" : String(value)), typeof value as ValueType);
    count("");
    if (typeof value !== "object" || value === null || value instanceof Date) return { other: value };
    if (ancestors.has(value))
      throw new MaskingError("INPUT_REFUSED", "The value contains itself, so it cannot be masked.");
    if (Symbol.iterator in value && !Array.isArray(value)) {
      throw new MaskingError(
        "INPUT_REFUSED",
        `A ${value.constructor.name} is not JSON, so it cannot be masked. Turn it into an object, an array or text.`,
      );
    }
    if (ancestors.add(value).size > LIMITS.depth) throw tooDeep();
    const tree = Array.isArray(value) ? Array.from(value, visit) : new Members();
    if (tree instanceof Members) {
      for (const [key, member] of Object.entries(value)) {
        tree.keys.push(new Leaf(count(key), "string"));
        tree.values.push(visit(member));
      }
    }
    ancestors.delete(value);
    return tree;
  };
  return visit(root);
}

/** A value again, with each leaf as `write` gives it. */
export function valueOf(tree: Tree, write: (leaf: Leaf) => unknown): unknown {
  if (tree instanceof Leaf) return write(tree);
  if (Array.isArray(tree)) return tree.map((item) => valueOf(item, write));
  if (!(tree instanceof Members)) return tree.other;
  return Object.fromEntries(
    tree.keys.map((key, index) => [String(write(key)), valueOf(tree.values[index] ?? [], write)]),
  );
}

/** A text and its type as the value that they stand for. */
export function typed({ text, type }: { text: string; type: ValueType }): unknown {
  return type === "number" ? Number(text) : type === "bigint" ? BigInt(text) : text;
}

/** Whether a text is a JSON object or array. */
export function isJsonText(text: string): boolean {
  const first = text.charCodeAt(0);
  if ((first > 0x20 && first !== 0x5b && first !== 0x7b) || !/^\s*(?:\{\s*"|\[)/.test(text)) return false;
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

function opened(leaf: Leaf, depth: number): Leaf {
  if (isJsonText(leaf.text)) leaf.inner = parse(leaf.text, depth);
  return leaf;
}

const [QUOTE, COMMA, COLON, BACKSLASH] = [0x22, 0x2c, 0x3a, 0x5c];
const SCALAR = /[^\s,\]}]+/y;

/** Reads JSON that is known to be valid. It keeps offsets, repeated keys and every digit, which `JSON.parse` does not. */
function parse(json: string, outerDepth: number): Tree {
  let at = 0;
  const next = (): string | undefined => {
    for (let code = json.charCodeAt(at); code <= 0x20 || code === COMMA || code === COLON; )
      code = json.charCodeAt(++at);
    return json[at];
  };
  const string = (): Leaf => {
    const start = ++at;
    let hasEscapes = false;
    for (let code = json.charCodeAt(at); code !== QUOTE; code = json.charCodeAt(++at)) {
      if (code !== BACKSLASH) continue;
      hasEscapes = true;
      at++;
    }
    const text = hasEscapes ? (JSON.parse(json.slice(start - 1, at + 1)) as string) : json.slice(start, at);
    return new Leaf(text, "string", start, at++);
  };
  const value = (depth: number): Tree => {
    const char = next();
    if (char === '"') return opened(string(), depth);
    if (char !== "[" && char !== "{") {
      SCALAR.lastIndex = at;
      const text = SCALAR.exec(json)?.[0] ?? "";
      at += text.length;
      return /^[tfn]/.test(text)
        ? { other: null }
        : new Leaf(text, String(Number(text)) === text ? "number" : "digits", at - text.length, at);
    }
    if (depth >= LIMITS.depth) throw tooDeep();
    const members = new Members();
    for (at++; next() !== (char === "[" ? "]" : "}"); ) {
      if (char === "{") members.keys.push(string());
      members.values.push(value(depth + 1));
    }
    at++;
    return char === "[" ? members.values : members;
  };
  return value(outerDepth);
}
