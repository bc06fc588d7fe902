import type { PageNode, PageTree, Reach } from "../src/adapters/browser/page-api.ts";
import { isControl, isField } from "../src/scene/roles.ts";
import { focusedElement, forgetChanges, listensForPresses, observe, shadowOf } from "./hooks.ts";
import { iconOf } from "./icons.ts";
import { forgetElements, idOf, markControl } from "./ids.ts";
import { foreground, isModal } from "./modal.ts";
import { couldBeAName, nameAndChildren } from "./names.ts";
import {
  attributesOf,
  givenName,
  isEditor,
  lastResortName,
  roleOf,
  secrecyOf,
  statesOf,
  testIdOf,
  tidy,
  valueOf,
} from "./semantics.ts";
import { inlined, type Item, isNode, nodesOf, withoutText } from "./text.ts";
import { couldBeBackground, generatedText, isDecoration, isFadedOut, isFoldedAway } from "./visibility.ts";

const DEEPEST = 400;

const DOCUMENT = Math.random().toString(36).slice(2, 10);

const UNDRAWN = /^(?:script|style|template|noscript|head|defs|desc|symbol|datalist)$/;
const CHILDLESS = /^(?:input|textarea|select|iframe|frame|img|video|audio|progress)$/;
const SHOWN_WHEN_EMPTY =
  /^(?:cell|gridcell|columnheader|rowheader|list|table|grid|iframe|canvas|video|audio|status|alert|progressbar)$/;

/** The page as a person would meet it. While a modal is open, that is the modal alone, unless the whole is asked for. */
export function treeOf(reach: Reach): PageTree {
  forgetElements();
  forgetChanges();
  let walk = new Walk(reach);
  let nodes = walk.from([document.documentElement]);
  const front = foreground([...walk.modals, ...(walk.isPartial ? document.querySelectorAll("dialog:modal") : [])]);
  if (front.length > 0) {
    // Pages make what is behind a modal inert, or hide it from screen readers.
    walk = new Walk(reach, { entersInert: reach.isWhole });
    nodes = walk.from(reach.isWhole ? [document.documentElement] : front);
    if (!reach.isWhole && nodes[0]) nodes[0].states = [...(nodes[0].states ?? []), "modal"];
  }
  mark(nodes, walk.partialIds);
  return {
    document: DOCUMENT,
    title: document.title.slice(0, 1000),
    nodes,
    count: walk.count,
    isPartial: walk.isPartial,
  };
}

function mark(nodes: readonly PageNode[], partialIds: ReadonlySet<string>): void {
  for (const node of nodes) {
    if (isControl(node)) markControl(node.id);
    if (partialIds.has(node.id)) node.isPartial = true;
    mark(node.children ?? [], partialIds);
  }
}

class Walk {
  readonly modals: Element[] = [];
  /** The elements inside which something was cut. */
  readonly partialIds = new Set<string>();
  count = 0;
  readonly #reach: Reach;
  readonly #entersInert: boolean;
  readonly #focused = focusedElement();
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

  from(roots: readonly Element[]): PageNode[] {
    return roots.flatMap((root) => nodesOf(this.#visit(root, undefined, 0), root));
  }

  #findLabels(root: ParentNode): void {
    for (const label of root.querySelectorAll("label")) if (label.control) this.#labels.set(label.control, label);
  }

  #visit(element: Element, around: CSSStyleDeclaration | undefined, depth: number): Item[] {
    const cutsBefore = this.#cuts;
    const items = this.#itemsOf(element, around, depth);
    if (this.#cuts > cutsBefore) this.partialIds.add(idOf(element));
    return items;
  }

  #itemsOf(element: Element, around: CSSStyleDeclaration | undefined, depth: number): Item[] {
    if (UNDRAWN.test(element.localName)) return [];
    const isSetAside = element.hasAttribute("inert") || isDecoration(element);
    if (isSetAside && !(this.#entersInert && couldBeBackground(element))) return [];
    if (++this.count > this.#reach.maxNodes || depth > DEEPEST) return this.#cut([]);
    if (element.localName === "br") return [null];
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === "none" || isFoldedAway(element, style)) return [];
    const isShown = style.visibility === "visible";

    // A box or a file field that is hidden is operated through its label.
    const control = element instanceof HTMLLabelElement ? element.control : null;
    const isStandIn =
      control !== null &&
      control.matches("[type=checkbox], [type=radio], [type=file]") &&
      !control.checkVisibility({ visibilityProperty: true });
    let items = this.#contentOf(element, style, isShown, depth);
    if (isShown && isStandIn)
      return [this.#node(control, roleOf(control) ?? "button", [], element), ...items.filter(isNode).filter(isControl)];
    if (control && !control.hasAttribute("aria-label") && control.checkVisibility()) items = withoutText(items);
    if (isFadedOut(element, style)) items = withoutText(items);
    if (items.length === 0 && isShown && !element.hasChildNodes() && element.hasAttribute("class"))
      items = generatedText(element);

    const role = isShown ? (roleOf(element) ?? (isModal(element) ? "dialog" : undefined)) : undefined;
    if (isShown && isModal(element)) this.modals.push(element);
    const isPointed = isShown && style.cursor === "pointer" && around?.cursor !== "pointer" && !control;
    const isPressable = isPointed || (isShown && takesPresses(element));
    const isInline = display === "inline" || display === "contents";
    const hasId = element.id !== "" || testIdOf(element) !== undefined;
    const text = role === undefined && !isPressable && isInline && inlined(items, element, hasId);
    if (text) return text;

    const children = nodesOf(items, element);
    const isSimple = isPressable && couldBeAName(children);
    if (role === undefined && !(isSimple && (children.length > 0 || isPointed || element.clientWidth > 0)))
      return children.length > 0 ? [containerOf(element, children, isPointed)] : isInline ? [] : [null];

    const node = this.#node(element, role ?? "clickable", children);
    if (!isControl(node) && (isPointed || (isSimple && /^(?:row|listitem|cell|img|heading)$/.test(node.role))))
      node.states = [...(node.states ?? []), "clickable"];
    return node.name || node.children || isControl(node) || SHOWN_WHEN_EMPTY.test(node.role) ? [node] : [];
  }

  #contentOf(element: Element, style: CSSStyleDeclaration, isShown: boolean, depth: number): Item[] {
    if (CHILDLESS.test(element.localName) || isEditor(element)) return [];
    const shadow = shadowOf(element);
    if (shadow) {
      observe(shadow);
      this.#findLabels(shadow);
    }
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    const isClosed = element instanceof HTMLDetailsElement && !element.open;
    const items: Item[] = [];
    for (const child of isClosed
      ? element.querySelectorAll(":scope > summary")
      : assigned.length > 0
        ? assigned
        : (shadow ?? element).childNodes) {
      if (this.count > this.#reach.maxNodes || this.#characters > this.#reach.maxCharacters) return this.#cut(items);
      if (child instanceof Element) for (const item of this.#visit(child, style, depth + 1)) items.push(item);
      if (!(child instanceof Text) || !isShown) continue;
      const text = this.#counted(child.substringData(0, this.#reach.maxTextLength + 1));
      if (!text.includes("\n") || !/pre|break-spaces/.test(style.whiteSpace)) items.push({ text });
      else
        for (const [index, line] of text.split("\n").entries())
          items.push(...(index > 0 ? [null] : []), { text: line });
    }
    return items;
  }

  #node(element: Element, role: string, content: PageNode[], drawn = element): PageNode {
    const node: PageNode = { id: idOf(drawn), role, attributes: attributesOf(element) };
    const label = this.#labels.get(element);
    let [name, children] = nameAndChildren(role, givenName(element, label !== undefined), content);
    if (isControl(node) || role === "iframe") name ||= lastResortName(element);
    if (element instanceof HTMLSelectElement) {
      const options = [...element.options]
        .filter(({ disabled, hidden }) => !disabled && !hidden)
        .map((option) => tidy(option.label));
      children = [{ id: `${node.id}t0`, role: "options", name: this.#counted(options.join(" | ")) }];
    }

    const value = valueOf(element);
    const states = statesOf(element, isControl(node));
    if (element === this.#focused) states.push("focused");
    const isWordless = !name && isControl(node) && !isField(node) && role !== "checkbox";
    const icon = isWordless && iconOf(element);
    if (icon && node.attributes) node.attributes.icon = icon;
    const hint = isWordless && (testIdOf(element) ?? (icon || element.id || element.classList[0]));
    if (hint) states.push(`hint=${hint.slice(0, 24)}`);
    if (label && node.attributes) node.attributes.label = tidy(label.textContent ?? "").slice(0, 200);
    if (name) node.name = this.#shortened(name);
    if (value !== undefined) node.value = this.#counted(value);
    if (states.length > 0) node.states = states;
    if (children.length > 0) node.children = children;
    const secrecy = secrecyOf(element);
    return secrecy ? { ...node, secrecy } : node;
  }

  #counted(text: string): string {
    const kept = this.#shortened(text);
    this.#characters += kept.length;
    return kept;
  }

  #shortened(text: string): string {
    const { maxTextLength } = this.#reach;
    return text.length > maxTextLength ? this.#cut(text.slice(0, maxTextLength)) : text;
  }

  #cut<Rest>(rest: Rest): Rest {
    this.#cuts++;
    return rest;
  }
}

function takesPresses(element: Element): boolean {
  const isListening = listensForPresses(element) || element.getAttribute("draggable") === "true";
  return isListening && !/^(?:html|body)$/.test(element.localName);
}

/** An element with no role. With a single child it gives way to that, and lends its id to its own text. */
function containerOf(element: Element, children: PageNode[], isPointed: boolean): PageNode {
  const [id, [only]] = [idOf(element), children];
  if (!only || children.length > 1 || isPointed)
    return {
      id,
      role: "generic",
      attributes: attributesOf(element),
      children,
      ...(isPointed && { states: ["clickable"] }),
    };
  return only.id === `${id}t0` ? { ...only, id, attributes: attributesOf(element) } : only;
}
