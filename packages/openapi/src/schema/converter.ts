import type { JsonObject, JsonSchema } from "@yamkit/core";
import { INTEGER_AS_STRING, isObject, asArray, mapValues } from "@yamkit/core/internal";
import type { Serialization } from "../endpoint.ts";
import { isJson } from "../http/media-type.ts";
import type { Documents } from "../spec/documents.ts";
import { asObject } from "../spec/fields.ts";
import { AllOfMerger, ANNOTATIONS } from "./all-of.ts";
import { Definition } from "./definition.ts";
import { FILE_SCHEMA, isBinary } from "./file.ts";
import { mapSubschemas } from "../spec/subschemas.ts";

const MAX_INLINE_DEPTH = 32;

/** Turns a spec's Schema Objects into the JSON Schema of what a caller may send. */
export class SchemaConverter {
  readonly #documents: Documents;
  readonly #merger: AllOfMerger;
  readonly #definitions = new Map<JsonObject, Definition>();

  constructor(documents: Documents) {
    this.#documents = documents;
    this.#merger = new AllOfMerger(documents);
  }

  /** Converts a prepared schema. The result may hold links to a {@link Definition}. */
  convert(raw: unknown, depth = 0): JsonSchema {
    if (!isObject(raw)) return raw === false ? { not: {} } : {};
    if (typeof raw.$ref !== "string" && raw.allOf === undefined && depth < MAX_INLINE_DEPTH)
      return this.#finish(this.#merger.merge(raw), depth);

    // A lone reference with a description around it shares its target's definition.
    const parts = [raw, ...asArray(raw.allOf).filter(isObject)];
    const references = parts.filter((part) => typeof part.$ref === "string");
    const {
      type: _type,
      nullable,
      ...notes
    } = Object.assign({}, ...parts.toReversed().map((part) => this.#merger.own(part))) as JsonObject;
    const [reference] = references;
    const isLone =
      references.length === 1 &&
      Object.keys(notes).every((keyword) => ANNOTATIONS.has(keyword)) &&
      parts.slice(1).every((part) => !part.allOf);
    if (!reference || !isLone) return { $ref: this.#define(raw, "Schema") };
    const target = this.#documents.target(reference);
    const link = isObject(target) ? { $ref: this.#define(target, String(reference.$ref)) } : this.convert(target);
    return { ...(nullable ? { anyOf: [link, { type: "null" }] } : link), ...notes };
  }

  /** Converts the schema of a multipart body, in which a binary field is a file. */
  convertMultipart(raw: unknown, encoding: Readonly<Record<string, Serialization>>, depth = 0): JsonSchema {
    if (!isObject(raw) || depth > MAX_INLINE_DEPTH) return this.convert(raw);
    const merged = this.#merger.merge(raw);
    const schema = this.#finish(merged, 0);
    const branches = asArray(merged.anyOf ?? merged.oneOf);
    if (branches.length > 0 && !merged.nullable)
      schema.anyOf = branches.map((branch) => this.convertMultipart(branch, encoding, depth + 8));
    if (isObject(schema.properties)) {
      schema.properties = mapValues(schema.properties, (converted, name) => {
        const { contentType } = encoding[name] ?? {};
        return this.#asFiles(asObject(merged.properties)[name], contentType, 0) ?? converted;
      });
    }
    for (const keyword of ["additionalProperties", "items"]) {
      const files = isObject(merged[keyword]) ? this.#asFiles(merged[keyword], undefined, 0) : undefined;
      if (files) schema[keyword] = files;
    }
    return schema;
  }

  /** The schema of a part that is a file, a list of files or a choice with one in it. */
  #asFiles(raw: unknown, contentType: string | undefined, depth: number): JsonSchema | undefined {
    if (!isObject(raw) || depth > 3) return undefined;
    const merged = this.#merger.merge(raw);
    const notes = merged.description === undefined ? {} : { description: merged.description };
    const isUntypedMedia =
      contentType !== undefined &&
      !isJson(contentType) &&
      Object.keys(merged).every((keyword) => ANNOTATIONS.has(keyword));
    if (isBinary(merged) || isUntypedMedia) return { ...FILE_SCHEMA, ...notes };
    const items = this.#asFiles(merged.items, contentType, depth + 1);
    if (items) return { ...this.#finish(merged, 0), items };
    const branches = asArray(merged.anyOf ?? merged.oneOf);
    const files = branches.map((branch) => this.#asFiles(branch, contentType, depth + 1));
    return files.some(Boolean)
      ? { anyOf: files.map((file, index) => file ?? this.convert(branches[index])), ...notes }
      : undefined;
  }

  #define(raw: JsonObject, ref: string): Definition {
    const known = this.#definitions.get(raw);
    if (known) return known;
    const name = ref
      .slice(ref.lastIndexOf("/") + 1)
      .replace(/\.(json|ya?ml)$/, "")
      .replace(/[^\w.-]+/g, "_");
    const definition = new Definition(/[A-Za-z]/.test(name) ? name : "Schema", () =>
      this.#finish(this.#merger.merge(raw), 0),
    );
    this.#definitions.set(raw, definition);
    return definition;
  }

  #finish(merged: JsonObject, depth: number): JsonSchema {
    const { nullable, oneOf, ...schema } = mapSubschemas(this.#withoutReadOnly(merged), (child) =>
      this.convert(child, depth + 1),
    );
    // Branches of real `oneOf`s overlap, and a value that fits two would be refused though the API takes it.
    if (oneOf !== undefined && schema.anyOf === undefined) schema.anyOf = oneOf;
    else if (oneOf !== undefined) schema.allOf = [...asArray(schema.allOf), { anyOf: oneOf }];
    acceptDigits(schema);
    return nullable ? orNull(schema) : schema;
  }

  /** The server fills in `readOnly` properties, so a request never needs one. */
  #withoutReadOnly(schema: JsonObject): JsonObject {
    const entries = Object.entries(asObject(schema.properties));
    const isReadOnly = ([, property]: [string, unknown]) =>
      isObject(property) &&
      Boolean(property.readOnly ?? property.$ref ?? property.allOf) &&
      this.#merger.merge(property).readOnly === true;
    const names = new Set(entries.filter(isReadOnly).map(([name]) => name));
    if (names.size === 0) return schema;
    // A closed object still takes them, since callers send back what they have read.
    const isClosed = (schema.additionalProperties ?? schema.unevaluatedProperties ?? true) !== true;
    const kept = entries.flatMap(([name, property]) =>
      !names.has(name) ? [[name, property]] : isClosed ? [[name, { readOnly: true }]] : [],
    );
    return { ...notRequiring(schema, names), properties: Object.fromEntries(kept) as JsonObject };
  }
}

/** A schema that no longer requires some names, and nor do the branches written inside it. */
function notRequiring({ required, ...schema }: JsonObject, names: ReadonlySet<string>): JsonObject {
  for (const union of ["oneOf", "anyOf"]) {
    if (!Array.isArray(schema[union])) continue;
    schema[union] = asArray(schema[union]).map((branch) =>
      isObject(branch) && branch.required ? notRequiring(branch, names) : branch,
    );
  }
  const stillRequired = asArray(required).filter((name) => !names.has(String(name)));
  return stillRequired.length > 0 ? { ...schema, required: stillRequired } : schema;
}

/** JSON numbers cannot carry every 64-bit integer, so the schema offers a string of digits as well. */
function acceptDigits(schema: JsonObject): void {
  const types = [schema.type].flat();
  const isBounded = schema.enum !== undefined || "const" in schema || Number(schema.maximum) <= Number.MAX_SAFE_INTEGER;
  if (!/^u?int64$/.test(String(schema.format)) || !types.includes("integer") || types.includes("string") || isBounded)
    return;
  Object.assign(schema, { type: [...types, "string"], pattern: INTEGER_AS_STRING });
}

function orNull(schema: JsonObject): JsonSchema {
  if (["anyOf", "allOf", "not", "const"].some((keyword) => keyword in schema)) {
    const { description, ...rest } = schema;
    const branches = Object.keys(rest).join() === "anyOf" ? asArray(rest.anyOf) : [rest];
    return { anyOf: [...branches, { type: "null" }], ...(description !== undefined && { description }) };
  }
  if (schema.type !== undefined) schema.type = [...new Set([schema.type, "null"].flat())];
  if (schema.enum !== undefined) schema.enum = [...new Set([...asArray(schema.enum), null])];
  return schema;
}
