import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import { isStepOver, type Steps } from "../steps.ts";
import { search, SLICE_LENGTH } from "../text/slices.ts";
import { MAX_DEPTH, NODE, Tree } from "./tree.ts";

/** A closing tag, the end of an empty element, or a form's field. */
const MARKUP = /<\/[A-Za-z]|["'] ?\/>|<input\s/g;
const CLOSING_TAG = /<\/([^\s<>]{1,100})/g;

/** Elements whose content is not markup in HTML. */
const HTML_ONLY = /<(?:html|script|style)\b/gi;

/** Attributes that describe the markup, and so are no part of what their element holds. */
const TECHNICAL_ATTRIBUTE = /^(?:xmlns|xml:|xsi:|(?:class|style|lang|href|src|for|placeholder)$)/i;

/** The parts of an HTML table. Each ends the open ones of its own level or below, with or without closing tags. */
const TABLE_LEVELS = new Map([
  ["table", 0],
  ["tr", 1],
  ["td", 2],
  ["th", 2],
]);
const CELL_LEVEL = 2;
const ROW_GROUPS = new Set(["thead", "tbody", "tfoot", "caption", "colgroup", "col"]);

/** HTML allows no more. */
const MAX_COLSPAN = 1000;

interface Element {
  readonly name: string;
  readonly node: number;
  readonly tableLevel: number | undefined;
  /** How many columns a cell covers. */
  colspan: number;
}

/** Whether a text has XML or HTML in it. */
export function* mayBeMarkup(text: string): Steps<boolean> {
  return text.includes("<") && (yield* search(text, MARKUP)) !== undefined;
}

/** An element is an object of its attributes, children and text. An HTML table is a list of rows, which are lists. */
export function* readMarkup(text: string): Steps<Tree> {
  const closedNames = new Set<string>();
  for (const [, name = ""] of text.matchAll(CLOSING_TAG)) {
    closedNames.add(name.toLowerCase());
    if (isStepOver()) yield;
  }
  const builder = new MarkupBuilder(text, closedNames);
  const xmlMode = (yield* search(text, HTML_ONLY)) === undefined;
  const tokenizer = new Tokenizer({ xmlMode, decodeEntities: false }, builder);
  for (let start = 0; start < text.length; start += SLICE_LENGTH) {
    tokenizer.write(text.slice(start, start + SLICE_LENGTH));
    yield;
  }
  tokenizer.end();
  return builder.tree;
}

const ignore = () => {};

/** Builds a tree from htmlparser2's tokens, which are offsets. */
class MarkupBuilder implements TokenizerCallbacks {
  readonly tree: Tree;
  readonly #closedNames: ReadonlySet<string>;
  readonly #open: Element[];
  /** The element whose opening tag is being read. */
  #opening: Element | undefined;
  #attribute = { start: 0, end: 0, valueStart: 0, valueEnd: 0 };
  /** Text comes in pieces where the input was sliced, so it waits for the next tag. */
  #text = { start: 0, end: 0 };

  readonly onattribentity = ignore;
  readonly ontextentity = ignore;
  readonly oncomment = ignore;
  readonly ondeclaration = ignore;
  readonly onprocessinginstruction = ignore;

  constructor(source: string, closedNames: ReadonlySet<string>) {
    this.tree = new Tree(source);
    this.#closedNames = closedNames;
    this.#open = [{ name: "", node: this.tree.add(NODE.object), tableLevel: undefined, colspan: 1 }];
  }

  onopentagname(start: number, end: number): void {
    this.#addText();
    this.#opening = undefined;
    const name = this.tree.source.slice(start, end).toLowerCase();
    if (ROW_GROUPS.has(name) || this.#open.length >= MAX_DEPTH) return;
    const tableLevel = TABLE_LEVELS.get(name);
    if (tableLevel) this.#endTableParts(tableLevel);
    const isList = tableLevel !== undefined && tableLevel < CELL_LEVEL;
    // The key is the name without its namespace.
    if (this.#isInObject()) this.tree.add(NODE.key, start + name.lastIndexOf(":") + 1, end);
    this.#opening = { name, node: this.tree.add(isList ? NODE.list : NODE.object), tableLevel, colspan: 1 };
    this.#open.push(this.#opening);
  }

  onattribname(start: number, end: number): void {
    this.#attribute = { start, end, valueStart: 0, valueEnd: 0 };
  }

  onattribdata(start: number, end: number): void {
    this.#attribute.valueStart ||= start;
    this.#attribute.valueEnd = end;
  }

  onattribend(): void {
    const { start, end, valueStart, valueEnd } = this.#attribute;
    const name = this.tree.source.slice(start, end);
    if (!this.#opening || !this.#isInObject() || TECHNICAL_ATTRIBUTE.test(name)) return;
    if (this.#opening.tableLevel === undefined) {
      this.tree.add(NODE.key, start, end);
      this.tree.add(NODE.string, valueStart, valueEnd);
    } else if (name.toLowerCase() === "colspan") {
      this.#opening.colspan = Math.min(Number(this.tree.source.slice(valueStart, valueEnd)), MAX_COLSPAN);
    }
  }

  /** An element that is never closed, such as `<br>` or the `<password>` of a usage line, holds nothing. */
  onopentagend(): void {
    const element = this.#opening;
    if (element && element.tableLevel === undefined && !this.#closedNames.has(element.name)) this.onselfclosingtag();
  }

  onselfclosingtag(): void {
    if (this.#opening) this.#closeFrom(this.#open.length - 1);
  }

  onclosetag(start: number, end: number): void {
    this.#addText();
    const name = this.tree.source.slice(start, end).toLowerCase();
    const index = this.#open.findLastIndex((element) => element.name === name);
    if (index > 0) this.#closeFrom(index);
  }

  ontext(start: number, end: number): void {
    if (start !== this.#text.end) {
      this.#addText();
      this.#text.start = start;
    }
    this.#text.end = end;
  }

  oncdata(start: number, end: number, closingLength: number): void {
    this.ontext(start, end - closingLength);
  }

  onend(): void {
    this.#addText();
    this.#closeFrom(0);
  }

  #isInObject(): boolean {
    return this.tree.typeAt(this.#open.at(-1)?.node ?? 0) === NODE.object;
  }

  #addText(): void {
    const { start, end } = this.#text;
    this.#text.start = end;
    if (!this.#isInObject() || this.tree.source.slice(start, end).trim() === "") return;
    this.tree.add(NODE.noKey);
    this.tree.add(NODE.string, start, end);
  }

  #endTableParts(level: number): void {
    const parent = this.#open.findLastIndex(({ tableLevel }) => tableLevel !== undefined && tableLevel < level);
    if (parent > 0) this.#closeFrom(parent + 1);
  }

  #closeFrom(index: number): void {
    for (const { node, colspan } of this.#open.splice(index).reverse()) {
      this.tree.close(node);
      const isInRow = this.#open.at(-1)?.name === "tr";
      for (let column = 1; isInRow && column < colspan; column++) this.tree.add(NODE.other);
    }
  }
}
