import { isInside, shadowOf } from "./hooks.ts";

/** Lists, pickers and messages that a modal opens are often placed outside it. */
const POPUPS = "[role=listbox], [role=menu], [role=dialog], [role=tooltip], :popover-open";
const MESSAGES = "[role=alert], [role=status], [aria-live]";

/** The element that is drawn at a point, inside any shadow trees. */
export function elementAt(x: number, y: number): Element | null {
  let element = document.elementFromPoint(x, y);
  for (let root; element && (root = shadowOf(element)); ) {
    // Text in a slot is taken for its host's, though it is drawn by an element inside.
    const [host, first] = [element, root.elementFromPoint(x, y)];
    const inner =
      first === host ? root.elementsFromPoint(x, y).find((each) => each !== host && isInside(each, host)) : first;
    if (!inner) break;
    element = inner;
  }
  return element;
}

/** A wrapper with no size of its own stands for what floats inside it. */
function drawnPartOf(element: Element): Element | undefined {
  const hasArea = ({ clientWidth, clientHeight }: Element) => clientWidth > 0 && clientHeight > 0;
  return hasArea(element) ? element : [...element.querySelectorAll("*")].slice(0, 50).findLast(hasArea);
}

function isOnTop(element: Element): boolean {
  const box = drawnPartOf(element)?.getBoundingClientRect();
  const found = box && elementAt(box.x + box.width / 2, box.y + box.height / 2);
  return found ? isInside(found, element) : false;
}

function floats(element: Element): boolean {
  return /fixed|absolute/.test(getComputedStyle(element).position);
}

export function isModal(element: Element): boolean {
  return element.getAttribute("aria-modal") === "true" || (element.localName === "dialog" && element.matches(":modal"));
}

/** Of the modals that a page has, the one that a person would see, and what floats above it. */
export function foreground(modals: readonly Element[]): Element[] {
  // A drawer that is closed often keeps its attributes, and waits outside the window.
  const inView = modals.filter((modal) => {
    const drawn = drawnPartOf(modal);
    const box = drawn?.getBoundingClientRect();
    const isInWindow = box && box.right > 0 && box.bottom > 0 && box.left < innerWidth && box.top < innerHeight;
    return isInWindow && (isOnTop(modal) || getComputedStyle(modal).pointerEvents !== "none");
  });
  const modal = inView.findLast(isOnTop) ?? inView.at(-1);
  if (!modal) return [];
  const popups = [...document.querySelectorAll(`${POPUPS}, ${MESSAGES}, body > *, body > * > *`)].filter((popup) => {
    if (isInside(popup, modal) || isInside(modal, popup)) return false;
    if (popup.matches(MESSAGES))
      return isOnTop(popup) || floats(popup) || (popup.parentElement !== null && floats(popup.parentElement));
    return (popup.matches(POPUPS) || floats(popup)) && isOnTop(popup);
  });
  return [modal, ...popups.filter((popup) => !popups.some((other) => other !== popup && other.contains(popup)))];
}
