import { isStepOver, type Steps } from "../steps.ts";
import { search } from "../text/slices.ts";
import { MAX_DEPTH, NODE, Tree } from "./tree.ts";

/** Up to five words, perhaps in quotes or in Markdown's bold: `first_name`, `Driver's License`, `**Phone**`. */
const KEY = String.raw`["'*]{0,2}([\p{L}_][\p{L}\d_.'’/-]{0,60}(?: [\p{L}\d_.'’/#-]{1,30}){0,4})["'*]{0,2}`;

/** Spaces, the `>` of a quotation, or the `+` or `-` of a line in a diff. */
const INDENT = String.raw`(?:\+|-(?=\p{L}))?[ \t>]*`;

/** How a line starts. The groups are its indent, a list's dash, a key before `:` or LDIF's `::`, and a key before ` =`. */
const LINE_START = new RegExp(
  String.raw`(${INDENT})([-*•] +)?(?:${KEY}[ :]?[:：]\*{0,2}(?:[ \t\u00a0]+|(?=[\r\n])|$|(?<=：))|([A-Za-z_][\w.-]{0,60}) += +)?`,
  "uy",
);
/** `if password:` opens a block of code. */
const STATEMENT = /^(?:if|elif|while|for|with|case|class|except) /;

/** In `token = next_token` or `token = Name.Builtin`, the value is more likely a variable than a setting. */
const VARIABLE = /^(?:[A-Za-z]*(?:_[A-Za-z]+|\.[A-Z][a-z]+)+|[a-z]+(?:[A-Z][a-z]+)+)\s*$/;

const KEY_END = /：|:\**(?:\s|$)| = /g;
const REST_OF_LINE = /[^\r\n]*/y;

/** What YAML puts after a key whose value follows on the next lines: nothing, `|`, `>-`, an anchor or a comment. */
const VALUE_FOLLOWS = /^(?:[|>][+\d-]{0,2}|&\w+|#.*)?\s*$/;

/** What may stand between two records: an empty line as in LDIF, or YAML's `---`. */
const BETWEEN_RECORDS = /^(?:---)?\s*$/;

/** How many of a record's keys are kept, to tell where the next one starts. */
const MAX_RECORD_KEYS = 100;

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
 * may stand between them, so it also reads YAML that is broken, cut short or quoted in a message. It gives a
 * list of records: after a break, a key that comes again starts the next, so that each is judged by its own fields.
 */
export function* readOutline(text: string): Steps<Tree> {
  const tree = new Tree(text);
  const records = tree.add(NODE.list);
  const levels: Level[] = [];
  const open = (column: number, isItem: boolean) => levels.push({ node: tree.add(NODE.object), column, isItem });
  const recordKeys = new Set<string>();
  let isAfterBreak = false;
  const startRecord = () => {
    for (const { node } of levels.splice(0)) tree.close(node);
    recordKeys.clear();
    open(-1, false);
  };

  startRecord();
  for (let start = 0; start < text.length; ) {
    LINE_START.lastIndex = start;
    const [head = "", indent = "", dash, colonKey, equalsKey] = LINE_START.exec(text) ?? [];
    const valueStart = start + head.length;
    REST_OF_LINE.lastIndex = valueStart;
    const value = REST_OF_LINE.exec(text)?.[0] ?? "";
    const key = STATEMENT.test(colonKey ?? "") ? undefined : (colonKey ?? equalsKey);

    if (key !== undefined && indent === "" && dash === undefined) {
      if (isAfterBreak && recordKeys.has(key)) startRecord();
      if (recordKeys.size < MAX_RECORD_KEYS) recordKeys.add(key);
    }
    if (key !== undefined) isAfterBreak = false;
    else isAfterBreak ||= BETWEEN_RECORDS.test(value);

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
        else if (equalsKey !== undefined && VARIABLE.test(value)) tree.add(NODE.other);
        else tree.add(NODE.bare, valueStart, valueStart + value.length);
      } else if (levels.length > 1 && !value.startsWith("#")) {
        tree.add(NODE.noKey);
        tree.add(NODE.bare, valueStart, valueStart + value.length);
      }
    }
    const lineEnd = valueStart + value.length;
    start = lineEnd + (text.startsWith("\r\n", lineEnd) ? 2 : 1);
    if (isStepOver(value.length)) yield;
  }
  for (const { node } of levels) tree.close(node);
  tree.close(records);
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
