import type { FillPlan, SliderState } from "../src/adapters/browser/page-api.ts";
import { getFreshElement } from "./aim.ts";
import { findCodeEditor } from "./code-editors.ts";
import { getShadowRoot } from "./dom.ts";
import { readRichText } from "./rich-text.ts";
import { getElement, getId } from "./ids.ts";
import { focusElement } from "./operate.ts";
import { waitForRest } from "./rest.ts";

/** The types of input that are picked and not typed, with what each takes. */
const PICKED_FORMATS = new Map([
  ["date", "a date as YYYY-MM-DD"],
  ["time", "a time as HH:MM, from 00:00 to 23:59"],
  ["datetime-local", "a date and time as YYYY-MM-DDTHH:MM"],
  ["month", "a month as YYYY-MM"],
  ["week", "a week as YYYY-Www, such as 2027-W09"],
  ["color", "a colour as #rrggbb"],
]);

const UNTYPED_INPUTS = /^(?:button|submit|reset|image|checkbox|radio|file|hidden)$/;
const FIELDS = "input, textarea, [contenteditable], [role=slider]";

/** How long a page is given to take in the old value again. */
const UNDO_MS = 300;

/** How to put back what the field of the last `fill` held, and how to tell that it is back. */
let undo: { run(): void; isDone(): boolean } | undefined;

export function beginFill(id: string, row: string | undefined, value: string): FillPlan {
  undo = undefined;
  const element = getFreshElement(id, row);
  if (!element) return { isStale: true };
  const field = findField(element);
  if (!field) return { refusal: "it is no text field" };
  const format = field instanceof HTMLInputElement ? findUnmetFormat(field, value) : undefined;
  if (format) return { refusal: `it takes ${format}` };
  if (field.matches("[role=slider]:not(input)")) return { next: "slide", field: getId(field) };
  return focusElement(field) ?? { next: startWriting(field, value), field: getId(field) };
}

/** The element itself, or the one field that it wraps. */
function findField(element: Element): HTMLElement | undefined {
  const editor = findCodeEditor(element);
  if (editor) return editor.input;
  if (isFillable(element)) return element;
  const inner = [...(getShadowRoot(element) ?? element).querySelectorAll(FIELDS)].filter(isFillable);
  return inner.length === 1 ? inner[0] : undefined;
}

function isFillable(element: Element): element is HTMLElement {
  if (element instanceof HTMLInputElement) return !UNTYPED_INPUTS.test(element.type);
  return element.matches("textarea, [role=slider]") || (element instanceof HTMLElement && element.isContentEditable);
}

/** What an input takes, if it would not take a value. The browser is asked with a copy, so the field loses nothing. */
function findUnmetFormat(input: HTMLInputElement, value: string): string | undefined {
  const { type, min, max, step } = input;
  const wanted = value.trim();
  const copy = document.createElement("input");
  Object.assign(copy, { type, min, max, step, defaultValue: input.defaultValue });
  copy.value = wanted;
  if (type === "range") {
    const isMet = wanted !== "" && Number(copy.value) === Number(wanted);
    return isMet
      ? undefined
      : `a number from ${Number(min)} to ${Number(max || 100)}, in steps of ${Number(step) || 1}`;
  }
  const isMet = type === "color" ? copy.value === wanted.toLowerCase() : wanted === "" || copy.value !== "";
  if (isMet) return undefined;
  return type === "number" ? "a number, such as 1234.5" : PICKED_FORMATS.get(type);
}

/** Writes the value, or else selects what the field holds, so that the browser's own input replaces it. */
function startWriting(field: HTMLElement, value: string): "insert" | "verify" {
  const editor = findCodeEditor(field);
  if (editor) {
    const old = editor.read();
    undo = { run: () => editor.write(old), isDone: () => editor.read() === old };
    editor.write(value);
    return "verify";
  }
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) {
    const old = readRichText(field);
    const nodes = [...field.childNodes].map((node) => node.cloneNode(true));
    undo = { run: () => setContent(field, nodes), isDone: () => readRichText(field) === old };
    getSelection()?.selectAllChildren(field);
    return "insert";
  }
  const old = field.value;
  undo = { run: () => setValue(field, old), isDone: () => field.value === old };
  if (field.type === "range" || PICKED_FORMATS.has(field.type)) {
    setValue(field, value.trim());
    return "verify";
  }
  field.select();
  return "insert";
}

/** React puts a setter of its own on the element, and takes no notice of an event after a value that went through that. */
function setValue(field: HTMLInputElement | HTMLTextAreaElement, value: string): void {
  Reflect.set(Object.getPrototypeOf(field) as object, "value", value, field);
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
}

function setContent(field: HTMLElement, nodes: readonly Node[]): void {
  field.replaceChildren(...nodes);
  field.dispatchEvent(new InputEvent("input", { bubbles: true, composed: true }));
}

export async function undoFill(): Promise<boolean> {
  const last = undo;
  undo = undefined;
  if (!last) return false;
  if (!last.isDone()) last.run();
  await waitForRest(UNDO_MS);
  return last.isDone();
}

/** ARIA's defaults are a range from 0 to 100. */
export function readSlider(id: string): SliderState | undefined {
  const slider = getElement(id);
  if (!slider?.hasAttribute("aria-valuenow")) return undefined;
  return {
    now: Number(slider.getAttribute("aria-valuenow")),
    min: Number(slider.getAttribute("aria-valuemin") ?? 0),
    max: Number(slider.getAttribute("aria-valuemax") ?? 100),
    isVertical: slider.getAttribute("aria-orientation") === "vertical",
  };
}
