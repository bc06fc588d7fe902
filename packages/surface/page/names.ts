import type { PageNode } from "../src/adapters/browser/page-api.ts";
import { isControl } from "../src/scene/roles.ts";
import { tidy } from "./semantics.ts";

/** About a tile with a picture, a title, a note and a price. Anything larger is a region that listens for its children. */
const MAX_CLICKABLE_NAME_LENGTH = 200;
const MAX_CLICKABLE_NODES = 4;

const NAMED_BY_CONTENT = /^(?:button|link|heading|checkbox|radio|switch|tab|option|menuitem\w*|clickable|term)$/;
const NAMED_BY_SOLE_TEXT = /^(?:cell|gridcell|columnheader|rowheader|definition|treeitem|tooltip)$/;

/** A node's name, and what is left of its content once the name has taken what it says. */
export function takeName(role: string, given: string, content: PageNode[]): { name: string; children: PageNode[] } {
  if (role === "treeitem" && !given && content.some(holdsTreeItems)) {
    const label = joinNames(withoutTreeItems(content));
    if (label) return takeName(role, label, content);
  }
  if (NAMED_BY_CONTENT.test(role)) {
    const controls = listControls(content, isControl({ role }));
    if (!given) return { name: joinNames(content), children: controls };
    return { name: given, children: saysMore(content, given) ? content : controls };
  }
  const [first] = content;
  if (first?.role !== "text") return { name: given, children: content };
  // Text with an id stays a node of its own, since someone may want to read it by that id.
  if (NAMED_BY_SOLE_TEXT.test(role) && !given && content.length === 1 && !first.attributes?.id)
    return { name: first.name ?? "", children: [] };
  // A fieldset's legend, or a table's caption, is not shown twice.
  const repeatsName = given !== "" && first.name === given;
  return { name: given, children: repeatsName ? content.slice(1) : content };
}

function holdsTreeItems({ role, children = [] }: PageNode): boolean {
  return role === "treeitem" || children.some(holdsTreeItems);
}

/** A folder's own label, which is the same whether it is open or closed. */
function withoutTreeItems(content: readonly PageNode[]): PageNode[] {
  return content
    .filter(({ role }) => role !== "treeitem")
    .flatMap((node) => (holdsTreeItems(node) ? withoutTreeItems(node.children ?? []) : [node]));
}

/**
 * Whether content has words that a given name lacks. The choice of the first counts, and the cross of the second does not:
 *
 *     <button aria-label="Size">Large</button>
 *     <button aria-label="Close">x</button>
 */
function saysMore(content: readonly PageNode[], given: string): boolean {
  const words = joinNames(content)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return words?.some((word) => !given.toLowerCase().includes(word) && word !== "x") ?? false;
}

/** Whether some content is little enough to be one thing to press. */
export function couldBeAName(content: readonly PageNode[]): boolean {
  return (
    !holdsTargets(content) &&
    content.length <= MAX_CLICKABLE_NODES &&
    joinNames(content).length <= MAX_CLICKABLE_NAME_LENGTH
  );
}

/** Whether some content has parts that are operated by themselves: controls, what takes presses, or a table's rows. */
function holdsTargets(nodes: readonly PageNode[]): boolean {
  const isTarget = (node: PageNode) => isControl(node) || isOperable(node) || node.role === "row";
  return nodes.some((node) => isTarget(node) || holdsTargets(node.children ?? []));
}

function isOperable({ role, states = [] }: PageNode): boolean {
  return role !== "img" && (states.includes("clickable") || states.includes("draggable"));
}

/** What opens a list of choices, and holds that list while it is open. */
function isMenu(node: PageNode): boolean {
  return node.role === "menu" && isOperable(node);
}

function joinNames(nodes: readonly PageNode[]): string {
  return tidy(
    nodes
      .filter((node) => !isMenu(node))
      .map(({ name, children }) => name ?? joinNames(children ?? []))
      .join(" "),
  );
}

/** Controls that a name would swallow. A bare clickable inside a button is only its decoration. */
function listControls(nodes: readonly PageNode[], isInControl: boolean): PageNode[] {
  return nodes.flatMap((node) => {
    const isKept = node.role === "clickable" ? !isInControl : isControl(node) || isMenu(node);
    return isKept ? [node] : listControls(node.children ?? [], isInControl);
  });
}
