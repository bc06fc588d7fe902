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
