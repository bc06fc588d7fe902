import { isObject, mapValues, getMember } from "../json.ts";
import type { JsonSchema } from "../tool.ts";
import type { Constraint } from "./argument-rules-config.ts";

const KEYWORDS_BY_TYPE = {
  number: ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
  string: ["minLength", "maxLength", "pattern"],
  array: ["items", "contains", "minItems", "maxItems", "uniqueItems"],
  object: ["properties", "required", "additionalProperties"],
};

/** At most 15 digits survive as a number, so a longer decimal could differ from the one that was checked. */
const DECIMAL = /^-?(?=[\d.]{1,16}$)(0|[1-9]\d*)(\.\d+)?$/;

function getJsonType(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

/** The JSON types that a rule speaks of. */
export function inferTypes(rule: Constraint): string[] {
  if (rule.type) return [rule.type].flat();
  const byKeyword = Object.entries(KEYWORDS_BY_TYPE)
    .filter(([, keywords]) => keywords.some((keyword) => keyword in rule))
    .map(([type]) => type);
  return [
    ...new Set([...byKeyword, ...listLiterals(rule).map(getJsonType), ...listBranches(rule).flatMap(inferTypes)]),
  ];
}

function listBranches({ not, allOf = [], anyOf = [], oneOf = [] }: Constraint): Constraint[] {
  return [not, ...allOf, ...anyOf, ...oneOf].filter((branch) => branch !== undefined);
}

function listItemRules({ items, contains }: Constraint): Constraint[] {
  return [items, contains].filter((rule) => rule !== undefined);
}

/** A rule and its branches at every depth, which all speak of the same value. */
function flattenBranches(rule: Constraint): Constraint[] {
  return [rule, ...listBranches(rule).flatMap(flattenBranches)];
}

function listLiterals(rule: Constraint): unknown[] {
  return flattenBranches(rule).flatMap((layer) => ("const" in layer ? [layer.const] : (layer.enum ?? [])));
}

/** The paths, inside a value, of the members that a rule speaks of. */
export function listMembers(rule: Constraint): string[][] {
  const below = (key: string, inner: Constraint) => [[key], ...listMembers(inner).map((path) => [key, ...path])];
  const own = Object.entries(rule.properties ?? {}).flatMap(([key, inner]) => below(key, inner));
  return [
    ...own,
    ...(rule.required ?? []).map((key) => [key]),
    ...[...listItemRules(rule), ...listBranches(rule)].flatMap(listMembers),
  ];
}

/** A rule that holds only for the types it speaks of. In plain JSON Schema, `maximum` passes any string. */
export function tighten(rule: Constraint): JsonSchema {
  const types = inferTypes(rule);
  const { items, contains, properties, required = [], allOf, anyOf, oneOf } = rule;
  return {
    ...rule,
    ...(types.length > 0 && { type: types }),
    ...(items && { items: tighten(items) }),
    ...(contains && { contains: tighten(contains) }),
    ...(properties && {
      properties: mapValues(properties, tighten),
      required: [...new Set([...required, ...Object.keys(properties)])],
    }),
    ...(allOf && { allOf: allOf.map(tighten) }),
    ...(anyOf && { anyOf: anyOf.map(tighten) }),
    ...(oneOf && { oneOf: oneOf.map(tighten) }),
  };
}

/** A value in the type that a rule speaks of, since `5` and `"5"` are one value in a URL or a form. */
export function readAs(rule: Constraint, value: unknown): unknown {
  const layers = flattenBranches(rule);
  if (Array.isArray(value)) {
    const forItems = { allOf: layers.flatMap(listItemRules) };
    return value.map((item) => readAs(forItems, item));
  }
  if (isObject(value)) {
    const forMember = (key: string) => ({
      allOf: layers.flatMap(({ properties }) => (getMember(properties, key) as Constraint | undefined) ?? []),
    });
    return mapValues(value, (member, key) => readAs(forMember(key), member));
  }
  return isScalar(value) ? readScalarAs(rule, value) : value;
}

type Scalar = string | number | bigint | boolean;

function isScalar(value: unknown): value is Scalar {
  return ["string", "number", "bigint", "boolean"].includes(typeof value);
}

function readScalarAs(rule: Constraint, value: Scalar): Scalar {
  const literal = listLiterals(rule)
    .filter(isScalar)
    .find((known) => String(known) === String(value));
  if (literal !== undefined) return literal;

  const types = inferTypes(rule).map((type) => type.replace("integer", "number"));
  if (typeof value !== "string") {
    const ownType = typeof value === "boolean" ? "boolean" : "number";
    return types.includes("string") && !types.includes(ownType) ? String(value) : value;
  }
  if (types.includes("number") && !types.includes("string") && DECIMAL.test(value)) return Number(value);
  if (types.includes("boolean") && (value === "true" || value === "false")) return value === "true";
  return value;
}
