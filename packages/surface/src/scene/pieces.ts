// Reads the texts around a node, the `subject`, that could tell it from its lookalikes.
import { isDialog, isField, isRow, matchRoles } from "./roles.ts";
import { contains, listAncestors, type Scene, type SceneNode } from "./scene.ts";

/** A group's first texts are enough to know it by, and a long article is not read to its end. */
const MAX_PIECES = 80;

/** How far into an outer row its title is looked for, past a checkbox, a picture and their wrappers. */
const MAX_NODES_TO_TITLE = 8;

const isNamedGroup = matchRoles("group region form tabpanel");

/** A text that helps to tell an element from its lookalikes. */
export interface Piece {
  /** The element that shows it. */
  readonly id: string;
  readonly text: string;
  readonly isValue: boolean;
}

/** A node's name and value. The subject's own name is left out, since all its lookalikes have it, and so is a password. */
export function readPieces(node: SceneNode, subject: SceneNode): Piece[] {
  const { id, name, value } = node;
  const pieces: Piece[] = [];
  if (name && (id !== subject.id || isRow(subject))) pieces.push({ id, text: name, isValue: false });
  if (!node.isSecret && (value !== undefined || isField(node))) pieces.push({ id, text: value ?? "", isValue: true });
  return pieces;
}

/** The text of a group. That of a row leaves out the rows inside it, so a folder is the same whether it is open or closed. */
export function readGroup(group: SceneNode, subject: SceneNode): Piece[] {
  const pieces: Piece[] = [];
  const visit = (node: SceneNode): void => {
    pieces.push(...readPieces(node, subject));
    if (isField(node)) return;
    for (const child of node.children) {
      if (pieces.length >= MAX_PIECES) return;
      const isOtherRow = isRow(group) && isRow(child) && !contains(child, subject);
      // An open menu's items are the same in every row, and are gone again once it closes.
      const isOpenMenu =
        child.role === "menu" && child.states.includes("expanded") && (child === subject || !contains(child, subject));
      if (!isOtherRow && !isOpenMenu) visit(child);
    }
  };
  visit(group);
  return pieces;
}

/** Whether a group shows any text apart from the subject's own. */
export function hasOtherText(group: SceneNode, subject: SceneNode): boolean {
  return readGroup(group, subject).some(({ id, text }) => text && id !== subject.id);
}

/**
 * The titles of the dialogs, named groups and rows around a group, from the nearest. Around Apple, they are "Fruit" and "Stock":
 *
 *     <form aria-label="Stock"><ul>
 *       <li>Fruit <ul><li>Apple <button>Edit</button></li></ul></li>
 */
export function readOuterTitles(group: SceneNode, subject: SceneNode, scene: Scene): Piece[] {
  return listAncestors(group)
    .map((outer) => findTitle(outer, group, scene))
    .filter((title) => title !== undefined)
    .flatMap((title) => readPieces(title, subject));
}

/** The name of a dialog or a named group, such as "Delete Ann?". */
export function readOwnTitle(group: SceneNode, subject: SceneNode): Piece[] {
  return isDialog(group) || isNamedGroup(group) ? readPieces(group, subject) : [];
}

function findTitle(outer: SceneNode, group: SceneNode, scene: Scene): SceneNode | undefined {
  if (isDialog(outer)) return outer.name ? outer : outer.children[0];
  if (isNamedGroup(outer)) return outer;
  if (!isRow(outer)) return undefined;
  const end = Math.min(group.index, outer.index + MAX_NODES_TO_TITLE);
  return scene.nodes.slice(outer.index, end).find(({ name }) => name);
}
