import { getIdentity } from "./identity.ts";
import { isRepeatedControl } from "./lookalikes.ts";
import { quote } from "./quote.ts";
import { isCell, isControl, isPlain, isRow, matchRoles } from "./roles.ts";
import { countNodes, memoizePerScene, type Scene, type SceneNode } from "./scene.ts";

/** About a paragraph. The rest of a longer text is left to `surface_read`. */
const MAX_TEXT_LENGTH = 1000;

/** A row with more than this is easier to read as several lines. */
const MAX_FOLDED_LENGTH = 400;
const MAX_FOLDED_NODES = 200;

const isAnnotation = matchRoles("mark header options");

/** One line of a snapshot, without its ref. */
export interface Line {
  readonly node: SceneNode;
  readonly parent: Line | undefined;
  readonly depth: number;
  /** The node's name, with any text that is folded in. */
  readonly name: string;
  /** Such as `checkbox "Milk" checked`. */
  readonly text: string;
  readonly hasRef: boolean;
  /** The texts that this line shows in place of lines of their own. */
  readonly folded: readonly SceneNode[];
}

/** A scene as lines. Bare containers get none, unless they are what tells lookalikes apart. */
export const getOutline = memoizePerScene((scene): readonly Line[] => {
  const lines: Line[] = [];
  const repeatedControls = scene.nodes.filter((node) => isRepeatedControl(node, scene));
  const cards = new Set(repeatedControls.map((node) => getIdentity(node, scene).group));

  const visit = (node: SceneNode, parent: Line | undefined, foldedAbove: ReadonlySet<SceneNode>): void => {
    if (foldedAbove.has(node)) return;
    const isPlainContainer = node.role === "generic" && !cards.has(node);
    const isCellOfFoldedRow = isCell(node) && foldedAbove.size > 0;
    if (isBare(node) && (isPlainContainer || isCellOfFoldedRow || wrapsOneControl(node))) {
      for (const child of node.children) visit(child, parent, foldedAbove);
      return;
    }
    const { name, folded } = fold(node, scene);
    const line = createLine(node, parent, name, folded);
    lines.push(line);
    const foldedHere = new Set(folded);
    for (const child of node.children) visit(child, line, foldedHere);
  };
  for (const root of scene.roots) visit(root, undefined, new Set());
  return lines;
});

function isBare({ name, value, states }: SceneNode): boolean {
  return !name && value === undefined && states.length === 0;
}

/** As a menu's `<li><a>Home</a></li>` does. */
function wrapsOneControl({ role, children }: SceneNode): boolean {
  return role === "listitem" && children.length === 1 && children.some(isControl);
}

/** The line for a node. */
export function createLine(
  node: SceneNode,
  parent: Line | undefined,
  name = node.name,
  folded: readonly SceneNode[] = [],
): Line {
  const { role, value, states } = node;
  const leftOut = Math.max(name.length, value?.length ?? 0) - MAX_TEXT_LENGTH;
  let text = role === "generic" ? "group" : role;
  if (name || role === "text") text += ` ${quote(name, MAX_TEXT_LENGTH)}`;
  if (value) text += `: ${quote(value, MAX_TEXT_LENGTH)}`;
  for (const state of states) if (state !== "focused") text += ` ${state}`;
  if (leftOut > 0) text += ` (about ${leftOut} more characters: surface_read)`;

  const isOnlyText = isPlain(node) || isCell(node) || isAnnotation(node);
  const hasRef = leftOut > 0 || !isOnlyText;
  return { node, parent, depth: parent ? parent.depth + 1 : 0, name, text, hasRef, folded };
}

/**
 * Makes the text inside a node its name, to save lines. This becomes `row "Ann | Admin"`, with only the button below it:
 *
 *     <tr><td>Ann</td> <td>Admin</td> <td><button>Edit</button></td></tr>
 */
function fold(node: SceneNode, scene: Scene): Pick<Line, "name" | "folded"> {
  const unfolded = { name: node.name, folded: [] };
  if (node.children.length === 0 || countNodes(node) > MAX_FOLDED_NODES) return unfolded;
  const inside = scene.within(node).slice(1);
  if (!canFold(node, inside)) return unfolded;

  const folded = inside.filter(isFoldableText);
  const texts = node.role === "row" ? node.children.map((cell) => readCell(cell, scene)) : listNames(folded);
  const name = [...listNames([node]), ...texts].join(" | ").replace(/( \| )+$/, "");
  return name.length > MAX_FOLDED_LENGTH ? unfolded : { name, folded };
}

/** A row or a card folds unless it holds rows. Anything else folds only if it has no name and holds nothing but text. */
function canFold(node: SceneNode, inside: readonly SceneNode[]): boolean {
  if (isRow(node) || node.role === "generic") return !inside.some(isRow);
  return !node.name && inside.every((each) => isFoldableText(each) || each.role === "generic");
}

function isFoldableText(node: SceneNode): boolean {
  return (isPlain(node) || (isCell(node) && node.children.length === 0)) && node.states.length === 0;
}

/** A cell's text, or else its links', since a link is often what names the row. */
function readCell(cell: SceneNode, scene: Scene): string {
  const nodes = scene.within(cell);
  const text = listNames(nodes.filter(isFoldableText)).join(" ");
  return text || listNames(nodes.filter(({ role }) => role === "link")).join(" ");
}

function listNames(nodes: readonly SceneNode[]): string[] {
  return nodes.map(({ name }) => name).filter(Boolean);
}
