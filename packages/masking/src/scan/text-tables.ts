import { type Field, type FieldRules, NO_FIELD } from "../fields/field-rules.ts";
import { type Cell, type Delimiter, findLineEnd, guessDelimiter, readRow, type Row } from "../formats/delimited.ts";
import { Columns } from "./columns.ts";

/** No header is longer: that is 10,000 columns. */
const MAX_HEADER_LENGTH = 200_000;

/** The line under a header in Markdown or a terminal: `|---|:-:|`, `----+----`. */
const RULER = /^[\s|│+┼├┤:=─-]*$/;

/** Three words or more and then a comma, as prose has them: "Missing first name, last name". */
const SENTENCE = /^\S+ \S+ [^,]*, \p{Ll}/u;

/** Four words or more, the end of a sentence, or the signs of code. */
const CLAUSE = /^(?:\S+ ){3}\S|\p{L}{4}[.?!]$|[={}]|: /u;

/** `Name:    Ida Moss` is a line of a form, though its value stands in a column. */
const FORM_LINE = /^[^:]{1,60}: {2}/;

const UNSPACED = /[,;]\S/;

/** Prose seldom has this many parts in a line. A table that is so wide may have wordy headers, and rows that lack a cell. */
const MIN_WIDE_TABLE_CELLS = 5;

/** A row, with the field of each cell. A header has none. */
export interface TableRow extends Row {
  readonly fields: readonly Field[];
  /** Set where a cell goes on in lines that start with a space, as in a vCard. */
  readonly isFolded?: boolean;
}

interface Table {
  readonly delimiter: Delimiter;
  readonly columns: Columns;
  /** That of its latest header. */
  width: number;
  style: Style;
}

/** `spaced`: a space after each delimiter, as prose has. `framed`: a delimiter at each end, as in Markdown. */
type Style = "plain" | "spaced" | "framed";

/** Finds the rows of CSV, TSV, Markdown and aligned tables, wherever they stand in a text. */
export class TextTables {
  readonly #text: string;
  readonly #rules: FieldRules;
  readonly #parent: Field;
  readonly #tables = new Map<Delimiter, Table>();
  /** The table that the line before was part of. */
  #open: Table | undefined;

  constructor(text: string, rules: FieldRules, parent: Field) {
    this.#text = text;
    this.#rules = rules;
    this.#parent = parent;
  }

  /** The row that starts at a line, if one does. Lines are given in order. */
  readLine(start: number, end: number): TableRow | undefined {
    const line = this.#text.slice(start, end);
    if (RULER.test(line)) {
      if (line.trim() === "") this.#open = undefined;
      return undefined;
    }
    const row = this.#open && this.#readInOpenTable(this.#open, start);
    if (row) return row;

    this.#open = undefined;
    const delimiter = guessDelimiter(line) ?? (start === 0 && this.#namesOneColumn(line) ? "," : undefined);
    if (delimiter === undefined || (delimiter === "  " && FORM_LINE.test(line))) return undefined;
    const table = this.#getTable(delimiter);
    const next = line.length <= MAX_HEADER_LENGTH ? this.#readRow(table, start) : undefined;
    if (!next) return undefined;
    if (this.#tryHeader(table, next, line)) return { ...next, fields: [] };
    return this.#resume(table, next, line) ?? this.#resumeAny(start, line);
  }

  #readInOpenTable(table: Table, start: number): TableRow | undefined {
    const row = this.#readRow(table, start);
    const { length } = row.cells;
    if (length < Math.min(2, table.width) || (table.style === "spaced" && !fitsWidth(length, table.width)))
      return undefined;
    const fields = table.columns.findFields(listTexts(row));
    // A second table may start right under the first. Its header could be an odd row too, so it is masked as one.
    if (!table.columns.hasHeaderOfWidth(row.cells.length)) table.columns.tryHeader(listTexts(row));
    return placeCells(row, fields ?? [], table.delimiter);
  }

  #tryHeader(table: Table, row: Row, line: string): boolean {
    const style = getStyle(line, table.delimiter);
    const width = row.cells.length;
    const mayBeProse = style === "spaced" || table.delimiter === "  ";
    if (mayBeProse && readsAsProse(row, line)) return false;
    if (style === "spaced" && !fitsWidth(this.#countCellsBelow(table, row), width)) return false;
    if (!table.columns.tryHeader(listTexts(row))) return false;
    table.width = width;
    table.style = style;
    this.#open = table;
    return true;
  }

  /** After other text, a table goes on only at a row that is just like its own. */
  #resume(table: Table, row: Row, line: string): TableRow | undefined {
    const { columns, delimiter } = table;
    const style = getStyle(line, delimiter);
    const isLikeHeader = columns.hasHeaderOfWidth(row.cells.length) && style === table.style;
    const mayRunDownwards = !columns.hasHeader && style !== "spaced";
    const fields = isLikeHeader || mayRunDownwards ? columns.findFields(listTexts(row)) : undefined;
    if (!fields) return undefined;
    if (isLikeHeader) this.#open = table;
    return placeCells(row, fields, delimiter);
  }

  /** A row's cells may have more of another delimiter than it has of its own. */
  #resumeAny(start: number, line: string): TableRow | undefined {
    for (const table of this.#tables.values()) {
      const row = table.columns.hasHeader && this.#resume(table, this.#readRow(table, start), line);
      if (row) return row;
    }
    return undefined;
  }

  #readRow({ delimiter, width }: Table, start: number): Row {
    const row = readRow(this.#text, start, delimiter, width);
    if (!isFramed(this.#text, start, delimiter)) return row;
    return { ...row, cells: row.cells.slice(1, row.cells.at(-1)?.text === "" ? -1 : undefined) };
  }

  #countCellsBelow(table: Table, { end }: Row): number {
    const start = end + (this.#text.startsWith("\r\n", end) ? 2 : 1);
    const isShort = findLineEnd(this.#text, start) - start <= MAX_HEADER_LENGTH;
    return isShort && start < this.#text.length ? this.#readRow(table, start).cells.length : 0;
  }

  #namesOneColumn(line: string): boolean {
    if (!/^\S{1,60}$/.test(line) || /[:=]/.test(line)) return false;
    const { kind, subject } = this.#rules.of(line);
    return kind !== undefined && subject === undefined;
  }

  #getTable(delimiter: Delimiter): Table {
    let table = this.#tables.get(delimiter);
    if (!table) {
      table = { delimiter, columns: new Columns(this.#rules, this.#parent), width: 0, style: "plain" };
      this.#tables.set(delimiter, table);
    }
    return table;
  }
}

function listTexts({ cells }: Row): string[] {
  return cells.map(({ text }) => text);
}

function readsAsProse({ cells }: Row, line: string): boolean {
  const clauses = cells.filter(({ text }, index) => CLAUSE.test(text) || (index === 0 && SENTENCE.test(line)));
  return cells.length < MIN_WIDE_TABLE_CELLS ? clauses.length > 0 : clauses.length * 2 > cells.length;
}

function fitsWidth(cellCount: number, width: number): boolean {
  return cellCount === width || (width >= MIN_WIDE_TABLE_CELLS && Math.abs(cellCount - width) === 1);
}

function getStyle(line: string, delimiter: Delimiter): Style {
  if (isFramed(line, 0, delimiter)) return "framed";
  const isPunctuation = delimiter === "," || delimiter === ";";
  return isPunctuation && line.includes(`${delimiter} `) && !UNSPACED.test(line) ? "spaced" : "plain";
}

function isFramed(text: string, start: number, delimiter: Delimiter): boolean {
  return (delimiter === "|" || delimiter === "│") && text.startsWith(delimiter, start);
}

/** A delimiter in a value pushes the later cells right, and an empty cell in aligned columns pulls them left. */
function placeCells(row: Row, fields: readonly Field[], delimiter: Delimiter): TableRow {
  const { cells, end } = row;
  const extra = cells.length - fields.length;
  const mayHaveMoved = extra > 0 || (extra < 0 && delimiter === "  ");
  if (!mayHaveMoved) return { cells, end, fields };
  const findField = (cell: Cell, index: number) => {
    const candidates = fields.slice(Math.max(0, index - Math.max(0, extra)), index + Math.max(0, -extra) + 1);
    return pickStrictest(candidates.filter(({ kind, guard }) => kind && (guard?.test(cell.text) ?? true)));
  };
  return { cells, end, fields: cells.map(findField) };
}

function pickStrictest(fields: readonly Field[]): Field {
  return fields.find(({ kind }) => kind === "SECRET") ?? fields[0] ?? NO_FIELD;
}
