import type { JsonObject } from "@yamkit/core";
import { isObject, asArray, mapValues } from "@yamkit/core/internal";
import type { Documents } from "../spec/documents.ts";
import { asObject } from "../spec/fields.ts";
import { upgradeKeywords } from "./keywords.ts";

/** Keywords that describe a value without restricting it. */
export const ANNOTATIONS = new Set(["description", "default", "deprecated", "readOnly", "nullable"]);

const LAST_WINS = new Set([...ANNOTATIONS, "format", "type", "additionalProperties", "unevaluatedProperties"]);
const CONDITIONAL = ["if", "then", "else"];

/**
 * Merges a schema with its `$ref` and `allOf` parts. Authors use them for inheritance, which plain JSON Schema
 * gets wrong: `additionalProperties: false` in one part would refuse the others' properties.
 */
export class AllOfMerger {
  readonly #documents: Documents;
  /** Before 3.1, constraints beside a `$ref` are ignored. */
  readonly #refsStandAlone: boolean;
  readonly #ids = new Map<unknown, number>();
  readonly #joined = new Map<string, JsonObject>();

  constructor(documents: Documents) {
    this.#documents = documents;
    this.#refsStandAlone = !/^3\.[1-9]/.test(String(documents.root.openapi));
  }

  /** A schema's upgraded keywords, without its `$ref` and `allOf`. */
  own(raw: JsonObject): JsonObject {
    const { allOf: _parts, ...keywords } = upgradeKeywords(raw);
    if (!(this.#refsStandAlone && typeof raw.$ref === "string")) return keywords;
    return Object.fromEntries(
      Object.entries(keywords).filter(([keyword, value]) => ANNOTATIONS.has(keyword) || value === "password"),
    );
  }

  /** The upgraded keywords of all the parts, as one schema. */
  merge(raw: JsonObject): JsonObject {
    if (typeof raw.$ref !== "string" && raw.allOf === undefined) return upgradeKeywords(raw);
    const merged: JsonObject = {};
    const leftOver: JsonObject[] = [];
    const properties = new Map<string, unknown[]>();
    for (const part of this.#partsOf(raw, new Set(), [])) {
      if (part.if !== undefined)
        leftOver.push(Object.fromEntries(Object.entries(part).filter(([keyword]) => CONDITIONAL.includes(keyword))));
      for (const [keyword, value] of Object.entries(part)) {
        if (CONDITIONAL.includes(keyword)) continue;
        if (keyword === "properties") {
          for (const [name, schema] of Object.entries(asObject(value)))
            properties.set(name, [...(properties.get(name) ?? []), schema]);
        } else if (keyword === "required")
          merged.required = [...new Set([...asArray(merged.required), ...asArray(value)])];
        else if (merged[keyword] === undefined || merged[keyword] === value || LAST_WINS.has(keyword))
          merged[keyword] = value;
        else if (keyword === "items") merged.items = this.#join([merged.items, value]);
        else leftOver.push({ [keyword]: value });
      }
    }
    if (properties.size > 0)
      merged.properties = mapValues(Object.fromEntries(properties), (schemas) => this.#join(schemas));
    return leftOver.length > 0 ? { ...merged, allOf: leftOver } : merged;
  }

  /** Ancestors first, so that the outermost description wins. */
  #partsOf(raw: unknown, seen: Set<unknown>, heirs: readonly unknown[]): JsonObject[] {
    if (!isObject(raw) || seen.has(raw)) return [];
    seen.add(raw);
    const own = this.own(raw);
    // A parent that lists its children in a union would send each child back to itself for ever.
    const isHeir = (branch: unknown) =>
      heirs.includes(branch) || heirs.includes(this.#documents.target(asObject(branch)));
    for (const union of ["oneOf", "anyOf"]) if (asArray(own[union]).some(isHeir)) delete own[union];
    const parents = [this.#documents.target(raw), ...asArray(raw.allOf)];
    return [...parents.flatMap((parent) => this.#partsOf(parent, seen, [...heirs, raw])), own];
  }

  /** One schema for several. The same ones always give the same object, so that recursion through it is seen. */
  #join(schemas: readonly unknown[]): unknown {
    if (schemas.length === 1) return schemas[0];
    for (const schema of schemas) if (!this.#ids.has(schema)) this.#ids.set(schema, this.#ids.size);
    const key = schemas.map((schema) => this.#ids.get(schema)).join();
    const joined = this.#joined.get(key) ?? { allOf: schemas };
    this.#joined.set(key, joined);
    return joined;
  }
}
