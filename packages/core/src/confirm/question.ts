import { createHash } from "node:crypto";
import type { Call, CallState } from "../call.ts";
import { isObject } from "../json.ts";
import { ARGUMENT_LIMITS } from "../validation/normalize.ts";

const LONGEST_STRING = 10_000;

/** What a person is asked: the tool, and its arguments as the model sent them. */
export function questionOf({ call, scrubber, permission }: CallState): string {
  const lead = permission ? `The agent wants to ${permission.toDo}.\n` : "";
  return scrubber.text(lead + questionAbout(call.name, call.arguments));
}

/** The question for a call, in which no argument can pass for anything else. */
export function questionAbout(name: string, args: unknown): string {
  const shorten = (_key: string, value: unknown) => {
    if (typeof value === "bigint") return String(value);
    if (typeof value !== "string" || value.length <= LONGEST_STRING) return value;
    return `${value.slice(0, LONGEST_STRING)}… [and ${value.length - LONGEST_STRING} more characters]`;
  };
  // Invisible and right-to-left characters could make the text read as something else.
  const json = JSON.stringify(args ?? {}, shorten, 2).replace(/[\p{Cf}\p{Zl}\p{Zp}\u007f-\u009f]/gu, (char) =>
    char.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
  return `Allow ${name} with these arguments?\n${json}`;
}

/** The key that a call waits under. A ticket finds it only with the same caller, tool, arguments and pins. */
export function keyOf(ticket: string, { caller, name, arguments: args = {} }: Call, pins: readonly unknown[]): string {
  return createHash("sha256")
    .update(JSON.stringify([ticket, caller.subject, name, inOrder(args, 0), pins]))
    .digest("hex");
}

/** A client may write an object's keys in another order the second time. */
function inOrder(value: unknown, depth: number): unknown {
  // Arguments this deep are never asked about, so they need only match nothing.
  if (depth > ARGUMENT_LIMITS.depth) return null;
  if (Array.isArray(value)) return value.map((item) => inOrder(item, depth + 1));
  if (!isObject(value)) return typeof value === "bigint" ? String(value) : value;
  const keys = Object.keys(value).sort((a, b) => (a < b ? -1 : 1));
  return Object.fromEntries(keys.map((key) => [key, inOrder(value[key], depth + 1)]));
}
