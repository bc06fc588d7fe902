import { findElementAt, isInside } from "./dom.ts";

/** Lists, pickers and messages that a modal opens are often placed outside it. */
const POPUPS = "[role=listbox], [role=menu], [role=dialog], [role=tooltip], :popover-open";
const MESSAGES = "[role=alert], [role=status], [aria-live]";

/** Where frameworks put a popup that has no role. */
const PORTALS = "body > *, body > * > *";

/** Bounds the search in a wrapper, since measuring an element is slow. */
const MAX_MEASURED_ELEMENTS = 50;

export function isModal(element: Element): boolean {
  return element.getAttribute("aria-modal") === "true" || (element.localName === "dialog" && element.matches(":modal"));
}

/** Of the modals that a page has, the one that a person would see, and what floats above it. */
export function findForeground(modals: readonly Element[]): Element[] {
  const open = modals.filter(isOpen);
  const modal = open.findLast(isOnTop) ?? open.at(-1);
  if (!modal) return [];
  const popups = [...document.querySelectorAll(`${POPUPS}, ${MESSAGES}, ${PORTALS}`)].filter(
    (popup) => !isInside(popup, modal) && !isInside(modal, popup) && showsAboveModal(popup),
  );
  const outermost = popups.filter((popup) => !popups.some((other) => other !== popup && other.contains(popup)));
  return [modal, ...outermost];
}

/**
 * A closed drawer often keeps its attributes, and waits outside the window or lets presses through:
 *
 *     <aside aria-modal="true" style="transform: translateX(100%)">
 */
function isOpen(modal: Element): boolean {
  const box = getDrawnBox(modal);
  if (!box) return false;
  const isInWindow = box.right > 0 && box.bottom > 0 && box.left < innerWidth && box.top < innerHeight;
  return isInWindow && (isOnTop(modal) || getComputedStyle(modal).pointerEvents !== "none");
}

/** A toast often lets presses through, so that it is never found on top. For a message, floating is enough. */
function showsAboveModal(popup: Element): boolean {
  if (popup.matches(MESSAGES))
    return isOnTop(popup) || floats(popup) || (popup.parentElement !== null && floats(popup.parentElement));
  return (popup.matches(POPUPS) || floats(popup)) && isOnTop(popup);
}

/** A wrapper with no size of its own stands for what floats inside it. */
function getDrawnBox(element: Element): DOMRect | undefined {
  const hasArea = ({ clientWidth, clientHeight }: Element) => clientWidth > 0 && clientHeight > 0;
  if (hasArea(element)) return element.getBoundingClientRect();
  return [...element.querySelectorAll("*")].slice(0, MAX_MEASURED_ELEMENTS).findLast(hasArea)?.getBoundingClientRect();
}

function isOnTop(element: Element): boolean {
  const box = getDrawnBox(element);
  const found = box && findElementAt(box.x + box.width / 2, box.y + box.height / 2);
  return found ? isInside(found, element) : false;
}

function floats(element: Element): boolean {
  return /fixed|absolute/.test(getComputedStyle(element).position);
}
