import { isUtf8 } from "node:buffer";

/** An escape of JSON: `\u00e9`, `\n` or `\"`. */
export const JSON_ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;

/** Any character that a JSON string cannot hold as it is, or that may be half a surrogate pair. */
const NEEDS_JSON_ESCAPE = /[^ !#-[\]-~]/;

/** The character that an escape of JSON spells. */
export function decodeJsonEscape(escape: string): string {
  return JSON.parse(`"${escape}"`) as string;
}

/** A text as it is written inside that many JSON strings. */
export function escapeForJson(text: string, depth: number): string {
  if (depth <= 0 || !NEEDS_JSON_ESCAPE.test(text)) return text;
  return escapeForJson(JSON.stringify(text).slice(1, -1), depth - 1);
}

/** The text that bytes such as `%C3%A9` or `=C3=A9` spell. A form on a page that names no encoding sends `%E9`. */
export function decodeByteEscapes(run: string): string {
  const bytes = Buffer.from(run.replace(/[%=]/g, ""), "hex");
  return bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");
}
