import { validateHeaderName, validateHeaderValue } from "node:http";
import { SurfaceError, type SurfaceRequest } from "@yamkit/core";
import type { HttpRequest } from "@yamkit/openapi";
import { quote } from "../../scene/quote.ts";

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "QUERY"];

/** These, and all that start with `proxy-`, decide where a request goes and where it ends. */
const RESERVED_HEADERS = new Set([
  "host",
  "content-length",
  "transfer-encoding",
  "connection",
  "upgrade",
  "expect",
  "keep-alive",
]);

/** `https://host/a` or `//host/a`. A URL's parser takes backslashes for slashes. */
const NAMES_A_HOST = /^(?:[a-z][\w+.-]*:)?[/\\]{2}/i;

const invalid = (message: string) => new SurfaceError("INVALID_ARGUMENT", message);

/** A request within a base URL's origin. */
export function buildRequest(base: URL, { method, path, headers = {}, body }: SurfaceRequest): HttpRequest {
  if (!METHODS.includes(method.toUpperCase())) throw invalid(`The method must be one of ${METHODS.join(", ")}.`);
  const url = resolveUrl(base, path);
  const given = normalizeHeaders(headers);
  const request = { method: method.toUpperCase(), url, headers: { accept: "application/json, */*;q=0.5", ...given } };
  if (body === undefined || body === null) return request;
  return {
    ...request,
    headers: { "content-type": guessContentType(body), ...request.headers },
    body: Buffer.from(encodeBody(body, given["content-type"])),
  };
}

/** A path is joined to the base's own, unless it is a whole URL. */
function resolveUrl(base: URL, path: string): string {
  const separator = /^[/?]/.test(path) ? "" : "/";
  const joined = base.href.replace(/\/$/, "") + separator + path;
  const url = URL.parse(NAMES_A_HOST.test(path.trim()) ? path : joined, base.href);
  if (url?.origin === base.origin) return url.origin + url.pathname + url.search;
  throw new SurfaceError(
    "PERMISSION_REQUIRED",
    `This session's requests stay on ${base.origin}. For another origin, open another session.`,
    { delivered: "no" },
  );
}

/** The headers with their names in lower case. It throws for one that may not be sent. */
function normalizeHeaders(headers: Readonly<Record<string, string>>): Record<string, string> {
  const entries = Object.entries(headers).map(([name, value]) => {
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    } catch {
      throw invalid(`The header ${quote(name, 40)} holds a character that a header cannot.`);
    }
    const lowerName = name.toLowerCase();
    if (RESERVED_HEADERS.has(lowerName) || lowerName.startsWith("proxy-"))
      throw invalid(`The header ${name} cannot be set.`);
    return [lowerName, value] as const;
  });
  return Object.fromEntries(entries);
}

function guessContentType(body: unknown): string {
  const isJson = typeof body !== "string" || /^\s*[[{]/.test(body);
  return isJson ? "application/json" : "text/plain; charset=utf-8";
}

function encodeBody(body: unknown, contentType: string | undefined): string {
  if (typeof body === "string") return body;
  if (contentType?.startsWith("application/x-www-form-urlencoded"))
    return new URLSearchParams(body as Record<string, string>).toString();
  return JSON.stringify(body);
}
