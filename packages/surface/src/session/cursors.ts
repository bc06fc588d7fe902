import { SurfaceError } from "@yamkit/core";

const MAX_CURSORS = 100;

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
    this.#count++;
    const cursor = `c${this.#count}`;
    this.#positions.set(cursor, position);
    this.#positions.delete(`c${this.#count - MAX_CURSORS}`);
    return cursor;
  }

  /** A call may repeat the `ref` and `find` that its cursor came from, but cannot change them. */
  get(cursor: string, verb: Position["verb"], asked: Pick<Position, "ref" | "find">): Position {
    const position = this.#positions.get(cursor);
    if (position?.verb !== verb)
      throw new SurfaceError("INVALID_ARGUMENT", `That is no cursor from surface_${verb}. Call it again without one.`);
    const differs = (key: "ref" | "find") => asked[key] !== undefined && asked[key] !== position[key];
    if (differs("ref") || differs("find"))
      throw new SurfaceError(
        "INVALID_ARGUMENT",
        "That cursor is from a call with other arguments. Give it alone, or leave it out.",
      );
    return position;
  }
}
