// The points of an element that are worth trying with the pointer.
import type { Point } from "../src/adapters/browser/page-api.ts";
import { getParent } from "./dom.ts";
import { nameCursor } from "./pressable.ts";

/** As fractions of a box: the middle first, then places that a neighbour is less likely to overlap. */
const SPOTS = [0.5, 0.15, 0.85, 0.02, 0.98].flatMap((x) => [0.5, 0.2, 0.8].map((y): Point => ({ x, y })));

/** A link that wraps has a box for each line, and the first few are enough. */
const MAX_BOXES = 4;

/** A row's own label and its grip are among the first things in it. */
const MAX_TEXTS = 8;
const MAX_GRIP_CANDIDATES = 100;

/** As fractions of a line's length. */
const SPOTS_ON_LINE = [0.5, 0.3, 0.7, 0.1, 0.9];

/** Points in an element's boxes, then in its content, which may stick out of them, and then on its first texts. */
export function* listSpots(element: Element): Generator<Point> {
  // A grid may sort only on a press on its header's title, and not on the space around it.
  if (isColumnHeader(element)) yield* listTextSpots(element);
  for (const box of [...element.getClientRects(), measureContent(element)].slice(0, MAX_BOXES))
    yield* listSpotsInBox(box);
  if (element instanceof SVGGeometryElement) yield* listSpotsOnLine(element);
  yield* listTextSpots(element);
}

export function isColumnHeader(element: Element): boolean {
  return element.matches("th, [role=columnheader]");
}

/** The middle of each of an element's first texts. */
function* listTextSpots(element: Element): Generator<Point> {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT, (text) =>
    text.nodeValue?.trim() ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP,
  );
  for (let count = 0; count < MAX_TEXTS && texts.nextNode(); count++)
    yield* listSpotsInBox(measureContent(texts.currentNode)).slice(0, 1);
}

/** Points in the part of a box that is in the window. */
export function listSpotsInBox(box: DOMRect): Point[] {
  const left = Math.max(box.left, 0);
  const top = Math.max(box.top, 0);
  const width = Math.min(box.right, innerWidth) - left;
  const height = Math.min(box.bottom, innerHeight) - top;
  return width > 0 && height > 0 ? SPOTS.map(({ x, y }) => ({ x: left + width * x, y: top + height * y })) : [];
}

/** A curve, such as a diagram's wire, fills little of its box. */
function listSpotsOnLine(shape: SVGGeometryElement): Point[] {
  const toWindow = shape.getScreenCTM();
  const length = toWindow ? shape.getTotalLength() : 0;
  if (!toWindow || length === 0) return [];
  return SPOTS_ON_LINE.map((share) => {
    const { x, y } = shape.getPointAtLength(share * length).matrixTransform(toWindow);
    return { x, y };
  });
}

/**
 * Whether a shape is the body of a drawn group: it spans most of the group, and the group's label is on it.
 *
 *     <g><rect width="120" height="30"/> <text>Timer</text> <circle class="port" r="4"/></g>
 */
export function isBodyOfGroup(shape: Element, group: Element): boolean {
  const label = shape instanceof SVGGeometryElement && group instanceof SVGGElement && group.querySelector("text");
  if (!label) return false;
  const body = shape.getBoundingClientRect();
  const whole = group.getBoundingClientRect();
  const [labelMiddle] = listSpotsInBox(label.getBoundingClientRect());
  const spansMost = body.width > whole.width / 2 && body.height > whole.height / 2;
  return spansMost && labelMiddle !== undefined && holdsPoint(body, labelMiddle);
}

function measureContent(node: Node): DOMRect {
  const content = document.createRange();
  content.selectNodeContents(node);
  return content.getBoundingClientRect();
}

/** The part by which a row is dragged, if it has just one: `<li><i style="cursor: grab">⠿</i> Build</li>`. */
export function findGrip(element: Element): Element | undefined {
  const hasGripCursor = (each: Element | null) =>
    each !== null && nameCursor(getComputedStyle(each).cursor) === "draggable";
  const candidates = [...element.querySelectorAll("*")].slice(0, MAX_GRIP_CANDIDATES);
  const grips = candidates.filter((each) => hasGripCursor(each) && !hasGripCursor(each.parentElement));
  return grips.length === 1 ? grips[0] : undefined;
}

/** A point of the window, from one that is measured from an element's top left. */
export function toWindowPoint(element: Element, offset: Point): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: left + offset.x, y: top + offset.y };
}

export function holdsPoint({ left, right, top, bottom }: DOMRect, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** Scrolls each area around an element, so that a point in it comes to the middle. The element may be larger than they are. */
export function revealPoint(element: Element, offset: Point): void {
  const center = (area: Element | Window, box: DOMRect) => {
    const { x, y } = toWindowPoint(element, offset);
    area.scrollBy({ left: x - box.left - box.width / 2, top: y - box.top - box.height / 2, behavior: "instant" });
  };
  for (let area = getParent(element); area && area !== document.documentElement; area = getParent(area))
    if (/auto|scroll/.test(getComputedStyle(area).overflow)) center(area, area.getBoundingClientRect());
  center(window, new DOMRect(0, 0, innerWidth, innerHeight));
}
