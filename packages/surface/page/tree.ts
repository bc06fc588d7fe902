import type { PageNode, PageTree } from "../src/adapters/browser/page-api.ts";
import { isControl, isField } from "../src/scene/roles.ts";
import { focusedElement, forgetChanges, listensForPresses, observe, shadowOf } from "./hooks.ts";
import { forgetElements, idOf, markControl } from "./ids.ts";
import { foreground, isModal } from "./modal.ts";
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
import { generatedText, isDecoration, isFadedOut, isFoldedAway } from "./visibility.ts";

const LONGEST_TEXT = 200_000;
const MOST_CHARACTERS = 3_000_000;
const DEEPEST = 400;
const LONGEST_CLICKABLE_NAME = 200;

const DOCUMENT = Math.random().toString(36).slice(2, 10);

const UNDRAWN = /^(?:script|style|template|noscript|head|defs|desc|symbol|datalist)$/;
const CHILDLESS = /^(?:input|textarea|select|iframe|frame|img|video|audio|progress)$/;
const NAMED_BY_CONTENT = /^(?:button|link|heading|checkbox|radio|switch|tab|option|menuitem\w*|clickable|term)$/;
const NAMED_BY_SOLE_TEXT = /^(?:cell|gridcell|columnheader|rowheader|definition|treeitem|tooltip)$/;
const SHOWN_WHEN_EMPTY =
  /^(?:cell|gridcell|columnheader|rowheader|list|table|grid|iframe|canvas|video|audio|status|alert|progressbar)$/;

/** Text that may still be joined with the text beside it. `null` ends a line. */
type Run = { readonly text: string; readonly owner?: Element; readonly isMarked?: boolean } | null;
type Item = PageNode | Run;

const isNode = (item: Item): item is PageNode => item !== null && "role" in item;
const holdsControl = (nodes: readonly PageNode[]): boolean =>
  nodes.some((node) => isControl(node) || holdsControl(node.children ?? []));
const namesIn = (nodes: readonly PageNode[]): string =>
  tidy(nodes.map(({ name, children }) => name ?? namesIn(children ?? [])).join(" "));

/** The page as a person would meet it. */
export function treeOf(mostNodes: number): PageTree {
  forgetElements();
  forgetChanges();
  const whole = new Walk(mostNodes);
  const nodes = whole.from([document.documentElement]);
  const front = foreground([...whole.modals, ...(whole.isPartial ? document.querySelectorAll("dialog:modal") : [])]);
  const walk = front.length > 0 ? new Walk(mostNodes) : whole;
  const shown = walk === whole ? nodes : walk.from(front);
  markControls(shown);
  if (walk !== whole && shown[0]) shown[0].states = [...(shown[0].states ?? []), "modal"];
  return {
    document: DOCUMENT,
    title: document.title.slice(0, 1000),
    nodes: shown,
    count: walk.count,
    isPartial: walk.isPartial,
  };
}

function markControls(nodes: readonly PageNode[]): void {
  for (const node of nodes) {
    if (isControl(node)) markControl(node.id);
    markControls(node.children ?? []);
  }
}

class Walk {
  readonly modals: Element[] = [];
  count = 0;
  isPartial = false;
  readonly #mostNodes: number;
  readonly #focused = focusedElement();
  readonly #labels = new Map<Element, HTMLLabelElement>();
  #characters = 0;

  constructor(mostNodes: number) {
    this.#mostNodes = mostNodes;
    this.#findLabels(document);
  }

  from(roots: readonly Element[]): PageNode[] {
    return roots.flatMap((root) => this.#nodesOf(this.#visit(root, undefined, 0), root));
  }

  #findLabels(root: ParentNode): void {
    for (const label of root.querySelectorAll("label")) if (label.control) this.#labels.set(label.control, label);
  }

  #visit(element: Element, around: CSSStyleDeclaration | undefined, depth: number): Item[] {
    if (UNDRAWN.test(element.localName) || element.hasAttribute("inert") || isDecoration(element)) return [];
    if (++this.count > this.#mostNodes || depth > DEEPEST) return this.#cut([]);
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
    const isPressable =
      isPointed ||
      (isShown &&
        (listensForPresses(element) || element.getAttribute("draggable") === "true") &&
        !/^(?:html|body)$/.test(element.localName));
    const isInline = display === "inline" || display === "contents";
    if (role === undefined && !isPressable && isInline && !element.id && testIdOf(element) === undefined) {
      const [only] = items;
      return items.length === 1 && only && !isNode(only) ? [{ ...only, owner: only.owner ?? element }] : items;
    }

    // Text with an id of its own is a value that someone may want to read.
    if (role === undefined && !isPressable && isInline && items.every((item) => item && !isNode(item)))
      return [{ text: items.map((item) => (item as NonNullable<Run>).text).join(""), owner: element, isMarked: true }];

    const children = this.#nodesOf(items, element);
    const isSimple =
      isPressable &&
      !holdsControl(children) &&
      children.length <= 4 &&
      namesIn(children).length <= LONGEST_CLICKABLE_NAME;
    if (role !== undefined || (isSimple && (children.length > 0 || isPointed || element.clientWidth > 0))) {
      const node = this.#node(element, role ?? "clickable", children);
      const isClickable =
        !isControl(node) && (isPointed || (isSimple && /^(?:row|listitem|cell|img|heading)$/.test(node.role)));
      if (isClickable) node.states = [...(node.states ?? []), "clickable"];
      return node.name || node.children || isControl(node) || SHOWN_WHEN_EMPTY.test(node.role) ? [node] : [];
    }
    const [only] = children;
    if (!only) return isInline ? [] : [null];
    if (children.length > 1 || isPointed)
      return [
        {
          id: idOf(element),
          role: "generic",
          attributes: attributesOf(element),
          children,
          ...(isPointed && { states: ["clickable"] }),
        },
      ];
    return [
      only.id === `${idOf(element)}t0` ? { ...only, id: idOf(element), attributes: attributesOf(element) } : only,
    ];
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
      if (this.count > this.#mostNodes || this.#characters > MOST_CHARACTERS) return this.#cut(items);
      if (child instanceof Element) for (const item of this.#visit(child, style, depth + 1)) items.push(item);
      if (!(child instanceof Text) || !isShown) continue;
      const text = this.#counted(child.substringData(0, LONGEST_TEXT + 1));
      if (!text.includes("\n") || !/pre|break-spaces/.test(style.whiteSpace)) items.push({ text });
      else
        for (const [index, line] of text.split("\n").entries())
          items.push(...(index > 0 ? [null] : []), { text: line });
    }
    return items;
  }

  /** Joins the runs of text among an element's items. */
  #nodesOf(items: readonly Item[], element: Element): PageNode[] {
    const nodes: PageNode[] = [];
    let runs: NonNullable<Run>[] = [];
    let number = 0;
    for (const item of withBreaks(items)) {
      if (item && !isNode(item)) {
        runs.push(item);
        continue;
      }
      const name = tidy(runs.map(({ text }) => text).join(""));
      const [first, second] = name ? runs.filter(({ text }) => text.trim()) : [];
      const owner = second ? undefined : first?.owner;
      if (name)
        nodes.push({
          role: "text",
          name,
          ...(owner ? { id: idOf(owner), attributes: attributesOf(owner) } : { id: `${idOf(element)}t${number++}` }),
        });
      if (item) nodes.push(item);
      runs = [];
    }
    return nodes;
  }

  #node(element: Element, role: string, content: PageNode[], drawn = element): PageNode {
    const node: PageNode = { id: idOf(drawn), role, attributes: attributesOf(element) };
    const label = this.#labels.get(element);
    let name = givenName(element, label !== undefined);
    let children = content;
    if (NAMED_BY_CONTENT.test(role)) {
      // A dropdown that is named by its label shows its choice as its content.
      const words = name
        ? namesIn(content)
            .toLowerCase()
            .match(/[\p{L}\p{N}]+/gu)
        : undefined;
      const saysMore = words?.some((word) => !name.toLowerCase().includes(word) && word !== "x");
      name ||= namesIn(content);
      if (!saysMore) children = controlsIn(content);
    } else if (
      NAMED_BY_SOLE_TEXT.test(role) &&
      !name &&
      content.length === 1 &&
      content[0]?.role === "text" &&
      !content[0].attributes?.id
    ) {
      [name, children] = [content[0].name ?? "", []];
    } else if (name && content[0]?.role === "text" && content[0].name === name) {
      children = content.slice(1);
    }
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
    const hint =
      !name &&
      isControl(node) &&
      !isField(node) &&
      role !== "checkbox" &&
      (testIdOf(element) ?? (element.id || element.classList[0]));
    if (hint) states.push(`hint=${hint.slice(0, 24)}`);
    if (label && node.attributes) node.attributes.label = tidy(label.textContent ?? "").slice(0, 200);
    if (name) node.name = name.slice(0, LONGEST_TEXT);
    if (value !== undefined) node.value = this.#counted(value);
    if (states.length > 0) node.states = states;
    if (children.length > 0) node.children = children;
    const secrecy = secrecyOf(element);
    return secrecy ? { ...node, secrecy } : node;
  }

  #counted(text: string): string {
    this.#characters += Math.min(text.length, LONGEST_TEXT);
    return text.length > LONGEST_TEXT ? this.#cut(text.slice(0, LONGEST_TEXT)) : text;
  }

  #cut<Rest>(rest: Rest): Rest {
    this.isPartial = true;
    return rest;
  }
}

/** Items with a break at the end, and on both sides of marked text, unless that would split a word. */
function withBreaks(items: readonly Item[]): Item[] {
  const runs = items.map((item) => (item && !isNode(item) ? item : undefined));
  return items.flatMap((item, index) => {
    const [run, next] = [runs[index], runs[index + 1]];
    const isInWord = /\p{L}$/u.test(run?.text.slice(-2) ?? "") && /^\p{Ll}/u.test(next?.text ?? "");
    return index === items.length - 1 || ((run?.isMarked || next?.isMarked) && !isInWord) ? [item, null] : [item];
  });
}

/** Controls that a name would swallow. A bare clickable inside a button is only its decoration. */
function controlsIn(nodes: readonly PageNode[]): PageNode[] {
  return nodes.flatMap((node) =>
    isControl(node) && node.role !== "clickable" ? [node] : controlsIn(node.children ?? []),
  );
}

/** Only the controls, as when a label's text is already its control's name. */
function withoutText(items: readonly Item[]): PageNode[] {
  return items
    .filter(isNode)
    .flatMap((node) =>
      node.role === "text" ? [] : node.role === "generic" ? withoutText(node.children ?? []) : [node],
    );
}
