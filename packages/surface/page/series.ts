// A container often has the listener or the cursor on behalf of its items. Each item is then a thing to press:
//
//     <div onclick="choose(event.target)"> <div>North yard</div> <div>North shed</div> </div>
//
// The parts of a tile are not, and are told from items by being built differently:
//
//     <div onclick="open()"> <div class="title">Lamp</div> <div class="price">$40</div> </div>
import { hasArea, takesDrops } from "./pressable.ts";

/** How many wrappers may stand between a container and its items. */
const MAX_WRAPPERS = 4;

/** Two alike elements may be a title and a note. This many are a series wherever they stand. */
const MIN_CERTAIN_ITEMS = 3;

/** An item with no text is at least this many pixels each way, unlike the bars of a menu's icon. */
const MIN_BLANK_ITEM_SIDE = 8;

/** An `<svg>` up to this many pixels wide or high is an icon, whose shapes are one picture. */
const MAX_ICON_SIDE = 64;

/** A day or a seat, such as `27` or `B12`. */
const MAX_SLOT_LENGTH = 3;

/** Tags that are the parts of a text, and never items. */
const PROSE_TAGS = /^(?:p|h\d|b|strong|em|small|code|pre|br|hr|dt|dd|tspan|script|style|template)$/;
const CELL_TAGS = /^t[dh]$/;

/** The items that a pressable element stands for. There are none if it is one thing to press. */
export function findItems(container: Element, isItem: boolean): Element[] {
  // The last card of a list that takes drops is still a card.
  const cards = takesDrops(container) ? [...container.children].filter(couldBeItem) : [];
  if (cards.length === 1 && !isItem && container.childElementCount === 1 && !container.hasAttribute("draggable"))
    return cards;
  const items = container.getElementsByTagName("*")[1] ? searchForItems(container, 0) : [];
  const couldBeParts = items.length > 0 && items.length <= MIN_CERTAIN_ITEMS && items.every(isUnmarked);
  return couldBeParts && (isItem || hasAlikeSibling(container)) ? [] : items;
}

function searchForItems(parent: Element, depth: number): Element[] {
  if (depth > MAX_WRAPPERS || parent.childElementCount === 0) return [];
  if (parent instanceof SVGSVGElement && !hasArea(parent, MAX_ICON_SIDE)) return [];
  const children = [...parent.children].filter(couldBeItem);
  if (isSeries(children, parent))
    return children.filter((child, index) => child.hasChildNodes() || hasTwin(children, index));
  const inner = children.flatMap((child) => searchForItems(child, depth + 1));
  const isWrapper = children.length === 1 && !hasOwnWords(parent);
  // Beside other content, a list of choices stands in a column. A tile's tags or stars stand in a line.
  return isWrapper || (inner.length >= MIN_CERTAIN_ITEMS && areStacked(inner)) ? inner : [];
}

function couldBeItem(element: Element): boolean {
  if (PROSE_TAGS.test(element.localName) || !element.checkVisibility()) return false;
  return element.hasChildNodes() || hasArea(element, MIN_BLANK_ITEM_SIDE);
}

function isSeries(children: readonly Element[], parent: Element): boolean {
  const [first, second] = children;
  if (!first || !second) return false;
  // The cells of a row are one record, unless they are slots, as in a calendar.
  if (CELL_TAGS.test(first.localName) || first.matches("[role$=cell]"))
    return children.length >= MIN_CERTAIN_ITEMS && children.every((cell) => readText(cell).length <= MAX_SLOT_LENGTH);

  const alike = children.filter((_, index) => hasTwin(children, index));
  if (alike.length * 2 <= children.length) return false;
  if (!alike.every(isUnmarked)) return true;
  if (hasOwnWords(parent)) return false;
  if (alike.length >= MIN_CERTAIN_ITEMS) return true;
  return getComputedStyle(first).display !== "inline" && startsWithLetter(first) === startsWithLetter(second);
}

function hasTwin(siblings: readonly Element[], index: number): boolean {
  const element = siblings[index];
  return element !== undefined && (areAlike(element, siblings[index - 1]) || areAlike(element, siblings[index + 1]));
}

/** Whether two elements come from one template. One may have a class more, as `option` and `option active` do. */
function areAlike(element: Element, other: Element | undefined): boolean {
  if (element.localName !== other?.localName) return false;
  if (element.classList.length === 0 || other.classList.length === 0)
    return element.classList.length + other.classList.length <= 1 && haveSameFont(element, other);
  const hasClassesOf = (a: Element, b: Element) => [...b.classList].every((name) => a.classList.contains(name));
  const sharesKind = element.classList[0] === other.classList[0] && haveSameFont(element, other);
  return sharesKind || hasClassesOf(element, other) || hasClassesOf(other, element);
}

function haveSameFont(a: Element, b: Element): boolean {
  return getComputedStyle(a).font === getComputedStyle(b).font;
}

/** Whether nothing but its place says that an element is an item: no class, no data, and no tag made for lists. */
function isUnmarked(element: Element): boolean {
  const isMark = (name: string) => name === "class" || name === "role" || name.startsWith("data-");
  return /^(?:div|span)$/.test(element.localName) && !element.getAttributeNames().some(isMark);
}

/** Whether the element before or after is built as this one is, as tiles and chips are. */
export function hasAlikeSibling(container: Element): boolean {
  const isTwin = (other: Element | null) =>
    other?.localName === container.localName &&
    other.classList[0] === container.classList[0] &&
    other.childElementCount === container.childElementCount;
  return isTwin(container.previousElementSibling) || isTwin(container.nextElementSibling);
}

function areStacked([first, second]: readonly Element[]): boolean {
  return first?.getBoundingClientRect().top !== second?.getBoundingClientRect().top;
}

function hasOwnWords(element: Element): boolean {
  return [...element.childNodes].some((child) => child instanceof Text && /[\p{L}\p{N}]/u.test(child.data));
}

function startsWithLetter(element: Element): boolean {
  return /^\p{L}/u.test(readText(element));
}

function readText(element: Element): string {
  return element.textContent?.trim() ?? "";
}
