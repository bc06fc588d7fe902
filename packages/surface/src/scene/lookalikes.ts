// Lookalikes have the same role and name, as the "Delete" of each row has. The next one marks where a node's row ends.
import { isControl, isRow } from "./roles.ts";
import { contains, listAncestors, type Scene, type SceneNode } from "./scene.ts";

/** More buttons than a row's toolbar usually has. It bounds the search, since a page may have thousands of lookalikes. */
const MAX_TOOLBAR_BUTTONS = 8;

/** Each button of a toolbar may have a wrapper. */
const MAX_TOOLBAR_NODES = 2 * MAX_TOOLBAR_BUTTONS;

/** The stretch of a page that belongs to one node rather than to its lookalikes. */
export interface Territory {
  /** The nearest lookalike on each side. */
  readonly neighbours: readonly SceneNode[];
  /** The ancestors that hold no neighbour, from the nearest. */
  readonly ancestors: readonly SceneNode[];
  /** The last of those, or else the node itself. */
  readonly widest: SceneNode;
}

/** How far a node's own surroundings reach. */
export function findTerritory(node: SceneNode, scene: Scene): Territory {
  const neighbours = isContainer(node) ? [] : findNeighbours(node, scene);
  const ancestors = listAncestors(node).filter((each) => !neighbours.some((neighbour) => contains(each, neighbour)));
  return { neighbours, ancestors, widest: ancestors.at(-1) ?? node };
}

/** Whether a node, such as a list or a form, stays what it is while its content changes. */
export function isContainer(node: SceneNode): boolean {
  return node.children.length > 0 && !isRow(node) && !isControl(node) && node.role !== "generic";
}

/** Whether any other node has this one's role and name. */
export function hasLookalike(node: SceneNode, scene: Scene): boolean {
  return scene.lookalikes(node).length > 1;
}

/** The nearest lookalikes outside a node's toolbar. If there are none, the nearest in it with the same icon. */
function findNeighbours(node: SceneNode, scene: Scene): SceneNode[] {
  const lookalikes = scene.lookalikes(node);
  const position = findPosition(lookalikes, node);
  const before = lookalikes.slice(Math.max(0, position - MAX_TOOLBAR_BUTTONS), position).reverse();
  const after = lookalikes.slice(position + 1, position + 1 + MAX_TOOLBAR_BUTTONS);
  const findOnEachSide = (test: (other: SceneNode) => boolean) =>
    [before.find(test), after.find(test)].filter((other) => other !== undefined);

  const outside = findOnEachSide((other) => !shareToolbar(node, other, scene));
  return outside.length > 0 ? outside : findOnEachSide((other) => other.attributes.icon === node.attributes.icon);
}

/**
 * Whether two wordless controls stand side by side, with no text between them that could be a row's own.
 * These two are lookalikes, since neither has a name, but they are in one card:
 *
 *     <div>Lamp <button><i class="fa-pen"></i></button> <button><i class="fa-trash"></i></button></div>
 */
function shareToolbar(a: SceneNode, b: SceneNode, scene: Scene): boolean {
  if (a.name || !isControl(a)) return false;
  const from = a.index < b.index ? a.end : b.end;
  const to = Math.max(a.index, b.index);
  if (to - from > MAX_TOOLBAR_NODES || findHolder(a) !== findHolder(b)) return false;
  return !scene.nodes.slice(from, to).some((between) => couldNameRow(between, scene));
}

/** The nearest ancestor that is more than a wrapper. */
function findHolder(node: SceneNode): SceneNode | undefined {
  return listAncestors(node).find(({ children }) => children.length > 1);
}

function couldNameRow(node: SceneNode, scene: Scene): boolean {
  return node.value !== undefined || (node.name !== "" && !isRepeatedControl(node, scene));
}

/** Whether a node is a control such as each row's "Edit", whose name says nothing about its row. */
export function isRepeatedControl(node: SceneNode, scene: Scene): boolean {
  return isControl(node) && hasLookalike(node, scene);
}

/** A binary search among nodes in document order. */
function findPosition(sorted: readonly SceneNode[], node: SceneNode): number {
  let low = 0;
  let high = sorted.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle]?.index ?? 0) < node.index) low = middle + 1;
    else high = middle;
  }
  return low;
}
