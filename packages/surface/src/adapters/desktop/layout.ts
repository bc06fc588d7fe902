// What only the places of elements on the screen tell.
import type { Element, Rect } from "@crowecawcaw/xa11y";
import type { SurfaceElement } from "@yamkit/core";
import { isField } from "../../scene/roles.ts";

/** GTK puts what is not on the screen at the least 32-bit integer. */
export const OFF_SCREEN = -1_000_000;

/** In pixels: how far a label above a field may be from the field's corner, across and down. */
const MAX_LABEL_GAP = 16;

/** In pixels. A taller field is level with many texts that are not about it. */
const MAX_FIELD_HEIGHT = 100;

/** An element, and where it is drawn. */
export interface Placed {
  readonly element: SurfaceElement;
  readonly box: Rect;
}

/** Whether two boxes share some of their height. */
export function areLevel(a: Rect, b: Rect): boolean {
  return a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Toolkits list a grid's children in the order that they were added, or its reverse. */
export function inReadingOrder(items: readonly Placed[]): Placed[] {
  return items.toSorted(({ box: a }, { box: b }) => (areLevel(a, b) ? a.x - b.x : a.y - b.y));
}

/** Few applications tie a label to its field, so a field with no name takes the nearest text on its left, or just above it. */
export function withFieldLabels(window: SurfaceElement, natives: ReadonlyMap<string, Element>): SurfaceElement {
  const placed = listPlaced(window, natives);
  const texts = placed.filter(({ element }) => element.role === "text");
  const namesById = new Map<string, string | undefined>();
  const usedTexts = new Set<SurfaceElement>();
  for (const { element: field, box } of placed.filter(({ element }) => isField(element))) {
    // A field that has a name takes only a text that repeats it, which is then not shown twice.
    const candidates = texts.filter(
      ({ element }) => !usedTexts.has(element) && (!field.name || element.name === field.name),
    );
    const label = findTextOnLeft(box, candidates) ?? findTextAbove(box, candidates);
    if (!label) continue;
    namesById.set(field.id, label.element.name);
    usedTexts.add(label.element);
  }
  const applyLabels = (element: SurfaceElement): SurfaceElement => ({
    ...element,
    name: namesById.get(element.id) ?? element.name,
    children: element.children?.filter((child) => !usedTexts.has(child)).map(applyLabels),
  });
  return applyLabels(window);
}

/** An element and all that is inside it, apart from those that have no box. */
function listPlaced(element: SurfaceElement, natives: ReadonlyMap<string, Element>): Placed[] {
  const box = natives.get(element.id)?.bounds;
  const inner = (element.children ?? []).flatMap((child) => listPlaced(child, natives));
  return box ? [{ element, box }, ...inner] : inner;
}

function findTextOnLeft(field: Rect, texts: readonly Placed[]): Placed | undefined {
  if (field.height >= MAX_FIELD_HEIGHT) return undefined;
  const onLeft = texts.filter(({ box }) => areLevel(box, field) && box.x < field.x);
  return onLeft.sort((a, b) => b.box.x - a.box.x)[0];
}

function findTextAbove(field: Rect, texts: readonly Placed[]): Placed | undefined {
  const isNear = (a: number, b: number) => Math.abs(a - b) < MAX_LABEL_GAP;
  return texts.find(({ box }) => isNear(box.x, field.x) && isNear(box.y + box.height, field.y));
}

/** GTK gives a table's cells with no rows around them. A row that is made here is operated through its first named cell. */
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
      if (isBlank) return { ...element, states: [], role: "clickable", name: headers[column]?.element.name };
      return { ...element, states: [] };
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
