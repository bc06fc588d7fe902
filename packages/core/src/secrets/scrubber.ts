import { isObject, mapValues } from "../json.ts";
import type { Content, JsonSchema, ToolResult } from "../tool.ts";
import { findRuns } from "./fragments.ts";
import { secretPattern } from "./spellings.ts";

/** What stands in place of a secret. */
export const REDACTED = "[REDACTED]";

const SCHEMA_SYNTAX = new Set(["type", "format", "required", "$ref"]);

/** So that a secret that contains another goes as a whole. */
const longestFirst = (a: string, b: string) => b.length - a.length;

/** Removes known credentials from whatever leaves the process. */
export class Scrubber {
  #secrets: readonly string[];

  constructor(secrets: readonly string[] = []) {
    this.#secrets = secrets.length > 1 ? secrets.toSorted(longestFirst) : secrets;
  }

  add(secret: string): void {
    if (!this.#secrets.includes(secret)) this.#secrets = [...this.#secrets, secret].sort(longestFirst);
  }

  /** A text without the secrets, and without any long run of one. */
  text(text: string): string {
    return this.runs(this.whole(text));
  }

  /** A text without any long run of a secret. */
  runs(text: string): string {
    return this.#secrets.reduce(hideRuns, text);
  }

  /** A text without the secrets where they stand whole. */
  whole(text: string): string {
    return this.#secrets.reduce((clean, secret) => {
      const pattern = secretPattern(secret);
      return pattern ? clean.replace(pattern, REDACTED) : clean;
    }, text);
  }

  result<Result extends ToolResult>(result: Result): Result {
    return { ...result, content: result.content.map((content) => this.#content(content)) };
  }

  #content(content: Content): Content {
    if (this.#secrets.length === 0) return content;
    if (content.type === "text") return { ...content, text: this.text(content.text) };
    const { mimeType } = content.type === "image" ? content : content.resource;
    const bytes = Buffer.from(content.type === "image" ? content.data : content.resource.blob, "base64");
    // UTF-16 puts a zero byte beside each ASCII character.
    const readable = `${mimeType}\n${bytes.toString().replaceAll("\0", "")}`;
    if (this.text(readable) !== readable) {
      return {
        type: "text",
        text: `${bytes.length} bytes of binary content were withheld: they contain a credential.`,
      };
    }
    return content.type === "image"
      ? content
      : { ...content, resource: { ...content.resource, uri: this.text(content.resource.uri) } };
  }

  schema(schema: JsonSchema): JsonSchema {
    return this.#secrets.length === 0 ? schema : mapValues(schema, (value, key) => this.#keyword(value, key));
  }

  #keyword(value: unknown, key: string): unknown {
    if (typeof value === "string") return SCHEMA_SYNTAX.has(key) ? value : this.text(value);
    if (Array.isArray(value)) return value.map((item) => this.#keyword(item, key));
    return isObject(value) ? this.schema(value) : value;
  }
}

function hideRuns(text: string, secret: string): string {
  let clean = "";
  let position = 0;
  for (const { start, end } of findRuns(text, secret)) {
    clean += text.slice(position, start) + REDACTED;
    position = end;
  }
  return clean + text.slice(position);
}
