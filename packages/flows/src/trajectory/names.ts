import type { Binding } from "../binding/binding.ts";
import { wordsOf } from "../binding/similarity.ts";

const MAX_WORDS = 5;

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
export function elementNameOf({ fingerprint, find }: Binding, isContent: boolean): string {
  const { role, name, label, placeholder, testId, id, field, title, column, follows } = fingerprint;
  const isKnownByName = !isContent || find.some((way) => way.name !== undefined);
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
  const words = hints.map((hint) => wordsOf(hint?.replace(/\$\{(\w+)\}/g, "$1"))).find((each) => each.length > 0) ?? [];
  const kind = KINDS[role] ?? role;
  return [...words.slice(0, MAX_WORDS).filter((word) => word !== kind), kind].join(" ").trim() || "text";
}

/** The name of an input or an output: `first name field` gives `firstName`. */
export function variableNameOf(words: string): string {
  const parts = wordsOf(words.normalize("NFD").replace(/\p{M}/gu, "")).filter((word) => /^[a-z\d]+$/.test(word));
  const kept = parts.length > 1 ? parts.filter((word) => !/^(?:field|dropdown|status|heading)$/.test(word)) : parts;
  const name = kept
    .map((word, index) => (index === 0 ? word : word.replace(/^./, (letter) => letter.toUpperCase())))
    .join("");
  return /^[a-z]/.test(name) ? name.slice(0, 40) : "value";
}

/** A name, with a number if it is taken. */
export function unusedName(name: string, taken: readonly string[], separator: string): string {
  for (let number = 1; ; number++) {
    const numbered = number === 1 ? name : `${name}${separator}${number}`;
    if (!taken.includes(numbered)) return numbered;
  }
}
