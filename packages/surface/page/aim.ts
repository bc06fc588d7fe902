import type { Aim, AimOptions, Obstacle, Point } from "../src/adapters/browser/page-api.ts";
import { explainCover, isBackdrop } from "./covers.ts";
import { findElementAt, getParent, isInside } from "./dom.ts";
import { armGuard, disarmGuard } from "./guard.ts";
import { getElement, isMarkedControl } from "./ids.ts";
import { listensForPresses } from "./listeners.ts";
import { hasChanged } from "./mutations.ts";
import { findGrip, isBodyOfGroup, isColumnHeader, listSpots, revealPoint, toWindowPoint } from "./spots.ts";

/** An element is tried where it is, and then at each of these, since a fixed bar may cover one edge of the window. */
const SCROLL_POSITIONS = [undefined, "center", "end", "start"] as const;

/** What may well take a press for itself, though the last tree did not list it as a control. */
const LIKELY_CONTROL = "a[href], button, input, select, textarea, [role=button], li, [role=treeitem]";

/** A drop-down draws its value over its input, within a wrapper or two. */
const MAX_WIDGET_DEPTH = 3;

/** Who gets a press: the target, perhaps something in it, surely a control in it, or something that covers it. */
type Receiver = "target" | "unsure" | "control" | "cover";

interface Hit {
  readonly point: Point;
  readonly target: Element;
  readonly found: Element;
  readonly receiver: Receiver;
}

/** An element of the last tree, unless it is gone or the row that identifies it has changed. */
export function getFreshElement(id: string, rowId: string | undefined): Element | undefined {
  const row = rowId === undefined ? undefined : getElement(rowId);
  return row && hasChanged(row) ? undefined : getElement(id);
}

/** A point at which the pointer reaches an element, or why there is none. */
export function aim(id: string, options: AimOptions): Aim {
  disarmGuard();
  const { purpose, row, at } = options;
  const element = getFreshElement(id, row);
  if (!element) return { isStale: true };
  const { width, height } = element.getBoundingClientRect();
  if (at && (at.x >= width || at.y >= height))
    return { refusal: `"at" is outside it. It is ${Math.round(width)} by ${Math.round(height)} pixels` };

  const hit = findBestHit(element, options);
  if (hit?.receiver === "control") return { refusal: "a press would go to a control inside it. Use that one's ref" };
  if (!hit || hit.receiver === "cover") return { refusal: explainCover(element, hit?.found) };
  if (purpose === "press" || purpose === "open") {
    // The pointer's arrival may bring up a button under it, as rows do on hover.
    const accepts = (found: Element) => ["target", hit.receiver].includes(findReceiver(found, hit.target, purpose));
    armGuard(hit.target, row === undefined ? undefined : getElement(row), accepts);
  }
  return hit.point;
}

/** Brings an element into view, and refuses it if a backdrop is over it. */
export function findBackdrop(element: Element): Obstacle | undefined {
  const hit = findBestHit(element, { purpose: "hover" });
  if (hit?.receiver !== "cover" || !isBackdrop(hit.found, element)) return undefined;
  return { refusal: explainCover(element, hit.found) };
}

/** Where a point of a frame is in this document, or why the pointer does not get there. */
export function aimThrough(iframe: Element, inner: Point): Aim {
  const { paddingLeft, paddingTop } = getComputedStyle(iframe);
  const { width, height } = iframe.getBoundingClientRect();
  const { offsetWidth, offsetHeight, clientLeft, clientTop } = iframe as HTMLElement;
  // A transform may draw the frame larger or smaller than it is laid out.
  const at = {
    x: (clientLeft + parseFloat(paddingLeft) + inner.x) * (width / offsetWidth),
    y: (clientTop + parseFloat(paddingTop) + inner.y) * (height / offsetHeight),
  };
  const hit = findBestHit(iframe, { purpose: "hover", at });
  if (hit?.receiver === "target") return hit.point;
  return { refusal: explainCover(iframe, hit?.found).replace(/^it/, "its frame") };
}

/** Scrolls until some point is the element's. Where there is none, it gives a hit that says what is in the way. */
function findBestHit(element: Element, options: AimOptions): Hit | undefined {
  let obstacle: Hit | undefined;
  for (const block of SCROLL_POSITIONS) {
    if (options.at && block === "center") revealPoint(element, options.at);
    else if (block) element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    let unsure: Hit | undefined;
    for (const hit of listHits(element, options)) {
      if (hit.receiver === "target") return hit;
      if (hit.receiver === "unsure") unsure ??= hit;
      if (!obstacle || hit.receiver === "control") obstacle = hit;
    }
    // A point that is surely the element's own may be out of view, as a long folder's label is.
    const { top } = element.getBoundingClientRect();
    if (unsure && (top >= 0 || options.at || block === SCROLL_POSITIONS.at(-1))) return unsure;
  }
  return obstacle;
}

function* listHits(element: Element, { purpose, at }: AimOptions): Generator<Hit> {
  const grip = purpose === "drag" ? findGrip(element) : undefined;
  // A styled checkbox is often a dot under its label.
  const labels = (element as HTMLInputElement).labels ?? [];
  const targets = at ? [element] : [grip, element, ...labels].filter((each) => each !== undefined);
  for (const target of targets) {
    for (const point of at ? [toWindowPoint(element, at)] : listSpots(target)) {
      const found = findElementAt(point.x, point.y);
      if (found) yield { point, target, found, receiver: findReceiver(found, target, purpose) };
    }
  }
}

/**
 * Who gets a press on something. A press on this row must miss its button:
 *
 *     <li onclick="open()">Ann <button>Delete</button> Admin</li>
 */
function findReceiver(found: Element, target: Element, purpose: AimOptions["purpose"]): Receiver {
  if (!isInside(found, target)) return purpose === "open" && isInSameWidget(found, target) ? "unsure" : "cover";
  if (purpose === "hover" || isBodyOfGroup(found, target)) return "target";
  let receiver: Receiver = "target";
  for (let next: Element | null = found; next && next !== target; next = getParent(next)) {
    if (target instanceof HTMLLabelElement && next === target.control) continue;
    const isControl = isMarkedControl(next) || (next instanceof HTMLLabelElement && next.control !== null);
    // A card can be picked up by its link, and a drop-down opened by its input.
    const takesOver = purpose === "press" || next.getAttribute("draggable") === "true";
    if (isControl && takesOver) return "control";
    if (isControl || listensForPresses(next) || next.matches(LIKELY_CONTROL)) receiver = "unsure";
  }
  // What listens inside a header sorts on its behalf.
  return isColumnHeader(target) ? "target" : receiver;
}

function isInSameWidget(found: Element, target: Element): boolean {
  let wrapper = target;
  for (let depth = 0; depth < MAX_WIDGET_DEPTH; depth++) {
    const parent = getParent(wrapper);
    if (parent && parent !== document.body) wrapper = parent;
  }
  return isInside(found, wrapper) && !found.closest("button, a[href]") && !isBackdrop(found, target);
}
