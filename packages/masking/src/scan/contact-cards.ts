// vCard (RFC 6350) and iCalendar (RFC 5545) have one form of line: `NAME;PARAMETER=value:value`.
import type { Field, FieldRules } from "../fields/field-rules.ts";
import { type Cell, findLineEnd } from "../formats/delimited.ts";
import type { TableRow } from "./text-tables.ts";

const BEGIN = /BEGIN:V(?:CARD|CALENDAR|EVENT)\b/y;
const END = /END:V(?:CARD|CALENDAR)\b/y;

/** `item1.TEL;TYPE=cell:`. The groups are the property's name and its parameters. */
const PROPERTY = /^(?:item\d+\.)?([A-Z][A-Z\d-]{0,60})((?:;(?:[^;:"]{1,500}(?:"[^"]{0,500}")?)){0,20}):/;

/** `;CN=Ida Moss`, `;LABEL="Rosewood, Leeds"` or `;CELL`. The groups are its name and its value. */
const PARAMETER = /;(?:([\w-]+)=)?"?((?<=")[^"]*|[^;]*)/g;

/** A line that starts with a space goes on from the one before. */
const FOLD = /\r?\n[ \t]/y;

/** The rest of a longer value, such as a photo, is read as any text is. */
const MAX_FOLDS = 1000;

/** What the short names mean, as fields that the vocabulary knows. */
const FIELD_BY_NAME = new Map([
  ["N", "realName"],
  ["FN", "realName"],
  ["CN", "realName"],
  ["ADR", "address"],
  ["LABEL", "address"],
  ["GEO", "homeLocation"],
]);

/** Their values have parts: `N:Moss;Ida;;;`. */
const HAS_PARTS = new Set(["N", "ADR"]);
const PART = /(?:[^;\\]|\\[^]){1,1000}/g;

/** Their values are the format's own words, or name a program or a time zone. */
const TECHNICAL = new Set(["BEGIN", "END", "PRODID", "TZID", "TYPE", "ROLE", "PARTSTAT", "CUTYPE", "ENCODING"]);
const TECHNICAL_FIELD: Field = { role: "thing" };

/** Finds the lines of contact cards and calendars, and gives each as a row whose cells are its values. */
export class ContactCards {
  readonly #text: string;
  readonly #rules: FieldRules;
  #isInside = false;

  constructor(text: string, rules: FieldRules) {
    this.#text = text;
    this.#rules = rules;
  }

  /** The property that starts at a line, if one does. Lines are given in order. */
  readLine(start: number, lineEnd: number): TableRow | undefined {
    this.#isInside ||= this.#text[start] === "B" && this.#matchesAt(BEGIN, start);
    if (!this.#isInside || /\s/.test(this.#text.charAt(start))) return undefined;
    this.#isInside = !this.#matchesAt(END, start);

    const end = this.#findFoldedEnd(lineEnd);
    const line = this.#text.slice(start, end);
    const [head, name = "", parameters = ""] = PROPERTY.exec(line) ?? [];
    if (head === undefined) return undefined;

    const cells: Cell[] = [];
    const fields: Field[] = [];
    const add = (offset: number, text: string, fieldName: string) => {
      cells.push({ start: start + offset, text });
      fields.push(this.#findField(fieldName));
    };
    const parametersStart = head.length - parameters.length - ":".length;
    for (const { 0: whole, 1: parameter = "TYPE", 2: text = "", index } of parameters.matchAll(PARAMETER))
      add(parametersStart + index + whole.length - text.length, text, parameter);

    const value = line.slice(head.length);
    if (!HAS_PARTS.has(name)) add(head.length, value, name);
    else for (const { 0: text, index } of value.matchAll(PART)) add(head.length + index, text, name);
    return { cells, fields, end, isFolded: true };
  }

  #findField(name: string): Field {
    const own = this.#rules.of(name);
    if (own.kind !== undefined || own.role === "skip") return own;
    if (TECHNICAL.has(name)) return TECHNICAL_FIELD;
    const known = FIELD_BY_NAME.get(name);
    return known === undefined ? own : { ...this.#rules.of(known), rule: `"${name}" in a vCard or a calendar` };
  }

  #findFoldedEnd(lineEnd: number): number {
    let end = lineEnd;
    for (let folds = 0; folds < MAX_FOLDS && this.#matchesAt(FOLD, end); folds++)
      end = findLineEnd(this.#text, FOLD.lastIndex);
    return end;
  }

  #matchesAt(pattern: RegExp, offset: number): boolean {
    pattern.lastIndex = offset;
    return pattern.test(this.#text);
  }
}
