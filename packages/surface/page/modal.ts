import { isInside, shadowOf } from "./hooks.ts";

/** Lists and messages that a modal opens are often placed outside it. */
const POPUPS = "[role=listbox], [role=menu], [role=alert], [role=status], [role=tooltip], :popover-open";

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

function isOnTop(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  const found = width > 0 && height > 0 && elementAt(x + width / 2, y + height / 2);
  return found ? isInside(found, element) : false;
}

export function isModal(element: Element): boolean {
  return element.getAttribute("aria-modal") === "true" || (element.localName === "dialog" && element.matches(":modal"));
}

/** Of the modals that a page has, the one that a person would see, and what floats above it. */
export function foreground(modals: readonly Element[]): Element[] {
  // A drawer that is closed often keeps its attributes, and waits outside the window.
  const inView = modals.filter((modal) => {
    const { right, bottom, left, top } = modal.getBoundingClientRect();
    return (
      right > 0 &&
      bottom > 0 &&
      left < innerWidth &&
      top < innerHeight &&
      getComputedStyle(modal).pointerEvents !== "none"
    );
  });
  const modal = inView.findLast(isOnTop) ?? inView.at(-1);
  if (!modal) return [];
  const popups = [...document.querySelectorAll(POPUPS)].filter(
    (popup) => !isInside(popup, modal) && !isInside(modal, popup) && isOnTop(popup),
  );
  return [modal, ...popups.filter((popup) => !popups.some((other) => other !== popup && other.contains(popup)))];
}
