import { excerpt } from "../spelling.ts";
import type { Content, FieldRules } from "../tool.ts";
import { dropFields, mentionsField } from "./drop.ts";
import { parseFieldPath } from "./field-path.ts";
import { compactJson, TooDeep } from "./json-text.ts";
import { pickFields } from "./pick.ts";

const MAX_MISSES_TOLD = 3;

/** Data after the field rules, and what to tell the model of them. */
export interface Narrowed {
  readonly content: Content | undefined;
  readonly notes: readonly string[];
  /** The paths of `_fields`, if they were applied. */
  readonly asked?: readonly string[];
}

/** Applies a tool's field rules and then the call's `_fields`, which can therefore only take more away. */
export function narrow(
  content: Content,
  rules: FieldRules,
  asked: readonly string[] | undefined,
  isError: boolean,
): Narrowed {
  const json = content.type === "text" ? compactJson(content.text) : undefined;
  if (json === undefined) return narrowOther(content, rules, asked, isError);
  try {
    // An error has its own fields, and they say what to mend.
    return isError ? narrowJson(json, { never: rules.never }, undefined) : narrowJson(json, rules, asked);
  } catch (error) {
    if (error instanceof TooDeep) return withheld(`its fields cannot be picked, since ${error.message}`);
    throw error;
  }
}

function narrowJson(json: string, { only, never = [] }: FieldRules, asked: readonly string[] | undefined): Narrowed {
  const notes: string[] = [];
  if (never.length > 0) json = dropFields(json, never);
  if (only) {
    const allowed = pickFields(json, only);
    json = allowed.json;
    if (only.every((path) => allowed.misses.has(path)))
      notes.push(`The reply has none of the fields that this tool passes on: ${excerpt(only.join(", "), 200)}.`);
  }
  if (!asked) return { content: { type: "text", text: json }, notes };
  const picked = pickFields(json, asked);
  for (const [path, names] of [...picked.misses].slice(0, MAX_MISSES_TOLD)) {
    const choices = names.size > 0 ? ` The names there: ${excerpt([...names].join(", "), 300)}.` : "";
    notes.push(`_fields: nothing is at "${excerpt(path, 60)}".${choices}`);
  }
  return { content: { type: "text", text: picked.json }, notes, asked };
}

function narrowOther(
  content: Content,
  { only, never = [] }: FieldRules,
  asked: readonly string[] | undefined,
  isError: boolean,
): Narrowed {
  const text = content.type === "text" ? content.text : undefined;
  const isSafe = isError && text !== undefined ? !mentionsField(text, never) : !only && never.length === 0;
  if (!isSafe) return withheld("this tool's fields are restricted, and the reply is not JSON");
  if (isError || !asked) return { content, notes: [] };
  const [range] = parseFieldPath(asked[0] ?? "");
  if (text === undefined || typeof range !== "object")
    return { content, notes: ["_fields was ignored, since the reply is not JSON."] };
  return { content: { type: "text", text: text.slice(range.from, range.to) }, notes: [], asked: asked.slice(0, 1) };
}

function withheld(cause: string): Narrowed {
  return { content: undefined, notes: [`The call was carried out, but its reply was withheld: ${cause}.`] };
}
