// Decides what an element becomes once its content is read: a node of its own, or a part of what is around it.
import type { PageNode } from "../src/adapters/browser/page-api.ts";
import { isControl } from "../src/scene/roles.ts";
import { joinDrawnLines } from "./editors.ts";
import { getElement } from "./ids.ts";
import { addStates } from "./marks.ts";
import { couldBeAName } from "./names.ts";
import { createContainer, type NodeFactory } from "./nodes.ts";
import { areHandles, hasArea, isSolid } from "./pressable.ts";
import { getTestId } from "./semantics.ts";
import { hasAlikeSibling } from "./series.ts";
import { type Item, isBlank, isNode, LINE_BREAK, listMarks, toInline, toMark, toNodes } from "./text.ts";

/** An empty cell keeps the columns in line, and an empty list or status may be what a check asks about. */
const SHOWN_WHEN_EMPTY =
  /^(?:cell|gridcell|columnheader|rowheader|list|table|grid|iframe|canvas|video|audio|status|alert|progressbar)$/;

/** Roles that are often given a handler, as in `<tr onclick="open()">`. They keep their role, and gain the state `clickable`. */
const MAY_BE_CLICKABLE = /^(?:row|listitem|cell|gridcell|columnheader|rowheader|img|heading)$/;

/** Such as `terms`, unlike the `x` that removes a chip. */
const WORD = /[\p{L}\p{N}]{2}/u;

/** What is known of a drawn element before its content is read. */
export interface Facts {
  readonly role: string | undefined;
  readonly isInline: boolean;
  /** The state that its own cursor stands for, such as `clickable`. */
  readonly cursorState: string | undefined;
  /** Whether it is one thing to press, if its content is little enough. */
  readonly isPressable: boolean;
  readonly isDropZone: boolean;
}

/** An element with its content. */
interface Draft {
  readonly facts: Facts;
  readonly element: Element;
  readonly children: PageNode[];
  /** The icons and dots in it, if it holds nothing else. */
  readonly marks: readonly string[];
}

/** What an element adds to its parent's content. */
export function shapeElement(element: Element, items: Item[], facts: Facts, nodes: NodeFactory): Item[] {
  const { role, isInline, isPressable } = facts;
  if (role === undefined && !isPressable && isInline && !isChip(element, items)) {
    const inline = toInline(items, element, element.id !== "" || getTestId(element) !== undefined);
    if (inline) return inline;
  }
  const children = sortRows(joinDrawnLines(toNodes(items, element)));
  const marks = children.length === 0 ? listMarks(items) : [];
  const draft = { element, children, marks, facts };
  const node = role === undefined ? shapeBareElement(draft, nodes) : shapeWithRole(draft, role, nodes);
  if (node) return [node];
  const pictures = marks.flatMap(toMark);
  return isInline || role !== undefined ? pictures : [LINE_BREAK, ...pictures];
}

/**
 * Whether an inline element ties a text to a button, and so must stay a group:
 *
 *     <span>red <button>×</button></span> <span>blue <button>×</button></span>
 */
function isChip(element: Element, items: readonly Item[]): boolean {
  const [control, another] = items.filter(isNode);
  if (!control || another || !isControl(control)) return false;
  const isLinkInText = control.role === "link" && WORD.test(control.name ?? "");
  return !isLinkInText && !isBlank(items.filter((item) => item !== control)) && hasAlikeSibling(element);
}

function shapeWithRole(
  { element, children, marks, facts }: Draft,
  role: string,
  nodes: NodeFactory,
): PageNode | undefined {
  const opensMenu = facts.isPressable && element.hasAttribute("aria-expanded");
  const isOneTarget = facts.isPressable && MAY_BE_CLICKABLE.test(role) && couldBeAName(children);
  const pressState = facts.cursorState ?? (opensMenu || isOneTarget ? "clickable" : undefined);
  const node = nodes.create(element, role, children, { marks, isPressable: pressState !== undefined });
  const states = listStates(pressState, facts);
  addStates(node, states);
  const hasContent = node.name !== undefined || node.children !== undefined;
  const isShown =
    hasContent || isControl(node) || SHOWN_WHEN_EMPTY.test(role) || (states.length > 0 && hasArea(element));
  return isShown ? node : undefined;
}

function shapeBareElement({ element, children, marks, facts }: Draft, nodes: NodeFactory): PageNode | undefined {
  const { cursorState, isPressable, isDropZone } = facts;
  const states = listStates(cursorState, facts);
  if (isPressable && areHandles(children)) return { ...nodes.create(element, "clickable", []), children };
  // Such as `<div onclick="save()">Save</div>`, or an empty box that is drawn as an icon.
  const isOneTarget = isPressable && couldBeAName(children);
  if (isOneTarget && (children.length > 0 || cursorState === "clickable" || isSolid(element))) {
    const node = nodes.create(element, "clickable", children, { marks });
    addStates(
      node,
      states.filter((state) => state !== "clickable"),
    );
    return node;
  }
  const isShown = children.length > 0 || (isDropZone && hasArea(element));
  return isShown ? createContainer(element, children, states) : undefined;
}

function listStates(pressState: string | undefined, { isDropZone }: Facts): string[] {
  const states = pressState ? [pressState] : [];
  return isDropZone ? [...states, "droppable"] : states;
}

/** A grid may sort its rows by moving them on the screen alone. It then numbers them in the order that they are seen in. */
function sortRows(nodes: PageNode[]): PageNode[] {
  const readIndex = ({ id, role }: PageNode) => (role === "row" ? Number(getElement(id)?.ariaRowIndex) : 0);
  const areNumbered = nodes.length > 1 && nodes.every((node) => readIndex(node) > 0);
  return areNumbered ? nodes.toSorted((a, b) => readIndex(a) - readIndex(b)) : nodes;
}
