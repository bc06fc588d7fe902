import { isStepOver, type Steps } from "../steps.ts";
import { search } from "../text/slices.ts";
import { MAX_DEPTH, NODE, Tree } from "./tree.ts";

/** Up to five words, perhaps in quotes or in Markdown's bold: `first_name`, `Driver's License`, `**Phone**`. */
const KEY = String.raw`["'*]{0,2}([\p{L}_][\p{L}\d_.'’/-]{0,60}(?: [\p{L}\d_.'’/#-]{1,30}){0,4})["'*]{0,2}`;

/** How a line starts. The groups are its indent, a list's dash, a key before `:`, and a key before ` =`. */
const LINE_START = new RegExp(
  String.raw`([ \t>]*)([-*•] +)?(?:${KEY} ?[:：]\*{0,2}(?:[ \t\u00a0]+|(?=[\r\n])|$|(?<=：))|([A-Za-z_][\w.-]{0,60}) += +)?`,
  "uy",
);
const KEY_END = /：|:\**(?:\s|$)| = /g;
const REST_OF_LINE = /[^\r\n]*/y;

/** What YAML puts after a key whose value follows on the next lines: nothing, `|`, `>-`, an anchor or a comment. */
const VALUE_FOLLOWS = /^(?:[|>][+\d-]{0,2}|&\w+|#.*)?\s*$/;

/** A container, and the column of the key or dash that opened it. */
interface Level {
  readonly node: number;
  readonly column: number;
  readonly isItem: boolean;
}

/** Whether a text may have lines with a key. */
export function* mayBeOutline(text: string): Steps<boolean> {
  return (yield* search(text, KEY_END)) !== undefined;
}

/**
 * Reads lines of `key: value` by their indent: YAML, an email's headers, settings, or a filled-in form. Other lines
 * may stand between them, so it also reads YAML that is broken, cut short or quoted in a message.
 */
export function* readOutline(text: string): Steps<Tree> {
  const tree = new Tree(text);
  const levels: Level[] = [{ node: tree.add(NODE.object), column: -1, isItem: false }];
  const open = (column: number, isItem: boolean) => levels.push({ node: tree.add(NODE.object), column, isItem });

  for (let start = 0; start < text.length; ) {
    LINE_START.lastIndex = start;
    const [head = "", indent = "", dash, colonKey, equalsKey] = LINE_START.exec(text) ?? [];
    const valueStart = start + head.length;
    REST_OF_LINE.lastIndex = valueStart;
    const value = REST_OF_LINE.exec(text)?.[0] ?? "";
    const key = colonKey ?? equalsKey;

    if (key !== undefined || value !== "") {
      closeLevels(tree, levels, indent.length, dash !== undefined);
      const mayNest = levels.length < MAX_DEPTH - 1;
      if (dash !== undefined && key !== undefined && mayNest) {
        tree.add(NODE.noKey);
        open(indent.length, true);
      }
      if (key !== undefined) {
        const keyStart = start + head.indexOf(key, indent.length);
        tree.add(NODE.key, keyStart, keyStart + key.length);
        if (mayNest && VALUE_FOLLOWS.test(value)) open(indent.length + (dash?.length ?? 0), false);
        else tree.add(NODE.bare, valueStart, valueStart + value.length);
      } else if (levels.length > 1 && !value.startsWith("#")) {
        tree.add(NODE.noKey);
        tree.add(NODE.bare, valueStart, valueStart + value.length);
      }
    }
    start = valueStart + value.length + 1;
    if (isStepOver(value.length)) yield;
  }
  for (const { node } of levels) tree.close(node);
  return tree;
}

/** Ends what a line at this column is no longer inside. A list's dashes may stand right under their key. */
function closeLevels(tree: Tree, levels: Level[], column: number, hasDash: boolean): void {
  for (let level = levels.at(-1); level && level.column >= column; level = levels.at(-1)) {
    if (hasDash && !level.isItem && level.column === column) return;
    tree.close(level.node);
    levels.pop();
  }
}
