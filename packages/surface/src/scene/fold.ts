// Makes the text inside a node its name, to save lines.
import { isCell, isPlain, isRow } from "./roles.ts";
import { countNodes, type Scene, type SceneNode } from "./scene.ts";
import { findSectionAround, findSections } from "./sections.ts";

/** A row with more than this is easier to read as several lines. */
const MAX_FOLDED_LENGTH = 400;
const MAX_FOLDED_NODES = 200;

/** An icon or a dot beside a text, such as `icon=check`. */
const PICTURE_STATE = /^(?:icon|color)=/;

/** A day of a month. */
const DAY = /^\d{1,2}$/;
const DAYS_IN_A_WEEK = 7;

/** A line's name, and the nodes that it shows in place of lines of their own. */
interface Folding {
  readonly name: string;
  readonly folded: readonly SceneNode[];
}

const leaveUnfolded = ({ name }: SceneNode): Folding => ({ name, folded: [] });

/**
 * Folds a node that has a role. This becomes `row "Ann | Admin"`, with only the button below it:
 *
 *     <tr><td>Ann</td> <td>Admin</td> <td><button>Edit</button></td></tr>
 */
export function fold(node: SceneNode, scene: Scene): Folding {
  if (node.children.length === 0 || countNodes(node) > MAX_FOLDED_NODES) return leaveUnfolded(node);
  const inside = scene.within(node).slice(1);
  // A grid's header holds its title in something to press, and a change to the header must still say which it is.
  if (node.role === "columnheader" && !node.name)
    return joinTexts(node, listNames(inside), inside.filter(isFoldableText));
  if (!canFold(node, inside, scene)) return leaveUnfolded(node);
  const folded = inside.filter(isFoldableText);
  const texts = node.role === "row" ? node.children.map((cell) => readCell(cell, scene)) : listNames(folded);
  return joinTexts(node, texts, folded);
}

/** A row folds unless it holds rows or sections. Anything else folds only if it has no name and holds nothing but text. */
function canFold(node: SceneNode, inside: readonly SceneNode[], scene: Scene): boolean {
  if (node.role === "row") return !inside.some(isRow);
  if (isRow(node)) return !inside.some((each) => isRow(each) || findSections(scene).has(each));
  return (
    !node.name && inside.every((each) => isFoldableText(each) || (each.role === "generic" && each.states.length === 0))
  );
}

/**
 * Folds a bare container. A section takes its title. A card takes its text if that is all in one place, since texts
 * that stand between controls may be their labels:
 *
 *     <div>Assignee <button>Edit</button> Labels <button>Edit</button></div>
 */
export function foldGroup(group: SceneNode, scene: Scene, isGroup: (node: SceneNode) => boolean): Folding {
  const title = findSections(scene).get(group)?.filter(isFoldableText);
  if (title) return joinTexts(group, listNames(title), title);
  if (countNodes(group) > MAX_FOLDED_NODES) return leaveUnfolded(group);

  const listParts = (node: SceneNode): SceneNode[] =>
    node.role === "generic" && !isGroup(node) ? node.children.flatMap(listParts) : [node];
  const section = findSectionAround(group, scene);
  const outerTitle = (section && findSections(scene).get(section)) ?? [];
  const parts = group.children.flatMap(listParts).filter((part) => !outerTitle.includes(part));
  const folded = parts.filter(isFoldableText);
  const span = parts.findLastIndex(isFoldableText) - parts.findIndex(isFoldableText) + 1;
  const holdsGroups = parts.some((part) => part.role === "generic" && part.index < (folded[0]?.index ?? 0));
  return span === folded.length && !holdsGroups ? joinTexts(group, listNames(folded), folded) : leaveUnfolded(group);
}

function joinTexts(node: SceneNode, texts: readonly string[], folded: readonly SceneNode[]): Folding {
  const name = (node.name ? [node.name, ...texts] : texts).join(" | ").replace(/( \| )+$/, "");
  return name.length > MAX_FOLDED_LENGTH ? leaveUnfolded(node) : { name, folded };
}

function isFoldableText(node: SceneNode): boolean {
  const isText = isPlain(node) || (isCell(node) && node.children.length === 0 && !isOperableCell(node));
  return isText && node.states.every(isPassive);
}

/** Whether a state is no reason for a line of its own. */
function isPassive(state: string): boolean {
  return state === "focused" || PICTURE_STATE.test(state);
}

/** Whether a cell is there to be pressed: it has a state such as `clickable` or `sortable`, or is a day in a grid. */
export function isOperableCell(node: SceneNode): boolean {
  if (!isCell(node)) return false;
  if (!node.states.every(isPassive)) return true;
  const week = node.role === "gridcell" ? (node.parent?.children ?? []) : [];
  return week.length === DAYS_IN_A_WEEK && node.name !== "" && week.every(({ name }) => name === "" || DAY.test(name));
}

/** A cell's text, or else its links', since a link is often what names the row. An icon alone keeps its column: `(icon=check)`. */
function readCell(cell: SceneNode, scene: Scene): string {
  const nodes = scene.within(cell);
  const text = listNames(nodes.filter((node) => node === cell || isFoldableText(node))).join(" ");
  const pictures = listPictures(cell);
  if (!text && pictures.length > 0) return `(${pictures.join(" ")})`;
  return text || listNames(nodes.filter(({ role }) => role === "link")).join(" ");
}

/** The states that stand for a node's icons and dots. */
export function listPictures({ states }: SceneNode): string[] {
  return states.filter((state) => PICTURE_STATE.test(state));
}

function listNames(nodes: readonly SceneNode[]): string[] {
  return nodes.map(({ name }) => name).filter(Boolean);
}
