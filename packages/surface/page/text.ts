// Joins the text that inline elements split: `Total: <b>$40</b>` becomes one node.
import type { PageNode } from "../src/adapters/browser/page-api.ts";
import { isControl } from "../src/scene/roles.ts";
import { getId } from "./ids.ts";
import { addStates, readClassStates, showsStatus } from "./marks.ts";
import { readAttributes, tidy } from "./semantics.ts";

/** Text that may still be joined with the text beside it. */
interface Run {
  readonly text: string;
  /** The inline element that holds just this text. */
  readonly owner?: Element;
  /** Whether that element has an id or a test id. */
  readonly isMarked?: boolean;
  /** The state that an icon or a dot gives to what it stands beside, such as `icon=check`. */
  readonly mark?: string;
}

/** Ends a line of text. */
export const LINE_BREAK = null;

/** A piece of an element's content. */
export type Item = PageNode | Run | typeof LINE_BREAK;

/** Tells a finished node from text. */
export const isNode = (item: Item): item is PageNode => item !== LINE_BREAK && "role" in item;

const isRun = (item: Item | undefined): item is Run => item !== undefined && item !== LINE_BREAK && !isNode(item);

const joinRuns = (runs: readonly Run[]) => runs.map(({ text }) => text).join("");

/** An element's items as nodes, with each line of text as one. */
export function toNodes(items: readonly Item[], element: Element): PageNode[] {
  const nodes: PageNode[] = [];
  let runs: Run[] = [];
  let unownedCount = 0;
  // An icon belongs to the text of its line, or else to the node after it, or else to the one before.
  let marks: string[] = [];

  const push = (node: PageNode) => {
    nodes.push(node);
    if (marks.length === 0) return;
    markNode(node, marks);
    marks = [];
  };

  const endLine = () => {
    const name = tidy(joinRuns(runs));
    const owner = name ? findSoleOwner(runs) : undefined;
    if (owner) {
      marks.push(...readClassStates(owner));
      push({ role: "text", name, id: getId(owner), attributes: readAttributes(owner) });
    } else if (name) {
      push({ role: "text", name, id: `${getId(element)}t${unownedCount}` });
      unownedCount++;
    }
    runs = [];
  };

  for (const [index, item] of items.entries()) {
    if (isRun(item)) {
      runs.push(item);
      if (item.mark) marks.push(item.mark);
      if (standApart(item, items[index + 1])) endLine();
    } else {
      endLine();
      if (item) push(item);
    }
  }
  endLine();
  const last = nodes.at(-1);
  if (last && marks.length > 0) markNode(last, marks);
  return nodes;
}

/** A group passes an icon on to its first text. An icon beside a field or a button may only picture what that is for. */
function markNode(node: PageNode, marks: readonly string[]): void {
  const [first] = node.role === "generic" ? (node.children ?? []) : [];
  if (first) markNode(first, marks);
  else addStates(node, isControl(node) && node.role !== "link" ? marks.filter(showsStatus) : marks);
}

/** An icon or a dot as a piece of content. */
export function toMark(mark: string | undefined): Item[] {
  return mark ? [{ text: "", mark }] : [];
}

export function listMarks(items: readonly Item[]): string[] {
  return items.filter(isRun).flatMap(({ mark }) => mark ?? []);
}

/** Whether some content shows nothing at all. */
export function isBlank(items: readonly Item[]): boolean {
  return items.every((item) => item === LINE_BREAK || (isRun(item) && !item.mark && !item.text.trim()));
}

/** The element that holds all of a line's text, if one does. */
function findSoleOwner(runs: readonly Run[]): Element | undefined {
  const [first, second] = runs.filter(({ text }) => text.trim());
  return second ? undefined : first?.owner;
}

/**
 * Marked text gets a node of its own, as a value that someone may want to read, unless that would split a word:
 *
 *     Total: <span id="total">$40</span>
 *     2 <span id="unit">item</span>s
 */
function standApart(run: Run, next: Item | undefined): boolean {
  if (!isRun(next) || !(run.isMarked || next.isMarked)) return false;
  // A letter may take two code units.
  const isInWord = /\p{L}$/u.test(run.text.slice(-2)) && /^\p{Ll}/u.test(next.text);
  return !isInWord;
}

/** The content of an inline element with no role, as a part of the line around it. One with an id must hold only text. */
export function toInline(items: Item[], element: Element, hasId: boolean): Item[] | undefined {
  if (hasId && !items.every(isRun)) return undefined;
  if (hasId)
    return [
      ...listMarks(items).flatMap(toMark),
      { text: joinRuns(items.filter(isRun)), owner: element, isMarked: true },
    ];
  const [only] = items;
  return items.length === 1 && isRun(only) ? [{ ...only, owner: only.owner ?? element }] : items;
}

/** The lines of a text whose line breaks are drawn, as in a `<pre>`. */
export function splitLines(text: string): Item[] {
  return text
    .split("\n")
    .flatMap((line) => [LINE_BREAK, { text: line }])
    .slice(1);
}

/** Only the controls, as when a label's text is already its control's name. */
export function withoutText(items: readonly Item[]): PageNode[] {
  return items
    .filter(isNode)
    .filter(({ role }) => role !== "text")
    .flatMap((node) => (node.role === "generic" ? withoutText(node.children ?? []) : [node]));
}
