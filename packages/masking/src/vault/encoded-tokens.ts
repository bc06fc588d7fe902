import { constants, unzipSync } from "node:zlib";
import { readBytes } from "../text/base64.ts";
import { normalize } from "../text/normalize.ts";
import type { TokenMatch, TokenSyntax } from "./tokens.ts";

const NOT_BASE64 = /\\[rn]|[^\w+/-]+/g;
const NOT_HEX = /0x|[^\da-f]/gi;

/** Base64 that starts as a gzip or zlib stream does. */
const COMPRESSED = /(?<![\w+/-])(?:H4sI|eJ[w-z]|eN[o-r])[\w+/\s-]{16,}/g;

// Together these bound what a few compressed bytes can cost.
const MAX_STREAMS = 8;
const MAX_UNZIPPED_BYTES = 8 * 1024 * 1024;

/** Each gives the texts that a text could stand for, if any part of it is written that way. */
const DECODERS: Readonly<Record<string, (text: string) => string[]>> = {
  escapes: (text) => [normalize(text)?.text ?? ""],
  // Whatever a run is wrapped in or follows, it lines up with one of the offsets.
  hex: (text) => decodeFromOffsets(text.replace(NOT_HEX, ""), "hex", [0, 1]),
  "base64 that is not UTF-8 text": (text) => decodeFromOffsets(text.replace(NOT_BASE64, ""), "base64", [0, 1, 2, 3]),
  gzip: (text) => (text.match(COMPRESSED) ?? []).slice(0, MAX_STREAMS).map(unzip),
};

/** A token that only shows once a text is decoded. */
export interface EncodedToken extends Pick<TokenMatch, "token" | "kind"> {
  readonly encoding: string;
}

/** The tokens that a text holds in any common encoding, also where that is broken, cut or part of a binary. */
export function findEncodedTokens(text: string, syntax: TokenSyntax): EncodedToken[] {
  return Object.entries(DECODERS).flatMap(([encoding, decode]) =>
    decode(text).flatMap((decoded) => syntax.find(decoded).map(({ token, kind }) => ({ token, kind, encoding }))),
  );
}

function decodeFromOffsets(digits: string, encoding: "hex" | "base64", offsets: readonly number[]): string[] {
  return offsets.map((offset) => readBytes(Buffer.from(digits.slice(offset), encoding)));
}

function unzip(base64: string): string {
  const options = { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: MAX_UNZIPPED_BYTES };
  try {
    return readBytes(unzipSync(Buffer.from(base64, "base64"), options));
  } catch {
    return "";
  }
}
