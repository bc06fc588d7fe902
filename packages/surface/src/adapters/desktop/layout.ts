// What only the places of elements on the screen tell.
import type { Element, Rect } from "@crowecawcaw/xa11y";
import type { SurfaceElement } from "@yamkit/core";
import { isField } from "../../scene/roles.ts";

/** GTK puts what is not on the screen at the least 32-bit integer. */
export const OFF_SCREEN = -1_000_000;

/** In pixels. */
const NEAR = 16;
const TALLEST_FIELD = 100;

/** An element, and where it is drawn. */
export interface Placed {
  readonly element: SurfaceElement;
  readonly box: Rect;
}

const areLevel = (a: Rect, b: Rect) => a.y < b.y + b.height && b.y < a.y + a.height;

/** Toolkits list a grid's children in the order that they were added, or its reverse. */
export function inReadingOrder(items: readonly Placed[]): Placed[] {
  return items.toSorted(({ box: a }, { box: b }) => (areLevel(a, b) ? a.x - b.x : a.y - b.y));
}

/** Few applications tie a label to its field, so a field with no name takes the nearest text on its left, or just above it. */
export function labelled(window: SurfaceElement, natives: ReadonlyMap<string, Element>): SurfaceElement {
  const flat = (element: SurfaceElement): SurfaceElement[] => [element, ...(element.children ?? []).flatMap(flat)];
  const placed = flat(window).flatMap((element) => {
    const box = natives.get(element.id)?.bounds;
    return box ? [{ element, box }] : [];
  });
  const texts = placed.filter(({ element }) => element.role === "text");
  const labels = new Map<string, SurfaceElement>();
  for (const { element, box } of placed.filter((each) => isField(each.element))) {
    const free = texts.filter(
      (text) => ![...labels.values()].includes(text.element) && (!element.name || text.element.name === element.name),
    );
    const [beside] = free
      .filter((text) => areLevel(text.box, box) && text.box.x < box.x && box.height < TALLEST_FIELD)
      .sort((a, b) => b.box.x - a.box.x);
    const label =
      beside ??
      free.find(({ box: { x, y, height } }) => Math.abs(x - box.x) < NEAR && Math.abs(box.y - y - height) < NEAR);
    if (label) labels.set(element.id, label.element);
  }
  const used = new Set(labels.values());
  const renamed = (element: SurfaceElement): SurfaceElement => ({
    ...element,
    name: labels.get(element.id)?.name ?? element.name,
    children: element.children?.filter((child) => !used.has(child)).map(renamed),
  });
  return renamed(window);
}

/** GTK gives a table's cells with no rows around them. */
export function asRows(items: readonly Placed[], natives: Map<string, Element>): Placed[] {
  if (items.some(({ element }) => element.role === "row")) return [...items];
  const headers = items.filter(({ element }) => element.role === "columnheader");
  return splitIntoRows(items).flatMap((cells) => {
    const main = cells.find(({ element }) => element.name) ?? cells[0];
    const native = main && natives.get(main.element.id);
    if (!native) return [];
    natives.set(`row ${main.element.id}`, native);
    const children = cells.map(({ element }, column): SurfaceElement => {
      // A box that is drawn in a cell shows as a cell with nothing in it.
      const isBlank = element.role === "cell" && !element.name && !element.children?.length;
      return { ...element, states: [], ...(isBlank && { role: "clickable", name: headers[column]?.element.name }) };
    });
    const states = cells.some(({ element }) => element.states?.includes("selected")) ? ["selected"] : [];
    return { box: main.box, element: { id: `row ${main.element.id}`, role: "row", states, children } };
  });
}

/** Cells on the screen are in one row if they are level. The others have no place, so they are counted off by the widest row. */
function splitIntoRows(cells: readonly Placed[]): Placed[][] {
  const isOnScreen = ({ box }: Placed) => box.x > OFF_SCREEN;
  const widths = new Map<number, number>();
  for (const { box } of cells.filter(isOnScreen)) widths.set(box.y, (widths.get(box.y) ?? 0) + 1);
  const width = Math.max(1, ...widths.values());

  const rows = new Map<string, Placed[]>();
  let offScreen = 0;
  for (const cell of cells) {
    const key = isOnScreen(cell) ? `at ${cell.box.y}` : `number ${Math.floor(offScreen / width)}`;
    if (!isOnScreen(cell)) offScreen++;
    rows.set(key, [...(rows.get(key) ?? []), cell]);
  }
  return [...rows.values()];
}
