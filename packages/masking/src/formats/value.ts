import { MaskingError } from "../errors.ts";
import { MAX_DEPTH, NODE, type NodeType, Tree } from "./tree.ts";

/** The most that one call takes. */
const MAX_CHARACTERS = 64 * 1024 * 1024;

/** What any value counts as beside its characters, so that the number of values is bounded too. */
const CHARACTERS_PER_VALUE = 8;

/** `digits` is a number in JSON text that a JavaScript number would not give back exactly. */
export type ValueType = "string" | "number" | "bigint" | "digits";

/** A text and its type as the value that they stand for. */
export function toTypedValue({ text, type }: { text: string; type: ValueType }): unknown {
  if (type === "number") return Number(text);
  return type === "bigint" ? BigInt(text) : text;
}

const refuse = (message: string) => new MaskingError("INPUT_REFUSED", message);

/** The tree of a JavaScript value. */
export class ValueTree extends Tree {
  /** By node. A container has none. */
  readonly #values: unknown[] = [];
  readonly #ancestors = new Set<object>();
  #characters = 0;

  constructor(root: unknown) {
    super("");
    this.#addValue(root);
  }

  override textAt(node: number): string {
    const value = this.#values[node];
    if (typeof value === "string") return value;
    return Object.is(value, -0) ? "-0" : String(value);
  }

  isBigInt(node: number): boolean {
    return typeof this.#values[node] === "bigint";
  }

  /** Changes a key or a value, for `toValue`. */
  replace(node: number, value: unknown): void {
    this.#values[node] = value;
  }

  /** A new value of the same shape. */
  toValue(node = 0): unknown {
    if (!this.isContainer(node)) return this.#values[node];
    const children = this.listChildren(node, Infinity);
    if (this.typeAt(node) === NODE.list) return children.map((child) => this.toValue(child));
    const keys = children.filter((child) => this.typeAt(child) === NODE.key);
    return Object.fromEntries(keys.map((key) => [this.textAt(key), this.toValue(key + 1)]));
  }

  #addNode(type: NodeType, value?: unknown): number {
    this.#characters += CHARACTERS_PER_VALUE + (typeof value === "string" ? value.length : 0);
    if (this.#characters > MAX_CHARACTERS)
      throw refuse(`The value is larger than the limit of ${MAX_CHARACTERS / 2 ** 20} million characters.`);
    this.#values.push(value);
    return this.add(type);
  }

  #addValue(value: unknown): void {
    if (typeof value === "string") this.#addNode(NODE.string, value);
    else if (typeof value === "number" || typeof value === "bigint") this.#addNode(NODE.number, value);
    else if (typeof value !== "object" || value === null || value instanceof Date) this.#addNode(NODE.other, value);
    else this.#addContainer(value);
  }

  #addContainer(value: object): void {
    if (this.#ancestors.has(value)) throw refuse("The value contains itself, so it cannot be masked.");
    if (this.#ancestors.size === MAX_DEPTH)
      throw refuse(`The value is nested deeper than the limit of ${MAX_DEPTH} levels.`);
    if (Symbol.iterator in value && !Array.isArray(value)) {
      const { name } = value.constructor;
      throw refuse(`A ${name} is not JSON, so it cannot be masked. Turn it into an object, an array or text.`);
    }
    this.#ancestors.add(value);
    const container = this.#addNode(Array.isArray(value) ? NODE.list : NODE.object);
    if (Array.isArray(value)) {
      for (const item of value) this.#addValue(item);
    } else {
      for (const [key, member] of Object.entries(value)) {
        this.#addNode(NODE.key, key);
        this.#addValue(member);
      }
    }
    this.close(container);
    this.#ancestors.delete(value);
  }
}
