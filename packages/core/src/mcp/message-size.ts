import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { Catalog, ToolDefinition } from "../catalog.ts";
import type { Caller, Content } from "../tool.ts";
import { ARGUMENT_LIMITS } from "../validation/normalize.ts";

/** Leaves room for escapes, so that arguments within their limit are always read. */
export const MAX_REQUEST_BYTES = ARGUMENT_LIMITS.bytes * 3;

/** The official clients drop the connection when one message passes 10 MiB. */
const MAX_MESSAGE_BYTES = 9 * 1024 * 1024;

const sizeOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/** As many tools as fit one message. Some clients read only the first page, so pages are as large as can be. */
export function pageOfTools(
  catalog: Catalog,
  caller: Caller,
  cursor = "0",
): { tools: ToolDefinition[]; nextCursor?: string } {
  if (!/^\d+$/.test(cursor)) throw new ProtocolError(ProtocolErrorCode.InvalidParams, "Invalid cursor.");
  const tools: ToolDefinition[] = [];
  let bytes = 0;
  for (const tool of catalog.list(caller).slice(Number(cursor))) {
    const definition = catalog.define(tool);
    bytes += sizeOf(definition);
    if (bytes > MAX_MESSAGE_BYTES && tools.length > 0)
      return { tools, nextCursor: String(Number(cursor) + tools.length) };
    tools.push(definition);
  }
  return { tools };
}

/** Replaces any part of a result that would not fit one message with a note. */
export function fitMessage(content: readonly Content[]): Content[] {
  let room = MAX_MESSAGE_BYTES;
  return content.map((part) => {
    // JSON escapes a character in at most six bytes.
    const isSurelySmall = part.type === "text" && part.text.length * 6 < room / 2;
    const bytes = isSurelySmall ? part.text.length * 6 : sizeOf(part);
    if (bytes <= room) {
      room -= bytes;
      return part;
    }
    const size = (bytes / 1024 / 1024).toFixed(1);
    return {
      type: "text",
      text: `The call was carried out, but its reply (${size} MB) is too large for an MCP message. Ask for less at a time.`,
    };
  });
}
