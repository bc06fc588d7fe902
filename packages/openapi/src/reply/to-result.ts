import { STATUS_CODES } from "node:http";
import type { Content, ToolResult } from "@yamkit/core";
import type { HttpReply, HttpRequest } from "../upstream/transport.ts";
import { contentOf } from "./content.ts";

const ALWAYS_SHOWN = ["link", "location", "retry-after", "etag", "content-range"];
const NEVER_SHOWN = /cookie|authorization|^(connection|keep-alive|transfer-encoding|content-encoding|date)$/;

/** Turns a reply into a result. A success's body is the first part, untouched; the status and headers follow it. */
export async function toResult(
  request: HttpRequest & { isWrite: boolean },
  reply: HttpReply,
  documented: readonly string[] = [],
): Promise<ToolResult> {
  const { status } = reply;
  const body = await contentOf(reply, request.url);
  // The headers are the whole answer to HEAD and OPTIONS.
  const names = /^(HEAD|OPTIONS)$/.test(request.method) ? Object.keys(reply.headers) : [...ALWAYS_SHOWN, ...documented];
  const headers = [...new Set(names)]
    .filter((name) => Object.hasOwn(reply.headers, name) && !NEVER_SHOWN.test(name))
    .map(
      (name) =>
        `${name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()).replace("Etag", "ETag")}: ${reply.headers[name]}`,
    );
  const head = [`HTTP ${status} ${STATUS_CODES[status] ?? ""}`.trim(), ...headers].join("\n");

  // 303 is how a write says "done, and the result is there".
  if (status < 300 || status === 304 || (status === 303 && request.isWrite)) {
    const needsHead = !body || status !== 200 || headers.length > 0;
    return { content: [...(body ? [body] : []), ...(needsHead ? [text(head)] : [])], upstreamStatus: status };
  }
  const message = [head, status < 400 ? unfollowed(request.isWrite) : "", body?.type === "text" ? body.text : ""]
    .filter(Boolean)
    .join("\n\n");
  return {
    content: [text(message), ...(body && body.type !== "text" ? [body] : [])],
    isError: true,
    upstreamStatus: status,
  };
}

function unfollowed(isWrite: boolean): string {
  return !isWrite
    ? "The redirect was not followed: it leaves the API's origin, or does not end."
    : "A write is never repeated at another address. Check whether it took effect before you try again.";
}

function text(value: string): Content {
  return { type: "text", text: value };
}
