import { promisify } from "node:util";
import { brotliDecompress, gunzip, inflate, inflateRaw } from "node:zlib";
import { codeOf } from "@yamkit/core";
import { type HttpReply, ReplyError } from "./transport.ts";

/** The codings that {@link readBody} undoes. */
export const ACCEPT_ENCODING = "gzip, br, deflate";

/** Reads and decompresses a body, and stops as soon as it passes the limit. */
export async function readBody(
  stream: AsyncIterable<Buffer>,
  { status, headers }: Omit<HttpReply, "body">,
  maxBytes: number,
): Promise<Buffer> {
  const tooLarge = () =>
    new ReplyError(status, `is larger than the limit of ${maxBytes / 1024 / 1024} MB. Ask for less at a time`);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge();
    chunks.push(chunk);
  }
  let body: Buffer = Buffer.concat(chunks, size);
  const codings = size === 0 ? [] : (headers["content-encoding"]?.toLowerCase().split(/\s*,\s*/) ?? []);
  if (codings.length > 3) throw new ReplyError(status, "is compressed too many times over");
  for (const coding of codings.reverse()) {
    if (coding === "zstd" || coding === "compress")
      throw new ReplyError(status, `is compressed with ${coding}, which was not asked for`);
    const decompress = decompressorOf(coding, body);
    if (!decompress) continue;
    body = await promisify(decompress)(body, { maxOutputLength: maxBytes }).catch((error: unknown) => {
      throw codeOf(error) === "ERR_BUFFER_TOO_LARGE"
        ? tooLarge()
        : new ReplyError(status, `is not valid ${coding} data`);
    });
  }
  return body;
}

type Decompress = (
  data: Buffer,
  options: { maxOutputLength: number },
  done: (error: Error | null, result: Buffer) => void,
) => void;

function decompressorOf(coding: string, data: Buffer): Decompress | undefined {
  if (coding === "gzip" || coding === "x-gzip") return gunzip;
  if (coding === "br") return brotliDecompress;
  // Some servers send "deflate" without its zlib wrapper (RFC 9110, section 8.4.1.2).
  if (coding === "deflate") return ((data[0] ?? 0) & 0x0f) === 8 ? inflate : inflateRaw;
  return undefined;
}
