import { type Field, type FieldRules, NO_FIELD } from "../fields/field-rules.ts";
import { recordOfKeys } from "../fields/record.ts";

const DELIMITERS = [",", ";", "\t", "|"];

/** A title or a `sep=;` line may stand above the header. */
const LINES_BEFORE_HEADER = 5;
const LONGEST_HEADER = 8000;

/** A piece of a table's text: a cell without its quotes, or what stands above the rows. */
export interface Cell {
  readonly start: number;
  readonly end: number;
  readonly field: Field | undefined;
}

/** The cells of CSV, TSV or a Markdown table whose header names personal data; otherwise nothing. */
export function cellsOf(text: string, rules: FieldRules): Cell[] | undefined {
  for (let line = 0, start = 0; line <= LINES_BEFORE_HEADER; line++) {
    const length = text.slice(start, start + LONGEST_HEADER).search(/[\r\n]/);
    if (length === -1) return undefined;
    const header = text.slice(start, start + length);
    start += length + (text.startsWith("\r\n", start + length) ? 2 : 1);
    const [delimiter = ","] = DELIMITERS.toSorted((a, b) => header.split(b).length - header.split(a).length);
    const names = header.split(delimiter).map((name) => name.replace(/^[\s"]+|[\s"]+$/g, ""));
    const isLabel = (name: string) => name.length <= 60 && name.split(" ").length <= 6 && !/[@:=<>{}]/.test(name);
    // A sentence with a comma in it is no header, and nor is one word above a line of prose.
    const isSentence = /^\S+ \S+ [^,;\t|]*, \p{Ll}/u.test(header) && names.length <= 3;
    if (
      isSentence ||
      /^[^,]*\{\s*"/.test(header) ||
      names.filter(isLabel).length * 2 < names.length ||
      names.some((name) => name.includes("@"))
    )
      continue;
    const fields = names.map((name) =>
      isLabel(name) ? rules.of(name, undefined, () => recordOfKeys(names)) : NO_FIELD,
    );
    if (
      !fields.some(
        ({ kind, subject }) =>
          kind !== undefined && (names.length > 1 || (!subject && line === 0 && !header.includes(" "))),
      )
    )
      continue;
    const rows = rowsOf(text, start, delimiter, fields);
    if (rows) return [{ start: 0, end: start, field: undefined }, ...rows];
  }
  return undefined;
}

function rowsOf(text: string, from: number, delimiter: string, fields: readonly Field[]): Cell[] | undefined {
  const cells: Cell[] = [];
  const unquoted = new RegExp(`[^${delimiter}\\r\\n]*`, "y");
  let [column, widest] = [0, 0];
  for (let at = from; at < text.length; at++) {
    while (text[at] === " ") at++;
    let close = text[at] === '"' ? text.indexOf('"', at + 1) : -1;
    while (close !== -1 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
    if (close !== -1) cells.push({ start: at + 1, end: close, field: fields[column] });
    unquoted.lastIndex = close === -1 ? at : close + 1;
    const start = unquoted.lastIndex;
    at = start + (unquoted.exec(text)?.[0].length ?? 0);
    if (at > start) cells.push({ start, end: at, field: fields[column] });
    column = text[at] === delimiter ? column + 1 : 0;
    widest = Math.max(widest, column);
  }
  return widest + 1 >= fields.length ? cells : undefined;
}
