import { createHash } from "node:crypto";
import { isObject, type JsonObject } from "../json.ts";
import { REDACTED, type Scrubber } from "../secrets/scrubber.ts";
import { excerpt, fold } from "../spelling.ts";
import type { Tool } from "../tool.ts";
import { ARGUMENT_LIMITS } from "../validation/normalize.ts";
import { Shape } from "../validation/shape.ts";

/** Secret wherever they appear in a name: `newPassword`, `client_secret_2`. */
const SECRET_PARTS =
  /password|passwd|passphrase|passcode|secret|apikey|privatekey|accesskey|credential|authorization|cardnumber|creditcard|accountnumber|socialsecurity|securitycode|connectionstring/;

/** Secret at the end of a name: `accessToken`, but not `tokenCount`. */
const SECRET_ENDINGS = /(token|cookie|sessionid|signingkey|encryptionkey)s?$/;

/** Secret as a whole word: `userPin`, but not `shipping`. */
const SECRET_WORDS = new Set([
  "pin",
  "pwd",
  "pass",
  "otp",
  "totp",
  "cvv",
  "cvv2",
  "cvc",
  "ssn",
  "iban",
  "jwt",
  "bearer",
]);

/** A name that introduces a value inside JSON, XML, YAML or a query string. */
const LABEL = /(?<![\p{L}\p{N}_-])([\p{L}\p{N}_-]{1,64})(?:\\*["']|\]|%5[dD])?[ \t]{0,8}[:=>]/gu;

/** The members that say what `value` holds in `{ name, value }` pairs and JSON Patch operations. */
const PAIR_LABELS = ["name", "key", "field", "path", "Name", "Key"];

const LONGEST_STRING = 4096;
const MOST_VALUES = 10_000;

/** Makes arguments fit for a log: without secrets, and of a bounded size even when the call was not valid. */
export class Redactor {
  readonly #fields: readonly string[];

  /** @param fields Names to redact beside the built-in ones, in any spelling. */
  constructor(fields: readonly string[] = []) {
    this.#fields = fields.map(fold).filter(Boolean);
  }

  redact(args: unknown, tool: Tool | undefined, scrubber: Scrubber): unknown {
    let valuesLeft = MOST_VALUES;

    const visit = (value: unknown, shape: Shape, trail: string, depth: number): unknown => {
      valuesLeft--;
      if (shape.isSecret) return REDACTED;
      if (typeof value === "string") return this.#hidesSecret(value, shape) ? REDACTED : shorten(scrubber.text(value));
      if (typeof value === "bigint") return String(value);
      if (typeof value !== "object" || value === null) return value;
      if (depth >= ARGUMENT_LIMITS.depth) return "[too deep]";

      const isSecretPair = isObject(value) && this.#isSecretPair(value);
      const entries: [string, unknown][] = [];
      const keys = Array.isArray(value) ? value.keys() : Object.keys(value);
      for (const key of keys) {
        if (valuesLeft <= 0) {
          entries.push(["…", "[more left out]"]);
          break;
        }
        const member = (value as JsonObject)[key];
        if (typeof key === "number") {
          entries.push(["", visit(member, shape.at(key), trail, depth + 1)]);
          continue;
        }
        const name = (depth === 0 ? tool?.argumentAliases?.get(key) : undefined) ?? key;
        const isSecret =
          this.#isSecretName(key, trail) ||
          (isSecretPair && fold(key) === "value") ||
          (depth === 0 && tool?.secretArguments?.includes(name));
        if (isSecret) valuesLeft--;
        entries.push([
          excerpt(scrubber.text(key), 200),
          isSecret ? REDACTED : visit(member, shape.at(name), key, depth + 1),
        ]);
      }
      return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
    };

    return visit(args, Shape.of(tool?.inputSchema ?? {}), "", 0);
  }

  /** With its parent's name, `card: { number }` is a card number. */
  #isSecretName(name: string, parent = ""): boolean {
    const folded = fold(name);
    const joined = fold(parent) + folded;
    return (
      SECRET_PARTS.test(joined) ||
      SECRET_ENDINGS.test(folded) ||
      name.split(/[^A-Za-z0-9]+|(?<=[a-z])(?=[A-Z])/).some((word) => SECRET_WORDS.has(word.toLowerCase())) ||
      this.#fields.some((field) => (field.length > 4 ? joined.includes(field) : folded === field))
    );
  }

  #isSecretPair(object: JsonObject): boolean {
    return PAIR_LABELS.some(
      (label) => typeof object[label] === "string" && this.#isSecretName(excerpt(object[label], 200)),
    );
  }

  /** Whether text labels a secret, or is a structure in disguise whose schema could mark one. */
  #hidesSecret(text: string, shape: Shape): boolean {
    if (shape.types.has("object") && !shape.takesString && text.includes("{")) return true;
    const labels = [...text.slice(0, LONGEST_STRING).matchAll(LABEL)].map(([, label = ""]) => label);
    return labels.some((label, index) => this.#isSecretName(label, labels[index - 1]));
  }
}

/** The hash still proves which value was sent. */
function shorten(text: string): string {
  if (text.length <= LONGEST_STRING) return text;
  const hash = createHash("sha256").update(text).digest("hex");
  return `${text.slice(0, LONGEST_STRING)}… [${text.length} characters, sha256 ${hash}]`;
}
