import { isUtf8 } from "node:buffer";
import { isStepOver, type Steps } from "../steps.ts";
import { search, SLICE_LENGTH } from "./slices.ts";

/** Six bytes, as in `<IP_1>`, are the least that could matter. */
const MIN_LENGTH = 8;

/** Wrapped base64 has lines of 60, 64 or 76 characters. */
const MIN_LINE_LENGTH = 40;

/**
 * Base64 of text all but always has a capital after its first character, or else its padding. Words, paths, UUIDs and
 * hashes have neither, and so cost little.
 */
const SIGN = /[\w+/-](?:[A-Z]|=(?![\w+/-]))/g;

const WORD_END = /[\w+/-]*={0,2}/y;

/** A line break with its indent, or one that is still escaped, and then a line of nothing but base64. */
const NEXT_LINE = /(\r?\n[ \t]*|(?:\\r)?\\n)([\w+/-]+={0,2})(?=$|[\r\n"'<\\])/y;

/** A control character that text files do not have. Tab, line ends, form feed and escape are fine. */
// oxlint-disable-next-line no-control-regex
const BINARY_CHARACTER = /[\0-\x08\x0e-\x1a\x1c-\x1f]/;

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS_BY_CODE = Int8Array.from({ length: 128 }, (_, code) =>
  ALPHABET.indexOf(String.fromCharCode(code).replace("-", "+").replace("_", "/")),
);

/** The six bits that a character stands for, or -1 if it is not base64. */
const readBits = (text: string, offset: number) => BITS_BY_CODE[text.charCodeAt(offset)] ?? -1;

/** How a run of base64 is written. */
export interface Base64Style {
  readonly isUrlSafe: boolean;
  readonly isPadded: boolean;
  /** What stands between its lines; empty if it has only one. */
  readonly lineBreak: string;
  readonly lineLength: number;
}

/** A run of base64 that holds text. */
export interface Base64Text {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** Absent if the bytes are not plain UTF-8. Such text can be read, but not written back. */
  readonly style: Base64Style | undefined;
}

/** Whether a text has a word that could be base64 of text. Ids, hashes and paths seldom pass. */
export function mayHoldBase64(text: string): boolean {
  if (text.length < MIN_LENGTH) return false;
  if (text.length > SLICE_LENGTH) return true;
  for (SIGN.lastIndex = 0; SIGN.test(text); ) {
    const { start, end } = readWord(text, SIGN.lastIndex - 1, 0);
    if (start !== undefined) return true;
    SIGN.lastIndex = end;
  }
  return false;
}

/** The runs of base64 in a text that hold text themselves: a file's content, a `data:` URL, a part of an email. */
export function* findBase64Texts(text: string): Steps<Base64Text[]> {
  const found: Base64Text[] = [];
  let from = 0;
  for (let sign = yield* search(text, SIGN); sign !== undefined; sign = yield* search(text, SIGN, from)) {
    const { start, end } = readWord(text, sign, from);
    if (isStepOver(end - from)) yield;
    from = end;
    if (start === undefined) continue;
    const ends = yield* findLineEnds(text, start, end);
    // The last line may be a word that only follows the run.
    let run: Base64Text | undefined;
    for (const lastEnd of ends) run ??= yield* decodeRun(text, start, lastEnd);
    if (run) found.push(run);
    from = run?.end ?? ends[0] ?? end;
  }
  return found;
}

/** A text as base64 in a style. */
export function encodeBase64(text: string, { isUrlSafe, isPadded, lineBreak, lineLength }: Base64Style): string {
  let encoded = Buffer.from(text).toString(isUrlSafe ? "base64url" : "base64");
  if (isPadded) encoded = encoded.padEnd(Math.ceil(encoded.length / 4) * 4, "=");
  else if (!isUrlSafe) encoded = encoded.slice(0, -2) + encoded.slice(-2).replaceAll("=", "");
  if (lineBreak === "") return encoded;
  const lines: string[] = [];
  for (let start = 0; start < encoded.length; start += lineLength) lines.push(encoded.slice(start, start + lineLength));
  return lines.join(lineBreak);
}

/** The style of a run. Where the run does not show it, it is the standard one. */
export function readBase64Style(run: string): Base64Style {
  const hasLines = run.includes("\n") || run.includes("\\");
  const { 0: lineBreak = "", index: lineLength = 0 } = (hasLines && /\s+|(?:\\r)?\\n/.exec(run)) || {};
  const lastLine = lineBreak === "" ? run : run.slice(run.lastIndexOf(lineBreak) + lineBreak.length);
  const isUrlSafe = run.includes("-") || run.includes("_");
  return { isUrlSafe, isPadded: lastLine.length % 4 === 0, lineBreak, lineLength };
}

/** The bytes of a run. Node skips white space, but would read the `n` of an escaped line break. */
function decodeBase64(run: string): Buffer {
  return Buffer.from(run.includes("\\") ? run.replace(/\\[rn]/g, "") : run, "base64");
}

/** What can be read in bytes of any kind. The zeros of UTF-16 are dropped. */
export function readBytes(bytes: Buffer): string {
  return bytes.toString(isUtf8(bytes) ? "utf8" : "latin1").replaceAll("\0", "");
}

/** Where the word around an offset ends, and where in it text starts, if it does. In a path, that may be the last segment. */
function readWord(text: string, offset: number, from: number): { start: number | undefined; end: number } {
  let start = offset;
  while (start > from && readBits(text, start - 1) >= 0) start--;
  WORD_END.lastIndex = start;
  WORD_END.test(text);
  const end = WORD_END.lastIndex;
  if (startsAsText(text, start, end)) return { start, end };
  const segment = text[start - 1] === "." ? start + text.slice(start, end).lastIndexOf("/") + 1 : start;
  return { start: segment > start && startsAsText(text, segment, end) ? segment : undefined, end };
}

/** How many of a word's first characters `startsAsText` looks at. */
const PROBE_LENGTH = 32;

/** How many of those bytes may be out of place in UTF-8. UTF-16 starts with two. */
const MAX_STRAY_BYTES = 3;

/** A quick look at the first bytes: none is a control character, and they are UTF-8 or a code page of Windows. */
function startsAsText(text: string, from: number, to: number): boolean {
  const end = Math.min(to, from + PROBE_LENGTH);
  if (end - from < MIN_LENGTH) return false;
  let bits = 0;
  let bitCount = 0;
  let strayBytes = 0;
  let bytesToFollow = 0;
  let hasFollowingByte = false;
  for (let at = from; at < end && text[at] !== "="; at++) {
    bits = (bits << 6) | readBits(text, at);
    bitCount += 6;
    if (bitCount < 8) continue;
    bitCount -= 8;
    const byte = (bits >> bitCount) & 0xff;
    if (byte !== 0 && byte < 0x20 && BINARY_CHARACTER.test(String.fromCharCode(byte))) return false;
    const isFollowing = byte >= 0x80 && byte < 0xc0;
    hasFollowingByte ||= isFollowing;
    if (isFollowing !== bytesToFollow > 0) strayBytes++;
    bytesToFollow = isFollowing ? bytesToFollow - 1 : countFollowingBytes(byte);
  }
  if (strayBytes === 0) return true;
  // The letters of Windows' code pages lie above the following bytes of UTF-8. Their signs, such as €, are few.
  return end - from === PROBE_LENGTH && (!hasFollowingByte || strayBytes <= MAX_STRAY_BYTES);
}

/** How many bytes follow the first byte of a character in UTF-8. */
function countFollowingBytes(byte: number): number {
  return byte < 0xc0 ? 0 : Math.clz32(~(byte << 24)) - 1;
}

/** Where a run may end: after its last line, or else after the one before. */
function* findLineEnds(text: string, start: number, firstEnd: number): Steps<number[]> {
  const lineLength = firstEnd - start;
  let ends = [firstEnd];
  if (lineLength < MIN_LINE_LENGTH || lineLength % 4 !== 0) return ends;
  for (let end = firstEnd; text[end - 1] !== "="; ) {
    NEXT_LINE.lastIndex = end;
    const [whole = "", , line = ""] = NEXT_LINE.exec(text) ?? [];
    if (line === "" || line.length > lineLength) break;
    ends = [end + whole.length, end];
    end += whole.length;
    if (line.length < lineLength) break;
    if (isStepOver()) yield;
  }
  return ends;
}

function* decodeRun(source: string, start: number, end: number): Steps<Base64Text | undefined> {
  const run = source.slice(start, end);
  const bytes = decodeBase64(run);
  if (isStepOver(run.length)) yield;
  const text = readBytes(bytes);
  if (isStepOver(run.length)) yield;
  if (BINARY_CHARACTER.test(text)) return undefined;
  if (isStepOver(run.length)) yield;
  const isPlainUtf8 = isUtf8(bytes) && !bytes.includes(0);
  return { start, end, text, style: isPlainUtf8 ? readBase64Style(run) : undefined };
}
