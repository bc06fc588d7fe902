import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { ConfigError, causeOf } from "../errors.ts";

/** Reads a UTF-8 file of at most `maxBytes`. Errors call it `name`. */
export async function readTextFile(path: string, name: string, maxBytes: number): Promise<string> {
  const tooLarge = new ConfigError(`${name} is larger than the limit of ${maxBytes / 1024 / 1024} MB.`);
  const chunks: Buffer[] = [];
  try {
    const { size } = await stat(path);
    if (size > maxBytes) throw tooLarge;
    // A pipe has no size, so the read is bounded too.
    const highWaterMark = Math.max(size, 65_536);
    for await (const chunk of createReadStream(path, { end: maxBytes, highWaterMark })) chunks.push(chunk as Buffer);
  } catch (error) {
    throw error === tooLarge ? tooLarge : new ConfigError(`${name} cannot be read: ${causeOf(error)}.`);
  }
  const bytes = chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks);
  if (bytes.length > maxBytes) throw tooLarge;
  return decodeText(bytes, name);
}

/** Decodes UTF-8, without its byte order mark. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new ConfigError(`${name} is not UTF-8 text. Save it with the UTF-8 encoding.`);
  }
}

/** The number of the line that holds an offset, from 1. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at !== -1 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
