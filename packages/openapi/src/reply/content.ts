import { isUtf8 } from "node:buffer";
import type { Content } from "@yamkit/core";
import { essenceOf, isText } from "../media-type.ts";
import type { HttpReply } from "../upstream/transport.ts";

/** The formats that model providers take. Another format, sent as an image, would fail the host's next request. */
const IMAGE_TYPES = new Set(["image/png", "image/jpeg", "image/gif", "image/webp"]);

const UTF8 = new TextDecoder();

const UNSPECIFIC = /^(|application\/(octet-stream|vnd\.github\.[\w.]+|x-[\w.-]+))$/;

/** A reply's body as text, an image or a resource. Text is decoded and never parsed, so every digit stays. */
export async function contentOf({ headers, body }: HttpReply, url: string): Promise<Content | undefined> {
  if (body.length === 0) return undefined;
  const contentType = headers["content-type"] ?? "";
  const mimeType = essenceOf(contentType).replace("image/jpg", "image/jpeg");
  if (IMAGE_TYPES.has(mimeType)) return { type: "image", mimeType, data: body.toString("base64") };

  const charset = /;\s*charset="?([\w:.-]+)/i.exec(contentType)?.[1];
  const readsAsText = () =>
    (charset !== undefined || UNSPECIFIC.test(mimeType)) && isUtf8(body) && !body.some(isControl);
  if (isText(mimeType) || readsAsText())
    return { type: "text", text: await decode(body, charset ?? xmlEncoding(mimeType, body)) };
  const resource = {
    uri: url.replace(/\?.*/s, ""),
    mimeType: mimeType || "application/octet-stream",
    blob: body.toString("base64"),
  };
  return { type: "resource", resource };
}

function isControl(byte: number): boolean {
  return byte < 0x20 && byte !== 0x09 && byte !== 0x0a && byte !== 0x0d;
}

/** An XML document names its own encoding when the header does not (RFC 7303). */
function xmlEncoding(mimeType: string, body: Buffer): string | undefined {
  return mimeType.endsWith("xml")
    ? /^<\?xml[^>]*encoding=["']((?!utf-16)[\w.-]+)/i.exec(body.toString("latin1", 0, 100))?.[1]
    : undefined;
}

async function decode(body: Buffer, charset = "utf-8"): Promise<string> {
  if (/^utf-?8$/i.test(charset)) return UTF8.decode(body);
  // Node 20's TextDecoder reads windows-1252 as Latin-1, and so loses € and curly quotes.
  const { default: iconv } = await import("iconv-lite");
  return iconv.decode(body, iconv.encodingExists(charset) ? charset : "utf-8");
}
