import { isObject } from "@yamkit/core/internal";
import { isHeaderValue } from "../http/headers.ts";
import { refuse } from "./text.ts";

/** A file from the arguments. */
export interface GivenFile {
  readonly filename: string | undefined;
  readonly contentType: string | undefined;
  readonly bytes: Buffer;
}

const FILE_KEYS = new Set(["filename", "contentType", "base64"]);

/** Decodes `{ filename, contentType, base64 }`. Anything else is not a file. */
export function readFileArgument(argument: string, value: unknown): GivenFile | undefined {
  if (!isObject(value) || typeof value.base64 !== "string") return undefined;
  if (!Object.keys(value).every((key) => FILE_KEYS.has(key))) return undefined;
  const filename = asNonEmptyString(value.filename);
  const contentType = asNonEmptyString(value.contentType);
  // Node skips what it cannot decode, which would upload a damaged file without a word.
  const base64 = value.base64.replace(/\s+/g, "").replace(/={1,2}$/, "");
  if (/[^\w+/-]/.test(base64) || base64.length % 4 === 1) refuse(`${argument}.base64`, "is not valid base64");
  if (contentType !== undefined && !(isHeaderValue(contentType) && /^[\w.+-]+\/[\w.+-]+/.test(contentType))) {
    refuse(`${argument}.contentType`, 'must be a media type such as "image/png"');
  }
  return { filename, contentType, bytes: Buffer.from(base64, "base64") };
}

function asNonEmptyString(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}
