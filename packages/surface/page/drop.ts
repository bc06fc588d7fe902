// Where a drag ends. What is being dragged is drawn under the pointer, so this goes by boxes and not by what is on top.
import type { Aim, Point } from "../src/adapters/browser/page-api.ts";
import { isInside } from "./dom.ts";
import { getElement } from "./ids.ts";
import { holdsPoint, listSpotsInBox } from "./spots.ts";

/** Sortable lists give way once the pointer is past a row's middle. Trees keep the middle half for dropping into a row. */
const SHARE_PAST_MIDDLE = 0.15;

let lastDrop: Point | undefined;

export function measureWay(from: string, to: string): Point {
  const start = findMiddle(from);
  const end = findMiddle(to);
  return { x: end.x - start.x, y: end.y - start.y };
}

function findMiddle(id: string): Point {
  const { left, top, width, height } = getElement(id)?.getBoundingClientRect() ?? new DOMRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** A point a little past the middle of an element, for a pointer that travels in a direction. */
export function aimDrop(id: string, direction: Point): Aim {
  const element = getElement(id);
  if (!element) return { refusal: "that left the page on the way" };
  lastDrop = findDropPoint(element, direction);
  const isInView =
    lastDrop && document.elementsFromPoint(lastDrop.x, lastDrop.y).some((each) => isInside(each, element));
  if (!isInView) {
    element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    lastDrop = findDropPoint(element, direction);
  }
  return lastDrop ?? { refusal: "that cannot be brought into view" };
}

function findDropPoint(element: Element, direction: Point): Point | undefined {
  const box = element.getBoundingClientRect();
  const [middle] = listSpotsInBox(box);
  if (!middle) return undefined;
  const goPast = (travel: number, size: number) =>
    Math.abs(travel) > size / 2 ? Math.sign(travel) * size * SHARE_PAST_MIDDLE : 0;
  const point = { x: middle.x + goPast(direction.x, box.width), y: middle.y + goPast(direction.y, box.height) };
  return holdsPoint(new DOMRect(0, 0, innerWidth, innerHeight), point) ? point : middle;
}

/** An element that the page has drawn anew counts too, since nobody can tell where it is now. */
export function isOverDrop(ids: readonly string[]): boolean {
  return ids
    .map(getElement)
    .some((element) => !element || !lastDrop || holdsPoint(element.getBoundingClientRect(), lastDrop));
}
