import type { FieldState, Obstacle } from "../src/adapters/browser/page-api.ts";
import { quoteOptions } from "../src/scene/quote.ts";
import { findBackdrop, getFreshElement } from "./aim.ts";
import { sendPaste } from "./clipboard.ts";
import { findCodeEditor } from "./code-editors.ts";
import { getFocusedElement, isInside } from "./dom.ts";
import { readRichText } from "./rich-text.ts";
import { getElement } from "./ids.ts";
import { isEditor, readValue, tidy } from "./semantics.ts";

/** Gives an element the keyboard, with the caret at its end unless it had the keyboard already. */
export function focus(id: string, row: string | undefined): Obstacle | undefined {
  const element = getFreshElement(id, row);
  return element ? focusElement(element) : { isStale: true };
}

/** Keys need no place to point at, so only what shuts a person out of the page is in their way. */
export function focusElement(given: Element): Obstacle | undefined {
  const editor = findCodeEditor(given);
  const element = editor?.input ?? given;
  const backdrop = findBackdrop(editor?.root ?? element);
  if (backdrop) return backdrop;
  const hasFocus = () => isInside(getFocusedElement() ?? document, element);
  if (hasFocus()) return undefined;

  const before = getFocusedElement();
  const wasEditable = element.matches(":read-write");
  if (element instanceof HTMLElement || element instanceof SVGElement) element.focus();
  const change = describeChange(element, wasEditable);
  if (change) return { refusal: `it ${change} when it got the keyboard`, isTouched: true };
  if (!hasFocus()) {
    const hasMoved = getFocusedElement() !== before;
    return hasMoved
      ? { refusal: "it passed the keyboard on", isTouched: true }
      : { refusal: "it takes no keyboard input" };
  }
  if (!editor && element.matches("input, textarea, [contenteditable]"))
    getSelection()?.modify("move", "forward", "documentboundary");
  return undefined;
}

/** What has happened to an element that keeps keys from it. */
function describeChange(element: Element, wasEditable: boolean): string | undefined {
  if (!element.isConnected) return "left the page";
  if (element.matches(":disabled")) return "became disabled";
  return wasEditable && !element.matches(":read-write") ? "became read-only" : undefined;
}

export function readField(id: string): FieldState | undefined {
  const element = getElement(id);
  if (!element) return undefined;
  const editor = findCodeEditor(element);
  const hasFocus = (editor?.input ?? element) === getFocusedElement();
  if (editor) return { value: editor.read(), hasFocus, isCode: true };
  const value = isEditor(element) ? readRichText(element) : (readCodeBoxes(element) ?? readValue(element));
  return value === undefined ? undefined : { value, hasFocus, isCode: false, lock: describeChange(element, true) };
}

/** The boxes of a one-time code take a character each and pass the keyboard on, so together they hold what was entered. */
function readCodeBoxes(first: Element): string | undefined {
  const last = getFocusedElement();
  const isBox = first instanceof HTMLInputElement && first.value.length === 1;
  if (!isBox || !(last instanceof HTMLInputElement) || last === first) return undefined;
  const inputs = [...(first.getRootNode() as ParentNode).querySelectorAll("input")];
  const boxes = inputs.slice(inputs.indexOf(first), inputs.indexOf(last) + 1);
  return boxes.map(({ value }) => value).join("") || undefined;
}

export function paste(text: string): "taken" | "insert" | "noField" {
  if (sendPaste(getFocusedElement() ?? document.body, text)) return "taken";
  return getFocusedElement()?.matches(":read-write") ? "insert" : "noField";
}

export function listChosenOptions(id: string): number[] | undefined {
  const element = getElement(id);
  return element instanceof HTMLSelectElement ? [...element.selectedOptions].map(({ index }) => index) : undefined;
}

/** Finds each option by its label, or else by its value, or else by its label in any case. */
export function findOptions(id: string, wanted: readonly string[]): number[] | string {
  const element = getElement(id);
  if (!(element instanceof HTMLSelectElement)) return "it is no list";
  const all = [...element.options].filter(({ disabled }) => !disabled);
  const found = wanted.map(
    (text) =>
      all.find(({ label }) => tidy(label) === tidy(text)) ??
      all.find(({ value }) => value === text) ??
      all.find(({ label }) => tidy(label).toLowerCase() === tidy(text).toLowerCase()),
  );
  if (found.every((option) => option !== undefined)) return found.map(({ index }) => index);
  const labels = all.map(({ label }) => tidy(label));
  return `it has no such option. It has ${quoteOptions(labels)}`;
}
