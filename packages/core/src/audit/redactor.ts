import { createHash } from "node:crypto";
import type { JsonObject } from "../json.ts";
import { REDACTED, type Scrubber } from "../secrets/scrubber.ts";
import { excerpt, fold } from "../spelling.ts";
import type { Tool } from "../tool.ts";
import { ARGUMENT_LIMITS } from "../validation/normalize.ts";
import { isListedName, isSecretName } from "../secrets/names.ts";
import { findSecretNames } from "./secret-names.ts";

/** A name that introduces a value inside JSON, XML, YAML or a query string. */
const LABEL = /(?<![\p{L}\p{N}_-])([\p{L}\p{N}_-]{1,64})(?:\\*["']|\])?[ \t]{0,8}[:=>[]/gu;
const LABEL_IN_ATTRIBUTE = /\b(?:name|key)\\?["']?\s?[=:]\s?\\?["']([\p{L}\p{N}_-]{1,64})/gu;
const PASSWORD_IN_URL = /:\/\/[^\s/:@]{0,200}:[^\s/@]{1,200}@/;

/** The members that say what `value` holds in `{ name, value }` pairs and JSON Patch operations. */
const PAIR_LABELS = ["name", "key", "field", "path", "Name", "Key"];

const MAX_STRING_LENGTH = 4096;
const MAX_NAME_LENGTH = 200;
const MAX_VERDICTS_KEPT = 5000;

/** A refused call has passed no limit on size or rate, so only its beginning is kept. */
const MAX_REFUSED_CHARS = 16_384;

/** The call whose arguments are redacted. */
export interface RedactionContext {
  readonly tool: Tool | undefined;
  readonly scrubber: Scrubber;
  readonly wasRefused: boolean;
}

/** Makes arguments fit for a log. */
export class Redactor {
  readonly #fields: readonly string[];
  readonly #verdicts = new Map<string, boolean>();

  /** @param fields Names to redact beside the built-in ones, in any spelling. */
  constructor(fields: readonly string[] = []) {
    this.#fields = fields.map(fold).filter(Boolean);
  }

  redact(args: unknown, { tool, scrubber, wasRefused }: RedactionContext): unknown {
    const declared = tool && findSecretNames(tool);
    const isSecret = (name: unknown, parent = "") =>
      typeof name === "string" &&
      ((declared?.size && declared.has(fold(name))) || this.#isSecretName(excerpt(name, MAX_NAME_LENGTH), parent));
    let room = wasRefused ? MAX_REFUSED_CHARS : Infinity;

    const text = (value: string): string => {
      // With no tool there is no schema to say which text is secret.
      if (!tool) return REDACTED;
      if (value.length <= MAX_STRING_LENGTH && !/[:=>[%]/.test(value)) {
        room -= value.length;
        return scrubber.text(value);
      }
      const start = value.slice(0, MAX_STRING_LENGTH).replace(/%5B/gi, "[").replace(/%5D/gi, "]");
      const labels = [...start.matchAll(LABEL), ...start.matchAll(LABEL_IN_ATTRIBUTE)].map(([, label]) => label);
      const holdsSecret =
        PASSWORD_IN_URL.test(start) || labels.some((label, index) => isSecret(label, labels[index - 1]));
      room -= start.length;
      return holdsSecret ? REDACTED : shorten(scrubber.text(value));
    };

    const visit = (value: unknown, parent: string, depth: number): unknown => {
      room -= 8;
      if (typeof value === "string") return text(value);
      if (typeof value === "bigint") return String(value);
      if (typeof value !== "object" || value === null) return value;
      if (depth >= ARGUMENT_LIMITS.depth) return "[too deep]";

      const members = value as JsonObject;
      const entries: [string, unknown][] = [];
      for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
        if (room < 0) {
          entries.push(["…", "[more left out]"]);
          break;
        }
        const name = typeof key === "number" ? "" : excerpt(scrubber.text(key), MAX_NAME_LENGTH);
        const isHidden =
          isSecret(key, parent) ||
          (/^values?$/i.test(name) && PAIR_LABELS.some((label) => isSecret(members[label]))) ||
          (key === 1 && members.length === 2 && isSecret(members[0]));
        room -= name.length;
        entries.push([name, isHidden ? REDACTED : visit(members[key], name || parent, depth + 1)]);
      }
      return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
    };

    return visit(args, "", 0);
  }

  #isSecretName(name: string, parent: string): boolean {
    const key = `${parent}\n${name}`;
    if (this.#verdicts.size >= MAX_VERDICTS_KEPT) this.#verdicts.clear();
    const verdict = this.#verdicts.get(key) ?? (isSecretName(name, parent) || isListedName(name, parent, this.#fields));
    this.#verdicts.set(key, verdict);
    return verdict;
  }
}

/** The hash still proves which value was sent. */
function shorten(text: string): string {
  if (text.length <= MAX_STRING_LENGTH) return text;
  const hash = createHash("sha256").update(text).digest("hex");
  return `${text.slice(0, MAX_STRING_LENGTH)}… [${text.length} characters, sha256 ${hash}]`;
}
