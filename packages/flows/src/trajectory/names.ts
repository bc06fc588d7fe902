import type { Binding } from "../binding/binding.ts";
import { toWords } from "../binding/similarity.ts";

const MAX_WORDS = 5;
const MAX_VARIABLE_LENGTH = 40;

/** These end an element's name, and say nothing about its value. */
const KIND_WORDS = ["field", "dropdown", "status", "heading"];

/** The word that ends an element's name, where that is not its role. */
const KINDS: Record<string, string> = {
  textbox: "field",
  searchbox: "field",
  spinbutton: "field",
  combobox: "dropdown",
  listitem: "item",
  clickable: "button",
  text: "",
  generic: "",
  cell: "",
  definition: "",
};

/** What a person would call an element: `sign in button`. Text that is to be read is not called by that text. */
export function nameElement({ fingerprint, find }: Binding, isContent: boolean): string {
  const { role, name, label, placeholder, testId, id, field, title, column, follows } = fingerprint;
  const isKnownByName = !isContent || find.some((locator) => locator.name !== undefined);
  const hints = [
    isKnownByName ? name : undefined,
    label,
    placeholder,
    title,
    testId,
    id,
    field,
    column,
    find[0]?.class,
    find[0]?.follows && follows,
  ];
  const withoutBraces = (hint: string | undefined) => hint?.replace(/\$\{(\w+)\}/g, "$1");
  const words = hints.map((hint) => toWords(withoutBraces(hint))).find((each) => each.length > 0) ?? [];
  const kind = KINDS[role] ?? role;
  const description = words.slice(0, MAX_WORDS).filter((word) => word !== kind);
  return [...description, kind].join(" ").trim() || "text";
}

/** The name of an input or an output: `first name field` gives `firstName`. */
export function nameVariable(description: string): string {
  const withoutAccents = description.normalize("NFD").replace(/\p{M}/gu, "");
  const words = toWords(withoutAccents).filter((word) => /^[a-z\d]+$/.test(word));
  const [first = "", ...rest] = words.length > 1 ? words.filter((word) => !KIND_WORDS.includes(word)) : words;
  const name = first + rest.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
  return /^[a-z]/.test(name) ? name.slice(0, MAX_VARIABLE_LENGTH) : "value";
}

/** A name, with a number if it is taken. */
export function unusedName(name: string, taken: readonly string[], separator: string): string {
  for (let number = 1; ; number++) {
    const numbered = number === 1 ? name : `${name}${separator}${number}`;
    if (!taken.includes(numbered)) return numbered;
  }
}
