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

const typeOf = (value: unknown) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

/** The JSON types that a rule speaks of. */
export function typesOf(rule: Constraint): string[] {
  if (rule.type) return [rule.type].flat();
  const byKeyword = Object.entries(KEYWORDS_BY_TYPE).flatMap(([type, keywords]) =>
    keywords.some((keyword) => keyword in rule) ? [type] : [],
  );
  return [...new Set([...byKeyword, ...literalsOf(rule).map(typeOf), ...partsOf(rule).flatMap(typesOf)])];
}

function partsOf({ not, allOf, anyOf, oneOf }: Constraint): Constraint[] {
  return [not ?? [], allOf ?? [], anyOf ?? [], oneOf ?? []].flat();
}

function layersOf(rule: Constraint): Constraint[] {
  return [rule, ...partsOf(rule).flatMap(layersOf)];
}

function literalsOf(rule: Constraint): unknown[] {
  return layersOf(rule).flatMap((layer) => ("const" in layer ? [layer.const] : (layer.enum ?? [])));
}

/** The paths, inside a value, of the members that a rule speaks of. */
export function membersOf(rule: Constraint): string[][] {
  const below = (key: string, inner: Constraint) => [[key], ...membersOf(inner).map((path) => [key, ...path])];
  const own = Object.entries(rule.properties ?? {}).flatMap(([key, inner]) => below(key, inner));
  return [
    ...own,
    ...(rule.required ?? []).map((key) => [key]),
    ...[rule.items ?? [], rule.contains ?? [], partsOf(rule)].flat().flatMap(membersOf),
  ];
}

/** A rule that holds only for the types it speaks of. In plain JSON Schema, `maximum` passes any string. */
export function tighten(rule: Constraint): JsonSchema {
  const types = typesOf(rule);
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
  const layers = layersOf(rule);
  if (Array.isArray(value)) {
    const forItems = { allOf: layers.flatMap(({ items, contains }) => [items ?? [], contains ?? []].flat()) };
    return value.map((item) => readAs(forItems, item));
  }
  if (isObject(value)) {
    const forMember = (key: string) => ({
      allOf: layers.flatMap(({ properties }) => (getMember(properties, key) as Constraint | undefined) ?? []),
    });
    return mapValues(value, (member, key) => readAs(forMember(key), member));
  }
  const literal = literalsOf(rule).find(
    (known) => typeof known !== "object" && `${known as string}` === `${value as string}`,
  );
  if (literal !== undefined && value !== null) return literal;
  const types = typesOf(rule).map((type) => type.replace("integer", "number"));
  if (typeof value !== "string") {
    const isText =
      types.includes("string") && value !== null && !types.includes(typeof value === "boolean" ? "boolean" : "number");
    return isText ? `${value as number}` : value;
  }
  if (types.includes("number") && DECIMAL.test(value) && !types.includes("string")) return Number(value);
  return types.includes("boolean") && /^(true|false)$/.test(value) ? value === "true" : value;
}
