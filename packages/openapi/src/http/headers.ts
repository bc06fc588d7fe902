/** Headers that describe the connection or the body's framing. Only the HTTP client sets them. */
const TRANSPORT_HEADERS = new Set([
  "host",
  "connection",
  "keep-alive",
  "upgrade",
  "te",
  "trailer",
  "expect",
  "content-length",
  "transfer-encoding",
  "accept-encoding",
]);

const GUARDED_HEADERS = new Set([
  // These carry credentials.
  "authorization",
  "proxy-authorization",
  "cookie",
  // OpenAPI says to ignore parameters with these names.
  "accept",
  "content-type",
  // These can send a request to another operation.
  "x-method",
  "x-method-override",
  "x-http-method",
  "x-http-method-override",
  "x-original-uri",
  "x-original-url",
  "x-rewrite-uri",
  "x-rewrite-url",
  "x-forwarded-host",
]);

/** Whether only the HTTP client may set a header. */
export function isTransportHeader(name: string): boolean {
  return TRANSPORT_HEADERS.has(name.toLowerCase());
}

/** Whether a header may never be an argument. */
export function isReservedHeader(name: string): boolean {
  return isTransportHeader(name) || GUARDED_HEADERS.has(name.toLowerCase());
}

/** Whether a name is a token (RFC 9110, section 5.6.2). */
export function isHeaderName(name: string): boolean {
  return /^[\w!#$%&'*+.^`|~-]+$/.test(name);
}

/** Whether text can be a header's value: Latin-1 without line breaks or other controls (RFC 9110, section 5.5). */
export function isHeaderValue(text: string): boolean {
  return /^[\t -~\u00a0-\u00ff]*$/.test(text);
}
