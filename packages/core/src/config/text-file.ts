import { readFileSync, statSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { ConfigError, describeError } from "../errors.ts";

/** Reads a text file of at most `maxBytes`, without its byte order mark. Errors call it `name`. */
export function readTextFile(path: string, name: string, maxBytes: number): string {
  return decodeText(readBytes(path, name, maxBytes), name);
}

function readBytes(path: string, name: string, maxBytes: number): Buffer {
  try {
    const found = statSync(path);
    if (found.size > maxBytes) throw new Error(`it is larger than the limit of ${maxBytes / 1024 / 1024} MB`);
    if (found.isCharacterDevice()) throw new Error("it is a device");
    return readFileSync(path);
  } catch (error) {
    throw new ConfigError(`cannot be read: ${describeError(error)}.`, { file: name });
  }
}

/** Decodes UTF-8, or the UTF-16 with a byte order mark that Windows PowerShell writes. */
export function decodeText(bytes: Buffer, name: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new ConfigError("is not UTF-8 text. Save it with the UTF-8 encoding.", { file: name });
  }
}

/** The number of the line that holds an offset, from 1. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at !== -1 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
