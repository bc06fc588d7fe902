import { mapTexts, textsIn, wholeWordPattern } from "@yamkit/core/internal";

/** `${name}`, or `${$}` for a dollar sign. An escape such as `$${` would swallow the price in `$${price}`. */
const PLACEHOLDER = /\$\{(?:\$|([^{}]*))\}/g;

/** The name that every story has, for a value that is new in each run. */
export const UNIQUE = "unique";

/** What an input or an output holds. */
export type Scalar = string | number | boolean;

/** Inputs and outputs, by name. */
export type Values = ReadonlyMap<string, Scalar>;

/** The names that the texts in a value use. */
export function namesIn(value: unknown): string[] {
  const placeholders = textsIn(value).flatMap((text) => [...text.matchAll(PLACEHOLDER)]);
  return placeholders.map(([, name]) => name?.trim()).filter((name) => name !== undefined);
}

/** The name that a text consists of, if it is nothing but a placeholder. */
export function soleName(text: string): string | undefined {
  return /^\$\{([^{}]*)\}$/.exec(text)?.[1]?.trim();
}

/** A text with its values in. `encode` makes each fit its place, and is told what comes before it. */
export function fill(
  template: string,
  values: Values,
  encode: (text: string, name: string, before: string) => string = (text) => text,
): string {
  return template.replace(PLACEHOLDER, (_match, written: string | undefined, offset: number) => {
    const name = written?.trim();
    return name === undefined ? "$" : encode(String(values.get(name) ?? ""), name, template.slice(0, offset));
  });
}

/** JSON with its values in. A text that is nothing but a placeholder takes its value's type. */
export function fillJson(template: unknown, values: Values): unknown {
  return mapTexts(template, (text) => (values.get(soleName(text) ?? "") ?? fill(text, values)) as string);
}

/** The reverse of `fill`: with the value `Ann` for `name`, `Hello, Ann` gives `Hello, ${name}`. Only whole words count. */
export function toTemplate(text: string, values: Values): string {
  // A single character would be found everywhere, and a longer value may hold a shorter one.
  const known = [...values]
    .map(([name, value]) => ({ name, text: String(value) }))
    .filter((value) => value.text.length > 1)
    .sort((a, b) => b.text.length - a.text.length);
  const startOfPlaceholder = String.raw`\$\{`;
  const pattern = [...known.map((value) => wholeWordPattern(value.text)), startOfPlaceholder].join("|");
  return text.replace(new RegExp(pattern, "gu"), (found) => {
    const name = known.find((value) => value.text === found)?.name;
    return name === undefined ? "${$}{" : `\${${name}}`;
  });
}
