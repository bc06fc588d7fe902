import { type Field, NO_FIELD } from "../fields/field-rules.ts";
import type { MaskingProfile } from "../profile/masking-profile.ts";
import { memoized, NOTHING, type Span } from "../span.ts";
import { labelledValues } from "./labels.ts";
import { cellsOf } from "./table.ts";
import { Leaf, Members, type Tree } from "./tree.ts";

const KEY: Field = { role: "thing" };

/** Members whose text says what an object is, and those whose text names the `value` beside them. */
const TYPE_KEYS = /^(?:type|object|kind|@type|__typename)$/;
const VALUE_KEY = /^values?$/i;
const PAIR_KEYS = /^(?:name|key|field|label|type)$/i;

/** Notes in each leaf what structure and detectors find there, and gives the leaves that hold something. */
export function scan(tree: Tree, profile: MaskingProfile): Leaf[] {
  const { fields } = profile;
  const found: Leaf[] = [];
  const inKey = memoized((text) => inLeaf({ text, type: "string" }, text.includes(" ") ? NO_FIELD : KEY));
  const inThing = memoized((text) => detect(text, KEY));
  const inProse = memoized((text) => detect(text, NO_FIELD));

  const inText = (text: string, field: Field): readonly Span[] => {
    if (field.role === "skip") return NOTHING;
    if (field.kind !== undefined && (field.guard?.test(text) ?? text.trim() !== "")) {
      return [{ start: text.length - text.trimStart().length, end: text.trimEnd().length, kind: field.kind }];
    }
    return field.role === "neutral" ? detect(text, field) : field.role === "thing" ? inThing(text) : inProse(text);
  };

  const detect = (text: string, { role }: Field): readonly Span[] => {
    const spans: Span[] = [];
    for (const detector of profile.detectorsFor(role)) {
      for (const span of detector.detect(text))
        if (span.end > span.start && profile.kinds.has(span.kind)) spans.push(span);
    }
    if (/[:=>]/.test(text)) for (const span of labelledValues(text, fields)) spans.push(span);
    return spans.length > 0 ? spans : NOTHING;
  };

  const inLeaf = ({ text, type }: Pick<Leaf, "text" | "type">, field: Field): readonly Span[] => {
    if (type !== "string")
      return field.kind === undefined ? NOTHING : inText(text, field).filter(({ kind }) => kind === field.kind);
    const cells = field.kind === undefined && /[\r\n]/.test(text) ? cellsOf(text, fields) : undefined;
    if (!cells) return inText(text, field);
    return cells.flatMap(({ start, end, field: column = NO_FIELD }) =>
      inText(text.slice(start, end), column).map((span) => ({
        start: start + span.start,
        end: start + span.end,
        kind: span.kind,
      })),
    );
  };

  const note = (leaf: Leaf, spans: readonly Span[]): void => {
    leaf.spans = spans;
    if (spans.length > 0) found.push(leaf);
  };

  const visit = (node: Tree | undefined, field: Field): void => {
    if (field.role === "skip") return;
    if (node instanceof Leaf) return node.inner ? visit(node.inner, field) : note(node, inLeaf(node, field));
    if (node instanceof Members) visitMembers(node, field);
    else if (Array.isArray(node)) for (const item of node) visit(item, field);
  };

  const visitMembers = (members: Members, field: Field): void => {
    let names: string[] | undefined;
    const siblings = () => (names ??= namesIn(members));
    let labelled: Field[] | undefined;
    members.keys.forEach((key, index) => {
      const { text } = key;
      const spans = inKey(text);
      // A field called `email` is still that, though someone's surname is Email.
      if (spans.length > 0 || !/^[a-z_][A-Za-z_]*$/.test(text)) note(key, spans);
      const own = fields.of(text, field, siblings);
      if (own.role === "skip" || !VALUE_KEY.test(text)) return visit(members.values[index], own);
      labelled ??= textsAt(members, PAIR_KEYS)
        .map((label) => fields.of(label))
        .filter(({ kind, subject }) => kind && !subject);
      visit(members.values[index], labelled[0] ?? own);
    });
  };

  visit(tree, NO_FIELD);
  return found;
}

function textsAt({ keys, values }: Members, pattern: RegExp): string[] {
  return values
    .filter((value, index): value is Leaf => value instanceof Leaf && pattern.test(keys[index]?.text ?? ""))
    .map(({ text }) => text);
}

/** An object's keys, and what it calls its type as one more. */
function namesIn(members: Members): string[] {
  return members.keys.map(({ text }) => text).concat(textsAt(members, TYPE_KEYS).map((type) => `type ${type}`));
}
