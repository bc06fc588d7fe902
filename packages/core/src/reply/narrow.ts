import type { Sliced } from "../slices.ts";
import type { Content, FieldRules } from "../tool.ts";
import { dropFields, mentionsField } from "./drop.ts";
import { parseFieldPath, type Range } from "./field-path.ts";
import { JsonLimitError, type JsonText } from "./json-text.ts";
import { pickFields } from "./pick.ts";
import { scanJson } from "./scan-json.ts";
import { abridge, findEdge, takeRange } from "./text-edge.ts";

const MAX_MISSES_TOLD = 3;

/** Paths, and the JSON that they pick from. */
export interface Picking {
  readonly source: JsonText;
  readonly paths: readonly string[];
}

/** Data after the field rules, and what to tell the model of them. */
export interface Narrowed {
  readonly content: Content | undefined;
  readonly notes: readonly string[];
  /** The content's text, if it was read as JSON. */
  readonly json?: JsonText;
  /** If `_fields` picked from JSON: its paths, and what they picked from. */
  readonly picking?: Picking;
  /** If `_fields` took a range of a text that is not JSON: that range. */
  readonly range?: Range;
}

/** Applies a tool's field rules and then the call's `_fields`, which can therefore only take more away. */
export function* narrow(
  content: Content,
  rules: FieldRules,
  asked: readonly string[] | undefined,
  isError: boolean,
): Sliced<Narrowed> {
  const json = content.type === "text" ? yield* scanJson(content.text) : undefined;
  if (json === undefined) return yield* narrowOther(content, rules, asked, isError);
  try {
    // An error has its own fields, and they say what to mend.
    if (isError) return yield* narrowJson(json, { never: rules.never }, undefined);
    return yield* narrowJson(json, rules, asked);
  } catch (error) {
    if (error instanceof JsonLimitError) return withheld(`its fields cannot be picked, since ${error.message}`);
    throw error;
  }
}

function* narrowJson(
  json: JsonText,
  { only, never = [] }: FieldRules,
  asked: readonly string[] | undefined,
): Sliced<Narrowed> {
  const notes: string[] = [];
  if (never.length > 0) json = yield* dropFields(json, never);
  if (only) {
    const allowed = yield* pickFields(json, only);
    json = allowed.json;
    if (only.every((path) => allowed.misses.has(path)))
      notes.push(`The reply has none of the fields that this tool passes on: ${abridge(only.join(", "), 200)}.`);
  }
  if (!asked) return { content: { type: "text", text: json.text }, notes, json };
  const picked = yield* pickFields(json, asked);
  for (const [path, names] of [...picked.misses].slice(0, MAX_MISSES_TOLD)) {
    const choices = names.size > 0 ? ` The names there: ${abridge([...names].join(", "), 300)}.` : "";
    notes.push(`_fields: nothing is at "${abridge(path, 60)}".${choices}`);
  }
  return {
    content: { type: "text", text: picked.json.text },
    notes,
    json: picked.json,
    picking: { source: json, paths: asked },
  };
}

function* narrowOther(
  content: Content,
  { only, never = [] }: FieldRules,
  asked: readonly string[] | undefined,
  isError: boolean,
): Sliced<Narrowed> {
  const text = content.type === "text" ? content.text : undefined;
  const isSafe = isError && text !== undefined ? !(yield* mentionsField(text, never)) : !only && never.length === 0;
  if (!isSafe) return withheld("this tool's fields are restricted, and the reply is not JSON");
  if (isError || !asked) return { content, notes: [] };
  const [range] = parseFieldPath(asked[0] ?? "");
  if (text === undefined || typeof range !== "object")
    return { content, notes: ["_fields was ignored, since the reply is not JSON."] };
  const taken = { from: findEdge(text, range.from), to: range.to };
  return { content: { type: "text", text: takeRange(text, range) }, notes: [], range: taken };
}

function withheld(cause: string): Narrowed {
  return { content: undefined, notes: [`The call was carried out, but its reply was withheld: ${cause}.`] };
}
