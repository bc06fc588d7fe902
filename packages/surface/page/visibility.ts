// Whether a person would see an element, where its styles and its ARIA attributes do not simply say.

/** A text that is doubled for screen readers is short, like a price and its few parts. A page behind a dialog is not. */
const MAX_DOUBLED_TEXT_LENGTH = 100;
const MAX_DOUBLED_CHILDREN = 4;

/** In pixels. What is less far out may be a slide or a drawer that is about to move in. Those mostly wait at the side. */
const PARKING_OFFSET = { left: -4999, top: -999 };

const OUT_OF_FLOW = /^(?:absolute|fixed)$/;

/** A digit or two letters, unlike `×` or `›`. */
const READABLE = /\p{N}|\p{L}{2}/u;

/** A `content` that is one plain string, such as `"New"`. */
const CSS_STRING = /^"([^"\\]*)"$/;

/** A panel that is closed by telling the browser to skip it, or as in `<div style="height: 0; overflow: hidden">`. */
export function isFoldedAway(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.contentVisibility === "hidden") return true;
  const isClipped = style.overflowY !== "visible" && !/^(?:html|body|input|svg)$/.test(element.localName);
  return isClipped && element.clientHeight === 0 && element.scrollHeight > 0;
}

/**
 * Whether an element is parked far outside the page, as in `position: absolute; left: -9999px`. Some are parked and still
 * work: a box or a file field through its label, and a link that comes back when it has the focus.
 */
export function isOffPage(element: Element, style: CSSStyleDeclaration): boolean {
  if (!OUT_OF_FLOW.test(style.position)) return false;
  const isParked =
    Number.parseFloat(style.left) <= PARKING_OFFSET.left || Number.parseFloat(style.top) <= PARKING_OFFSET.top;
  if (!isParked || element.matches("a, label, [type=checkbox], [type=radio], [type=file]")) return false;
  const { right, bottom } = element.getBoundingClientRect();
  return right + scrollX < 0 || bottom + scrollY < 0;
}

/**
 * Whether `opacity: 0` hides an element for good, as it does a toast that has gone. It does not hide a button that shows
 * on hover, what is fading in, or content further down that will fade in when it is scrolled to.
 */
export function isFadedOut(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.opacity !== "0" || element.matches("button, a, [role=button]") || element.getAnimations().length > 0)
    return false;
  return element.getBoundingClientRect().top < innerHeight;
}

/**
 * `aria-hidden` marks icons, and what is behind a dialog. It also marks words that people see, which are no decoration:
 *
 *     <span aria-hidden="true">$40</span> <span class="sr-only">forty dollars</span>
 */
export function isDecoration(element: Element): boolean {
  if (element.getAttribute("aria-hidden") !== "true") return false;
  return !isShortText(element) || element.matches(":is(a, button, label, [role=button]) *, [role]") || isIcon(element);
}

function isShortText(element: Element): boolean {
  if (element.childElementCount > MAX_DOUBLED_CHILDREN) return false;
  const text = (element.textContent ?? "").trim();
  return (
    text.length <= MAX_DOUBLED_TEXT_LENGTH && READABLE.test(text) && !element.querySelector("a, button, input, select")
  );
}

/** Some fonts draw a word as a picture: `<i class="material-icons">delete</i>`. */
function isIcon(element: Element): boolean {
  return /icon|symbol/i.test(getComputedStyle(element).fontFamily + element.className);
}

/** Whether an inert element could be the page behind a modal. An icon is not, nor a drawer that waits outside the window. */
export function couldBeBackground(element: Element): boolean {
  if (element.childElementCount === 0 && !element.hasAttribute("inert")) return false;
  const { top, right, bottom, left } = element.getBoundingClientRect();
  const { display, position } = getComputedStyle(element);
  const isAcrossWindow = right > 0 && left < innerWidth;
  const isWithinHeight = position === "fixed" ? bottom > 0 && top < innerHeight : bottom + scrollY >= 0;
  return display === "contents" || (isAcrossWindow && isWithinHeight);
}

/** The words that a style sheet writes into an empty element, as `.badge::after { content: "New" }` does. */
export function readGeneratedText(element: Element): { text: string }[] {
  return ["::before", "::after"]
    .map((pseudo) => CSS_STRING.exec(getComputedStyle(element, pseudo).content)?.[1] ?? "")
    .filter((text) => READABLE.test(text))
    .map((text) => ({ text }));
}
