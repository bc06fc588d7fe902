import { createHash } from "node:crypto";
import type { Call, CallState } from "../call.ts";
import { isObject } from "../json.ts";
import { ARGUMENT_LIMITS } from "../validation/normalize.ts";

const LONGEST_STRING = 10_000;

const FENCE = "```";

/**
 * What cannot be seen or told from a space, and what changes the direction of text.
 * U+2800 is the braille cell with no dots. Line feeds and plain spaces are left out.
 */
const INVISIBLE = /(?![\n ])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** What a person is asked: the tool, and its arguments as the model sent them. */
export function questionOf({ call, scrubber, permission }: CallState): string {
  const lead = permission ? `${literalBlock(`The agent wants to ${permission.toDo}.`)}\n` : "";
  return scrubber.text(lead + formatQuestion(call.name, call.arguments));
}

/** The question for a call, in which no argument can pass for anything else. */
export function formatQuestion(name: string, args: unknown): string {
  const shorten = (_key: string, value: unknown) => {
    if (typeof value === "bigint") return String(value);
    if (typeof value !== "string" || value.length <= LONGEST_STRING) return value;
    return `${value.slice(0, LONGEST_STRING)}… [and ${value.length - LONGEST_STRING} more characters]`;
  };
  return `Allow ${name} with these arguments?\n${literalBlock(JSON.stringify(args ?? {}, shorten, 2))}`;
}

/**
 * Text that reads the same whether or not a host renders it as Markdown: a code block that nothing inside can end.
 * Outside one, `[](https://example.com '…')` would hide all that stands between its quotes.
 */
function literalBlock(text: string): string {
  const visible = text.replace(INVISIBLE, asJsonEscapes).replace(/`{3,}/g, asJsonEscapes);
  return `${FENCE}\n${visible}\n${FENCE}`;
}

function asJsonEscapes(text: string): string {
  return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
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
