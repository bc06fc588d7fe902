// Turns elements into nodes. This runs for every element of a page, so cheap tests come first, and layout is read last.
import type { PageNode, Reach } from "../src/adapters/browser/page-api.ts";
import { isControl } from "../src/scene/roles.ts";
import { noteIfSuspect, noteSlotted } from "./declared-roots.ts";
import { getShadowRoot, listDrawnChildren } from "./dom.ts";
import { type CodeEditor, readCodeEditor } from "./editors.ts";
import { watchRoot } from "./hooks.ts";
import { couldBeIcon } from "./icons.ts";
import { getId } from "./ids.ts";
import { isNamedByLabel, isOperatedByLabel } from "./labels.ts";
import { addStates, readPicture } from "./marks.ts";
import { isModal } from "./modal.ts";
import { NodeFactory } from "./nodes.ts";
import { hasArea, nameCursor, takesDrops, takesPresses } from "./pressable.ts";
import { getElementRole, isEditor } from "./semantics.ts";
import { findItems } from "./series.ts";
import { type Facts, shapeElement } from "./shape.ts";
import { TextBudget } from "./text-budget.ts";
import { type Item, isBlank, isNode, LINE_BREAK, splitLines, toMark, toNodes, withoutText } from "./text.ts";
import {
  couldBeBackground,
  isDecoration,
  isFadedOut,
  isFoldedAway,
  isOffPage,
  readGeneratedText,
} from "./visibility.ts";

/** Far deeper than real pages nest, and well within the stack. */
const MAX_DEPTH = 400;

const UNDRAWN_TAGS = /^(?:script|style|template|noscript|head|defs|desc|symbol|datalist)$/;
const CHILDLESS_TAGS = /^(?:input|textarea|select|iframe|frame|img|video|audio|progress)$/;

/** `position: absolute` turns each of these displays into a block. */
const NEVER_POSITIONED = /^(?:inline|table-)/;

/** What an element takes over from those around it. */
interface Context {
  readonly depth: number;
  readonly cursor: string;
  /** What is inside a button or a link is only its label. */
  readonly isInControl: boolean;
}

const TOP: Context = { depth: 0, cursor: "auto", isInControl: false };

/** One pass over a document, within the limits of a reach. */
export class Walk {
  readonly modals: Element[] = [];
  /** The elements inside which something was cut. */
  readonly partialIds = new Set<string>();
  /** How many elements have been visited. */
  count = 0;
  readonly #reach: Reach;
  readonly #entersInert: boolean;
  readonly #budget: TextBudget;
  readonly #nodes: NodeFactory;
  /** The elements for which a container takes presses, each with the state that the container's cursor stands for. */
  readonly #items = new Map<Element, string | undefined>();
  #skips = 0;

  constructor(reach: Reach, { entersInert = false } = {}) {
    this.#reach = reach;
    this.#entersInert = entersInert;
    this.#budget = new TextBudget(reach);
    this.#nodes = new NodeFactory(this.#budget);
    this.#nodes.findLabels(document);
  }

  get isPartial(): boolean {
    return this.#cuts > 0;
  }

  get #cuts(): number {
    return this.#skips + this.#budget.cuts;
  }

  read(roots: readonly Element[]): PageNode[] {
    return roots.flatMap((root) => toNodes(this.#visit(root, TOP), root));
  }

  #visit(element: Element, context: Context): Item[] {
    const cutsBefore = this.#cuts;
    const items = this.#readElement(element, context);
    if (this.#cuts > cutsBefore) this.partialIds.add(getId(element));
    return items;
  }

  #readElement(element: Element, context: Context): Item[] {
    if (UNDRAWN_TAGS.test(element.localName)) return [];
    if (this.#isSetAside(element)) return this.#readDecoration(element, context);
    this.count++;
    if (this.count > this.#reach.maxNodes || context.depth > MAX_DEPTH) {
      this.#skips++;
      return [];
    }
    if (element.localName === "br") return [LINE_BREAK];
    const style = getComputedStyle(element);
    const { display, cursor } = style;
    if (display === "none") return [];
    const isInline = display === "inline" || display === "contents";
    // An inline element is not clipped, unless it is a frame.
    if ((!isInline || element instanceof HTMLIFrameElement) && isFoldedAway(element, style)) return [];
    if (!NEVER_POSITIONED.test(display) && !context.isInControl && isOffPage(element, style)) return [];
    // What is inside an element with `visibility: hidden` may be visible again.
    const isShown = style.visibility === "visible";
    const editor = isShown ? readCodeEditor(element) : undefined;
    if (editor) return this.#readEditor(editor, context);

    const facts = isShown ? this.#examine(element, cursor, isInline, context) : describeUnseen(isInline);
    const isInControl = context.isInControl || isControl({ role: facts.role ?? "" });
    let items = this.#readContent(element, style, isShown, { depth: context.depth + 1, cursor, isInControl });

    const control = element instanceof HTMLLabelElement ? element.control : null;
    if (isShown && control && isOperatedByLabel(control)) {
      const standIn = this.#nodes.create(control, getElementRole(control) ?? "button", [], { drawn: element });
      return [standIn, ...items.filter(isNode).filter(isControl)];
    }
    if ((control && isNamedByLabel(control)) || isFadedOut(element, style)) items = withoutText(items);
    if (isShown && isBlank(items)) items = [...items, ...readBlank(element, style)];
    if (isShown && isModal(element)) {
      this.modals.push(element);
      return shapeElement(element, items, { ...facts, role: facts.role ?? "dialog" }, this.#nodes);
    }
    return shapeElement(element, items, facts, this.#nodes);
  }

  #examine(element: Element, cursor: string, isInline: boolean, context: Context): Facts {
    const role = getElementRole(element);
    if (isControl({ role: role ?? "" })) return { ...describeUnseen(isInline), role };
    const isItem = this.#items.has(element);
    // The cursor is inherited, so only the outermost element that has it is the thing to press.
    let cursorState = cursor === context.cursor ? this.#items.get(element) : nameCursor(cursor);
    if (cursorState && element instanceof HTMLLabelElement && element.control) cursorState = undefined;
    const isPressable = isItem || cursorState !== undefined || takesPresses(element);
    const isDropZone = !isInline && takesDrops(element);

    const mayHoldItems = isPressable && !context.isInControl && role !== "heading";
    const items = mayHoldItems ? findItems(element, isItem) : [];
    for (const item of items) this.#items.set(item, cursorState);
    return { role, isInline, cursorState, isPressable, isDropZone };
  }

  #isSetAside(element: Element): boolean {
    if (!element.hasAttribute("inert") && !isDecoration(element)) return false;
    return !(this.#entersInert && couldBeBackground(element));
  }

  /** An icon that is hidden from screen readers is still seen, and may take presses of its own. */
  #readDecoration(element: Element, context: Context): Item[] {
    if (element.hasAttribute("inert") || !couldBeIcon(element)) return [];
    const style = getComputedStyle(element);
    const isPressable =
      !context.isInControl &&
      (this.#items.has(element) ||
        takesPresses(element) ||
        (style.cursor !== context.cursor && style.cursor === "pointer"));
    if (isPressable && style.visibility === "visible" && hasArea(element))
      return [this.#nodes.create(element, "clickable", [])];
    return toMark(readPicture(element, style));
  }

  #readEditor({ input, text, widgets }: CodeEditor, context: Context): Item[] {
    const node = this.#nodes.create(input, "textbox", [], { value: text });
    addStates(node, ["multiline"]);
    return [node, ...widgets.flatMap((widget) => this.#visit(widget, { ...context, depth: context.depth + 1 }))];
  }

  #readContent(element: Element, style: CSSStyleDeclaration, isShown: boolean, context: Context): Item[] {
    if (CHILDLESS_TAGS.test(element.localName) || isEditor(element)) return [];
    const shadow = getShadowRoot(element);
    if (shadow) {
      watchRoot(shadow);
      this.#nodes.findLabels(shadow);
    } else noteIfSuspect(element, style);

    const items: Item[] = [];
    for (const child of listDrawnChildren(element, shadow)) {
      if (this.count > this.#reach.maxNodes || this.#budget.isSpent) {
        this.#skips++;
        break;
      }
      if (child instanceof Element) {
        if (child.slot && !shadow && child.parentNode === element) noteSlotted(element);
        for (const item of this.#visit(child, context)) items.push(item);
      } else if (child instanceof Text && isShown) for (const item of this.#readText(child, style)) items.push(item);
    }
    return items;
  }

  #readText(node: Text, style: CSSStyleDeclaration): Item[] {
    // One character past the limit shows that there is more.
    const data = node.substringData(0, this.#reach.maxTextLength + 1);
    if (/\S/.test(data) && style.fontSize === "0px") return [];
    const text = this.#budget.take(data);
    const drawsLineBreaks = text.includes("\n") && /preserve|break-spaces/.test(style.whiteSpaceCollapse);
    return drawsLineBreaks ? splitLines(text) : [{ text }];
  }
}

function describeUnseen(isInline: boolean): Facts {
  return { role: undefined, isInline, cursorState: undefined, isPressable: false, isDropZone: false };
}

/** What an empty element shows: words that a style sheet writes, or else a picture. */
function readBlank(element: Element, style: CSSStyleDeclaration): Item[] {
  if (!element.hasAttributes() || element.matches("input, textarea, select, svg *")) return [];
  const picture = readPicture(element, style);
  if (picture?.startsWith("icon=") || element.hasChildNodes() || !element.hasAttribute("class")) return toMark(picture);
  const words = readGeneratedText(element);
  return words.length > 0 ? words : toMark(picture);
}
