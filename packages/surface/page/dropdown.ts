// The options of a drop-down that a page draws itself. Its list is the one that ARIA names, or else what appeared on opening.
import type { Choices } from "../src/adapters/browser/page-api.ts";
import { getFocusedElement, getParent, isInside, listElements } from "./dom.ts";
import { getElement, getId } from "./ids.ts";
import { findArea } from "./scroll.ts";
import { tidy } from "./semantics.ts";

const OPTIONS = "[role=option], [role^=menuitem], [role=treeitem]";
const LISTS = "[role=listbox], [role=menu]";
const OPENERS = "[role=combobox], [aria-haspopup], [aria-expanded]";

/** A click on one of these would do something else than open a list. */
const NO_OPENERS =
  "a[href]:not([href='#']), form button:not([type=button]), textarea, h1, h2, h3, h4, h5, h6, p, " +
  "input:is([type=checkbox], [type=radio], [type=submit], [type=reset], [type=file])";

const DISABLED = "[aria-disabled=true], [disabled], .disabled, [class*='-disabled']";

/** Where a list has both marks, "selected" only says where the arrow keys are. */
const CHECKED = "[aria-checked=true], .checked, :has(:checked)";
const SELECTED = "[aria-selected=true], .selected, [class*='-selected']";

interface Dropdown {
  readonly trigger: Element;
  readonly shownBefore: WeakSet<Element>;
  /** The labels of all the options that it has shown. */
  readonly labels: Set<string>;
  /** The option that was last found, and how it was marked as chosen then. */
  found?: { readonly option: Element; readonly mark: string | undefined } | undefined;
}

let current: Dropdown | undefined;

export function beginChoice(id: string): "native" | "open" | "closed" | "noList" {
  const trigger = getElement(id);
  if (trigger instanceof HTMLSelectElement) return "native";
  if (!trigger || (trigger.matches(NO_OPENERS) && !trigger.matches(OPENERS))) return "noList";
  current = { trigger, shownBefore: new WeakSet([...listElements(document)].filter(isShown)), labels: new Set() };
  const isOpen = trigger.matches("[aria-expanded=true]") || listOptions(current).length > 0;
  return isOpen ? "open" : "closed";
}

export function findChoice(wanted: string): Choices {
  const options = current ? listOptions(current) : [];
  const option = matchOption(options, tidy(wanted));
  if (current) current.found = option && { option, mark: [CHECKED, SELECTED].find((mark) => isMarked(option, mark)) };
  const labels = options.map(readLabel);
  for (const label of labels) current?.labels.add(label);
  const area = findArea(options[options.length >> 1] ?? null, false);
  // An area around the whole drop-down is the page's, and not the list's.
  const isListsOwn = current !== undefined && (area === current.trigger || !isInside(current.trigger, area));
  const focused = getFocusedElement();
  return {
    match: option && {
      id: getId(option),
      isDisabled: isMarked(option, DISABLED) || option.closest("[aria-disabled=true]") !== null,
    },
    labels,
    scroller: isListsOwn ? getId(area) : undefined,
    position: area.scrollTop,
    search: focused && current && isSearchField(focused, current) ? getId(focused) : undefined,
  };
}

export function inspectChoice(): { isOpen: boolean; isUnselected: boolean } {
  const isOpen = current !== undefined && isStillOpen(current);
  const { option, mark } = current?.found ?? {};
  const hasLostMark = option !== undefined && mark !== undefined && !isMarked(option, `${mark}, ${CHECKED}`);
  return { isOpen, isUnselected: isOpen && hasLostMark };
}

/** A choice may bring up new text, such as a further field or its own label in the trigger. That is not the list. */
function isStillOpen(dropdown: Dropdown): boolean {
  const { trigger, labels, found } = dropdown;
  if (isCollapsed(trigger)) return false;
  const lines = listOptions(dropdown);
  if (!found || findDeclaredList(trigger)) return lines.length > 0;
  const chosenLabel = readLabel(found.option);
  const isOtherOption = (line: Element) => labels.has(readLabel(line)) && readLabel(line) !== chosenLabel;
  return lines.some((line) => line === found.option || line.matches(OPTIONS) || isOtherOption(line));
}

/** A wrapper leaves it to its input to say so: `<div><input role="combobox" aria-expanded="false"> Pear</div>`. */
function isCollapsed(trigger: Element): boolean {
  const owner = trigger.hasAttribute("aria-expanded") ? trigger : trigger.querySelector("[role=combobox]");
  return owner?.ariaExpanded === "false";
}

export function leaveChoice(): void {
  const focused = getFocusedElement();
  if (focused instanceof HTMLElement) focused.blur();
}

/** A mark may be on the row around an option's text: `<div class="selected"><div>Pear</div><i class="tick"></i></div>`. */
function isMarked(option: Element, mark: string): boolean {
  const row = option.parentElement;
  return option.matches(mark) || (row !== null && readLabel(row) === readLabel(option) && row.matches(mark));
}

function isSearchField(focused: Element, { trigger, shownBefore }: Dropdown): boolean {
  return focused.matches("input:read-write") && (isInside(focused, trigger) || !shownBefore.has(focused));
}

/** By its label, or else its value, or else its label in any case, or else a line of it that no other option has. */
function matchOption(options: readonly Element[], wanted: string): Element | undefined {
  const isWanted = (element: Element) => readLabel(element).toLowerCase() === wanted.toLowerCase();
  const match =
    options.find((option) => readLabel(option) === wanted) ??
    options.find((option) => option.getAttribute("data-value") === wanted) ??
    options.find(isWanted);
  if (match) return match;
  const isPart = (element: Element) => !element.matches("b, strong, em, mark") && isWanted(element);
  const holders = options.filter((option) => [...option.querySelectorAll("*")].some(isPart));
  return holders.length === 1 ? holders[0] : undefined;
}

function readLabel(element: Element): string {
  return tidy((element as HTMLElement).innerText ?? "") || tidy(element.getAttribute("aria-label") ?? "");
}

/** Those with an option's role, or else each line of text. */
function listOptions(dropdown: Dropdown): Element[] {
  const content = listContent(dropdown);
  const byRole = content.filter((element) => element.matches(OPTIONS));
  if (byRole.length > 0) return byRole;
  const lines = new Set(content.filter(hasOwnText).map((element) => findLine(element, dropdown.trigger)));
  const holdsAnother = new Set([...lines].map(getParent));
  return [...lines].filter((line) => !holdsAnother.has(line));
}

/** The visible elements of the list. */
function listContent({ trigger, shownBefore }: Dropdown): Element[] {
  const list = findDeclaredList(trigger);
  if (list) return [...listElements(list)].filter(isShown);
  const shown = [...listElements(document)].filter(isShown);
  const appeared = shown.filter((element) => !shownBefore.has(element));
  if (appeared.length > 0 || !trigger.matches("[aria-expanded=true]")) return appeared;
  return shown.filter((element) => element.matches(OPTIONS));
}

/** Some libraries name a list of no size that is for screen readers. The one that people see is beside it. */
function findDeclaredList(trigger: Element): Element | undefined {
  const root = trigger.getRootNode() as Document | ShadowRoot;
  const owner = trigger.querySelector("[role=combobox]") ?? trigger;
  const [id = ""] = (owner.getAttribute("aria-controls") ?? owner.getAttribute("aria-owns") ?? "").split(" ");
  const list = root.getElementById(id) ?? (trigger.matches(LISTS) ? trigger : trigger.querySelector(LISTS));
  if (!list?.checkVisibility({ visibilityProperty: true })) return undefined;
  if (isShown(list)) return list;
  const isForScreenReaders = list.clientWidth === 0 && list.childElementCount > 0;
  const beside = isForScreenReaders ? getParent(list) : null;
  return beside && !isInside(trigger, beside) ? beside : undefined;
}

/** The line that a piece of text is in: the `li` for `<li><b>Nor</b>th yard</li>`. */
function findLine(element: Element, trigger: Element): Element {
  const parent = getParent(element);
  const isInline = getComputedStyle(element).display === "inline" && !element.matches("a");
  return isInline && parent && !isInside(trigger, parent) ? findLine(parent, trigger) : element;
}

function hasOwnText(element: Element): boolean {
  return [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== "");
}

function isShown(element: Element): boolean {
  if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
  const { width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0;
}
