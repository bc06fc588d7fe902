// The signs that an element with no control's role can be operated.
import type { PageNode } from "../src/adapters/browser/page-api.ts";
import { getElement } from "./ids.ts";
import { listensForDrops, listensForKeys, listensForPresses } from "./listeners.ts";

const DRAG_CURSOR = /^(?:grab|grabbing|move|all-scroll)$/;

/** Such as `col-resize` or `se-resize`. */
const RESIZE_CURSOR = /^\w+-resize$/;

/** A slider for a range has two. */
const MAX_HANDLES = 2;

/** The page as a whole often listens on behalf of its content. */
const PAGE_TAGS = /^(?:html|body)$/;

/** The state that a cursor stands for, if it invites a press: `clickable`, `draggable` or such as `col-resize`. */
export function nameCursor(cursor: string): string | undefined {
  if (cursor === "auto") return undefined;
  if (cursor === "pointer") return "clickable";
  if (DRAG_CURSOR.test(cursor)) return "draggable";
  return RESIZE_CURSOR.test(cursor) ? cursor : undefined;
}

export function takesPresses(element: Element): boolean {
  const isListening = listensForPresses(element) || element.getAttribute("draggable") === "true" || isHandle(element);
  return isListening && !PAGE_TAGS.test(element.localName);
}

export function takesDrops(element: Element): boolean {
  return listensForDrops(element) && !PAGE_TAGS.test(element.localName);
}

/** What the keyboard can reach and work, such as a slider's `<span class="handle" tabindex="0"></span>`. */
function isHandle(element: Element): boolean {
  if (element.getAttribute("tabindex") !== "0") return false;
  return listensForKeys(element) || (!element.hasChildNodes() && hasArea(element));
}

/** Dialogs keep the focus inside them with empty elements of a pixel, which are nothing to press. */
const MIN_SIDE = 2;

/** Whether an element is large enough to be seen. This holds for SVG shapes too, which have no `clientWidth`. */
export function hasArea(element: Element, minSide = MIN_SIDE): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width >= minSide && height >= minSide;
}

/** Whether an element with no content is there to be pressed, unlike a layer that lets presses through. */
export function isSolid(element: Element): boolean {
  return hasArea(element) && getComputedStyle(element).pointerEvents !== "none";
}

/** Whether some content is only the handles that move along a slider's track. */
export function areHandles(content: readonly PageNode[]): boolean {
  return content.length > 0 && content.length <= MAX_HANDLES && content.every(isFloatingHandle);
}

function isFloatingHandle({ id, role, name }: PageNode): boolean {
  const element = role === "clickable" && !name ? getElement(id) : undefined;
  return element !== undefined && getComputedStyle(element).position === "absolute";
}
