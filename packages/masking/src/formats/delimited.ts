/** What may stand between a table's cells, most telling first. Two spaces stand for any wider gap, as in aligned columns. */
const DELIMITERS = ["\t", "|", "│", ";", ",", "  "] as const;

/** One of {@link DELIMITERS}. */
export type Delimiter = (typeof DELIMITERS)[number];

const UNQUOTED_BY_DELIMITER: Readonly<Record<Delimiter, RegExp>> = {
  "\t": /[^\t\r\n]*/y,
  "|": /[^|\r\n]*/y,
  "│": /[^│\r\n]*/y,
  ";": /[^;\r\n]*/y,
  ",": /[^,\r\n]*/y,
  "  ": /[^\r\n]*?(?= {2}|[\r\n]|$)/y,
};

const LINE_END = /[\r\n]/g;

/** A cell, without its quotes. */
export interface Cell {
  readonly start: number;
  /** As it is written, so a quote in a quoted cell is still doubled. */
  readonly text: string;
}

/** A line of a table, or several if a quoted cell has line breaks. */
export interface Row {
  readonly cells: readonly Cell[];
  /** The offset of its line break, or the end of the text. */
  readonly end: number;
}

/** The end of the line that an offset is in. */
export function findLineEnd(text: string, offset: number): number {
  LINE_END.lastIndex = offset;
  return LINE_END.test(text) ? LINE_END.lastIndex - 1 : text.length;
}

/** The delimiter that a line has most of, outside quotes. */
export function guessDelimiter(line: string): Delimiter | undefined {
  const unquoted = line.replace(/"[^"]*"/g, "").trim();
  let best: Delimiter | undefined;
  let bestCount = 0;
  for (const delimiter of DELIMITERS) {
    // Spaces also pad the cells of other tables.
    if (delimiter === "  " && best !== undefined) break;
    const count = countOccurrences(unquoted, delimiter);
    if (count <= bestCount) continue;
    best = delimiter;
    bestCount = count;
  }
  return best;
}

/** The row that starts at an offset. A quote that is never closed properly counts as a plain character. */
export function readRow(text: string, start: number, delimiter: Delimiter, columnCount: number): Row {
  const unquoted = UNQUOTED_BY_DELIMITER[delimiter];
  const cells: Cell[] = [];
  for (let at = start; ; at += delimiter.length) {
    while (text[at] === " ") at++;
    const closingQuote = text[at] === '"' ? findClosingQuote(text, at, delimiter, columnCount) : undefined;
    unquoted.lastIndex = closingQuote ?? at;
    unquoted.test(text);
    if (closingQuote === undefined) cells.push({ start: at, text: text.slice(at, unquoted.lastIndex).trimEnd() });
    else cells.push({ start: at + 1, text: text.slice(at + 1, closingQuote) });
    at = unquoted.lastIndex;
    if (!text.startsWith(delimiter, at)) return { cells, end: at };
  }
}

function findClosingQuote(
  text: string,
  opening: number,
  delimiter: Delimiter,
  columnCount: number,
): number | undefined {
  let quote = text.indexOf('"', opening + 1);
  while (quote !== -1 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
  if (quote === -1) return undefined;

  let after = quote + 1;
  while (text[after] === " " && !text.startsWith(delimiter, after)) after++;
  const endsCell = after === text.length || text.startsWith(delimiter, after) || /[\r\n]/.test(text[after] ?? "");
  return endsCell && !holdsRow(text.slice(opening, quote), delimiter, columnCount) ? quote : undefined;
}

/** Two stray quotes, as in `"5 inch` and a later `nail 3"`, would make one cell of all the rows between them. */
function holdsRow(quoted: string, delimiter: Delimiter, columnCount: number): boolean {
  if (!quoted.includes("\n")) return false;
  const isRow = (line: string) =>
    countOccurrences(line, delimiter) === columnCount - 1 && !line.includes(`${delimiter} `);
  return quoted.split("\n").slice(1).some(isRow);
}

function countOccurrences(text: string, part: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at !== -1; at = text.indexOf(part, at + part.length)) count++;
  return count;
}
