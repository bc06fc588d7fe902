// Turns elements into nodes. This runs for every element of a page, so cheap tests come first, and layout is read last.
import type { PageNode, Reach } from "../src/adapters/browser/page-api.ts";
import { isControl, isField } from "../src/scene/roles.ts";
import { getFocusedElement, getShadowRoot } from "./dom.ts";
import { listensForPresses } from "./hooks.ts";
import { findIcon } from "./icons.ts";
import { getId } from "./ids.ts";
import { isModal } from "./modal.ts";
import { observe } from "./mutations.ts";
import { couldBeAName, takeName } from "./names.ts";
import {
  getElementRole,
  getGivenName,
  getLastResortName,
  getSecrecy,
  getTestId,
  isEditor,
  readAttributes,
  readStates,
  readValue,
  tidy,
} from "./semantics.ts";
import { type Item, isNode, LINE_BREAK, splitLines, toInline, toNodes, withoutText } from "./text.ts";
import { couldBeBackground, isDecoration, isFadedOut, isFoldedAway, readGeneratedText } from "./visibility.ts";

/** Far deeper than real pages nest, and well within the stack. */
const MAX_DEPTH = 400;

/** With `hint=` before it, a hint must fit the 30 characters that a scene allows a state. */
const MAX_HINT_LENGTH = 24;

const MAX_LABEL_LENGTH = 200;

const UNDRAWN_TAGS = /^(?:script|style|template|noscript|head|defs|desc|symbol|datalist)$/;
const CHILDLESS_TAGS = /^(?:input|textarea|select|iframe|frame|img|video|audio|progress)$/;

/** An empty cell keeps the columns in line, and an empty list or status may be what a check asks about. */
const SHOWN_WHEN_EMPTY =
  /^(?:cell|gridcell|columnheader|rowheader|list|table|grid|iframe|canvas|video|audio|status|alert|progressbar)$/;

/** Roles that are often given a handler, as in `<tr onclick="open()">`. They keep their role, and gain the state `clickable`. */
const MAY_BE_CLICKABLE = /^(?:row|listitem|cell|img|heading)$/;

/** One pass over a document, within the limits of a reach. */
export class Walk {
  readonly modals: Element[] = [];
  /** The elements inside which something was cut. */
  readonly partialIds = new Set<string>();
  /** How many elements have been visited. */
  count = 0;
  readonly #reach: Reach;
  readonly #entersInert: boolean;
  readonly #focused = getFocusedElement();
  readonly #labels = new Map<Element, HTMLLabelElement>();
  #characters = 0;
  #cuts = 0;

  constructor(reach: Reach, { entersInert = false } = {}) {
    this.#reach = reach;
    this.#entersInert = entersInert;
    this.#findLabels(document);
  }

  get isPartial(): boolean {
    return this.#cuts > 0;
  }

  read(roots: readonly Element[]): PageNode[] {
    return roots.flatMap((root) => toNodes(this.#visit(root, undefined, 0), root));
  }

  #findLabels(root: ParentNode): void {
    for (const label of root.querySelectorAll("label")) if (label.control) this.#labels.set(label.control, label);
  }

  #visit(element: Element, parentStyle: CSSStyleDeclaration | undefined, depth: number): Item[] {
    const cutsBefore = this.#cuts;
    const items = this.#readElement(element, parentStyle, depth);
    if (this.#cuts > cutsBefore) this.partialIds.add(getId(element));
    return items;
  }

  #readElement(element: Element, parentStyle: CSSStyleDeclaration | undefined, depth: number): Item[] {
    if (UNDRAWN_TAGS.test(element.localName) || this.#isSetAside(element)) return [];
    this.count++;
    if (this.count > this.#reach.maxNodes || depth > MAX_DEPTH) {
      this.#cuts++;
      return [];
    }
    if (element.localName === "br") return [LINE_BREAK];
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === "none" || isFoldedAway(element, style)) return [];
    // What is inside an element with `visibility: hidden` may be visible again.
    const isShown = style.visibility === "visible";

    let items = this.#readContent(element, style, isShown, depth);
    const control = element instanceof HTMLLabelElement ? element.control : null;
    if (isShown && control && isOperatedByLabel(control)) {
      const standIn = this.#createNode(control, getElementRole(control) ?? "button", [], element);
      return [standIn, ...items.filter(isNode).filter(isControl)];
    }
    if ((control && isNamedByLabel(control)) || isFadedOut(element, style)) items = withoutText(items);
    if (items.length === 0 && isShown && !element.hasChildNodes() && element.hasAttribute("class"))
      items = readGeneratedText(element);

    const isShownModal = isShown && isModal(element);
    if (isShownModal) this.modals.push(element);
    let role = isShown ? getElementRole(element) : undefined;
    if (isShownModal) role ??= "dialog";
    // The cursor is inherited, so only the outermost element that has it is the thing to press.
    const hasPointer = isShown && style.cursor === "pointer" && parentStyle?.cursor !== "pointer" && !control;
    const isPressable = hasPointer || (isShown && takesPresses(element));
    const isInline = display === "inline" || display === "contents";
    if (role === undefined && !isPressable && isInline) {
      const inline = toInline(items, element, element.id !== "" || getTestId(element) !== undefined);
      if (inline) return inline;
    }

    const children = toNodes(items, element);
    const isOneTarget = isPressable && couldBeAName(children);
    if (role !== undefined) {
      const node = this.#createNode(element, role, children);
      if (!isControl(node) && (hasPointer || (isOneTarget && MAY_BE_CLICKABLE.test(role)))) addState(node, "clickable");
      return node.name || node.children || isControl(node) || SHOWN_WHEN_EMPTY.test(role) ? [node] : [];
    }
    // Such as `<div onclick="save()">Save</div>`, or an empty box that is drawn as an icon.
    if (isOneTarget && (children.length > 0 || hasPointer || element.clientWidth > 0))
      return [this.#createNode(element, "clickable", children)];
    if (children.length > 0) return [createContainer(element, children, hasPointer)];
    return isInline ? [] : [LINE_BREAK];
  }

  #isSetAside(element: Element): boolean {
    if (!element.hasAttribute("inert") && !isDecoration(element)) return false;
    return !(this.#entersInert && couldBeBackground(element));
  }

  #readContent(element: Element, style: CSSStyleDeclaration, isShown: boolean, depth: number): Item[] {
    if (CHILDLESS_TAGS.test(element.localName) || isEditor(element)) return [];
    const shadow = getShadowRoot(element);
    if (shadow) {
      observe(shadow);
      this.#findLabels(shadow);
    }
    const items: Item[] = [];
    for (const child of listDrawnChildren(element, shadow)) {
      if (this.count > this.#reach.maxNodes || this.#characters > this.#reach.maxCharacters) {
        this.#cuts++;
        break;
      }
      if (child instanceof Element) for (const item of this.#visit(child, style, depth + 1)) items.push(item);
      else if (child instanceof Text && isShown) for (const item of this.#readText(child, style)) items.push(item);
    }
    return items;
  }

  #readText(node: Text, style: CSSStyleDeclaration): Item[] {
    // One character past the limit shows that there is more.
    const text = this.#takeText(node.substringData(0, this.#reach.maxTextLength + 1));
    const drawsLineBreaks = text.includes("\n") && /pre|break-spaces/.test(style.whiteSpace);
    return drawsLineBreaks ? splitLines(text) : [{ text }];
  }

  /** The node for an element. `drawn` is what a press goes to, where that is the element's label. */
  #createNode(element: Element, role: string, content: PageNode[], drawn = element): PageNode {
    const attributes = readAttributes(element);
    const node: PageNode = { id: getId(drawn), role, attributes };
    const label = this.#labels.get(element);
    let { name, children } = takeName(role, getGivenName(element, label !== undefined), content);
    if (isControl(node) || role === "iframe") name ||= getLastResortName(element);
    if (element instanceof HTMLSelectElement)
      children = [{ id: `${node.id}t0`, role: "options", name: this.#takeText(joinOptions(element)) }];

    const value = readValue(element);
    const states = readStates(element, isControl(node));
    if (element === this.#focused) states.push("focused");
    const isWordless = !name && isControl(node) && !isField(node) && role !== "checkbox";
    if (isWordless) {
      const icon = findIcon(element);
      if (icon) attributes.icon = icon;
      const hint = getTestId(element) ?? (icon || element.id || element.classList[0]);
      if (hint) states.push(`hint=${hint.slice(0, MAX_HINT_LENGTH)}`);
    }
    if (label) attributes.label = tidy(label.textContent ?? "").slice(0, MAX_LABEL_LENGTH);
    if (name) node.name = this.#shorten(name);
    if (value !== undefined) node.value = this.#takeText(value);
    if (states.length > 0) node.states = states;
    if (children.length > 0) node.children = children;
    const secrecy = getSecrecy(element);
    if (secrecy) node.secrecy = secrecy;
    return node;
  }

  /** Shortens a text, and counts it toward the tree's limit. */
  #takeText(text: string): string {
    const kept = this.#shorten(text);
    this.#characters += kept.length;
    return kept;
  }

  #shorten(text: string): string {
    const { maxTextLength } = this.#reach;
    if (text.length <= maxTextLength) return text;
    this.#cuts++;
    return text.slice(0, maxTextLength);
  }
}

export function addState(node: PageNode, state: string): void {
  node.states = [...(node.states ?? []), state];
}

/** A closed `<details>` draws only its summary, a slot what is assigned to it, and a host its shadow tree. */
function listDrawnChildren(element: Element, shadow: ShadowRoot | undefined): Iterable<Node> {
  if (element instanceof HTMLDetailsElement && !element.open) return element.querySelectorAll(":scope > summary");
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : (shadow ?? element).childNodes;
}

/**
 * A box or a file field that is hidden is operated through its label, which then stands in for it:
 *
 *     <label><input type="file" hidden> Upload</label>
 */
function isOperatedByLabel(control: HTMLElement): boolean {
  return (
    control.matches("[type=checkbox], [type=radio], [type=file]") &&
    !control.checkVisibility({ visibilityProperty: true })
  );
}

/** Whether a label's text will be shown as its control's name, so that it needs no node of its own. */
function isNamedByLabel(control: HTMLElement): boolean {
  return !control.hasAttribute("aria-label") && control.checkVisibility();
}

/** The page as a whole often listens for presses on behalf of its content. */
function takesPresses(element: Element): boolean {
  const isListening = listensForPresses(element) || element.getAttribute("draggable") === "true";
  return isListening && !/^(?:html|body)$/.test(element.localName);
}

function joinOptions(select: HTMLSelectElement): string {
  return [...select.options]
    .filter(({ disabled, hidden }) => !disabled && !hidden)
    .map(({ label }) => tidy(label))
    .join(" | ");
}

/** An element with no role. With a single child it gives way to that: `<p id="note">Hi</p>` is a text with that id. */
function createContainer(element: Element, children: PageNode[], hasPointer: boolean): PageNode {
  const id = getId(element);
  const [only] = children;
  if (only && children.length === 1 && !hasPointer) {
    const isOwnText = only.id === `${id}t0`;
    return isOwnText ? { ...only, id, attributes: readAttributes(element) } : only;
  }
  const node: PageNode = { id, role: "generic", attributes: readAttributes(element), children };
  if (hasPointer) addState(node, "clickable");
  return node;
}
