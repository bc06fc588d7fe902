import { wordsOfKey } from "../words.ts";
import type { Field } from "./field.ts";

/** A field's name without case or separators. */
export function foldKey(key: string): string {
  return wordsOfKey(key).join("");
}

/** The names in a path or a flattened key, without places in lists: `items[0].unit_price` gives items and unit_price. */
export function splitPath(path: string): string[] {
  return path.split(/[.[\]]/).filter((name) => /\p{L}/u.test(name));
}

/** A profile's rule for a field: its name or path as written, and what that field then is. */
export interface PathRule {
  readonly path: string;
  readonly field: Field;
}

/** How a key goes on from its parents. */
export interface PathMatch {
  /** From the rule that the key completes. */
  readonly field: Field | undefined;
  /** See {@link Field.path}. */
  readonly path: string | undefined;
}

const NO_MATCH: PathMatch = { field: undefined, path: undefined };

/** Matches a profile's names and paths against the keys that lead to a value, at any depth. */
export class PathRules {
  /** By the whole rule, folded, so `user.email` also names the field `userEmail`. */
  readonly #byName = new Map<string, Field>();
  /** By folded names with dots between them. */
  readonly #byPath = new Map<string, Field>();
  /** `a` and `a.b`, for the path `a.b.c`. */
  readonly #beginnings = new Set<string>();

  /** Of two rules for one field, the later wins. */
  constructor(rules: readonly PathRule[]) {
    for (const { path, field } of rules) {
      this.#byName.set(foldKey(path), field);
      const names = splitPath(path).map(foldKey);
      // To skip `name` is not to skip the column `customer.name`.
      if (names.length > 1 || field.role !== "skip") this.#byPath.set(names.join("."), field);
      for (let count = 1; count < names.length; count++) this.#beginnings.add(names.slice(0, count).join("."));
    }
  }

  /** Follows a key from the `path` of its parent's field. */
  follow(from: string | undefined, key: string): PathMatch {
    if (this.#byName.size === 0) return NO_MATCH;
    let field = this.#byName.get(foldKey(key));
    let path = from;
    for (const name of splitPath(key).map(foldKey)) {
      const endings = listEndings(path === undefined ? name : `${path}.${name}`);
      // The longest path is the most exact, so it comes last.
      for (const ending of endings.toReversed()) {
        if (field?.role !== "skip") field = this.#byPath.get(ending) ?? field;
      }
      path = endings.find((ending) => this.#beginnings.has(ending));
    }
    return { field, path };
  }
}

/** `a.b.c`, `b.c` and `c`. */
function listEndings(path: string): string[] {
  const names = path.split(".");
  return names.map((_, start) => names.slice(start).join("."));
}
