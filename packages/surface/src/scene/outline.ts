import { fold, foldGroup, isOperableCell, listPictures } from "./fold.ts";
import { getIdentity } from "./identity.ts";
import { isRepeatedControl } from "./lookalikes.ts";
import { quote } from "./quote.ts";
import { isCell, isControl, isField, isPlain, matchRoles } from "./roles.ts";
import { memoizePerScene, type SceneNode } from "./scene.ts";
import { findSections } from "./sections.ts";

/** About a paragraph. The rest of a longer text is left to `surface_read`. */
const MAX_TEXT_LENGTH = 1000;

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

/** A scene as lines. Bare containers get none, unless they are sections or are what tells lookalikes apart. */
export const getOutline = memoizePerScene((scene): readonly Line[] => {
  const lines: Line[] = [];
  const repeatedControls = scene.nodes.filter((node) => isRepeatedControl(node, scene));
  const cards = new Set(repeatedControls.map((node) => getIdentity(node, scene).group));
  const sections = findSections(scene);
  const isGroup = (node: SceneNode) => cards.has(node) || sections.has(node) || hasShownState(node);

  const visit = (node: SceneNode, parent: Line | undefined, foldedAbove: ReadonlySet<SceneNode>): void => {
    if (foldedAbove.has(node)) return;
    const isPlainContainer = node.role === "generic" && !isGroup(node);
    const isCellOfFoldedRow = isCell(node) && (foldedAbove.size > 0 || Boolean(parent?.name));
    const addsNothing = isBare(node) && (isPlainContainer || isCellOfFoldedRow || wrapsOneControl(node));
    if (addsNothing || onlyWidensControl(node)) {
      for (const child of node.children) visit(child, parent, foldedAbove);
      return;
    }
    const { name, folded } = node.role === "generic" ? foldGroup(node, scene, isGroup) : fold(node, scene);
    const line = createLine(node, parent, name, folded);
    lines.push(line);
    const foldedHere = new Set(node.role === "generic" ? [...foldedAbove, ...folded] : folded);
    for (const child of node.children) visit(child, line, foldedHere);
  };
  for (const root of scene.roots) visit(root, undefined, new Set());
  return lines;
});

function isBare(node: SceneNode): boolean {
  return !node.name && node.value === undefined && !hasShownState(node);
}

function hasShownState({ states }: SceneNode): boolean {
  return states.some((state) => state !== "focused");
}

/** As `<div style="cursor: pointer"><button>Go</button></div>` does. */
function onlyWidensControl({ role, states, children }: SceneNode): boolean {
  const isOnlyClickable = role === "generic" && states.length === 1 && states.includes("clickable");
  return isOnlyClickable && children.length === 1 && children.some((child) => isControl(child) && !isField(child));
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
  const pictures = folded.filter((each) => each.name).flatMap(listPictures);
  for (const state of new Set([...states, ...pictures])) if (state !== "focused") text += ` ${state}`;
  if (leftOut > 0) text += ` (about ${leftOut} more characters: surface_read)`;

  const isOnlyText = isPlain(node) || isCell(node) || isAnnotation(node);
  const hasRef = leftOut > 0 || !isOnlyText || isOperableCell(node);
  return { node, parent, depth: parent ? parent.depth + 1 : 0, name, text, hasRef, folded };
}
