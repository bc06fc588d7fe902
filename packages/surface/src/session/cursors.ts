import { SurfaceError } from "@yamkit/core";

const MOST_CURSORS = 100;

/** Where a reply was cut, and what it was a reply to. */
export interface Position {
  readonly verb: "snapshot" | "read";
  readonly offset: number;
  /** The first element that was left out, which is found again though lines before it come and go. */
  readonly next?: string | undefined;
  readonly ref?: string | undefined;
  readonly find?: string | undefined;
}

/** Short names for positions. */
export class Cursors {
  readonly #positions = new Map<string, Position>();
  #count = 0;

  add(position: Position): string {
    this.#positions.set(`c${++this.#count}`, position);
    this.#positions.delete(`c${this.#count - MOST_CURSORS}`);
    return `c${this.#count}`;
  }

  get(cursor: string, verb: Position["verb"]): Position {
    const position = this.#positions.get(cursor);
    if (position?.verb === verb) return position;
    throw new SurfaceError("INVALID_ARGUMENT", `That is no cursor from surface_${verb}. Call it again without one.`);
  }
}

/** The first lines that fit a number of bytes. A line is made only when its turn comes, and at least one fits. */
export function fitting<Item>(items: readonly Item[], bytes: number, lineOf: (item: Item) => string): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const line = lineOf(item);
    const size = Buffer.byteLength(line) + 1;
    if (size > bytes) {
      if (lines.length === 0) lines.push(`${Buffer.from(line).toString("utf8", 0, Math.max(0, bytes - 8))}…`);
      break;
    }
    bytes -= size;
    lines.push(line);
  }
  return lines;
}
