import type { Aim } from "../src/adapters/browser/page-api.ts";
import { quote } from "../src/scene/quote.ts";
import { findElementAt, getParent, isInside } from "./dom.ts";
import { armGuard, disarmGuard } from "./guard.ts";
import { getElement, getId, isMarkedControl } from "./ids.ts";
import { hasChanged } from "./mutations.ts";
import { getGivenName, getElementRole, tidy } from "./semantics.ts";

interface Point {
  readonly x: number;
  readonly y: number;
}

/** As fractions of a box: the middle first, then places that a neighbour is less likely to overlap. */
const SPOTS = [0.5, 0.15, 0.85, 0.02, 0.98].flatMap((x) => [0.5, 0.2, 0.8].map((y): Point => ({ x, y })));

/** A link that wraps has a box for each line, and the first few are enough. */
const MAX_BOXES = 4;

/** The most characters of a covering layer's selector and text that a refusal shows, and of its text that are read. */
const MAX_LAYER_CHARS = { selector: 60, shownText: 80, readText: 500 };

/** An element is tried where it is, and then at each of these, since a fixed bar may cover one edge of the window. */
const SCROLL_POSITIONS = [undefined, "center", "end", "start"] as const;

/** A point at which the pointer reaches an element, or why there is none. */
export function aim(id: string, rowId: string | undefined, willPress: boolean): Aim {
  disarmGuard();
  const element = getElement(id);
  const row = rowId === undefined ? undefined : getElement(rowId);
  if (!element || (row && hasChanged(row))) return { isStale: true };

  // A styled checkbox is often a dot under its label.
  const targets = [element, ...((element as HTMLInputElement).labels ?? [])];
  let cover: Element | undefined;
  let hitsInnerControl = false;
  for (const block of SCROLL_POSITIONS) {
    if (block) element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    for (const target of targets) {
      for (const { x, y } of listSpots(target)) {
        const found = findElementAt(x, y);
        if (!found) continue;
        if (!isInside(found, target)) cover ??= found;
        else if (willPress && isInInnerControl(found, target)) hitsInnerControl = true;
        else {
          if (willPress) armGuard(target, row);
          return { x, y, target: getId(target) };
        }
      }
    }
  }
  if (hitsInnerControl) return { refusal: "a press would go to a control inside it. Use that one's ref" };
  if (!cover) return { refusal: "it cannot be brought into view" };
  const isIgnored = isInside(element, cover) && getComputedStyle(element).pointerEvents === "none";
  return { refusal: isIgnored ? "it takes no pointer events" : `it is covered by ${describeLayer(findLayer(cover))}` };
}

/**
 * Whether a press on something in a target would go to another control. A press on this row must miss its button:
 *
 *     <li onclick="open()">Ann <button>Delete</button> Admin</li>
 */
function isInInnerControl(found: Element, target: Element): boolean {
  for (let next: Element | null = found; next && next !== target; next = getParent(next)) {
    const isLabelsOwn = target instanceof HTMLLabelElement && next === target.control;
    const takesPress = isMarkedControl(next) || (next instanceof HTMLLabelElement && next.control !== null);
    if (takesPress && !isLabelsOwn) return true;
  }
  return false;
}

/** Points in the visible part of an element's boxes, and then of its content, which may stick out of them. */
function listSpots(element: Element): Point[] {
  const content = document.createRange();
  content.selectNodeContents(element);
  return [...element.getClientRects(), content.getBoundingClientRect()].slice(0, MAX_BOXES).flatMap((box) => {
    const left = Math.max(box.left, 0);
    const top = Math.max(box.top, 0);
    const width = Math.min(box.right, innerWidth) - left;
    const height = Math.min(box.bottom, innerHeight) - top;
    return width > 0 && height > 0 ? SPOTS.map(({ x, y }) => ({ x: left + width * x, y: top + height * y })) : [];
  });
}

/** The floating layer that an element is part of, such as a banner, or else the element. */
function findLayer(element: Element): Element {
  for (let next: Element | null = element; next && next !== document.body; next = getParent(next))
    if (/fixed|sticky|absolute/.test(getComputedStyle(next).position)) return next;
  return element;
}

/** A layer as its author would know it: `div#cookies "We use cookies"`. What is not in quotes is stripped to a safe word. */
function describeLayer(layer: Element): string {
  const kind = (getElementRole(layer) ?? layer.localName).replace(/\W/g, "");
  const selector = formatSelector(layer)
    .replace(/[^\w#.-]/g, "")
    .slice(0, MAX_LAYER_CHARS.selector);
  const text =
    getGivenName(layer, false) || tidy((layer as HTMLElement).innerText?.slice(0, MAX_LAYER_CHARS.readText) ?? "");
  return text ? `${kind}${selector} ${quote(text, MAX_LAYER_CHARS.shownText)}` : `${kind}${selector}`;
}

function formatSelector(element: Element): string {
  if (element.hasAttribute("id")) return `#${element.getAttribute("id")}`;
  return element.classList[0] ? `.${element.classList[0]}` : "";
}
