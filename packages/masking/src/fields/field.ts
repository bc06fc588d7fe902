/** Says whether a value can be what its field's name suggests. */
export type Guard = Pick<RegExp, "test">;

/** What its place in a document says about a value. A list's items have the list's field. */
export interface Field {
  /** The whole value is of this kind, if it also fits `guard`. */
  readonly kind?: string | undefined;
  readonly guard?: Guard | undefined;
  /** Why it has that kind, for people: `the field "firstName"`. */
  readonly rule?: string | undefined;
  /** `skip`: never masked. `neutral`: an id, a time or an amount. `thing`: the name of something that is no person. */
  readonly role?: "skip" | "neutral" | "thing" | undefined;
  /** What an object here describes. */
  readonly subject?: Subject | undefined;
  /**
   * Which members of an object here are of the kind too.
   * `parts`: all but ids and labels, as in an address. `value`: only `value` and `number`, as in a passport.
   */
  readonly covers?: "all" | "parts" | "value" | undefined;
  /** Set on the address of a shop or the like, whose coordinates are public. */
  readonly isPublicPlace?: boolean | undefined;
  /** The beginning of a profile's path that the fields down to here spell: `repository`, for `repository.name`. */
  readonly path?: string | undefined;
}

/** `organization` includes bots: both have a login, and are no people. `any` is most often things, as under `items`. */
export type Subject = "person" | "organization" | "thing" | "card" | "paging" | "any";

/** Free text, with nothing known about it. */
export const NO_FIELD: Field = {};

/** The name of something that is no person. */
export const THING_FIELD: Field = { role: "thing" };
