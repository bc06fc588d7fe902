import type { FieldRules } from "../fields/field-rules.ts";
import { recordOfKeys } from "../fields/record.ts";
import type { Span } from "../span.ts";

/** It looks back from each `:` or `=` for a name of one or two words. */
const LABEL = /[:=](?<=((?:[A-Za-z]{1,16} )?[A-Za-z][\w.[\]%-]{0,60})\\?["']? ?.)/g;

const VALUES = {
  quoted: / {0,2}\\?(["'])((?:\\[^"]|(?!\1)[^\\\r\n]){1,300})\\?\1/dy,
  query: /()([^\s&;#"'<>]{1,300})/dy,
  setting: /()([^\s&"'<>]{1,300})/dy,
  line: / {1,2}()([^\r\n"{[]{1,200})/dy,
  name: / {1,2}()([\p{Lu}\p{Lo}][\p{L}\p{M}'’-]{0,30}(?: \p{Lu}[\p{L}\p{M}'’.-]{0,30}){0,3})/duy,
  word: / {0,2}()([^\s"',;{[]{1,300})/dy,
  number: / {0,2}()([+(]?\d[\d ().-]{3,24}\d)/dy,
};

/** Values that follow a field's name in text: in a query string, `Label: value` lines, or JSON that is not whole. */
export function* labelledValues(text: string, rules: FieldRules): Generator<Span> {
  for (const { 0: sign, 1: label = "", index } of text.matchAll(LABEL)) {
    if (text[index + 1] === "/" || isInPlaceholder(text, index, label)) continue;
    // Only text that is laid out as fields can be taken to mean a person by a bare `name`.
    const siblings = () =>
      [...text.slice(Math.max(0, index - 200), index + 200).matchAll(LABEL)].map(([, other = ""]) =>
        other.replace(/^.* /, ""),
      );
    const { kind, guard, role } =
      [label, label.replace(/^.* /, "")]
        .map((name) => rules.of(name.replace(/%5[BD]/gi, "."), undefined, () => recordOfKeys(siblings())))
        .find((field) => field.kind ?? field.role) ?? {};
    if (kind === undefined || role === "skip") continue;
    const startsLine = /(?:^|\n)[ \t]*$/.test(text.slice(Math.max(0, index - label.length - 20), index - label.length));
    for (const pattern of [VALUES.quoted, unquoted(kind, sign, startsLine && /pass/i.test(label))]) {
      pattern.lastIndex = index + 1;
      const match = pattern.exec(text);
      const [start, end] = match?.indices?.[2] ?? [];
      if (start === undefined || end === undefined) continue;
      // After "Authorization:", the word is a scheme, and the token is the secret detector's to find.
      if (
        (guard?.test(match?.[2] ?? "") ?? true) &&
        !/^(?:Bearer|null|true|false|secret|string)$/.test(match?.[2] ?? "")
      )
        yield { start, end: start + (match?.[2]?.trimEnd().length ?? 0), kind };
      break;
    }
  }
}

/** `{{secret:NAME}}`, and the `${name}` in `password: ${name}`, stand for a value and are none. */
function isInPlaceholder(text: string, index: number, label: string): boolean {
  const isInside = text.endsWith("{{", index - label.length) && /^\w+\}\}/.test(text.slice(index + 1, index + 70));
  return isInside || /^ ?"?(?:\$\{\w+\}|\{\{\w+:\w+\}\})/.test(text.slice(index + 1, index + 80));
}

/** How far a value without quotes reaches. */
function unquoted(kind: string, sign: string, isPassphrase: boolean): RegExp {
  if (sign === "=") return kind === "SECRET" ? VALUES.setting : VALUES.query;
  if (kind === "NAME") return VALUES.name;
  if (/^(?:PHONE|CARD|SSN)$/.test(kind)) return VALUES.number;
  return /^(?:EMAIL|IP|SECRET)$/.test(kind) && !isPassphrase ? VALUES.word : VALUES.line;
}
