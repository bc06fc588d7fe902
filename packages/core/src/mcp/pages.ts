import { ProtocolError, ProtocolErrorCode } from "./sdk.ts";
import type { ToolDefinition } from "../catalog/catalog.ts";

/** The official clients drop the connection when one message passes 10 MiB. */
const MAX_PAGE_BYTES = 9 * 1024 * 1024;

const pagesByList = new WeakMap<readonly ToolDefinition[], ToolDefinition[][]>();

/** As many tools as fit one message. Some clients read only the first page, so pages are as large as can be. */
export function getPage(
  list: readonly ToolDefinition[],
  cursor = "0",
): { tools: ToolDefinition[]; nextCursor?: string } {
  const pages = pagesByList.get(list) ?? paginate(list);
  pagesByList.set(list, pages);
  const tools = /^\d+$/.test(cursor) ? pages[Number(cursor)] : undefined;
  if (!tools) throw new ProtocolError(ProtocolErrorCode.InvalidParams, "Invalid cursor.");
  return tools === pages.at(-1) ? { tools } : { tools, nextCursor: String(Number(cursor) + 1) };
}

function paginate(list: readonly ToolDefinition[]): ToolDefinition[][] {
  const pages: ToolDefinition[][] = [[]];
  let bytes = 0;
  for (const definition of list) {
    const size = Buffer.byteLength(JSON.stringify(definition));
    if (bytes > 0 && bytes + size > MAX_PAGE_BYTES) {
      pages.push([]);
      bytes = 0;
    }
    pages.at(-1)?.push(definition);
    bytes += size;
  }
  return pages;
}
