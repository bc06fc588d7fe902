import type { IBuffer, IBufferCell, IBufferLine } from "@xterm/headless";
import type { SurfaceElement } from "@yamkit/core";

/** A line as its program wrote it, over as many rows as it wraps. */
interface Line {
  readonly first: number;
  readonly rows: IBufferLine[];
}

function linesOf(buffer: IBuffer, from: number): Line[] {
  const lines: Line[] = [];
  for (let first = from; first < buffer.length; first++) {
    const row = buffer.getLine(first);
    if (row && !(row.isWrapped && lines.at(-1)?.rows.push(row))) lines.push({ first, rows: [row] });
  }
  return lines;
}

function textOf({ rows }: Line): string {
  return rows
    .map((row) => row.translateToString(true))
    .join("")
    .trimEnd();
}

/** The scrollback and the screen. */
export function allText(buffer: IBuffer): string {
  return linesOf(buffer, 0).map(textOf).join("\n").trimEnd();
}

/** What stands on the cursor's row. */
export function promptOf(buffer: IBuffer): string {
  return (
    buffer
      .getLine(buffer.baseY + buffer.cursorY)
      ?.translateToString(true)
      .trimEnd() ?? ""
  );
}

/** The screen, a line for each element, down to the last that holds text or the cursor. */
export function screenOf(buffer: IBuffer, hasCursor: boolean): SurfaceElement[] {
  let top = buffer.baseY;
  // The end of a secret could not be told for one without its beginning.
  while (top > Math.max(0, buffer.baseY - 10) && buffer.getLine(top)?.isWrapped) top--;
  const lines = linesOf(buffer, top);
  const highlights = highlightsIn(lines);
  const cursorRow = hasCursor ? buffer.baseY + buffer.cursorY : -1;

  const elements = lines.map((line, index) => {
    const { first, rows } = line;
    const name = textOf(line);
    const marks = highlights[index] ?? [];
    const column = (cursorRow - first) * (rows[0]?.length ?? 0) + buffer.cursorX + 1;
    const isWhole = wordsOf(marks.join("")) === wordsOf(name);
    return {
      id: `row${first}`,
      role: "text",
      name,
      states: [
        ...(marks.length > 0 ? ["highlighted"] : []),
        ...(cursorRow >= first && cursorRow < first + rows.length ? [`cursor=${column}`] : []),
      ],
      children: isWhole ? [] : marks.map((mark, number) => ({ id: `row${first}.${number}`, role: "mark", name: mark })),
    };
  });
  return elements.slice(0, elements.findLastIndex(({ name, states }) => name !== "" || states.length > 0) + 1);
}

const wordsOf = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, "");

interface Cell {
  readonly text: string;
  readonly isWord: boolean;
  readonly background: string;
  readonly foreground: string;
}

function cellOf(cell: IBufferCell): Cell {
  const text = cell.getChars() || (cell.getWidth() === 0 ? "" : " ");
  const [front, back] = [cell.getFgColor(), cell.getBgColor()];
  return {
    text,
    isWord: wordsOf(text) !== "",
    background: cell.isInverse() ? `inverse ${front}` : String(back),
    foreground: `${front} ${Boolean(cell.isBold())}`,
  };
}

/**
 * For each line, the text that stands out: what has another background than most text. On a screen with none of that,
 * a line also stands out if it alone is written in its colour.
 */
function highlightsIn(lines: readonly Line[]): string[][] {
  const grid = lines.map(({ rows }) =>
    rows.flatMap((row) =>
      Array.from({ length: row.length }, (_, x) => row.getCell(x)).flatMap((cell) => (cell ? cellOf(cell) : [])),
    ),
  );
  const words = grid.map((cells) => cells.filter(({ isWord }) => isWord));
  const written = words.filter((cells) => cells.length > 0);
  const usual = (key: "background" | "foreground", plain: string) =>
    commonest(
      written.map((cells) => commonest(cells.map((cell) => cell[key]))),
      plain,
    );

  const background = usual("background", "-1");
  const runs = grid.map((cells) =>
    cells
      .map((cell) => (cell.background === background ? "\n" : cell.text))
      .join("")
      .split("\n")
      .map((run) => run.trim())
      .filter(wordsOf),
  );
  if (runs.some((marks) => marks.length > 0)) return runs;

  const foreground = usual("foreground", "-1 false");
  const colours = words.map((cells) =>
    cells.length > 0 ? commonest(cells.map((cell) => cell.foreground)) : foreground,
  );
  return lines.map((line, index) => {
    const colour = colours[index] ?? foreground;
    return colour !== foreground && colours.indexOf(colour) === colours.lastIndexOf(colour) ? [textOf(line)] : [];
  });
}

/** A tie goes to `preferred`. */
function commonest(values: readonly string[], preferred = ""): string {
  const counts = new Map([[preferred, 0]]);
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}
