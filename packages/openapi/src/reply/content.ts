import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import type { Content } from "@yamkit/core";
import { stripParameters, isText } from "../http/media-type.ts";
import type { HttpReply } from "../http/message.ts";

/** The formats that model providers take. Another format, sent as an image, would fail the host's next request. */
const IMAGE_TYPES = new Set(["image/png", "image/jpeg", "image/gif", "image/webp"]);

/** Types that do not say whether a body is text: none, `application/octet-stream`, `application/x-sh`, and GitHub's own. */
const UNSPECIFIC_TYPE = /^(|application\/(octet-stream|vnd\.github\.[\w.]+|x-[\w.-]+))$/;

/** What servers call encodings that the Encoding Standard knows by other labels. */
const OTHER_LABELS = new Map([
  ["latin-1", "latin1"],
  ["cp932", "shift_jis"],
  ["cp936", "gbk"],
  ["cp949", "euc-kr"],
  ["cp950", "big5"],
]);

/** A control character other than a tab or a line end, or the mark for bytes that spell no character. */
const NOT_TEXT = /(?![\t\n\r])[\p{Cc}\uFFFD]/u;

/** UTF-16 or UTF-32 that names no encoding. Masking would not see the address in `a\0n\0n\0@\0…`. */
const WIDE_CHARACTERS = /(?:[ -~]\0{1,3}){4}/;

/** `<?xml version="1.0" encoding="ISO-8859-1"?>`. One that can be read as ASCII is not UTF-16, whatever it says. */
const XML_DECLARATION = /^<\?xml[^>]*encoding=["']((?!utf-16)[\w.-]+)/i;
const MAX_XML_DECLARATION_BYTES = 100;

/** A reply's body as text, an image or a resource. Text is decoded and never parsed, so every digit stays. */
export function decodeBody({ headers, body }: HttpReply, url: string): Content | undefined {
  if (body.length === 0) return undefined;
  const contentType = headers["content-type"] ?? "";
  const mimeType = stripParameters(contentType).replace("image/jpg", "image/jpeg");
  if (IMAGE_TYPES.has(mimeType)) return { type: "image", mimeType, data: body.toString("base64") };

  const charset = /;\s*charset="?([\w:.-]+)/i.exec(contentType)?.[1] ?? readXmlEncoding(mimeType, body);
  if (isText(mimeType) || charset !== undefined || UNSPECIFIC_TYPE.test(mimeType)) {
    // The Encoding Standard's "decode", as browsers do it: a byte order mark beats the label.
    const encoding = findEncoding(charset ?? "utf-8", body);
    const text = legacyHookDecode(body, encoding ?? "utf-8");
    const isKnownText = isText(mimeType) && encoding !== undefined;
    const isBinary = isKnownText ? text.includes("\0") && WIDE_CHARACTERS.test(text) : NOT_TEXT.test(text);
    if (!isBinary) return { type: "text", text };
  }
  const resource = {
    uri: url.replace(/\?.*/s, ""),
    mimeType: mimeType || "application/octet-stream",
    blob: body.toString("base64"),
  };
  return { type: "resource", resource };
}

/** The encoding that a label stands for, if it is one that can be decoded. */
function findEncoding(label: string, body: Buffer): string | undefined {
  const name = label.toLowerCase();
  // The standard takes "utf-16" for little-endian, and RFC 2781 for big-endian. ASCII at the start tells which it is.
  if (name === "utf-16" && body[0] === 0) return "utf-16be";
  const encoding = normalizeEncoding(OTHER_LABELS.get(name) ?? name);
  return encoding === null || encoding === "replacement" ? undefined : encoding;
}

/** An XML document names its own encoding when the header does not (RFC 7303). */
function readXmlEncoding(mimeType: string, body: Buffer): string | undefined {
  if (!mimeType.endsWith("xml")) return undefined;
  return XML_DECLARATION.exec(body.toString("latin1", 0, MAX_XML_DECLARATION_BYTES))?.[1];
}
