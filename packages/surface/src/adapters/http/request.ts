import { validateHeaderName, validateHeaderValue } from "node:http";
import { SurfaceError, type SurfaceRequest } from "@yamkit/core";
import type { HttpRequest } from "@yamkit/openapi";
import { quote } from "../../scene/quote.ts";

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "QUERY"];

/** These decide where a request goes and where it ends. */
const RESERVED_HEADER = /^(?:host|content-length|transfer-encoding|connection|upgrade|expect|keep-alive|proxy-.*)$/;

const invalid = (message: string) => new SurfaceError("INVALID_ARGUMENT", message);

/** A request within a base URL's origin. Its path is joined to the base's own, unless it is a whole URL. */
export function requestTo(base: URL, { method, path, headers = {}, body }: SurfaceRequest): HttpRequest {
  if (!METHODS.includes(method.toUpperCase())) throw invalid(`The method must be one of ${METHODS.join(", ")}.`);
  const isWhole = /^(?:[a-z][\w+.-]*:)?[/\\]{2}/i.test(path.trim());
  const url = URL.parse(
    isWhole ? path : `${base.href.replace(/\/$/, "")}${/^[/?]/.test(path) ? "" : "/"}${path}`,
    base.href,
  );
  if (url?.origin !== base.origin)
    throw new SurfaceError(
      "PERMISSION_REQUIRED",
      `This session's requests stay on ${base.origin}. For another origin, open another session.`,
    );

  const entries = Object.entries(headers).map(([name, value]) => {
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    } catch {
      throw invalid(`The header ${quote(name, 40)} holds a character that a header cannot.`);
    }
    if (RESERVED_HEADER.test(name.toLowerCase())) throw invalid(`The header ${name} cannot be set.`);
    return [name.toLowerCase(), value] as const;
  });
  const given = Object.fromEntries(entries);
  const request = {
    method: method.toUpperCase(),
    url: url.origin + url.pathname + url.search,
    headers: { accept: "application/json, */*;q=0.5", ...given },
  };
  if (body === undefined || body === null) return request;

  const isForm = given["content-type"]?.startsWith("application/x-www-form-urlencoded") === true;
  const text =
    typeof body === "string"
      ? body
      : isForm
        ? new URLSearchParams(body as Record<string, string>).toString()
        : JSON.stringify(body);
  const type = typeof body !== "string" || /^\s*[[{]/.test(body) ? "application/json" : "text/plain; charset=utf-8";
  return { ...request, headers: { "content-type": type, ...request.headers }, body: Buffer.from(text) };
}
