// What the names of a record's fields, and the name of its type, say about it.
import { setOf, wordsOfKey } from "../words.ts";
import type { Subject } from "./field.ts";
import { findFieldNames } from "./field-names.ts";
import { NAME_WORDS, readKeyWords } from "./key-words.ts";
import { findSubject, trimTypeName } from "./nouns.ts";

/**
 * `personal`: only people have it. `contact`: people have it, and so do shops and organizations.
 * `picture`: nearly anything has it. `impersonal`: mostly things have it.
 */
export type Sign = "personal" | "contact" | "picture" | "impersonal";

/** A field whose value says what the record is. */
export type Clue = "type" | "botFlag" | "name" | "login" | "email";

const SIGNS: readonly (readonly [Sign, ReadonlySet<string>])[] = [
  [
    "personal",
    setOf(`age gender sex salary jobtitle pronouns nationality maritalstatus salutation hiredate employeeid lastlogin
      alter geschlecht anrede gehalt beruf leeftijd geslacht sexe civilite salaire edad sexo salario idade eta sesso`),
  ],
  ["contact", setOf("legalname")],
  ["picture", setOf("avatar avatarurl photo photourl picture profilepicture bio")],
  [
    "impersonal",
    setOf(`sku price unitprice stock isbn version openinghours defaultbranch cloneurl fork forkscount stargazerscount
      color colour sha commit path size mimetype contenttype downloadurl protected namespace apiversion image
      permission preis prijs prix precio preco prezzo artikelnummer`),
  ],
];

const PERSONAL_KINDS = setOf("NAME BIRTH_DATE SSN");
const CONTACT_KINDS = setOf("EMAIL PHONE USERNAME ID_NUMBER");

const TYPE_KEYS = setOf("type object kind typename objecttype resourcetype entitytype usertype accounttype typ tipo");
const BOT_FLAGS = setOf("bot isbot isserviceaccount");

/** What one field's name says about its record. `customer_email` says nothing, since an order has one too. */
export function readSibling(name: string): { sign: Sign | undefined; clue: Clue | undefined } {
  const words = readKeyWords(name);
  const folded = words.join("");
  const [row] = findFieldNames(folded.replace(/(?:number|nummer)$/, ""));
  const kind = row?.condition === "ofPerson" || row?.condition === "notOfThing" ? undefined : row?.kind;
  return { sign: findSign(folded, kind ?? ""), clue: findClue(folded, kind) };
}

function findSign(folded: string, kind: string): Sign | undefined {
  const listed = SIGNS.find(([, names]) => names.has(folded));
  if (listed) return listed[0];
  if (PERSONAL_KINDS.has(kind)) return "personal";
  return CONTACT_KINDS.has(kind) ? "contact" : undefined;
}

function findClue(folded: string, kind: string | undefined): Clue | undefined {
  if (TYPE_KEYS.has(folded)) return "type";
  if (BOT_FLAGS.has(folded)) return "botFlag";
  if (NAME_WORDS.has(folded.replace(/^full/, ""))) return "name";
  if (kind === "USERNAME") return "login";
  return kind === "EMAIL" ? "email" : undefined;
}

/** Records that are a secret: `AccessToken`, `ApiKey`, and Kubernetes' `Secret`. */
const CREDENTIAL = /(?:token|apikey|secret)$/;

/** What a type describes, by its name in a spec or in a `type` field: `CommitUser`, `simple-user`, `drive#file`. */
export function readTypeName(name: string): Subject | "credential" | undefined {
  const all = wordsOfKey(name);
  // The name is not trimmed here, since a `SecretList` holds only the names of secrets.
  if (CREDENTIAL.test(all.join(""))) return "credential";
  const words = trimTypeName(all);
  return findSubject(words.slice(-2).join("")) ?? findSubject(words.at(-1));
}
