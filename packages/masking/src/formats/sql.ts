import { isStepOver, type Steps } from "../steps.ts";
import { search } from "../text/slices.ts";
import { findLineEnd } from "./delimited.ts";
import { NODE, Tree } from "./tree.ts";

const VERB = String.raw`\b(?:CREATE TABLE(?: IF NOT EXISTS)?|(?:INSERT(?: IGNORE| OR [A-Z]{4,8})?|REPLACE) INTO)|^COPY`;

/** Where a statement starts that names a table's columns, or has its rows. */
const STATEMENT = new RegExp(`(?:${VERB}) `, "gim");

/** Its verb, and then `users`, `public."users"` or `[dbo].[users]`. The group is the table's own name. */
const HEAD = new RegExp(String.raw`(?:${VERB}) +(?:[\w"\`[\]]{1,70}\.){0,2}["\`[]?(\w{1,70})["\`\]]?\s*`, "dimy");

/** MySQL escapes a quote as `\'`. For others a backslash is plain, so the string in `'C:\', 2` ends before the comma. */
const ESCAPE = String.raw`''|\\(?='[,)])|\\[^]`;

const TOKEN = new RegExp(
  [
    String.raw`'([^'\\]*(?:(?:${ESCAPE})[^'\\]*){0,100000})'?`, // a string, which may be cut short
    String.raw`["\x60[]([^"\x60[\]\n]*)["\x60\]]`, // a name in quotes, backticks or brackets
    String.raw`--[^\n]*`, // a comment
    String.raw`([\p{L}\d_.+-]+)`, // a word or a number
    "[(),;]",
  ].join("|"),
  "gu",
);

const VALUES = /\s*(?:OVERRIDING \w+ VALUE\s+)?VALUES?\s*(?=\()/iy;
const NEXT_ROW = /\s*,\s*(?=\()/y;
const FROM_STDIN = / FROM stdin;\r?\n/iy;
const END_OF_COPY = "\\.";
const NULL_IN_COPY = "\\N";

/** No database allows more. */
const MAX_COLUMNS = 4096;

/** A name or a value, without its quotes. */
interface Item {
  readonly start: number;
  readonly end: number;
  readonly isString: boolean;
}

/** What stands in one pair of brackets, and the offset after them. */
interface Bracketed {
  readonly items: readonly Item[];
  readonly end: number;
}

/** Whether a text may have the rows of an SQL dump. */
export function* mayBeSql(text: string): Steps<boolean> {
  return (yield* search(text, STATEMENT)) !== undefined;
}

/**
 * Reads the rows of `INSERT` and `COPY` as `{ table: [{ column: value }] }`, wherever they stand in a text. A statement
 * that names no columns has those of the table's `CREATE TABLE`.
 */
export function* readSql(text: string): Steps<Tree> {
  const tree = new Tree(text);
  const root = tree.add(NODE.object);
  const columnsByTable = new Map<string, readonly Item[]>();
  let at = 0;
  for (let start = yield* search(text, STATEMENT); start !== undefined; start = yield* search(text, STATEMENT, at)) {
    if (isStepOver()) yield;
    HEAD.lastIndex = start;
    const head = HEAD.exec(text);
    at = start + (head?.[0].length ?? 1);
    const name = head?.indices?.[1];
    if (!name) continue;

    const table = text.slice(...name).toLowerCase();
    const listed = text[at] === "(" ? yield* readBracketed(text, at, "names") : undefined;
    at = listed?.end ?? at;
    if (listed && /^CREATE/i.test(head[0])) columnsByTable.set(table, listed.items);
    const columns = listed?.items ?? columnsByTable.get(table) ?? [];

    tree.add(NODE.key, ...name);
    const rows = tree.add(NODE.list);
    const copied = skip(text, at, FROM_STDIN);
    at = yield* copied === undefined ? readInsertedRows(tree, at, columns) : readCopiedRows(tree, copied, columns);
    tree.close(rows);
  }
  tree.close(root);
  return tree;
}

/** Adds the rows of `VALUES (1, 'a'), (2, 'b')`, and gives the offset after them. */
function* readInsertedRows(tree: Tree, from: number, columns: readonly Item[]): Steps<number> {
  const text = tree.source;
  let end = from;
  for (let start = skip(text, end, VALUES); start !== undefined; start = skip(text, end, NEXT_ROW)) {
    const row = yield* readBracketed(text, start, "values");
    addRow(tree, columns, row.items);
    end = row.end;
  }
  return end;
}

/** Adds the lines of values between tabs that follow a `COPY`, and gives the offset after them. */
function* readCopiedRows(tree: Tree, from: number, columns: readonly Item[]): Steps<number> {
  const text = tree.source;
  let start = from;
  while (start < text.length && !text.startsWith(END_OF_COPY, start)) {
    const lineEnd = findLineEnd(text, start);
    const values: Item[] = [];
    for (const cell of text.slice(start, lineEnd).split("\t", columns.length)) {
      values.push({ start, end: start + cell.length, isString: cell !== NULL_IN_COPY });
      start += cell.length + 1;
    }
    addRow(tree, columns, values);
    start = lineEnd + (text.startsWith("\r\n", lineEnd) ? 2 : 1);
    if (isStepOver(lineEnd - (values[0]?.start ?? lineEnd))) yield;
  }
  return start;
}

function addRow(tree: Tree, columns: readonly Item[], values: readonly Item[]): void {
  const row = tree.add(NODE.object);
  for (const [index, { start, end, isString }] of values.entries()) {
    const column = columns[index];
    if (!column) break;
    // `NULL`, `DEFAULT` and `now()` are no data.
    const isData = isString || /^[+-]?\d/.test(tree.source.slice(start, end));
    tree.add(NODE.key, column.start, column.end);
    tree.add(isData ? NODE.string : NODE.other, start, end);
  }
  tree.close(row);
}

/**
 * One item for each part between commas. For a name, that is its first word: `id` in `id int NOT NULL`. For a value,
 * it is the first string if there is one, as in `DATE '1984-03-17'` and `md5('hunter2')`.
 */
function* readBracketed(text: string, opening: number, content: "names" | "values"): Steps<Bracketed> {
  const items: Item[] = [];
  let item: Item | undefined;
  let depth = 0;
  let end = opening;
  do {
    TOKEN.lastIndex = end;
    const match = TOKEN.exec(text);
    if (!match) return { items: item ? [...items, item] : items, end: text.length };
    const { 0: token, 1: string, 2: quotedName, 3: word, index } = match;
    end = index + token.length;
    if (token === "(") depth++;
    else if (token === ")") depth--;
    else if (token === ";") depth = 0;

    const inner = string ?? quotedName ?? word;
    const isString = word === undefined;
    if (inner !== undefined && (!item || (content === "values" && isString && !item.isString))) {
      const start = isString ? index + 1 : index;
      item = { start, end: start + inner.length, isString };
    }
    if (depth === 0 || (depth === 1 && token === ",")) {
      if (items.length < MAX_COLUMNS) items.push(item ?? { start: index, end: index, isString: false });
      item = undefined;
    }
    if (isStepOver(token.length)) yield;
  } while (depth > 0);
  return { items, end };
}

/** The offset after a sticky pattern, if that matches at an offset. */
function skip(text: string, offset: number, pattern: RegExp): number | undefined {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}
