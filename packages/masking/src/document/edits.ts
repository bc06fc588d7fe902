import { Leaf, Members, type Tree } from "./tree.ts";

/** A change to a leaf's text, with what was found there. */
export interface Edit<Found> {
  readonly start: number;
  readonly end: number;
  readonly found: Found;
  /** How many JSON strings it lies inside. */
  readonly depth: number;
  /** It takes the place of a whole JSON value, quotes and all. */
  readonly isWholeValue?: boolean | undefined;
}

/** Gives the edits of a leaf that holds no JSON. Offsets may reach one past each end, to take in its quotes. */
export type EditsOfText<Found> = (leaf: Leaf, depth: number, isKey: boolean) => readonly Edit<Found>[];

/** The edits of a leaf, in order and in its own offsets, through any JSON that it holds. The rest of the text is never rewritten. */
export function editsOf<Found>(
  leaf: Leaf,
  ofText: EditsOfText<Found>,
  depth = 0,
  isKey = false,
): readonly Edit<Found>[] {
  if (!leaf.inner) return ofText(leaf, depth, isKey);
  const edits: Edit<Found>[] = [];
  const visit = (tree: Tree | undefined, isInnerKey = false): void => {
    if (Array.isArray(tree)) for (const item of tree) visit(item);
    else if (tree instanceof Members) {
      for (let index = 0; index < tree.keys.length; index++) {
        visit(tree.keys[index], true);
        visit(tree.values[index]);
      }
    } else if (tree instanceof Leaf) {
      const inner = editsOf(tree, ofText, depth + 1, isInnerKey);
      if (inner.length === 0) return;
      const locate = locator(leaf.text, tree);
      for (const edit of inner)
        edits.push({
          start: locate(edit.start),
          end: locate(edit.end),
          found: edit.found,
          depth: edit.depth,
          isWholeValue: edit.isWholeValue,
        });
    }
  };
  visit(leaf.inner);
  return edits;
}

/** Maps rising offsets in a leaf's text to offsets in the JSON that spells it. */
function locator(json: string, { text, start, end }: Leaf): (offset: number) => number {
  if (end - start === text.length) return (offset) => start + offset;
  let [read, at] = [0, start];
  return (offset) => {
    if (offset < 0) return start + offset;
    for (; read < offset; read++) at += json[at] !== "\\" ? 1 : json[at + 1] === "u" ? 6 : 2;
    return at;
  };
}

/** A text with its edits made. */
export function applyEdits<Found>(
  text: string,
  edits: readonly Edit<Found>[],
  write: (edit: Edit<Found>) => string,
): string {
  let [result, at] = ["", 0];
  for (const edit of edits) {
    result += text.slice(at, edit.start) + write(edit);
    at = edit.end;
  }
  return result + text.slice(at);
}

/** A text as it is written inside that many JSON strings. */
export function escaped(text: string, depth: number): string {
  return depth <= 0 || !/[^ !#-[\]-~]/.test(text) ? text : escaped(JSON.stringify(text).slice(1, -1), depth - 1);
}
