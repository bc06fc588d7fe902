import type { PageNode } from "../src/adapters/browser/page-api.ts";
import { isControl } from "../src/scene/roles.ts";
import { tidy } from "./semantics.ts";

const LONGEST_CLICKABLE_NAME = 200;
const MAX_NODES_IN_A_CLICKABLE = 4;

const NAMED_BY_CONTENT = /^(?:button|link|heading|checkbox|radio|switch|tab|option|menuitem\w*|clickable|term)$/;
const NAMED_BY_SOLE_TEXT = /^(?:cell|gridcell|columnheader|rowheader|definition|treeitem|tooltip)$/;

const holdsControl = (nodes: readonly PageNode[]): boolean =>
  nodes.some((node) => isControl(node) || holdsControl(node.children ?? []));
const namesIn = (nodes: readonly PageNode[]): string =>
  tidy(nodes.map(({ name, children }) => name ?? namesIn(children ?? [])).join(" "));

/** A node's name, and what is left of its content once the name has taken what it says. */
export function nameAndChildren(role: string, given: string, content: PageNode[]): [string, PageNode[]] {
  const [first] = content;
  if (NAMED_BY_CONTENT.test(role)) {
    // A dropdown that is named by its label shows its choice as its content.
    const words = given
      ? namesIn(content)
          .toLowerCase()
          .match(/[\p{L}\p{N}]+/gu)
      : undefined;
    const saysMore = words?.some((word) => !given.toLowerCase().includes(word) && word !== "x");
    return [given || namesIn(content), saysMore ? content : controlsIn(content)];
  }
  if (first?.role !== "text") return [given, content];
  if (NAMED_BY_SOLE_TEXT.test(role) && !given && content.length === 1 && !first.attributes?.id)
    return [first.name ?? "", []];
  return [given, given && first.name === given ? content.slice(1) : content];
}

/** Whether some content is little enough to be one thing to press, and not a region that listens for its children. */
export function couldBeAName(content: readonly PageNode[]): boolean {
  return (
    !holdsControl(content) &&
    content.length <= MAX_NODES_IN_A_CLICKABLE &&
    namesIn(content).length <= LONGEST_CLICKABLE_NAME
  );
}

/** Controls that a name would swallow. A bare clickable inside a button is only its decoration. */
function controlsIn(nodes: readonly PageNode[]): PageNode[] {
  return nodes.flatMap((node) =>
    isControl(node) && node.role !== "clickable" ? [node] : controlsIn(node.children ?? []),
  );
}
