import { type Field, NO_FIELD } from "../fields/field-rules.ts";
import { recordOfKeys } from "../fields/record.ts";
import type { MaskingProfile } from "../profile/masking-profile.ts";
import { memoized, merged, NOTHING, type Span } from "../span.ts";
import { withoutBreaks } from "../words.ts";
import { editsOf } from "./edits.ts";
import { embeddedJson } from "./embedded.ts";
import { labelledValues } from "./labels.ts";
import { cellsOf } from "./table.ts";
import { Leaf, Members, type Tree, treeOf } from "./tree.ts";
import { xmlValues } from "./xml.ts";

const KEY: Field = { role: "thing" };

/** Members whose text says what an object is, and those whose text names the `value` beside them. */
const TYPE_KEYS = /^(?:type|object|kind|@type|__typename)$/;
const VALUE_KEY = /^values?$/i;
const HEADER_KEYS = /^(?:columns|column_?names|headers?|fields)$/i;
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
    // Text with a space or a leading + is no id, whatever its field is called.
    if (field.role === "neutral" && !/^\+| /.test(text)) return detect(text, field);
    return field.role === "thing" ? inThing(text) : inProse(text);
  };

  const detect = (written: string, { role }: Field): readonly Span[] => {
    const text = written.includes('":') ? withoutBreaks(written) : written;
    const spans: Span[] = [];
    for (const detector of profile.detectorsFor(role)) {
      for (const span of detector.detect(text))
        if (span.end > span.start && profile.kinds.has(span.kind)) spans.push(span);
    }
    if (/[:=]/.test(text)) for (const span of labelledValues(text, fields)) spans.push(span);
    if (text.includes("</")) for (const span of xmlValues(text, fields)) spans.push(span);
    return spans.length > 0 ? spans : NOTHING;
  };

  const inLeaf = ({ text, type }: Pick<Leaf, "text" | "type">, field: Field): readonly Span[] => {
    if (type !== "string")
      return field.kind === undefined ? NOTHING : inText(text, field).filter(({ kind }) => kind === field.kind);
    const cells = field.kind === undefined && /[\r\n]/.test(text) ? cellsOf(text, fields) : undefined;
    if (!cells) return field.kind === undefined || field.subject ? inMixed(text, field) : inText(text, field);
    return cells.flatMap(({ start, end, field: column = NO_FIELD }) =>
      shifted(inText(text.slice(start, end), column), start),
    );
  };

  /** Text that may have JSON in it, which is read by its fields. */
  const inMixed = (text: string, field: Field): readonly Span[] => {
    if (!text.includes('":')) return inText(text, field);
    let from = 0;
    const spans = embeddedJson(text).flatMap(({ start, end }) => {
      const before = shifted(inText(text.slice(from, start), field), from);
      const json = treeOf(text.slice(start, end)) as Leaf;
      visit(json, field);
      const edits = editsOf(json, (leaf, depth) =>
        merged(leaf.spans ?? NOTHING).map((span) => ({ ...span, depth, found: span.kind })),
      );
      from = end;
      return [
        ...before,
        ...shifted(
          edits.map((edit) => ({ ...edit, kind: edit.found })),
          start,
        ),
      ];
    });
    return [...spans, ...shifted(inText(text.slice(from), field), from)];
  };

  const note = (leaf: Leaf, spans: readonly Span[]): void => {
    leaf.spans = spans;
    if (spans.length > 0) found.push(leaf);
  };

  const visit = (node: Tree | undefined, field: Field): void => {
    if (field.role === "skip") return;
    if (node instanceof Leaf) return node.inner ? visit(node.inner, field) : note(node, inLeaf(node, field));
    if (node instanceof Members) visitMembers(node, field);
    else if (Array.isArray(node)) visitItems(node, field, undefined);
  };

  /** Lists in a list are a table's rows if their columns are named: beside the list, or in its first row. */
  const visitItems = (items: readonly Tree[], field: Field, header: Tree | undefined): void => {
    const names = Array.isArray(items[0]) && field.kind === undefined ? columnNames(header ?? items[0]) : undefined;
    const columns = names?.map((name) => fields.of(name, field, () => recordOfKeys(names)));
    for (const item of items) {
      if (!columns || !Array.isArray(item) || (!header && item === items[0])) visit(item, field);
      else for (const [index, cell] of item.entries()) visit(cell, columns[index] ?? field);
    }
  };

  const visitMembers = (members: Members, field: Field): void => {
    let names: string[] | undefined;
    const siblings = () => (names ??= namesIn(members));
    let labelled: Field[] | undefined;
    let header: number | undefined;
    members.keys.forEach((key, index) => {
      const { text } = key;
      const spans = inKey(text);
      // A field called `email` is still that, though someone's surname is Email.
      if (spans.length > 0 || !/^[a-z_][A-Za-z_]*$/.test(text)) note(key, spans);
      const own = fields.of(text, field, () => recordOfKeys(siblings()));
      const value = members.values[index];
      if (Array.isArray(value) && Array.isArray(value[0]) && own.role !== "skip")
        return visitItems(
          value,
          own,
          members.values[(header ??= members.keys.findIndex((other) => HEADER_KEYS.test(other.text)))],
        );
      if (own.role === "skip" || !VALUE_KEY.test(text)) return visit(value, own);
      labelled ??= textsAt(members, PAIR_KEYS)
        .map((label) => fields.of(label))
        .filter(({ kind, subject }) => kind && !subject);
      visit(value, labelled[0] ?? own);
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

/** The names in a list of names, or of objects with a `name`. */
function columnNames(header: Tree | undefined): string[] | undefined {
  if (!Array.isArray(header) || header.length > 1000) return undefined;
  const names = header.map((cell) =>
    cell instanceof Members ? textsAt(cell, /^name$/i)[0] : cell instanceof Leaf ? cell.text : undefined,
  );
  return names.every((name): name is string => /^\p{L}[^@]{0,60}$/u.test(name ?? "")) ? names : undefined;
}

function shifted(spans: readonly Span[], by: number): readonly Span[] {
  return by === 0 ? spans : spans.map(({ start, end, kind }) => ({ start: by + start, end: by + end, kind }));
}
