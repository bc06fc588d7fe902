import { type Field, type FieldRules, NO_FIELD } from "../fields/field-rules.ts";
import { recordOfKeys } from "../fields/record.ts";
import type { Span } from "../span.ts";

const TAG = /<(\/?)(?:[\w.-]{1,40}:)?([A-Za-z][\w.-]{0,60})(?:\s[^<>]{0,500})?>/g;
const CONTENT = /\s{0,200}(?:<!\[CDATA\[([^<]{1,2000}?)\]\]>|([^<]{0,2000}[^<\s]))\s{0,200}<\//dy;
const DEEPEST = 100;

/** The text of the XML elements whose names, or whose parents' names, mean personal data. */
export function* xmlValues(text: string, rules: FieldRules): Generator<Span> {
  const tags = [...text.matchAll(TAG)];
  const closed = new Set(tags.flatMap(([, slash, name]) => (slash ? name : [])));
  const open: { name: string; field: Field }[] = [];
  for (const [position, { 0: tag, 1: slash, 2: name = "", index }] of tags.entries()) {
    if (slash) {
      const at = open.findLastIndex((element) => element.name === name);
      if (at >= 0) open.length = at;
    }
    if (slash || tag.endsWith("/>") || !closed.has(name)) continue;
    const nearby = () => tags.slice(Math.max(0, position - 4), position + 6).map(([, , other = ""]) => other);
    const field = rules.of(name, open.at(-1)?.field ?? NO_FIELD, () => recordOfKeys(nearby()));
    if (open.length < DEEPEST) open.push({ name, field });
    if (field.kind === undefined) continue;
    CONTENT.lastIndex = index + tag.length;
    const { 1: data, 2: plain } = CONTENT.exec(text)?.indices ?? [];
    const [start, end] = data ?? plain ?? [0, 0];
    if (end > start && (field.guard?.test(text.slice(start, end)) ?? true)) yield { start, end, kind: field.kind };
  }
}
