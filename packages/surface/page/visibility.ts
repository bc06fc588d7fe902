// Whether a person would see an element, where its styles and its ARIA attributes do not simply say.

const LONGEST_DOUBLED_TEXT = 100;

/** A panel that is closed by giving it no height, or by telling the browser to skip it. */
export function isFoldedAway(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.contentVisibility === "hidden") return true;
  const isClipped = style.overflowY !== "visible" && !/^(?:html|body|input|svg)$/.test(element.localName);
  return isClipped && element.clientHeight === 0 && element.scrollHeight > 0;
}

/** Content further down often waits unseen to fade in when it is scrolled to. */
export function isFadedOut(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.opacity !== "0" || element.matches("button, a, [role=button]") || element.getAnimations().length > 0)
    return false;
  return element.getBoundingClientRect().top < innerHeight;
}

/** `aria-hidden` marks icons, and what is behind a dialog. It also marks a price that is spelled out for screen readers. */
export function isDecoration(element: Element): boolean {
  if (element.getAttribute("aria-hidden") !== "true") return false;
  const text = element.childElementCount > 4 ? "" : (element.textContent ?? "").trim();
  const isWords =
    text.length <= LONGEST_DOUBLED_TEXT &&
    /\p{N}|\p{L}{2}/u.test(text) &&
    !element.querySelector("a, button, input, select");
  const isIcon = () => /icon|symbol/i.test(getComputedStyle(element).fontFamily + element.className);
  return !isWords || element.matches(":is(a, button, label, [role=button]) *, [role]") || isIcon();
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

/** The words that a style sheet writes into an empty element. */
export function generatedText(element: Element): { text: string }[] {
  const texts = ["::before", "::after"].map(
    (pseudo) => /^"([^"\\]*)"$/.exec(getComputedStyle(element, pseudo).content)?.[1] ?? "",
  );
  return texts.filter((text) => /\p{N}|\p{L}{2}/u.test(text)).map((text) => ({ text }));
}
