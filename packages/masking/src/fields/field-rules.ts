import type { BuiltInKind } from "../span.ts";
import { wordsOfKey } from "../words.ts";
import { recordOfKeys, type RecordView } from "./record.ts";
import { FIELD_NAMES, NEUTRAL, NOT_POSTAL, OF_PEOPLE, OF_THINGS, PEOPLE, PLAUSIBLE, THINGS } from "./vocabulary.ts";

const MAX_KEYS_KEPT = 10_000;

/** Two to four capitalised words, or a few ideographs. */
const READS_AS_NAME =
  /^(?:\p{Lu}[\p{L}\p{M}'’.-]{0,30}(?:,? (?:\p{Ll}{2,3} ){0,2}\p{Lu}[\p{L}\p{M}'’.-]{0,30}){1,3}|\p{Lo}{2,6})$/u;

/** What its place in a document says about a value. */
export interface Field {
  /** The whole value is of this kind, if it also fits `guard`. */
  readonly kind?: string | undefined;
  readonly guard?: Pick<RegExp, "test"> | undefined;
  /** Why it has that kind, for people: `the field name "firstName"`. */
  readonly rule?: string | undefined;
  /** `skip`: never masked. `neutral`: an id, a time or an amount. `thing`: the name of something that is no person. */
  readonly role?: "skip" | "neutral" | "thing" | undefined;
  /** What the members of an object here describe. `any`: most often things, as under `items`, but people too. */
  readonly subject?: "person" | "thing" | "card" | "any" | undefined;
}

/** Free text, with nothing known about it. */
export const NO_FIELD: Field = {};

interface Key extends Field {
  readonly folded: string;
  /** `name` and the like, which only what surrounds them can settle. */
  readonly isAnyName: boolean;
}

/** What an object's own keys and type say that it is. */
interface Signs {
  readonly ofPerson: boolean;
  readonly ofThing: boolean;
  readonly isTypedThing: boolean;
}

/** A field's name without case or separators. */
export const foldKey = (key: string) => wordsOfKey(key).join("");

/** Reads field names, by the built-in vocabulary and a profile's own rules. */
export class FieldRules {
  readonly #kinds: ReadonlySet<string>;
  readonly #columns: ReadonlyMap<string, string>;
  readonly #skipped: ReadonlySet<string>;
  readonly #keys = new Map<string, Key>();
  /** An object with many names asks about the same siblings for each. */
  #last: { readonly siblings: readonly string[]; readonly signs: Signs } | undefined;

  /** Both `columns` (name → kind) and `skipped` hold folded names. */
  constructor(kinds: ReadonlySet<string>, columns: ReadonlyMap<string, string>, skipped: ReadonlySet<string>) {
    this.#kinds = kinds;
    this.#columns = columns;
    this.#skipped = skipped;
  }

  /** The field of a member called `name`, inside `parent`. `siblings` gives the other names, and any `type` as one more. */
  of(name: string, parent: Field = NO_FIELD, getRecord: () => RecordView = () => recordOfKeys([])): Field {
    if (parent.role === "skip") return parent;
    const key = this.#read(name);
    if (key.kind !== undefined || key.role === "skip") return key;
    if (key.folded === "number" && parent.subject === "card") return this.#builtIn("CARD");
    if (key.isAnyName && (parent.kind !== "NAME" || parent.subject === "person"))
      return this.#nameField(parent, this.#signsIn(getRecord().keys));
    // A profile's own rule covers all that is under its field. The built-in ones leave out ids and labels.
    const inherits =
      parent.kind !== undefined &&
      parent.guard !== READS_AS_NAME &&
      (parent.guard === undefined || key.role !== "neutral");
    return inherits ? parent : key;
  }

  #nameField({ subject, kind }: Field, { ofPerson, ofThing, isTypedThing }: Signs): Field {
    if (subject === "person" && !isTypedThing) return this.#builtIn("NAME");
    const isThing = subject === "thing" || isTypedThing;
    // A shop has a phone too, so where the signs disagree, the text itself decides.
    if (ofPerson) return isThing ? NO_FIELD : this.#builtIn("NAME");
    if (isThing || ofThing || subject === "any") return { role: "thing" };
    return subject !== undefined || kind !== undefined ? this.#builtIn("NAME") : NO_FIELD;
  }

  #signsIn(siblings: readonly string[]): Signs {
    if (this.#last?.siblings === siblings) return this.#last.signs;
    const signs = { ofPerson: false, ofThing: false, isTypedThing: false };
    for (const sibling of siblings) {
      const { folded, subject } = this.#read(sibling);
      const type = folded.startsWith("type") ? subject : undefined;
      signs.ofPerson ||= type === "person" || OF_PEOPLE.test(folded);
      signs.ofThing ||= OF_THINGS.test(folded);
      signs.isTypedThing ||= type === "thing" || type === "any";
    }
    this.#last = { siblings, signs };
    return signs;
  }

  #builtIn(kind: BuiltInKind, guard = PLAUSIBLE[kind]): Field {
    return this.#kinds.has(kind) ? { kind, guard } : NO_FIELD;
  }

  #read(name: string): Key {
    let key = this.#keys.get(name);
    if (key) return key;
    if (this.#keys.size >= MAX_KEYS_KEPT) this.#keys.clear();
    const all = wordsOfKey(name.slice(-100));
    const words = inUsualOrder(all.filter((word) => !/^\d/.test(word)));
    const folded = all.join("");
    key = {
      ...this.#meaningOf(folded, words),
      folded,
      isAnyName: /^(?:display|full)?names?$|^nom(?:bre|e)?$|^名前$|^имя$/.test(words.join("")),
    };
    if (name.length <= 100) this.#keys.set(name, key);
    return key;
  }

  #meaningOf(folded: string, words: readonly string[]): Field {
    if (this.#skipped.has(folded)) return { role: "skip" };
    if (this.#columns.has(folded)) return { kind: this.#columns.get(folded) };
    const singular = (word = "") => word.replace(/ies$/, "y").replace(/(?<=ch)es$|(?<!s)s$/, "");
    const [last, previous] = [singular(words.at(-1)), singular(words.at(-2))];

    for (let count = Math.min(3, words.length); count > 0; count--) {
      const ending = words.slice(-count).join("");
      const [kind] = FIELD_NAMES.find(([, names]) => names.test(ending)) ?? [];
      // Payment APIs keep an id in `authorization`.
      if (ending === "authorization") return this.#builtIn("SECRET", /^(?![a-z]{1,8}_\w+$|(?:\w+ )?\[REDACTED\]$)./);
      if (kind !== undefined)
        return kind === "ADDRESS" && NOT_POSTAL.has(previous) ? { role: "neutral" } : this.#builtIn(kind);
    }
    if (last === "name" && words.length > 1) {
      const owner = /^(?:full|display)$/.test(previous) ? singular(words.at(-3)) : previous;
      if (THINGS.has(owner)) return { role: "thing" };
      return PEOPLE.has(owner) && folded !== "username" ? this.#builtIn("NAME") : NO_FIELD;
    }
    if (
      PEOPLE.has(last) ||
      (last === "by" && words.length > 1 && !/^(?:sort|order|group|filter|partition)(?:ed)?$/.test(previous))
    )
      return { ...this.#builtIn("NAME", READS_AS_NAME), subject: "person" };
    if (/^(?:detail|info|data)$/.test(last) && PEOPLE.has(previous)) return { subject: "person" };
    return {
      role: NEUTRAL.has(words.at(-1) ?? "") ? "neutral" : undefined,
      subject:
        last === "card" ? "card" : /^(?:item|metadata)$/.test(last) ? "any" : THINGS.has(last) ? "thing" : undefined,
    };
  }
}

/** `name_first` as `first_name`, `phone_home` as `home_phone`, and Salesforce's `Phone__c` as `Phone`. */
function inUsualOrder(words: readonly string[]): readonly string[] {
  const [last = "", rest] = [words.at(-1), words.slice(0, -1)];
  if (rest.length === 0) return words;
  if (last === "c") return inUsualOrder(rest);
  const isPartOfName = rest.at(-1) === "name" && /^(?:first|last|given|family|middle)$/.test(last);
  const isQualifier = /^(?:home|work|office|business|personal|private|secondary|alt|other|raw|formatted)$/.test(last);
  return isPartOfName || isQualifier ? [...rest.slice(0, -1), last, ...rest.slice(-1)] : words;
}
