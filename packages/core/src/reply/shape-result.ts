import { formatPath } from "../json.ts";
import { excerpt } from "../spelling.ts";
import type { Content, Tool, ToolResult } from "../tool.ts";
import { beginningOf, type Cut, cutJson } from "./cut.ts";
import { takesFields } from "./fields-argument.ts";
import { compactJson } from "./json-text.ts";
import { type Narrowed, narrow } from "./narrow.ts";

/** The most base64 in one result. It is Anthropic's limit for an image, and fits an MCP message beside the text. */
const MAX_BINARY_CHARS = 5 * 1024 * 1024;

const ROOM_FOR_CUT_NOTE = 700;
const MOST_CUTS_TOLD = 3;

/** What a result is shaped for. */
export interface Shaping {
  /** Absent when no tool has run. */
  readonly tool: Tool | undefined;
  /** The call's `_fields`. */
  readonly fields: readonly string[] | undefined;
  /** `Infinity` lifts the limit on binary content too. */
  readonly maxChars: number;
}

/**
 * Picks fields and caps the size. Text that needs neither is never parsed. The data comes first and stays valid,
 * with one note after it; an error is a single text, with its status first.
 */
export function shapeResult<Result extends ToolResult>(result: Result, { tool, fields, maxChars }: Shaping): Result {
  const isError = result.isError === true;
  const rules = tool?.fields;
  const notes: string[] = [];
  const parts: Narrowed[] = [];
  for (const content of result.content) {
    if (content.type === "text" && content.isNote) notes.push(content.text);
    else
      parts.push(
        rules && (fields ?? rules.only ?? rules.never)
          ? narrow(content, rules, fields, isError)
          : { content, notes: [] },
      );
  }
  for (const part of parts) notes.push(...part.notes);

  let note = excerpt(notes.join("\n"), Math.floor(maxChars / 3));
  let [room, binaryRoom] = [
    maxChars - note.length - (note ? 2 : 0),
    maxChars === Infinity ? Infinity : MAX_BINARY_CHARS,
  ];
  const data: Content[] = [];
  const tell = (text: string) => (note += `${note && "\n"}${text}`);
  for (const { content, offsets } of parts) {
    if (content?.type === "text" && content.text.length > room) {
      const cut = cutText(content.text, room - ROOM_FOR_CUT_NOTE, room);
      data.push({ type: "text", text: cut.text });
      room -= cut.text.length;
      if (cut.cuts.length === 0) continue;
      tell(describeCuts(cut.cuts, offsets, isError ? undefined : tool));
      break;
    }
    if (content?.type === "text") room -= content.text.length;
    const size =
      content?.type === "image" ? content.data.length : content?.type === "resource" ? content.resource.blob.length : 0;
    if (size > binaryRoom)
      tell(`The reply is a file of ${((size * 0.75) / 2 ** 20).toFixed(1)} MB, too large to pass on.`);
    else if (content) data.push(content);
    binaryRoom -= size > binaryRoom ? 0 : size;
  }

  if (!isError) return { ...result, content: note ? [...data, { type: "text", text: note }] : data };
  const text = [note, ...data.map((part) => (part.type === "text" ? part.text : ""))].filter(Boolean).join("\n\n");
  return { ...result, content: [{ type: "text", text }, ...data.filter(({ type }) => type !== "text")] };
}

function cutText(text: string, length: number, fullRoom: number): { text: string; cuts: readonly Cut[] } {
  const json = compactJson(text);
  if (json !== undefined) {
    const cut = cutJson(json, json.length <= fullRoom ? fullRoom : length);
    return { text: cut.json, cuts: cut.cuts };
  }
  const beginning = beginningOf(text, length);
  const lineEnd = beginning.lastIndexOf("\n") + 1;
  const shown = lineEnd > length / 2 ? beginning.slice(0, lineEnd) : beginning;
  return { text: shown, cuts: [{ path: [], unit: "characters", shown: shown.length, total: text.length }] };
}

function describeCuts(cuts: readonly Cut[], offsets: Narrowed["offsets"], tool: Tool | undefined): string {
  // Positions count from the start of the API's own list, so that the next range can be asked for as it is written.
  const offsetAt = (path: Cut["path"]) => offsets?.get(formatPath(path).replace(/\[\d+\]/g, "[]")) ?? 0;
  const told = cuts
    .toReversed()
    .slice(0, MOST_CUTS_TOLD)
    .map(({ path, unit, shown, total }) => {
      const place = excerpt(
        formatPath(path.map((key, index) => (typeof key === "number" ? key + offsetAt(path.slice(0, index)) : key))),
        80,
      );
      return {
        text: `${place || "the reply"} shows ${shown} of ${total} ${unit}`,
        rest: unit === "members" ? undefined : `${place}[${offsetAt(path) + shown}:]`,
      };
    });
  const summary = `Cut to fit: ${told.map(({ text }) => text).join("; ")}${cuts.length > told.length ? `; and ${cuts.length - told.length} more cuts` : ""}.`;
  if (!tool) return summary;
  if (tool.effect !== "read")
    return `${summary} The call was carried out, so do not repeat it; use a read to see more.`;
  if (!takesFields(tool)) return `${summary} Ask for less at a time.`;
  const rest = told.find((cut) => cut.rest)?.rest;
  return `${summary} Narrow the call with its own filters or paging, or name the fields that you need in _fields.${rest ? ` For what follows: "_fields": [${JSON.stringify(rest)}]` : ""}`;
}
