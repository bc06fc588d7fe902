import { Refusal } from "@yamkit/core";
import { isObject } from "@yamkit/core/internal";

/** Refuses a value that cannot be put in a request as it was given. */
export function refuse(argument: string, problem: string): never {
  throw new Refusal("invalid", `"${argument}" ${problem}.`);
}

/** JSON in which a bigint keeps every digit. */
export function toJson(value: unknown): string {
  if (typeof value === "bigint") return String(value);
  if (Array.isArray(value)) return `[${value.map(toJson).join(",")}]`;
  if (!isObject(value)) return JSON.stringify(value) ?? "null";
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return `{${members.map(([key, member]) => `${JSON.stringify(key)}:${toJson(member)}`).join(",")}}`;
}

/** A value as text: a string as it is, `null` as nothing, and the rest in JSON spelling. */
export function toText(value: unknown): string {
  if (value === null) return "";
  return typeof value === "string" ? value : toJson(value);
}
