import { randomUUID } from "node:crypto";
import type { RequestBody, Serialization } from "../endpoint.ts";
import { readFileArgument } from "./file.ts";
import { fieldText, hasStyle, toPairs, VERBATIM } from "./styles.ts";

interface Part {
  readonly name: string;
  readonly filename?: string;
  readonly contentType?: string | undefined;
  readonly content: Buffer | string;
}

/** Writes a multipart body (RFC 7578). `FormData` cannot give a field a media type, and rewrites line breaks. */
export function toMultipart(
  fields: object,
  { contentType, encoding }: RequestBody,
): { contentType: string; bytes: Buffer } {
  const boundary = `yamkit-${randomUUID()}`;
  const parts = Object.entries(fields).flatMap(([name, value]) => partsOf(name, value, encoding?.get(name) ?? {}));
  const chunks = parts.flatMap(({ name, filename, contentType: partType, content }) => [
    `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}`,
    filename === undefined ? "" : `; filename=${quoted(filename)}`,
    partType === undefined ? "" : `\r\nContent-Type: ${partType}`,
    "\r\n\r\n",
    content,
    "\r\n",
  ]);
  const bytes = Buffer.concat(
    [...chunks, `--${boundary}--\r\n`].map((chunk) => (typeof chunk === "string" ? Buffer.from(chunk) : chunk)),
  );
  return { contentType: `${contentType}; boundary=${boundary}`, bytes };
}

function partsOf(name: string, value: unknown, rules: Serialization): Part[] {
  if (value === null || value === undefined) return [];
  const items: unknown[] = [value].flat();
  const files = items.map((item) => readFileArgument(`body.${name}`, item));
  if (hasStyle(rules) && !files.some(Boolean)) {
    return toPairs(name, value, { ...rules, contentType: undefined }, VERBATIM).map(([key, content]) => ({
      name: key,
      content,
    }));
  }
  return items.map((item, index) => {
    const file = files[index];
    if (file) {
      const contentType = file.contentType ?? rules.contentType ?? "application/octet-stream";
      return { name, filename: file.filename ?? name, contentType, content: file.bytes };
    }
    const contentType = rules.contentType ?? (typeof item === "object" ? "application/json" : undefined);
    return {
      name,
      contentType,
      content: fieldText(item, contentType),
    };
  });
}

/** Escapes as browsers do, and the backslash too, which some parsers would read as escaping the closing quote. */
function quoted(text: string): string {
  return `"${text.replace(/["\\\r\n]/g, encodeURIComponent)}"`;
}
