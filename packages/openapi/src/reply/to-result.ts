import type { ToolResult } from "@yamkit/core";
import type { HttpReply, HttpRequest } from "../http/message.ts";
import { decodeBody } from "./content.ts";

const ALWAYS_SHOWN = ["link", "location", "retry-after", "etag", "content-range"];
const NEVER_SHOWN = /cookie|authorization|^(connection|keep-alive|transfer-encoding|content-encoding|date)$/;

/** Turns a reply into a result. The body is passed on untouched, and the status and headers are a note beside it. */
export function toResult(
  request: HttpRequest & { isWrite: boolean },
  reply: HttpReply,
  documented: readonly string[] = [],
): ToolResult {
  const { status } = reply;
  const body = decodeBody(reply, request.url);
  // The headers are the whole answer to HEAD and OPTIONS.
  const names = /^(HEAD|OPTIONS)$/.test(request.method) ? Object.keys(reply.headers) : [...ALWAYS_SHOWN, ...documented];
  const headers = [...new Set(names)]
    .filter((name) => Object.hasOwn(reply.headers, name) && !NEVER_SHOWN.test(name))
    .map(
      (name) =>
        `${name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()).replace("Etag", "ETag")}: ${reply.headers[name]}`,
    );
  if (status === 200 && body && headers.length === 0) return { content: [body], upstreamStatus: status };
  // Importing node:http would also load Node's own copy of undici, which takes 30 ms.
  const { STATUS_CODES } = process.getBuiltinModule("node:http");
  const head = [`HTTP ${status} ${STATUS_CODES[status] ?? ""}`.trim(), ...headers].join("\n");

  // 303 is how a write says "done, and the result is there".
  const isError = status >= 300 && status !== 304 && !(status === 303 && request.isWrite);
  const note = isError && status < 400 ? `${head}\n\n${unfollowed(request.isWrite)}` : head;
  return {
    content: [...(body ? [body] : []), { type: "text", text: note, isNote: true }],
    isError,
    upstreamStatus: status,
  };
}

function unfollowed(isWrite: boolean): string {
  return !isWrite
    ? "The redirect was not followed: it leaves the API's origin, or does not end."
    : "A write is never repeated at another address. Check whether it took effect before you try again.";
}
