import { styleText } from "node:util";
import { printable, Reporter } from "@yamkit/gateway/command";
import { version } from "./version.ts";

/** How the command speaks to the person. */
export const voice = new Reporter("yamcp", version);
export const { report, warn } = voice;

/** Writes a line of the command's result. */
export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** Colours text when stdout is a terminal. */
export function paint(colour: "green" | "red" | "dim", text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(colour, text) : text;
}

/** Pads the cells of each column to one width. A few very long cells do not widen the rest. */
export function alignColumns(rows: readonly (readonly string[])[]): string[][] {
  const widths = rows[0]?.map((_, column) =>
    Math.min(
      60,
      rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
    ),
  );
  return rows.map((row) => row.map((cell, column) => printable(cell).padEnd(widths?.[column] ?? 0)));
}
