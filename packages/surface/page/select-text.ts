import type { Obstacle } from "../src/adapters/browser/page-api.ts";
import { findBackdrop, getFreshElement } from "./aim.ts";
import { findCodeEditor } from "./code-editors.ts";
import { getShadowRoot } from "./dom.ts";
import { focusElement } from "./operate.ts";
import { isPasswordField } from "./passwords.ts";

const REGEXP_SYNTAX = /[\\^$.*+?()[\]{}|]/g;

const NOT_FOUND = { refusal: "it does not hold that text" };

/** Selects the first place in an element that holds a text, or all its text. */
export function selectText(id: string, row: string | undefined, text: string): Obstacle | undefined {
  const element = getFreshElement(id, row);
  if (!element) return { isStale: true };
  const editor = findCodeEditor(element);
  const field = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement ? element : undefined;
  // Whether a guess is found would give a password away.
  if (field && text !== "" && isPasswordField(field)) return { refusal: "a password can only be selected whole" };
  const texts = editor || field ? [] : listDrawnTexts(element);
  const whole = editor?.read() ?? field?.value ?? texts.map(({ data }) => data).join("");
  const span = findSpan(whole, text);
  if (!span) return NOT_FOUND;

  const host = element.closest(":read-write:not(:read-write *)");
  const keyboardTaker = editor || field ? element : host;
  const obstacle = keyboardTaker ? focusElement(keyboardTaker) : findBackdrop(element);
  if (obstacle) return obstacle;
  if (editor) editor.select(span.from, span.to);
  else if (field) return selectInField(field, span);
  else return selectInTexts(texts, span);
  return undefined;
}

interface Span {
  readonly from: number;
  readonly to: number;
}

/** A snapshot shows any run of white space as one space, and a space between blocks that the document may lack. */
function findSpan(whole: string, text: string): Span | undefined {
  if (text === "") return { from: 0, to: whole.length };
  const exact = whole.indexOf(text);
  if (exact !== -1) return { from: exact, to: exact + text.length };
  const words = text.trim().replace(REGEXP_SYNTAX, "\\$&").split(/\s+/);
  const match = new RegExp(words.join("\\s*")).exec(whole);
  return match?.[0] ? { from: match.index, to: match.index + match[0].length } : undefined;
}

function selectInField(field: HTMLInputElement | HTMLTextAreaElement, { from, to }: Span): Obstacle | undefined {
  if (to - from === field.value.length) field.select();
  else if (field.selectionStart === null) return { refusal: "this kind of field can only be selected whole" };
  else field.setSelectionRange(from, to);
  return undefined;
}

function selectInTexts(texts: readonly Text[], { from, to }: Span): Obstacle | undefined {
  const start = findPosition(texts, from + 1);
  const end = findPosition(texts, to);
  if (!start || !end) return { refusal: "it has no text" };
  getSelection()?.setBaseAndExtent(start.node, start.offset - 1, end.node, end.offset);
  // Pages bring up their tools for a selection when the mouse lets go.
  const options = { bubbles: true, composed: true };
  end.node.parentElement?.dispatchEvent(new PointerEvent("pointerup", options));
  end.node.parentElement?.dispatchEvent(new MouseEvent("mouseup", options));
  return undefined;
}

/** The place just after a number of characters. */
function findPosition(texts: readonly Text[], count: number): { node: Text; offset: number } | undefined {
  let offset = count;
  for (const node of texts) {
    if (offset <= node.length) return { node, offset };
    offset -= node.length;
  }
  return undefined;
}

function listDrawnTexts(element: Element): Text[] {
  const root = element.hasChildNodes() ? element : (getShadowRoot(element) ?? element);
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  const range = document.createRange();
  while (walker.nextNode()) {
    range.selectNodeContents(walker.currentNode);
    if (range.getClientRects().length > 0) texts.push(walker.currentNode as Text);
  }
  return texts;
}
