import { excerpt } from "../spelling.ts";
import type { Content, Tool, ToolResult } from "../tool.ts";
import { takeBeginning, type Cut, cutJson } from "./cut.ts";
import { describeCuts, ROOM_FOR_CUT_NOTE } from "./cut-note.ts";
import { compactJson } from "./json-text.ts";
import { type Narrowed, narrow } from "./narrow.ts";

/** The most base64 in one result. It is Anthropic's limit for an image, and fits an MCP message beside the text. */
const MAX_BINARY_CHARS = 5 * 1024 * 1024;

const BYTES_PER_BASE64_CHAR = 3 / 4;

/** Notes may take a third of a result, so that most of it is always data. */
const SHARE_FOR_NOTES = 1 / 3;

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
  const narrowed = result.content.map((content): Narrowed => {
    if (content.type === "text" && content.isNote) return { content: undefined, notes: [content.text] };
    const isNarrowed = rules && (fields ?? rules.only ?? rules.never);
    return isNarrowed ? narrow(content, rules, fields, isError) : { content, notes: [] };
  });
  const parts = maxChars === Infinity ? narrowed : withoutLargeFiles(narrowed);
  const remarks = excerpt(parts.flatMap(({ notes }) => notes).join("\n"), Math.floor(maxChars * SHARE_FOR_NOTES));
  const room = maxChars - (remarks ? remarks.length + "\n\n".length : 0);
  const { data, cutNote } = fitTexts(parts, room, isError ? undefined : tool);
  const note = [remarks, cutNote].filter(Boolean).join("\n");

  if (!isError) return { ...result, content: note ? [...data, { type: "text", text: note }] : data };
  const text = [note, ...data.map((part) => (part.type === "text" ? part.text : ""))].filter(Boolean).join("\n\n");
  return { ...result, content: [{ type: "text", text }, ...data.filter(({ type }) => type !== "text")] };
}

function withoutLargeFiles(parts: readonly Narrowed[]): Narrowed[] {
  let room = MAX_BINARY_CHARS;
  return parts.map((part) => {
    const { content } = part;
    if (!content || content.type === "text") return part;
    const size = (content.type === "image" ? content.data : content.resource.blob).length;
    if (size > room) {
      const megabytes = ((size * BYTES_PER_BASE64_CHAR) / 2 ** 20).toFixed(1);
      return { content: undefined, notes: [`The reply is a file of ${megabytes} MB, too large to pass on.`] };
    }
    room -= size;
    return part;
  });
}

/** The parts up to the first that has to be cut. */
function fitTexts(
  parts: readonly Narrowed[],
  room: number,
  tool: Tool | undefined,
): { data: Content[]; cutNote?: string } {
  const data: Content[] = [];
  for (const { content, asked } of parts) {
    if (content?.type !== "text") {
      if (content) data.push(content);
      continue;
    }
    const { text, cuts } = fitText(content.text, room);
    data.push({ type: "text", text });
    if (cuts.length > 0) return { data, cutNote: describeCuts(cuts, asked, tool) };
    room -= text.length;
  }
  return { data };
}

function fitText(text: string, room: number): { text: string; cuts: readonly Cut[] } {
  if (text.length <= room) return { text, cuts: [] };
  const length = room - ROOM_FOR_CUT_NOTE;
  const json = compactJson(text);
  if (json !== undefined) {
    const cut = cutJson(json, json.length <= room ? room : length);
    return { text: cut.json, cuts: cut.cuts };
  }
  // Plain text is cut at a line break, unless that would lose half of what fits.
  const beginning = takeBeginning(text, length);
  const lineEnd = beginning.lastIndexOf("\n") + 1;
  const shown = lineEnd > length / 2 ? beginning.slice(0, lineEnd) : beginning;
  return {
    text: shown,
    cuts: [{ path: [], unit: "characters", shown: shown.length, leading: shown.length, total: text.length }],
  };
}
