import { mapTexts, REDACTED, Scrubber, wholeWordPattern } from "@yamkit/core/internal";
import { isDistinctive } from "@yamkit/surface";
import type { Entry } from "./trajectory.ts";

/** The values that a trajectory must not hold, each with the name or token that stands for it. */
export interface Known {
  readonly secrets: Map<string, string>;
  readonly reads: Map<string, string>;
  readonly restored: Map<string, string>;
}

/** Gives a secret a name, if it has none. */
export function nameSecret(
  secret: string,
  { secrets }: Known,
  name = `password${secrets.size > 0 ? secrets.size + 1 : ""}`,
): void {
  if (!secrets.has(secret)) secrets.set(secret, name);
}

/** A text with placeholders for secrets, and for what was read unless `keepsReads`. */
export function withPlaceholders(text: string, { secrets, reads }: Known, { keepsReads = false } = {}): string {
  const replacing = (whole: string, value: string, placeholder: string) =>
    value.length === 1
      ? whole.replace(/\n$/, "") === value
        ? whole.replace(value, placeholder)
        : whole
      : whole.replace(new RegExp(wholeWordPattern(value), "gu"), placeholder);
  let result = text;
  for (const [value, name] of keepsReads ? [] : reads)
    if (isDistinctive(value)) result = replacing(result, value, `{{read:${name}}}`);
  for (const [value, name] of [...secrets].sort(([a], [b]) => b.length - a.length)) {
    const placeholder = `{{secret:${name}}}`;
    const scrubber = new Scrubber(isDistinctive(value) ? [value] : []);
    const hide = (text: string) => scrubber.whole(replacing(text, value, REDACTED)).replaceAll(REDACTED, placeholder);
    // An agent may copy the mark from a snapshot, and that is only text.
    result = result
      .split(/(\{\{(?:secret|read):\w+\}\}|\[REDACTED\])/)
      .map((part, index) => (index % 2 === 1 ? part : hide(part)))
      .join("");
  }
  return result;
}

/** The vault finds personal data by itself, but passes over values that are too short to tell. */
export function masked(entry: Entry, { restored }: Known, mask: (value: unknown) => unknown): Entry {
  const inText = (text: string) =>
    [...restored].reduce(
      (clean, [value, token]) => clean.replace(new RegExp(wholeWordPattern(value), "gu"), token),
      text,
    );
  const { intent, args, element, steps, url } = entry;
  const texts: string[] = [];
  const shape = mapTexts({ intent, args, element, steps, url }, (text) => String(texts.push(inText(text)) - 1));
  // Texts go in as a list, since a key such as `name` would make every label a person's.
  const clean = mask(texts) as string[];
  return { ...entry, ...mapTexts(shape, (index) => clean[Number(index)] ?? "") };
}
