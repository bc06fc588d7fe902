// Finds the area that a scroll is for, and a place at which the wheel moves that one and no other.
import type { Point } from "../src/adapters/browser/page-api.ts";
import { findElementAt, getParent, isInside, listElements } from "./dom.ts";
import { getElement } from "./ids.ts";
import { listensForWheel } from "./listeners.ts";
import { countChanges } from "./mutations.ts";
import { listSpotsInBox } from "./spots.ts";

/** A scroll moves less than a whole area, so that what was at its edge is still in view. */
const SCROLL_FRACTION = 0.8;

/** Enough to reach the end of an area that draws only some rows, and does not say how long it is. */
const FAR_PIXELS = 10_000_000;

/** The scroll that is under way. */
let last: { area: Element; by: Point; isToEnd: boolean; hasEffect(): boolean } | undefined;

export function scrollIntoView(id: string): void {
  getElement(id)?.scrollIntoView({ block: "center", behavior: "instant" });
}

export function aimWheel(id: string | undefined, direction: string): { at: Point | undefined; by: Point } {
  const isSideways = direction === "left" || direction === "right";
  const element = id === undefined ? undefined : getElement(id);
  const area = element ? findArea(element, isSideways) : findMainArea(isSideways);
  if (area !== getPage() && !findWheelSpot(area, area, isSideways))
    area.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const at = (element && findWheelSpot(element, area, isSideways)) ?? findWheelSpot(area, area, isSideways);

  const isToEnd = direction === "top" || direction === "bottom";
  const size = isSideways ? Math.min(area.clientWidth, innerWidth) : Math.min(area.clientHeight, innerHeight);
  const sign = ["up", "left", "top"].includes(direction) ? -1 : 1;
  const distance = sign * (isToEnd ? FAR_PIXELS : Math.round(SCROLL_FRACTION * size));
  const by = isSideways ? { x: distance, y: 0 } : { x: 0, y: distance };

  const { scrollTop, scrollLeft } = area;
  const changes = countChanges();
  const hasMoved = () => area.scrollTop !== scrollTop || area.scrollLeft !== scrollLeft;
  const scrollsByScript = area !== getPage() && !scrollsNatively(area, isSideways);
  last = { area, by, isToEnd, hasEffect: () => scrollsByScript || hasMoved() || countChanges() !== changes };
  return { at, by };
}

export function finishScroll(): void {
  if (last && (last.isToEnd || !last.hasEffect()))
    last.area.scrollBy({ left: last.by.x, top: last.by.y, behavior: "instant" });
  last = undefined;
}

function getPage(): Element {
  return document.scrollingElement ?? document.documentElement;
}

/** The nearest element that scrolls on an axis, or else the page. */
export function findArea(element: Element | null, isSideways: boolean): Element {
  for (let area = element; area; area = getParent(area)) if (isArea(area, isSideways)) return area;
  return getPage();
}

/** The area in the window's middle, or else the page if that scrolls, or else the largest area that is in view. */
function findMainArea(isSideways: boolean): Element {
  const page = getPage();
  const middle = findArea(findElementAt(innerWidth / 2, innerHeight / 2), isSideways);
  // The wheel over a map or a frame in a long page is not what is meant.
  if (middle !== page && scrollsNatively(middle, isSideways)) return middle;
  const isLocked = [document.documentElement, document.body].some(
    (each) => readOverflow(each, isSideways) === "hidden",
  );
  if (overflows(page, isSideways) && !isLocked) return page;
  const measure = (area: Element) => area.clientWidth * area.clientHeight;
  const areas = [...listElements(document)].filter((each) => isArea(each, isSideways));
  return areas.sort((a, b) => measure(b) - measure(a)).find((area) => findWheelSpot(area, area, isSideways)) ?? page;
}

/** A point on an element at which the wheel goes to an area. Over a focused number field it could change the number. */
function findWheelSpot(element: Element, area: Element, isSideways: boolean): Point | undefined {
  const box = element === getPage() ? new DOMRect(0, 0, innerWidth, innerHeight) : element.getBoundingClientRect();
  return listSpotsInBox(box).find(({ x, y }) => {
    const found = findElementAt(x, y);
    if (!found || found.matches("input:focus") || !isInside(found, element)) return false;
    return findArea(found, isSideways) === area;
  });
}

function isArea(element: Element, isSideways: boolean): boolean {
  if (element === document.documentElement) return false;
  if (element.localName === "iframe" || scrollsNatively(element, isSideways)) return true;
  if (!listensForWheel(element) || element === document.body) return false;
  const clips = (each: Element | null) => each !== null && /hidden|clip/.test(readOverflow(each, isSideways));
  return element.localName === "canvas" || clips(element) || clips(element.parentElement);
}

/** The body's overflow is really the page's, unless the root has one of its own. */
function scrollsNatively(element: Element, isSideways: boolean): boolean {
  if (element === document.body && readOverflow(document.documentElement, isSideways) === "visible") return false;
  return overflows(element, isSideways) && /auto|scroll/.test(readOverflow(element, isSideways));
}

function overflows(element: Element, isSideways: boolean): boolean {
  return isSideways ? element.scrollWidth > element.clientWidth : element.scrollHeight > element.clientHeight;
}

function readOverflow(element: Element, isSideways: boolean): string {
  return getComputedStyle(element)[isSideways ? "overflowX" : "overflowY"];
}
