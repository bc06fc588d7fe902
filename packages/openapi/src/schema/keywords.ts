import type { JsonObject } from "@yamkit/core";
import { isObject, asArray } from "@yamkit/core/internal";
import { asFlag, asText } from "../spec/fields.ts";
import { plainProse } from "../spec/prose.ts";
import { portablePattern } from "./pattern.ts";
import { APPLICATORS } from "../spec/subschemas.ts";

const TYPES = new Set(["string", "number", "integer", "boolean", "array", "object", "null"]);
const TEXTS = new Set(["format", "contentMediaType", "contentEncoding"]);
const COUNTS = /^(min|max)(Length|Items|Properties|Contains)$/;
const FLAGS = new Set(["nullable", "readOnly", "deprecated", "uniqueItems"]);

/**
 * One schema's own keywords, from any OpenAPI version, as valid JSON Schema 2020-12. A keyword with a value
 * of the wrong kind is dropped, as are examples and extensions. Subschemas are kept but not converted,
 * and `nullable` is kept for the converter to apply once `allOf` is merged.
 */
export function upgradeKeywords(raw: JsonObject): JsonObject {
  const schema: JsonObject = {};
  const types = [raw.type]
    .flat()
    .map((type) => (type === null ? "null" : type === "file" ? "string" : asText(type)?.toLowerCase()));
  if (types.length > 0 && types.every((type) => TYPES.has(type ?? "")))
    schema.type = types.length === 1 ? types[0] : [...new Set(types)];

  for (const [keyword, value] of Object.entries(raw)) {
    const upgraded = upgradeKeyword(keyword, value);
    if (upgraded !== undefined) schema[keyword] = upgraded;
  }
  // Kubernetes puts this on every parameter.
  if (typeof schema.type === "string" && schema.type !== "array") delete schema.uniqueItems;
  if (raw.type === "file") schema.format = "binary";
  if (asFlag(raw["x-nullable"])) schema.nullable = true;
  if (Array.isArray(raw.items) && raw.items.length > 0)
    schema[raw.items.length === 1 ? "items" : "prefixItems"] = raw.items.length === 1 ? raw.items[0] : raw.items;
  for (const [bound, exclusive] of [
    ["minimum", "exclusiveMinimum"],
    ["maximum", "exclusiveMaximum"],
  ] as const) {
    if (asFlag(raw[exclusive]) !== true || schema[bound] === undefined) continue;
    schema[exclusive] = schema[bound];
    delete schema[bound];
  }
  reconcileEnum(schema);
  return schema;
}

function upgradeKeyword(keyword: string, value: unknown): unknown {
  const holds = APPLICATORS.get(keyword);
  if (keyword === "patternProperties") return isObject(value) ? withPortableKeys(value) : undefined;
  if (holds === "one") return isObject(value) ? value : asFlag(value);
  if (holds === "list") return asArray(value).length > 0 ? value : undefined;
  if (holds === "map") return isObject(value) ? value : undefined;
  if (keyword === "description") return plainProse(asText(value) ?? "") || undefined;
  if (TEXTS.has(keyword)) return asText(value);
  if (FLAGS.has(keyword)) return asFlag(value) || undefined;
  const number = Number(asText(value));
  if (COUNTS.test(keyword)) return Number.isInteger(number) && number >= 0 ? number : undefined;
  switch (keyword) {
    case "minimum":
    case "maximum":
    case "exclusiveMinimum":
    case "exclusiveMaximum":
      return Number.isFinite(number) ? number : undefined;
    case "multipleOf":
      return Number.isFinite(number) && number > 0 ? number : undefined;
    case "pattern":
      return typeof value === "string" ? portablePattern(value) : undefined;
    case "required":
      return asArray(value).length > 0 ? [...new Set(asArray(value).flatMap((name) => asText(name) ?? []))] : undefined;
    case "dependentRequired":
      return isObject(value) && Object.values(value).every((names) => Array.isArray(names)) ? value : undefined;
    case "enum":
      return asArray(value).length > 0 ? value : undefined;
    case "const":
    case "default":
      return value;
    default:
      return undefined;
  }
}

function withPortableKeys(byPattern: JsonObject): JsonObject {
  const entries = Object.entries(byPattern).map(([pattern, schema]): [string, unknown] => {
    const portable = portablePattern(pattern);
    return portable === undefined ? ["", {}] : [portable, schema];
  });
  return Object.fromEntries(entries);
}

/** An `enum` that contradicts its `type` would refuse every value, which no author means. */
function reconcileEnum(schema: JsonObject): void {
  const { type } = schema;
  const stringify = (value: unknown) =>
    typeof value === "number" || typeof value === "boolean" ? String(value) : value;
  if (type === "string" && "const" in schema) schema.const = stringify(schema.const);
  if (type === "string" && "default" in schema) schema.default = stringify(schema.default);
  if (schema.enum === undefined || typeof type !== "string") return;
  const values = [...new Set(asArray(schema.enum).map((value) => (type === "string" ? stringify(value) : value)))];
  schema.enum = values;
  const kindOf = (value: unknown) => (Array.isArray(value) ? "array" : typeof value);
  if (values.some((value) => kindOf(value) === type.replace("integer", "number"))) return;
  if (type === "array") {
    schema.items = { allOf: [schema.items ?? {}, { enum: values }] };
    delete schema.enum;
  } else if (type === "integer" || type === "number") {
    if (values.every((value) => Number.isFinite(Number(asText(value))))) schema.enum = values.map(Number);
    else delete schema.type;
  } else if (type === "boolean") delete schema.enum;
  else delete schema.type;
}
