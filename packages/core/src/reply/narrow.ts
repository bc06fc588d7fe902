import { excerpt, fold } from "../spelling.ts";
import type { Content, FieldRules } from "../tool.ts";
import { parseFieldPath } from "./field-path.ts";
import { compactJson } from "./json-text.ts";
import { dropFields, pickFields } from "./pick.ts";

const MOST_MISSES_TOLD = 3;

/** Data after the field rules, and what to tell the model of them. */
export interface Narrowed {
  readonly content: Content | undefined;
  readonly notes: readonly string[];
  readonly offsets?: ReadonlyMap<string, number>;
}

/** Applies a tool's field rules and then the call's `_fields`, which can therefore only take more away. */
export function narrow(
  content: Content,
  { only, never = [] }: FieldRules,
  asked: readonly string[] | undefined,
  isError: boolean,
): Narrowed {
  const text = content.type === "text" ? content.text : undefined;
  let json = text === undefined ? undefined : compactJson(text);
  if (json === undefined) {
    const mentionsForbidden = () => never.some((path) => fold(text ?? "").includes(fold(path.split(".").at(-1) ?? "")));
    const isSafe = isError && text !== undefined ? !mentionsForbidden() : !only && never.length === 0;
    if (!isSafe)
      return {
        content: undefined,
        notes: ["The reply was withheld: this tool's fields are restricted, and the reply is not JSON."],
      };
    const [range] = parseFieldPath(asked?.[0] ?? "");
    if (isError || !asked) return { content, notes: [] };
    if (text === undefined || typeof range !== "object")
      return { content, notes: ["_fields was ignored, since the reply is not JSON."] };
    return {
      content: { type: "text", text: text.slice(range.from, range.to) },
      notes: [],
      offsets: new Map([["", range.from]]),
    };
  }

  if (never.length > 0) json = dropFields(json, never);
  // An error has its own fields, and they say what to mend.
  if (only && !isError) json = pickFields(json, only).json;
  if (!asked || isError) return { content: { type: "text", text: json }, notes: [] };
  const picked = pickFields(json, asked);
  const notes = [...picked.misses].slice(0, MOST_MISSES_TOLD).map(([path, names]) => {
    const choices = names.size > 0 ? ` The names there: ${excerpt([...names].join(", "), 300)}.` : "";
    return `_fields: nothing is at "${excerpt(path, 60)}".${choices}`;
  });
  return { content: { type: "text", text: picked.json }, notes, offsets: picked.offsets };
}
