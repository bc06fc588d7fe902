import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import type { Content } from "@yamkit/core";
import { essenceOf, isText } from "../media-type.ts";
import type { HttpReply } from "../upstream/transport.ts";

/** The formats that model providers take. Another format, sent as an image, would fail the host's next request. */
const IMAGE_TYPES = new Set(["image/png", "image/jpeg", "image/gif", "image/webp"]);

const UNSPECIFIC = /^(|application\/(octet-stream|vnd\.github\.[\w.]+|x-[\w.-]+))$/;

/** A control character other than a tab or a line end, or the mark for bytes that spell no character. */
const NOT_TEXT = /(?![\t\n\r])[\p{Cc}\uFFFD]/u;

/** UTF-16 or UTF-32 that names no encoding. Masking would not see the address in `a\0n\0n\0@\0…`. */
const WIDE_CHARACTERS = /(?:[ -~]\0{1,3}){4}/;

/** A reply's body as text, an image or a resource. Text is decoded and never parsed, so every digit stays. */
export function decodeBody({ headers, body }: HttpReply, url: string): Content | undefined {
  if (body.length === 0) return undefined;
  const contentType = headers["content-type"] ?? "";
  const mimeType = essenceOf(contentType).replace("image/jpg", "image/jpeg");
  if (IMAGE_TYPES.has(mimeType)) return { type: "image", mimeType, data: body.toString("base64") };

  const charset = /;\s*charset="?([\w:.-]+)/i.exec(contentType)?.[1] ?? xmlEncoding(mimeType, body);
  if (isText(mimeType) || charset !== undefined || UNSPECIFIC.test(mimeType)) {
    // The Encoding Standard's "decode", as browsers do it: a byte order mark beats the label.
    const text = legacyHookDecode(body, normalizeEncoding(charset ?? "") ?? "utf-8");
    const isBinary = isText(mimeType) ? text.includes("\0") && WIDE_CHARACTERS.test(text) : NOT_TEXT.test(text);
    if (!isBinary) return { type: "text", text };
  }
  const resource = {
    uri: url.replace(/\?.*/s, ""),
    mimeType: mimeType || "application/octet-stream",
    blob: body.toString("base64"),
  };
  return { type: "resource", resource };
}

/** An XML document names its own encoding when the header does not (RFC 7303). */
function xmlEncoding(mimeType: string, body: Buffer): string | undefined {
  return mimeType.endsWith("xml")
    ? /^<\?xml[^>]*encoding=["']((?!utf-16)[\w.-]+)/i.exec(body.toString("latin1", 0, 100))?.[1]
    : undefined;
}
