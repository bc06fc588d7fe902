import { isObject, mapValues } from "@yamkit/core";

/** A copy of a JSON value with each text in it replaced. */
export function mapTexts<Value>(value: Value, replace: (text: string) => string): Value {
  if (typeof value === "string") return replace(value) as Value;
  if (Array.isArray(value)) return value.map((item: unknown) => mapTexts(item, replace)) as Value;
  return isObject(value) ? (mapValues(value, (member) => mapTexts(member, replace)) as Value) : value;
}

/** The texts in a JSON value. */
export function textsIn(value: unknown): string[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(textsIn);
  return typeof value === "string" || typeof value === "number" ? [String(value)] : [];
}
