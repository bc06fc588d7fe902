import { isStepOver, type Steps } from "../steps.ts";
import { MAX_DEPTH, NODE, type NodeType, Tree } from "./tree.ts";

/** Where JSON, or something like it, starts among other text: `{"a"`, `[{`, `[["`, `{'a'` or `{ a:`. */
export const BRACKETS_START = /(?:\[\s{0,40})?(?:\{\s{0,80}(?:["']|:?[\w$]{1,60} ?(?::|=>))|\[\s{0,40}\[\s{0,40}["'])/g;

/** A string's text is a group. It may lack its last quote, so that the match never has to go back. */
const matchString = (quote: string) => String.raw`${quote}([^${quote}\\\n]*(?:\\.[^${quote}\\\n]*){0,100000})${quote}?`;

const TOKEN = new RegExp(
  [
    matchString('"'),
    matchString("'"),
    String.raw`([\w$.+-]+)`, // a word or a number
    String.raw`([{}[\],])`, // a sign
    String.raw`\n(?=[^\s}\]"'])`, // a line that is not indented
  ].join("|"),
  "g",
);

const KEY_END = / {0,20}(?::|=>)/y;

/**
 * Reads what is nearly JSON: cut short, with comments, or a literal of JavaScript, Python or Ruby. It ends at its last
 * bracket, or at a line that is not indented, as the next line of a log is not.
 */
export function* readLooseJson(text: string, start: number): Steps<{ tree: Tree; end: number }> {
  const tree = new Tree(text);
  const open: number[] = [];
  let hasKey = false;
  const isInObject = () => open.length > 0 && tree.typeAt(open.at(-1) ?? 0) === NODE.object;
  const addValue = (type: NodeType, from = 0, to = 0) => {
    if (isInObject() && !hasKey) tree.add(NODE.noKey);
    hasKey = false;
    return tree.add(type, from, to);
  };
  const endMember = () => hasKey && addValue(NODE.other);

  let end = start;
  do {
    TOKEN.lastIndex = end;
    const match = TOKEN.exec(text);
    if (!match || match[0] === "\n") break;
    const { 0: token, 1: doubleQuoted, 2: singleQuoted, 3: word, 4: sign, index } = match;
    end = index + token.length;
    if (sign === "{" || sign === "[") {
      open.push(addValue(sign === "[" ? NODE.list : NODE.object));
    } else if (sign !== undefined) {
      endMember();
      if (sign !== ",") tree.close(open.pop() ?? 0);
    } else {
      const from = word === undefined ? index + 1 : index;
      const to = from + (doubleQuoted ?? singleQuoted ?? token).length;
      KEY_END.lastIndex = end;
      if (isInObject() && KEY_END.test(text)) {
        endMember();
        tree.add(NODE.key, from, to);
        hasKey = true;
      } else if (word === undefined) addValue(NODE.string, from, to);
      // A word without quotes is more likely a variable than a value.
      else if (/^[+-]?\d/.test(word)) addValue(NODE.number, from, to);
    }
    if (isStepOver(token.length)) yield;
  } while (open.length > 0 && open.length < MAX_DEPTH);

  endMember();
  for (const container of open) tree.close(container);
  return { tree, end };
}
