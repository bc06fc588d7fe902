import { setOf } from "../words.ts";
import { cacheByName } from "./bounded-cache.ts";
import { type Field, NO_FIELD, THING_FIELD } from "./field.ts";
import { GUARDS, isHandle } from "./guards.ts";
import { isCredential, judgeRecord } from "./judge-record.ts";
import { type KeyMeaning, readKeyMeaning } from "./key-meaning.ts";
import { foldKey, type PathMatch, type PathRule, PathRules, splitPath } from "./path-rules.ts";
import { recordOfKeys, type RecordView } from "./record.ts";

export { type Field, NO_FIELD } from "./field.ts";

/** Members that hold the value itself, as in `"passport": { "number": … }` and `"dob": { "date": … }`. */
const VALUE_KEYS = setOf("value number numero nummer");
const VALUE_KEYS_BY_KIND: Readonly<Record<string, string | undefined>> = { BIRTH_DATE: "date", SECRET: "key" };

/** Where a record that is a token, an API key or a Kubernetes `Secret` keeps it. */
const CREDENTIAL_KEYS = setOf("key sha1 data stringdata");

/** What stands between `customers` and each customer, as in GraphQL's `edges` and `node`. */
const WRAPPER_KEYS = setOf("data edges node nodes");
const PEOPLE_FIELD: Field = { subject: "person" };

const EMPTY_RECORD = recordOfKeys([]);
const getEmptyRecord = () => EMPTY_RECORD;

/** All that is known of a name before its place is. Every key has every property, which keeps reading them quick. */
interface Key {
  readonly name: string;
  readonly folded: string;
  readonly field: Field;
  readonly condition: KeyMeaning["condition"];
  readonly isBareName: boolean;
  readonly asLogin: Field | undefined;
  readonly asCredential: Field | undefined;
  /** The profile's rules, by the `path` of the parent's field. */
  readonly matches: Map<string, PathMatch>;
  /** The same, where the parent is on no path. */
  readonly match: PathMatch;
}

/** Says what a field holds, by a profile's own rules, the built-in vocabulary and the record that it stands in. */
export class FieldRules {
  readonly #kinds: ReadonlySet<string>;
  readonly #paths: PathRules;
  readonly #cardNumber: Field | undefined;
  readonly #getKey = cacheByName((name) => this.#readKey(name));

  constructor(kinds: ReadonlySet<string>, rules: readonly PathRule[]) {
    this.#kinds = kinds;
    this.#paths = new PathRules(rules);
    if (kinds.has("CARD")) this.#cardNumber = { kind: "CARD", guard: GUARDS.card, rule: 'the "number" of a card' };
  }

  /** The field of a member called `name`, inside `parent`. `getRecord` is called only if the name does not settle it. */
  of(name: string, parent: Field = NO_FIELD, getRecord: () => RecordView = getEmptyRecord): Field {
    if (parent.role === "skip") return parent;
    const key = this.#getKey(name);
    const match = parent.path === undefined ? key.match : this.#follow(parent.path, key);
    const field = match.field ?? this.#findBuiltIn(key, parent, getRecord);
    return field.path === match.path ? field : { ...field, path: match.path };
  }

  #follow(path: string, key: Key): PathMatch {
    let match = key.matches.get(path);
    if (!match) {
      match = this.#paths.follow(path, key.name);
      key.matches.set(path, match);
    }
    return match;
  }

  #findBuiltIn(key: Key, parent: Field, getRecord: () => RecordView): Field {
    if (parent.covers === "all") return coverMember(key, parent);
    if (key.condition) return applyCondition(key, parent, getRecord);
    if (key.asLogin && isHandle(readOwnText(key, getRecord()))) return key.asLogin;
    if (key.field.kind !== undefined) return key.field;
    if (parent.covers && isCovered(key, parent)) return parent;
    if (parent.subject === "person" && WRAPPER_KEYS.has(key.folded)) return PEOPLE_FIELD;
    if (key.asCredential && isCredential(getRecord())) return key.asCredential;
    if (parent.subject === "card" && VALUE_KEYS.has(key.folded)) return this.#cardNumber ?? key.field;
    return key.field;
  }

  #readKey(name: string): Key {
    const folded = foldKey(name);
    const { field, condition, isBareName = false, asLogin } = this.#readMeaning(name);
    const asCredential = this.#readCredential(name, folded);
    const match = this.#paths.follow(undefined, name);
    return { name, folded, field, condition, isBareName, asLogin, asCredential, match, matches: new Map() };
  }

  /** A flattened key such as `customer.address.city` means what the nested fields would. */
  #readMeaning(name: string): KeyMeaning {
    const meaning = readKeyMeaning(name, this.#kinds);
    const names = splitPath(name);
    if (names.length < 2 || (meaning.field.kind !== undefined && !meaning.condition)) return meaning;
    let field = NO_FIELD;
    for (const part of names) field = this.#findBuiltIn(this.#getKey(part), field, getEmptyRecord);
    return field.kind === undefined ? meaning : { field };
  }

  #readCredential(name: string, folded: string): Field | undefined {
    if (!CREDENTIAL_KEYS.has(folded) || !this.#kinds.has("SECRET")) return undefined;
    return { kind: "SECRET", guard: GUARDS.secret, covers: "all", rule: `"${name}" in a record of a secret` };
  }
}

/** Under a profile's own rule nothing is shown, but an email address is still an `EMAIL`. */
function coverMember({ field, condition }: Key, parent: Field): Field {
  const hasOwnKind = field.covers !== undefined && condition !== "ofPerson" && parent.kind !== "SECRET";
  return hasOwnKind ? { ...parent, kind: field.kind } : parent;
}

/** Whether a member with no kind of its own is a part of its parent's value. */
function isCovered({ folded, field }: Key, { kind = "", covers }: Field): boolean {
  if (VALUE_KEYS.has(folded) || VALUE_KEYS_BY_KIND[kind] === folded) return true;
  if (covers === "value" || field.role === "neutral") return false;
  // `"secret": { "secretName": "tls" }` only refers to one.
  return kind !== "SECRET" || field.role !== "thing";
}

/** The field for a name that both people and things have. */
function applyCondition(key: Key, parent: Field, getRecord: () => RecordView): Field {
  const { field, condition } = key;
  if (condition === "notOfPaging") return parent.subject === "paging" ? NO_FIELD : field;
  if (key.isBareName && parent.kind === "NAME" && parent.covers) return parent;
  const isInPlace = parent.kind === "ADDRESS" || parent.kind === "LOCATION";
  if (isInPlace && field.kind === "LOCATION") return parent.isPublicPlace ? NO_FIELD : locate(field, parent);
  if (isInPlace && field.kind === "ADDRESS") return parent.isPublicPlace ? parent : field;

  const verdict = judgeRecord(getRecord(), parent);
  const isThing = verdict === "thing" || verdict === "organization";
  if (field.kind === "ADDRESS") return isThing ? { ...field, isPublicPlace: true } : field;
  if (condition === "notOfOrganization") return verdict === "organization" ? THING_FIELD : field;
  if (condition === "notOfThing") return isThing ? THING_FIELD : field;
  if (verdict === "person") return field;
  return isThing && key.isBareName ? THING_FIELD : NO_FIELD;
}

/** In an address, `latitude` is a `LOCATION`, and a `location` that is a town is still a part of the address. */
function locate(field: Field, parent: Field): Field {
  if (parent.kind !== "ADDRESS") return field;
  return { ...field, guard: GUARDS.address, covers: "parts" };
}

function readOwnText({ name }: Key, record: RecordView): string {
  const index = record.keys.indexOf(name);
  return index === -1 ? "" : (record.textAt(index) ?? "");
}
