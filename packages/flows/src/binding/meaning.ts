import type { Fingerprint } from "./binding.ts";
import { wordsOf } from "./similarity.ts";

const groupsOf = (...lists: string[]) => lists.map((words) => words.split(" "));

const MARKS = ["testId", "id", "field"] as const;

/** A control that has come to undo or refuse something is another, whatever it was before. */
const NEGATIVE = groupsOf(
  "delete remove discard destroy erase trash clear",
  "cancel close dismiss abort no reject decline deny revoke",
);

/** Each group's words mean much the same, and something else than the other groups'. */
const MEANINGS = [
  ...NEGATIVE,
  ...groupsOf(
    "save submit send confirm ok yes accept approve allow apply continue next create add",
    "pay buy purchase checkout",
    "back previous",
  ),
];

/** Any two words of one group are opposites. */
const OPPOSITES = groupsOf(
  "in out up",
  "on off",
  "up down",
  "enable disable",
  "show hide",
  "start stop pause",
  "import export",
  "upload download",
  "increase decrease",
  "more less",
  "first last",
);

/** Words that make a variant of a control: `Save as draft`, `Delete all`, `Repeat password`. */
const QUALIFIERS = new Set(
  "all as and with without for later again draft copy another other second backup repeat confirm not never undo only".split(
    " ",
  ),
);

/** Words that a name gains in a rewording, and that seldom tell two controls apart. */
const HARMLESS = new Set(
  "a an the your my our this it to of please now here enter type choose select click changes details info item items form button".split(
    " ",
  ),
);

/** Whether a name has kept its words and gained one of substance. `Export` → `Export invoices` may be a rewording or a sibling. */
export function isNarrower(recorded: Fingerprint, other: Fingerprint): boolean {
  const { name, label, placeholder, title, id, testId, field, href, in: landmark } = recorded;
  const own = wordsOf([label, placeholder, title, id, testId, field, href, landmark].join(" "));
  // A field whose label has gone is named by its placeholder.
  const gained = [name, placeholder ?? name].flatMap((was) => addedTo(wordsOf(was), wordsOf(other.name)));
  // With no name, an element is called what its author calls it.
  for (const trait of name ? [] : MARKS.filter((each) => recorded[each]))
    gained.push(...addedTo(wordsOf(recorded[trait]), wordsOf(other[trait])).filter((word) => /\p{L}{3}/u.test(word)));
  return gained.some((word) => !HARMLESS.has(word) && !own.includes(word));
}

/** Whether an element says that it is something else than a recorded one, however much it looks like it. */
export function isAnother(recorded: Fingerprint, other: Fingerprint): boolean {
  if ((recorded.type === "password") !== (other.type === "password")) return true;
  // A toggle changes its icon, so an id has the last word.
  const keepsId = (["testId", "id"] as const).some((trait) => recorded[trait] && recorded[trait] === other[trait]);
  if (recorded.icon && other.icon && recorded.icon !== other.icon && !keepsId) return true;
  const [was, is] = [wordsOf(recorded.name), wordsOf(other.name)];
  if (was.length > 0 && was.join() === is.join()) return false;

  const [meant = [], means = []] = [was, is].map((words) =>
    MEANINGS.filter((group) => words.some((word) => group.includes(word))),
  );
  const [lost, gained] = [was.filter((word) => !is.includes(word)), is.filter((word) => !was.includes(word))];
  const negates = (a: string, b: string) => new RegExp(`^(?:un|de|dis|in)${a}$`).test(b);
  const isContrary =
    (meant.length > 0 && means.length > 0 && !meant.some((group) => means.includes(group))) ||
    (was.length > 0 && means.some((group) => NEGATIVE.includes(group) && !meant.includes(group))) ||
    lost.some((a) =>
      gained.some(
        (b) => negates(a, b) || negates(b, a) || OPPOSITES.some((group) => group.includes(a) && group.includes(b)),
      ),
    );
  const isVariant = addedTo(was, is).some((word) => QUALIFIERS.has(word));
  const leadsElsewhere = [recorded, other].every(({ href = "" }) => href.length > 2) && recorded.href !== other.href;
  // `save-draft` beside the name `Save draft` was named to tell it from `save`.
  const isNamedApart = MARKS.some(
    (trait) =>
      recorded[trait] !== undefined &&
      addedTo(wordsOf(recorded[trait]), wordsOf(other[trait])).some((word) => addedTo(was, is).includes(word)),
  );
  return isContrary || isVariant || leadsElsewhere || isNamedApart;
}

/** The words that a text has gained, if it has lost none. */
function addedTo(was: readonly string[], is: readonly string[]): string[] {
  return was.every((word) => is.includes(word)) ? is.filter((word) => !was.includes(word)) : [];
}
