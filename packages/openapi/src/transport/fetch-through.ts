import type { Fetch } from "@yamkit/core/internal";
import type { Transport } from "../http/transport.ts";

const MAX_BYTES = 1024 * 1024;

/** A `fetch` for the small requests of OAuth libraries, with a transport's proxy and certificates. It follows no redirect. */
export function fetchThrough(transport: Transport): Fetch {
  return async (url, { method = "GET", headers, body, signal }) => {
    const form = body instanceof URLSearchParams ? { body: Buffer.from(body.toString()) } : {};
    const request = { method, url: new URL(url).href, headers: Object.fromEntries(new Headers(headers)), ...form };
    const reply = await transport.send(request, {
      signal: signal ?? new AbortController().signal,
      maxBytes: MAX_BYTES,
    });
    return new Response(reply.body.length > 0 ? reply.body : null, { status: reply.status });
  };
}
