// What a field's name means by itself, before its record is looked at.
import type { BuiltInKind } from "../span.ts";
import { setOf } from "../words.ts";
import { type Field, NO_FIELD, THING_FIELD } from "./field.ts";
import { type Condition, type FieldNames, findFieldNames } from "./field-names.ts";
import { FULL_NAME, GUARDS } from "./guards.ts";
import { NAME_WORDS, readKeyWords } from "./key-words.ts";
import { ACCOUNT_ROLES, findSubject, listSingulars, trimTypeName } from "./nouns.ts";
import { findSettingGuard } from "./setting-names.ts";

/** What a name means. */
export interface KeyMeaning {
  readonly field: Field;
  /** If set, `field` holds only in such a record. */
  readonly condition?: Condition | undefined;
  /** Set for a bare `name`, `full_name` and the like. */
  readonly isBareName?: boolean;
  /** The field in place of `field`, when the value is a login. */
  readonly asLogin?: Field | undefined;
}

/** The longest entry of the vocabulary: `national_insurance_number`. */
const MAX_NAME_WORDS = 4;

/** Words after which a field still holds the same: `passport_number`, `ssn_last_4`. */
const TRAILING_WORDS = setOf("number nummer last four digits");

/** Last words of fields that hold ids, hashes, times, amounts and codes. */
const NEUTRAL_WORDS = setOf(`
  id ids sku uuid guid sha hash digest checksum etag ref key at date time timestamp created updated expires count total
  amount price quantity size version status state type kind code country currency locale cursor label primary verified
  format scope length enabled required mode`);

/** Fields whose text is the name of a thing: `"branch": "grace"`. */
const THING_NAME_WORDS = setOf("repository repo branch branches namespace path labels topics");

/** `full_name` and `nombre_completo` say no more than `name`. */
const WHOLE_NAME_WORDS = setOf("full display complet completo voller vollstandiger volledige anzeige");

/** Words that make coordinates and addresses a person's, as people's own do. */
const HOME_WORDS = setOf("home residence residential delivery");

/** `created_by` is someone's account, `signed_by` is someone, and `sort_by` is nobody. */
const ACCOUNT_VERBS = setOf(`created updated modified edited changed merged closed opened approved reviewed deleted
  assigned submitted requested resolved invited uploaded dismissed owned`);
const SORTING_VERB = /^(?:sort|order|group|filter|partition)(?:ed)?$/;

/** What a spreadsheet adds to a column's name: `Date of birth (DD/MM/YYYY)`, `Phone 1 - Value`. */
const REMARK = /[(（][^(（]*[)）]$|\d[ _-]{1,3}value$/i;

const NO_MEANING: KeyMeaning = { field: NO_FIELD };
const NEUTRAL: KeyMeaning = { field: { role: "neutral" } };
const THING: KeyMeaning = { field: THING_FIELD };

/** Reads a field's name. Only the profile's `kinds` are given. */
export function readKeyMeaning(name: string, kinds: ReadonlySet<string>): KeyMeaning {
  const words = readKeyWords(name);
  const createField = (kind: BuiltInKind, rest: Field): Field =>
    kinds.has(kind) ? { kind, rule: `the field "${name}"`, ...rest } : { subject: rest.subject };

  const listed = findListedEnding(words);
  if (listed) {
    const row = listed.rows.find(({ kind }) => kinds.has(kind));
    return row ? readListed(row, listed.before, createField) : NO_MEANING;
  }
  if (NAME_WORDS.has(words.at(-1) ?? "")) return readName(name, words.slice(0, -1), createField);
  const settingGuard = findSettingGuard(name);
  if (settingGuard) return { field: createField("SECRET", { guard: settingGuard }) };
  return readPerson(words, createField) ?? readWithoutRemark(name, kinds) ?? readOther(words);
}

/** The meaning of a name without its remark, if that is personal data. */
function readWithoutRemark(name: string, kinds: ReadonlySet<string>): KeyMeaning | undefined {
  const bare = name.replace(REMARK, "");
  if (bare === name || REMARK.test(bare)) return undefined;
  const meaning = readKeyMeaning(bare, kinds);
  return meaning.field.kind === undefined ? undefined : meaning;
}

type CreateField = (kind: BuiltInKind, rest: Field) => Field;

/** The longest ending that the vocabulary has, and the words before it. */
function findListedEnding(words: readonly string[]): { rows: readonly FieldNames[]; before: string[] } | undefined {
  for (let start = Math.max(0, words.length - MAX_NAME_WORDS); start < words.length; start++) {
    const rows = findFieldNames(words.slice(start).join(""));
    if (rows.length > 0) return { rows, before: words.slice(0, start) };
  }
  return TRAILING_WORDS.has(words.at(-1) ?? "") ? findListedEnding(words.slice(0, -1)) : undefined;
}

function readListed(row: FieldNames, before: readonly string[], createField: CreateField): KeyMeaning {
  const { kind, guard, covers, condition, notAfter } = row;
  // `next_page_token` has a telling word anywhere, but `host_billing_address` is a place.
  const telling = kind === "ADDRESS" ? before.slice(-1) : before;
  if (telling.some((word) => notAfter?.has(word))) return NEUTRAL;

  const field = createField(kind, { guard, covers });
  const owner = findSubject(before.at(-1));
  // The name itself says whose it is: `customer_latitude`, `org_login`, `store_lat`.
  if (owner === "person" || HOME_WORDS.has(before.at(-1) ?? "")) return { field };
  if (owner === "organization" && kind === "USERNAME") return THING;
  if (owner !== undefined && condition === "ofPerson") return NO_MEANING;
  return { field, condition: kind === "ADDRESS" ? "notOfThing" : condition };
}

/** `name`, `customer_name`, `product_display_name`. */
function readName(name: string, before: readonly string[], createField: CreateField): KeyMeaning {
  const owners = before.filter((word) => !WHOLE_NAME_WORDS.has(word));
  const rest: Field = { guard: GUARDS.name, covers: "parts" };
  if (owners.length === 0) {
    const field = createField("NAME", { ...rest, rule: `"${name}" in a record of a person` });
    return { field, condition: "ofPerson", isBareName: true };
  }
  const owner = findSubject(owners.at(-1));
  if (owner === "person") return { field: createField("NAME", rest) };
  return owner === undefined || owner === "card" ? NO_MEANING : THING;
}

/** A field that holds a person, as an object or as text: `customer`, `assignees`, `created_by`. */
function readPerson(words: readonly string[], createField: CreateField): KeyMeaning | undefined {
  const last = words.at(-1) ?? "";
  const verb = last === "by" ? words.at(-2) : undefined;
  const isAgent = verb !== undefined && !SORTING_VERB.test(verb);
  if (!isAgent && findSubject(last) !== "person") return undefined;

  const isAccount = ACCOUNT_VERBS.has(verb ?? "") || listSingulars(last).some((noun) => ACCOUNT_ROLES.has(noun));
  if (!isAccount) return { field: createField("NAME", { guard: FULL_NAME, subject: "person" }) };
  const asLogin = createField("USERNAME", { guard: GUARDS.login, subject: "person" });
  if (asLogin.kind === undefined) return { field: createField("NAME", { guard: FULL_NAME, subject: "person" }) };
  return { field: createField("NAME", { guard: GUARDS.nameOrHandle, subject: "person" }), asLogin };
}

function readOther(words: readonly string[]): KeyMeaning {
  const last = words.at(-1) ?? "";
  const subject = findSubject(words.join("")) ?? findSubject(trimTypeName(words).at(-1));
  if (THING_NAME_WORDS.has(last)) return { field: { role: "thing", subject } };
  if (NEUTRAL_WORDS.has(last)) return { field: { role: "neutral", subject } };
  return subject === undefined ? NO_MEANING : { field: { subject } };
}
