// Joins the text that inline elements split: `Total: <b>$40</b>` becomes one node.
import type { PageNode } from "../src/adapters/browser/page-api.ts";
import { getId } from "./ids.ts";
import { readAttributes, tidy } from "./semantics.ts";

/** Text that may still be joined with the text beside it. */
interface Run {
  readonly text: string;
  /** The inline element that holds just this text. */
  readonly owner?: Element;
  /** Whether that element has an id or a test id. */
  readonly isMarked?: boolean;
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

  const endLine = () => {
    const name = tidy(joinRuns(runs));
    const owner = name ? findSoleOwner(runs) : undefined;
    if (owner) nodes.push({ role: "text", name, id: getId(owner), attributes: readAttributes(owner) });
    else if (name) {
      nodes.push({ role: "text", name, id: `${getId(element)}t${unownedCount}` });
      unownedCount++;
    }
    runs = [];
  };

  for (const [index, item] of items.entries()) {
    if (isRun(item)) {
      runs.push(item);
      if (standApart(item, items[index + 1])) endLine();
    } else {
      endLine();
      if (item) nodes.push(item);
    }
  }
  endLine();
  return nodes;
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
  if (hasId) return items.every(isRun) ? [{ text: joinRuns(items), owner: element, isMarked: true }] : undefined;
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
