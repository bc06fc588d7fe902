// A closed shadow root that the HTML declares is made by the parser, so no script gets to see it:
//
//     <div><template shadowrootmode="closed"><button>Accept</button></template></div>
//
// Only the debugger can find one. Asking is slow, so the walk notes the few elements that could have one.

/** Bounds one question to the debugger. */
const MAX_SUSPECTS = 200;

/** Besides custom elements, these may have a shadow root. */
const HOST_TAGS = /^(?:article|aside|blockquote|div|footer|h\d|header|main|nav|p|section|span)$/;

const asked = new WeakSet<Element>();
/** Custom tags that were asked about, and had no root. Their other elements are taken to have none either. */
const rootlessTags = new Set<string>();
let suspects: Element[] = [];

/** Notes an element that has no known shadow root, if it could have an unknown one. */
export function noteIfSuspect(element: Element, style: CSSStyleDeclaration): void {
  const { localName } = element;
  const isSuspect = localName.includes("-") ? !rootlessTags.has(localName) : drawsUnknownContent(element, style);
  if (isSuspect && !asked.has(element) && suspects.length < MAX_SUSPECTS) suspects.push(element);
}

/** Notes the parent of an element that is meant for a slot, though no slot is known. */
export function noteSlotted(parent: Element): void {
  if (!asked.has(parent) && !suspects.includes(parent) && suspects.length < MAX_SUSPECTS) suspects.push(parent);
}

/** Whether an empty element takes up room that its styles do not account for. */
function drawsUnknownContent(element: Element, style: CSSStyleDeclaration): boolean {
  if (!HOST_TAGS.test(element.localName) || element.firstElementChild || element.textContent?.trim()) return false;
  if (asked.has(element) || (element as HTMLElement).offsetHeight === 0) return false;
  const { width, height } = element.getBoundingClientRect();
  const spacing = [style.paddingTop, style.paddingBottom, style.borderTopWidth, style.borderBottomWidth];
  if (width === 0 || height <= spacing.reduce((sum, length) => sum + Number.parseFloat(length), 0)) return false;
  const isGenerated = ["::before", "::after"].some((pseudo) => getComputedStyle(element, pseudo).content !== "none");
  return !isGenerated && String(element.computedStyleMap().get("height")) === "auto";
}

export function hasSuspects(): boolean {
  return suspects.length > 0;
}

export function forgetSuspects(): void {
  suspects = [];
}

/** The elements to ask the debugger about. None is given twice. */
export function takeSuspects(): Element[] {
  const taken = suspects;
  forgetSuspects();
  for (const element of taken) {
    asked.add(element);
    rootlessTags.add(element.localName);
  }
  return taken;
}

/** Notes that an element did have a root, so that others with its tag are asked about too. */
export function confirmSuspect({ localName }: Element): void {
  rootlessTags.delete(localName);
}
