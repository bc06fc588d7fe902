import { type Field, type FieldRules, NO_FIELD } from "../fields/field-rules.ts";
import { recordOfKeys } from "../fields/record.ts";
import { isListedName, isOrdinaryWord } from "../lexicon.ts";
import { wordsOfKey } from "../words.ts";

/** What a column's name can be: up to six words that start with a letter or `_`, and no code, address or sentence. */
const LABEL = /^[\s\ufeff"*`#_]*\p{L}[^\s@=<>{}]{0,60}(?:\s{1,3}[^\s@=<>{}]{1,30}){0,5}\s*$/u;

/** A call, or the start or end of a list of arguments: `isEmail('a')`, `check(password`, `password):`. */
const CODE = /\w\((?!s\))|\[['"`]|^[^(]*\)|\([^)]*$/;

/** What a value has and a column's name seldom does. */
const DIGIT_OR_SYMBOL = /[\d@!$%^&+=?~]/;

const CAPITALISED_WORDS = /^\p{Lu}\p{Ll}+(?:[ -]\p{Lu}\p{Ll}+)*$/u;

/** After this many rows of one width without a header, there is none. Looking on would cost a lookup for each cell. */
const MAX_ROWS_BEFORE_HEADER = 20;

/** More different headers than this are taken for data. */
const MAX_HEADERS = 100;

interface Header {
  readonly names: string;
  readonly fields: readonly Field[];
}

/** Follows the rows of a table, and says what each cell is. A header may come after titles, and there may be several. */
export class Columns {
  readonly #rules: FieldRules;
  readonly #parent: Field;
  /** A row belongs to the header of its own width, so an odd row cannot put the real header out of use. */
  readonly #headersByWidth = new Map<number, Header>();
  #current: Header | undefined;
  #searched = { width: 0, rows: 0 };

  constructor(rules: FieldRules, parent: Field) {
    this.#rules = rules;
    this.#parent = parent;
  }

  get hasHeader(): boolean {
    return this.#current !== undefined;
  }

  hasHeaderOfWidth(width: number): boolean {
    return this.#headersByWidth.has(width);
  }

  /** Takes names that are known to be the columns'. */
  setHeader(names: readonly string[]): void {
    this.#useHeader(names, this.#readFields(names));
  }

  /** Takes a row as a header if it names personal data, and most of its cells could be names. */
  tryHeader(cells: readonly string[]): boolean {
    if (!this.#isWorthSearching(cells) || this.#findLabelledValue(cells)) return false;
    const labels = cells.map((cell) => (LABEL.test(cell) && !CODE.test(cell) ? cell : ""));
    const filledCount = countFilled(cells);
    if (countFilled(labels) * 2 < filledCount || (filledCount < 2 && cells.length > 1)) return false;
    const fields = this.#readFields(labels);
    if (!fields.some(({ kind, role }) => kind !== undefined || role === "skip")) return false;
    this.#useHeader(cells, fields);
    return true;
  }

  /** The field of each cell of a row of data. Nothing if there is no header yet, or if the row repeats it. */
  findFields(cells: readonly string[]): readonly Field[] | undefined {
    this.#current = this.#headersByWidth.get(cells.length) ?? this.#current;
    const header = this.#current;
    const labelled = header?.fields[1]?.kind === undefined ? this.#findLabelledValue(cells) : undefined;
    if (labelled) return [header?.fields[0] ?? NO_FIELD, labelled];
    const isHeaderAgain = header?.names.startsWith(cells[0] ?? "") && header.names === cells.join("\n");
    return isHeaderAgain ? undefined : header?.fields;
  }

  /** A table can also run downwards, as in `Password | hunter2`. */
  #findLabelledValue(cells: readonly string[]): Field | undefined {
    const [label = "", value = ""] = cells;
    if (cells.length !== 2 || !LABEL.test(label) || !readsAsValue(value)) return undefined;
    const field = this.#rules.of(label, this.#parent);
    const isValue = field.kind !== undefined && this.#rules.of(value).kind === undefined;
    return isValue && (field.guard?.test(value) ?? true) ? field : undefined;
  }

  #isWorthSearching(cells: readonly string[]): boolean {
    if (cells.length !== this.#searched.width) this.#searched = { width: cells.length, rows: 0 };
    // A spreadsheet pads its titles to the table's width.
    if (countFilled(cells) * 2 > cells.length) this.#searched.rows++;
    return this.#searched.rows <= MAX_ROWS_BEFORE_HEADER && this.#headersByWidth.size < MAX_HEADERS;
  }

  #readFields(names: readonly string[]): Field[] {
    const record = recordOfKeys(names);
    return names.map((name) => (name === "" ? NO_FIELD : this.#rules.of(name, this.#parent, () => record)));
  }

  #useHeader(names: readonly string[], fields: readonly Field[]): void {
    this.#current = { names: names.join("\n"), fields };
    this.#headersByWidth.set(names.length, this.#current);
    this.#searched.rows = 0;
  }
}

/** `hunter2` and "Ida Moss" do. `note`, "Total" and `cust_seg` could name a column. */
function readsAsValue(cell: string): boolean {
  if (DIGIT_OR_SYMBOL.test(cell)) return true;
  return CAPITALISED_WORDS.test(cell) && wordsOfKey(cell).every((word) => isListedName(word) || !isOrdinaryWord(word));
}

function countFilled(cells: readonly string[]): number {
  let count = 0;
  for (const cell of cells) if (cell !== "") count++;
  return count;
}
