import { isUtf8 } from "node:buffer";
import type { HttpRequest } from "../http/message.ts";

/** A request as a dry run shows it. */
export function formatRequest({ method, url, headers, body }: HttpRequest): string {
  const head = [`${method} ${url}`, ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`)].join("\n");
  if (!body) return head;
  return `${head}\n\n${isUtf8(body) ? body.toString() : `(${body.length} bytes)`}`;
}
