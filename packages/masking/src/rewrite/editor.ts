import type { Span } from "../span.ts";

/** A key, a string or a number that holds no further layer, or a slice of a long one. */
export interface Leaf {
  readonly text: string;
  readonly type: "string" | "number" | "bigint";
  /** `value` is all of a value. Only that can become a number. */
  readonly place: "key" | "value" | "slice";
  /** How many JSON strings it lies inside. */
  readonly depth: number;
  /** What the scan found in it. */
  readonly spans: readonly Span[];
}

/** A change to a leaf. It may reach one past each end, to take in the leaf's quotes. */
export interface Edit extends Span {
  /** Gives the new text, from the old one as it is written in the outermost layer. */
  readonly write: (written: string) => string;
}

/** Says what to change. */
export interface Editor {
  /** The edits of a leaf, in order and apart. */
  edit(leaf: Leaf): readonly Edit[];
  /** Whether a change must be one that can be undone exactly. */
  readonly isReversible: boolean;
}

/** Takes each edit, in order. */
export type Emit = (edit: Edit) => void;

/** A leaf before its findings are looked at. */
export type Place = Omit<Leaf, "spans">;
