import { styleText } from "node:util";

/** Text from a spec or a server, without the control characters that would steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (char) => (char === "\r" ? "" : "\uFFFD"));
}

/** Writes a line of the command's result. */
export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** Writes one line for the person to stderr. */
export function report(message: string): void {
  process.stderr.write(`yamcp: ${printable(message).replace(/\s*\n\s*/g, " ")}\n`);
}

/** Reports warnings, up to a number. */
export function warn(warnings: readonly string[], most = 20): void {
  for (const warning of warnings.slice(0, most)) report(`warning: ${warning}`);
  if (warnings.length > most) report(`warning: and ${warnings.length - most} more. "yamcp validate" shows all.`);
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

/** `1 tool`, `2 tools`. */
export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
