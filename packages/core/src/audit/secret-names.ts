import { isObject, itemsOf, type JsonObject, targetOf } from "../json.ts";
import { fold } from "../spelling.ts";
import type { JsonSchema, Tool } from "../tool.ts";
import { splitWords } from "../words.ts";

/** Secret wherever they appear in a name: `newPassword`, `client_secret_2`. */
const SECRET_PARTS = new RegExp(
  [
    "password|passwd|passphrase|passcode|secret|credential|authorization|connectionstring",
    "(?:api|private|access)key",
    "cardnum|creditcard|accountnumber|socialsecurity|pinnum",
    "(?:pin|security|onetime|verification|recovery|backup|mfa|2fa|twofactor)code",
  ].join("|"),
);

/** Secret at the end of a name: `accessToken`, but not `tokenCount`. */
const SECRET_ENDINGS = /(token|cookie|sessionid|cardno|authkey|signingkey|encryptionkey)s?$/;

/** Secret as a whole word: `userPin`, but not `shipping`. */
const SECRET_WORDS = new Set(["pin", "pins", "pass", "bearer"]);

/** Secret at either end of a word, since ordinary words have them only inside: `otpcode`, but not `footprint`. */
const ABBREVIATIONS = ["pwd", "otp", "totp", "cvv", "cvc", "ssn", "iban", "jwt"];

/** Whether a name is secret for every tool. With its parent's name, `card: { number }` is a card number. */
export function isSecretName(name: string, parent = "", foldedFields: readonly string[] = []): boolean {
  const folded = fold(name);
  const joined = fold(parent) + folded;
  const words = splitWords(name).map((word) => word.toLowerCase());
  // A number tells two of a kind apart, as in `pin2`.
  const unnumbered = [folded, ...words].map((word) => word.replace(/\d+$/, ""));
  const isListed = (field: string) =>
    field.length > 4 ? joined.includes(field) : [folded, ...words, ...unnumbered].includes(field);
  return (
    SECRET_PARTS.test(joined) ||
    SECRET_ENDINGS.test(unnumbered[0] ?? "") ||
    unnumbered.some(isSecretWord) ||
    foldedFields.some(isListed)
  );
}

function isSecretWord(word: string): boolean {
  return SECRET_WORDS.has(word) || ABBREVIATIONS.some((short) => word.startsWith(short) || word.endsWith(short));
}

const declared = new WeakMap<Tool, ReadonlySet<string>>();

/**
 * The folded names that one tool declares secret. They count at any depth, since a model that puts
 * a password at the wrong level has still sent it.
 */
export function secretNamesOf(tool: Tool): ReadonlySet<string> {
  const known = declared.get(tool);
  if (known) return known;
  const names = new Set([...(tool.secretArguments ?? []), ...passwordProperties(tool.inputSchema)]);
  for (const [alias, name] of tool.argumentAliases ?? []) if (names.has(name)) names.add(alias);
  const folded = new Set([...names].map(fold));
  declared.set(tool, folded);
  return folded;
}

function passwordProperties(root: JsonSchema): string[] {
  const holdsPassword = (schema: unknown, seen: Set<unknown>): boolean => {
    if (!isObject(schema) || seen.size === seen.add(schema).size) return false;
    const parts = [
      targetOf(schema, root),
      schema.items,
      schema.additionalProperties,
      ...[schema.allOf, schema.anyOf, schema.oneOf].flatMap(itemsOf),
    ];
    return schema.format === "password" || parts.some((part) => holdsPassword(part, seen));
  };
  const names: string[] = [];
  const nodes: unknown[] = [root];
  for (const node of nodes) {
    if (typeof node !== "object" || node === null) continue;
    const { properties } = node as JsonObject;
    if (isObject(properties))
      names.push(...Object.keys(properties).filter((name) => holdsPassword(properties[name], new Set())));
    for (const child of Object.values(node)) nodes.push(child);
  }
  return names;
}
