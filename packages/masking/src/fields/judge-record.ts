// Decides whether a record is a person's, by weighing every sign that it has.
import { cacheByName } from "./bounded-cache.ts";
import type { Field, Subject } from "./field.ts";
import { FULL_NAME, isBotName, isOrdinaryText } from "./guards.ts";
import type { RecordView } from "./record.ts";
import { type Clue, readSibling, readTypeName } from "./record-signs.ts";

/** `unknown` also stands for signs that disagree. Such a record's `name` is read as any text is. */
export type Verdict = "person" | "organization" | "thing" | "unknown";

/**
 * Each sign's weight, for a person or against. They are ordered by how seldom a sign misleads, so that
 * a schema beats a parent and its fields, a parent beats an email address, and a picture alone decides nothing.
 */
const WEIGHTS = {
  schema: 10,
  type: 7,
  parent: 5,
  personalField: 4,
  /** However many there are: a shop has an email address and a phone too. */
  contactFields: 4,
  /** `platform/api`. */
  pathAsName: 4,
  /** Under `items` or `metadata`, and for each impersonal field up to `MAX_IMPERSONAL_FIELDS`. */
  hint: 2,
  picture: 1,
  /** `Zorv Blarn`. */
  fullName: 1,
} as const;

const MAX_IMPERSONAL_FIELDS = 3;

/** A total of this much either way is a verdict. */
const DECISIVE = 2;

/** Only this many fields are looked at, and the values of only so many. */
const MAX_KEYS = 300;
const MAX_CLUES = 12;

/** A `name` inside a value of these kinds is a person's, as on a parcel. */
const KINDS_WITH_A_HOLDER: ReadonlySet<string> = new Set([
  "ADDRESS",
  "EMAIL",
  "PHONE",
  "CARD",
  "IBAN",
  "SSN",
  "ID_NUMBER",
]);

/** Nobody's address. `imoss84@noreply.git.example` is somebody's. */
const BOT_ADDRESS = /^(?:no[-_.]?reply|do[-_.]?not[-_.]?reply|mailer-daemon|bot|actions?|[^@]*\[bot\])(?:\+[^@]*)?@/i;
const PATH_AS_NAME = /^[\w.-]+(?:\/[\w.-]+)+$/;

/** What a set of keys says, whatever the values. */
interface Shape {
  readonly keys: readonly string[];
  readonly weight: number;
  readonly hasPersonalField: boolean;
  readonly hasContactField: boolean;
  readonly clues: readonly { readonly index: number; readonly clue: Clue }[];
}

// A shape keeps the copy of a name that the cache made, so that it holds on to no document.
const getSibling = cacheByName((name) => ({ name, ...readSibling(name) }));
const getType = cacheByName((name) => ({ subject: readTypeName(name) }));

/** The last shape that had each number of keys. The records of a list repeat a few shapes. */
const recentShapes: Shape[] = [];

/** What a record is, given the field that it stands in. */
export function judgeRecord(record: RecordView, parent: Field): Verdict {
  const shape = getShape(record.keys);
  const schema = getType(record.schemaName ?? "").subject;
  let type: typeof schema;
  let name = "";
  let total = shape.weight;

  for (const { index, clue } of shape.clues) {
    const text = record.textAt(index);
    if (!text) continue;
    if (isBotMark(clue, text)) return "organization";
    // A notification comes from `noreply@` under a person's name.
    if (clue === "email" && BOT_ADDRESS.test(text) && !hasFullName(record, shape)) return "organization";
    if (clue === "type") type ??= getType(text).subject;
    if (clue !== "name") continue;
    name = text;
    if (PATH_AS_NAME.test(text)) total -= WEIGHTS.pathAsName;
  }

  // An API may give organizations and bots the schema of a user, and tell them apart by `type`.
  const declared = type === "organization" ? type : (schema ?? type ?? parent.subject);
  if (declared === "organization" && !shape.hasPersonalField) return "organization";

  total += weigh(schema, WEIGHTS.schema) + weigh(type, WEIGHTS.type) + weighParent(parent);
  if (total === DECISIVE - WEIGHTS.fullName && isFullName(name)) return "person";
  if (total >= DECISIVE) return "person";
  // What stands under `customer` stays hidden unless its schema or its type says otherwise.
  if (declared === "person" && type !== "thing") return "person";
  const isContested = shape.hasPersonalField || shape.hasContactField || parent.subject === "person";
  return total <= -DECISIVE && !isContested ? "thing" : "unknown";
}

/** Whether a record is a token, an API key or a secret, by its schema or its type. */
export function isCredential(record: RecordView): boolean {
  if (getType(record.schemaName ?? "").subject === "credential") return true;
  const { clues } = getShape(record.keys);
  return clues.some(
    ({ index, clue }) => clue === "type" && getType(record.textAt(index) ?? "").subject === "credential",
  );
}

function isBotMark(clue: Clue, text: string): boolean {
  if (clue === "botFlag") return text === "true";
  return (clue === "name" || clue === "login") && isBotName(text);
}

function isFullName(text: string): boolean {
  return FULL_NAME.test(text) && !isOrdinaryText(text);
}

function hasFullName(record: RecordView, { clues, hasPersonalField }: Shape): boolean {
  const isPersonsName = (text: string) => FULL_NAME.test(text) && !text.split(" ").some(isOrdinaryText);
  return (
    hasPersonalField || clues.some(({ index, clue }) => clue === "name" && isPersonsName(record.textAt(index) ?? ""))
  );
}

function weigh(subject: Subject | "credential" | undefined, weight: number): number {
  if (subject === "person") return weight;
  if (subject === "thing" || subject === "organization") return -weight;
  // A payment card bears its holder's name, but a board has cards too.
  if (subject === "card") return WEIGHTS.hint;
  return subject === "any" || subject === "credential" ? -WEIGHTS.hint : 0;
}

function weighParent({ subject, kind = "" }: Field): number {
  if (kind === "SECRET") return -WEIGHTS.parent;
  return KINDS_WITH_A_HOLDER.has(kind) ? WEIGHTS.parent : weigh(subject, WEIGHTS.parent);
}

function getShape(keys: readonly string[]): Shape {
  const count = Math.min(keys.length, MAX_KEYS);
  const recent = recentShapes[count];
  if (recent && startsWith(keys, recent.keys)) return recent;
  const shape = readShape(keys.slice(0, count));
  recentShapes[count] = shape;
  return shape;
}

function startsWith(keys: readonly string[], beginning: readonly string[]): boolean {
  for (let index = 0; index < beginning.length; index++) {
    if (keys[index] !== beginning[index]) return false;
  }
  return true;
}

function readShape(keys: readonly string[]): Shape {
  const counts = { personal: 0, contact: 0, picture: 0, impersonal: 0 };
  const clues: { index: number; clue: Clue }[] = [];
  const names: string[] = [];
  for (const [index, key] of keys.entries()) {
    const { name, sign, clue } = getSibling(key);
    names.push(name);
    if (sign) counts[sign]++;
    if (clue && clues.length < MAX_CLUES) clues.push({ index, clue });
  }
  const weight =
    counts.personal * WEIGHTS.personalField +
    Math.min(counts.contact, 1) * WEIGHTS.contactFields +
    Math.min(counts.picture, 1) * WEIGHTS.picture -
    Math.min(counts.impersonal, MAX_IMPERSONAL_FIELDS) * WEIGHTS.hint;
  return { keys: names, weight, hasPersonalField: counts.personal > 0, hasContactField: counts.contact > 0, clues };
}
