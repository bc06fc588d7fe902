import { quote } from "../src/scene/quote.ts";
import { focusedElement, isInside, parentOf } from "./hooks.ts";
import { elementOf } from "./ids.ts";
import { elementAt } from "./modal.ts";
import { tidy, valueOf } from "./semantics.ts";

/** Gives an element the keyboard, with the caret at its end unless it had the keyboard already. */
export function focus(id: string): boolean {
  const element = elementOf(id);
  if (!(element instanceof HTMLElement)) return false;
  const hasFocus = () => isInside(focusedElement() ?? document, element);
  if (hasFocus()) return true;
  element.focus();
  if (hasFocus() && element.matches("input, textarea, [contenteditable]"))
    getSelection()?.modify("move", "forward", "documentboundary");
  return hasFocus();
}

export function heldBy(id: string): { value: string; hasFocus: boolean } | undefined {
  const element = elementOf(id);
  const value = element && valueOf(element);
  return value === undefined ? undefined : { value, hasFocus: element === focusedElement() };
}

export function chosen(id: string): number[] | undefined {
  const element = elementOf(id);
  return element instanceof HTMLSelectElement ? [...element.selectedOptions].map(({ index }) => index) : undefined;
}

export function options(id: string, wanted: readonly string[]): number[] | string {
  const element = elementOf(id);
  if (!(element instanceof HTMLSelectElement)) return "it is no native list. Click it, and then click an option";
  const all = [...element.options].filter(({ disabled }) => !disabled);
  const found = wanted.map(
    (text) =>
      all.find(({ label }) => tidy(label) === tidy(text)) ??
      all.find(({ value }) => value === text) ??
      all.find(({ label }) => tidy(label).toLowerCase() === tidy(text).toLowerCase()),
  );
  if (found.every((option) => option !== undefined)) return found.map(({ index }) => index);
  return `it has no such option. It has ${quote(all.map(({ label }) => tidy(label)).join(" | "), 600)}`;
}

/** Brings an element into view, or moves the area that it or the window's middle is in. */
export function scroll(id: string | undefined, direction: string | undefined): void {
  const element = id === undefined ? elementAt(innerWidth / 2, innerHeight / 2) : elementOf(id);
  if (direction === undefined) return element?.scrollIntoView({ block: "center", behavior: "instant" });
  const isSideways = direction === "left" || direction === "right";
  const scrolls = (each: Element) =>
    /auto|scroll/.test(getComputedStyle(each)[isSideways ? "overflowX" : "overflowY"]) &&
    (isSideways ? each.scrollWidth > each.clientWidth : each.scrollHeight > each.clientHeight);
  let area = element ?? null;
  while (area && (!scrolls(area) || area === document.body)) area = parentOf(area);
  area ??= document.scrollingElement ?? document.documentElement;
  const page = 0.8 * (isSideways ? area.clientWidth : area.clientHeight);
  const distance = { top: -area.scrollHeight, bottom: area.scrollHeight, up: -page, left: -page }[direction] ?? page;
  area.scrollBy({ [isSideways ? "left" : "top"]: distance, behavior: "instant" });
}
