import { quote } from "../src/scene/quote.ts";
import { findElementAt, getFocusedElement, getParent, isInside } from "./dom.ts";
import { getElement } from "./ids.ts";
import { readValue, tidy } from "./semantics.ts";

/** A scroll moves less than a whole area, so that what was at its edge is still in view. */
const SCROLL_FRACTION = 0.8;

const MAX_QUOTED_OPTIONS_LENGTH = 600;

/** Gives an element the keyboard, with the caret at its end unless it had the keyboard already. */
export function focus(id: string): boolean {
  const element = getElement(id);
  if (!(element instanceof HTMLElement)) return false;
  const hasFocus = () => isInside(getFocusedElement() ?? document, element);
  if (hasFocus()) return true;
  element.focus();
  if (hasFocus() && element.matches("input, textarea, [contenteditable]"))
    getSelection()?.modify("move", "forward", "documentboundary");
  return hasFocus();
}

export function readField(id: string): { value: string; hasFocus: boolean } | undefined {
  const element = getElement(id);
  const value = element && readValue(element);
  return value === undefined ? undefined : { value, hasFocus: element === getFocusedElement() };
}

export function listChosenOptions(id: string): number[] | undefined {
  const element = getElement(id);
  return element instanceof HTMLSelectElement ? [...element.selectedOptions].map(({ index }) => index) : undefined;
}

/** Finds each option by its label, or else by its value, or else by its label in any case. */
export function findOptions(id: string, wanted: readonly string[]): number[] | string {
  const element = getElement(id);
  if (!(element instanceof HTMLSelectElement)) return "it is no native list. Click it, and then click an option";
  const all = [...element.options].filter(({ disabled }) => !disabled);
  const found = wanted.map(
    (text) =>
      all.find(({ label }) => tidy(label) === tidy(text)) ??
      all.find(({ value }) => value === text) ??
      all.find(({ label }) => tidy(label).toLowerCase() === tidy(text).toLowerCase()),
  );
  if (found.every((option) => option !== undefined)) return found.map(({ index }) => index);
  const labels = all.map(({ label }) => tidy(label)).join(" | ");
  return `it has no such option. It has ${quote(labels, MAX_QUOTED_OPTIONS_LENGTH)}`;
}

/** Brings an element into view, or moves the area that it or the window's middle is in. */
export function scroll(id: string | undefined, direction: string | undefined): void {
  const element = id === undefined ? findElementAt(innerWidth / 2, innerHeight / 2) : getElement(id);
  if (direction === undefined) {
    element?.scrollIntoView({ block: "center", behavior: "instant" });
    return;
  }
  const isSideways = direction === "left" || direction === "right";
  const area = findScrollArea(element ?? null, isSideways);
  const step = SCROLL_FRACTION * (isSideways ? area.clientWidth : area.clientHeight);
  const distance = { top: -area.scrollHeight, bottom: area.scrollHeight, up: -step, left: -step }[direction] ?? step;
  area.scrollBy({ [isSideways ? "left" : "top"]: distance, behavior: "instant" });
}

/** The nearest element that scrolls on an axis, or else the page. The body's overflow is really the page's. */
function findScrollArea(element: Element | null, isSideways: boolean): Element {
  for (let area = element; area; area = getParent(area))
    if (area !== document.body && canScroll(area, isSideways)) return area;
  return document.scrollingElement ?? document.documentElement;
}

function canScroll(area: Element, isSideways: boolean): boolean {
  const { overflowX, overflowY } = getComputedStyle(area);
  if (!/auto|scroll/.test(isSideways ? overflowX : overflowY)) return false;
  return isSideways ? area.scrollWidth > area.clientWidth : area.scrollHeight > area.clientHeight;
}
