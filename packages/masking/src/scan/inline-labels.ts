import { type Field, type FieldRules, NO_FIELD } from "../fields/field-rules.ts";
import { recordOfKeys } from "../fields/record.ts";
import { findLineEnd } from "../formats/delimited.ts";
import type { Span } from "../span.ts";
import { findLabelledValues } from "./labelled-value.ts";

/** A `:` or `=` that may follow a name. Those of `https://`, `10:30`, `a::b` and `==` do not. */
const SIGN = /:(?![/:])(?<!\d:(?=\d)|::)|=(?![=>])(?<![=!<>]=)/g;

/** The name of one or two words that ends before a sign, perhaps in quotes: `Passport number`, `user[email]`, `"pin"`. */
const LABEL = /(?<=(?:(\p{L}[\p{L}'’]{0,15}) )?(\p{L}[\p{L}\w.[\]%-]{0,60})\\*["']? ?)/uy;

/** Ends where the value of a `.env` or `.properties` file starts: after `export DB_PASSWORD=` or `db.password=`. */
const SETTING_LINE = /(?<=^(?:export |[ +-]{1,20})?(?:[A-Z][A-Z\d_]{0,60}|[\w-]{1,30}\.[\w.-]{1,60})=)/my;

/** Another setting or a command follows the value: `a1 PORT=80`, `a1&x=2`, `a1 psql -h db`. */
const MORE_THAN_A_VALUE = /[\s&;][\w.]{1,60}=|\s[-./|&\\]/;

const SPACES = /[ \t]*/y;

/** How far around a label others count as its siblings. */
const SIBLING_REACH = 200;

/** After a value this long was refused, the labels inside it are not tried, since each would read it again. */
const MAX_REREAD_LENGTH = 500;

/** Values that follow a field's name within a line: in a query string, a log line or a sentence. */
export function findInlineValues(text: string, rules: FieldRules): Span[] {
  const spans: Span[] = [];
  let lineEnd = 0;
  SIGN.lastIndex = 0;
  while (SIGN.test(text)) {
    const sign = SIGN.lastIndex - 1;
    const field = findField(text, sign, rules);
    if (field.kind === undefined) continue;

    SPACES.lastIndex = sign + 1;
    SPACES.test(text);
    const start = SPACES.lastIndex;
    if (start > lineEnd) lineEnd = findLineEnd(text, start);
    const rest = text.slice(start, lineEnd);
    // In `password = getPassword()` or `password= next`, only something in quotes is a value.
    if (text[sign] === "=" && start > sign + 1 && !/^["']/.test(rest)) continue;
    const found = findLabelledValues(rest, start, field, text[sign] === "=" ? "query" : "sentence");
    for (const span of found) spans.push(span);
    // There the value is all of the line, with any spaces and signs.
    if (isSettingLine(text, start, rest))
      for (const span of findLabelledValues(rest, start, field, "line")) spans.push(span);
    const wordLength = rest.search(/[\s&]|$/);
    SIGN.lastIndex = found.at(-1)?.end ?? (wordLength > MAX_REREAD_LENGTH ? start + wordLength : start);
  }
  return spans;
}

function isSettingLine(text: string, valueStart: number, rest: string): boolean {
  SETTING_LINE.lastIndex = valueStart;
  return SETTING_LINE.test(text) && !MORE_THAN_A_VALUE.test(rest);
}

function findField(text: string, sign: number, rules: FieldRules): Field {
  const [first, last] = readLabel(text, sign);
  // `{{secret:NAME}}` stands for a value, and is none.
  if (last === undefined || text.endsWith("{{", sign - last.length)) return NO_FIELD;
  const getRecord = () => recordOfKeys(listLabelsNear(text, sign));
  const name = last.replace(/%5[BD]/gi, ".");
  const ofBoth = first === undefined ? NO_FIELD : rules.of(`${first} ${name}`, undefined, getRecord);
  return ofBoth.kind !== undefined || ofBoth.role !== undefined ? ofBoth : rules.of(name, undefined, getRecord);
}

function readLabel(text: string, sign: number): (string | undefined)[] {
  LABEL.lastIndex = sign;
  return LABEL.exec(text)?.slice(1) ?? [];
}

function listLabelsNear(text: string, sign: number): string[] {
  const nearby = text.slice(Math.max(0, sign - SIBLING_REACH), sign + SIBLING_REACH);
  return [...nearby.matchAll(/[:=]/g)].map(({ index }) => readLabel(nearby, index)[1] ?? "");
}
