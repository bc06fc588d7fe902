import type { PageNode } from "../src/adapters/browser/page-api.ts";
import { idOf } from "./ids.ts";
import { attributesOf, tidy } from "./semantics.ts";

/** Text that may still be joined with the text beside it. `null` ends a line. */
type Run = { readonly text: string; readonly owner?: Element; readonly isMarked?: boolean } | null;

/** A piece of an element's content. */
export type Item = PageNode | Run;

/** Tells a finished node from text. */
export const isNode = (item: Item): item is PageNode => item !== null && "role" in item;

/** Joins the runs of text among an element's items. */
export function nodesOf(items: readonly Item[], element: Element): PageNode[] {
  const nodes: PageNode[] = [];
  let runs: NonNullable<Run>[] = [];
  let number = 0;
  for (const item of withBreaks(items)) {
    if (item && !isNode(item)) {
      runs.push(item);
      continue;
    }
    const name = tidy(runs.map(({ text }) => text).join(""));
    const [first, second] = name ? runs.filter(({ text }) => text.trim()) : [];
    const owner = second ? undefined : first?.owner;
    if (name)
      nodes.push({
        role: "text",
        name,
        ...(owner ? { id: idOf(owner), attributes: attributesOf(owner) } : { id: `${idOf(element)}t${number++}` }),
      });
    if (item) nodes.push(item);
    runs = [];
  }
  return nodes;
}

/** The content of an inline element with no role. Text with an id of its own stays apart, as a value that someone may want to read. */
export function inlined(items: Item[], element: Element, hasId: boolean): Item[] | undefined {
  const runs = items.flatMap((item) => (item && !isNode(item) ? item : []));
  if (hasId)
    return runs.length < items.length
      ? undefined
      : [{ text: runs.map(({ text }) => text).join(""), owner: element, isMarked: true }];
  return items.length === 1 && runs[0] ? [{ ...runs[0], owner: runs[0].owner ?? element }] : items;
}

/** Items with a break at the end, and on both sides of marked text, unless that would split a word. */
function withBreaks(items: readonly Item[]): Item[] {
  const runs = items.map((item) => (item && !isNode(item) ? item : undefined));
  return items.flatMap((item, index) => {
    const [run, next] = [runs[index], runs[index + 1]];
    const isInWord = /\p{L}$/u.test(run?.text.slice(-2) ?? "") && /^\p{Ll}/u.test(next?.text ?? "");
    return index === items.length - 1 || ((run?.isMarked || next?.isMarked) && !isInWord) ? [item, null] : [item];
  });
}

/** Only the controls, as when a label's text is already its control's name. */
export function withoutText(items: readonly Item[]): PageNode[] {
  return items
    .filter(isNode)
    .flatMap((node) =>
      node.role === "text" ? [] : node.role === "generic" ? withoutText(node.children ?? []) : [node],
    );
}
