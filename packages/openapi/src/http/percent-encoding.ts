import { Refusal } from "@yamkit/core";

/** Percent-encodes all but the unreserved characters of RFC 3986. */
export function encode(text: string): string {
  if (!/[^\w.~-]/.test(text)) return text;
  try {
    return encodeURIComponent(text).replace(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);
  } catch {
    throw new Refusal(
      "invalid",
      "An argument holds half of a surrogate pair, which cannot be sent. Send the whole character.",
    );
  }
}

/** For `allowReserved`: keeps percent triples and reserved characters, but for those that would end or alter a query value. */
export function encodeReservedInQuery(text: string): string {
  return text.replace(/%(?![\dA-Fa-f]{2})|[^%:/?@!$'()*,=]+/g, encode);
}

/** For `allowReserved` in a path, where `/`, `?` and `#` stay forbidden (OpenAPI 3.2, Path Templating). */
export function encodeReservedInPath(text: string): string {
  return text.replace(/%(?![\dA-Fa-f]{2})|[^%:@!$&'()*+,=]+/g, encode);
}
