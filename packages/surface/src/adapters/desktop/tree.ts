import type { Element, Rect } from "@crowecawcaw/xa11y";
import type { SurfaceElement } from "@yamkit/core";
import { REDACTED } from "@yamkit/core/internal";
import { isControl, isField } from "../../scene/roles.ts";
import { asRows, inReadingOrder, labelled, OFF_SCREEN, type Placed } from "./layout.ts";

const LIMITS = {
  usual: { elements: 5000, valueLength: 200_000 },
  whole: { elements: 50_000, valueLength: 10_000_000 },
};

/** The library's roles that are spelled otherwise in ARIA. The rest only lose their underscores. */
const ROLES: Record<string, string> = {
  check_box: "checkbox",
  radio_button: "radio",
  text_field: "textbox",
  text_area: "textbox",
  static_text: "text",
  tab_group: "tablist",
  table_row: "row",
  table_cell: "cell",
  image: "img",
  split_group: "group",
  web_area: "group",
  unknown: "group",
};

const UNSHOWN = /^(?:separator|scroll_bar|scroll_thumb)$/;

/** An application's windows at one moment. */
export interface Tree {
  readonly elements: readonly SurfaceElement[];
  readonly natives: ReadonlyMap<string, Element>;
  readonly windows: readonly Element[];
  /** Why some content is not among the elements. */
  readonly unread: string | undefined;
  /** An open menu has the keyboard, though its window may not be active. */
  readonly hasOpenMenu: boolean;
}

/** Whether an element is a field that draws dots. */
export function isPassword({ raw, role, value }: Element): boolean {
  const isMarked = Object.entries(raw).some(
    ([key, each]) => /role|password/i.test(key) && (each === true || /password|secure/i.test(String(each))),
  );
  return isMarked || (role === "text_field" && /^[●•]+$/.test(value ?? ""));
}

function isDrawn({ visible, bounds }: Element, around?: Rect): boolean {
  if (!visible || (bounds && bounds.x < OFF_SCREEN)) return false;
  return !bounds || !around || (bounds.y < around.y + around.height && bounds.y + bounds.height > around.y);
}

/**
 * What a person sees of an application. While a modal is open, that is the modal alone.
 * The whole tree also has the windows behind that, and the rows that a list has scrolled out of view.
 */
export async function treeOf(all: readonly Element[], isWhole = false): Promise<Tree> {
  const limits = isWhole ? LIMITS.whole : LIMITS.usual;
  const drawn = all.filter((window) => isDrawn(window));
  const modal = isWhole ? undefined : drawn.findLast((window) => window.modal);
  const windows = modal ? drawn.filter((window) => window === modal || window.raw.atspi_role === "window") : drawn;
  const natives = new Map<string, Element>();
  /** The ids of the elements that lack some content, each with the reason. */
  const gaps = new Map<string, string>();
  let hasOpenMenu = false;

  const visitAll = async (children: readonly Element[], parentId: string, around?: Rect): Promise<Placed[]> => {
    const isInView = (child: Element) => (isWhole && around ? child.visible : isDrawn(child, around));
    const isShown = (child: Element) => isInView(child) && !UNSHOWN.test(child.role);
    const shown = children.flatMap((child, index) => (isShown(child) ? [{ child, index }] : []));
    const room = Math.max(0, limits.elements - natives.size);
    if (shown.length > room) gaps.set(parentId, "This tree is partial: the application is too large.");
    const visits = shown.slice(0, room).map(({ child, index }) => visit(child, `${parentId}/${index}`));
    return (await Promise.all(visits)).flat();
  };

  const visit = async (native: Element, path: string): Promise<Placed[]> => {
    // Only AT-SPI's ids are unique. Elsewhere a path must do, and a ref's name and row guard against reuse.
    const id = process.platform === "linux" && native.stableId ? native.stableId.replace(/.*\//, "") : path;
    const role = ROLES[native.role] ?? native.role.replaceAll("_", "");
    const box = native.bounds ?? { x: 0, y: 0, width: 0, height: 0 };
    natives.set(id, native);

    const isLeaf =
      /^(?:text|textbox|button|checkbox|radio|img|slider|spinbutton)$/.test(role) ||
      (role === "menuitem" && !native.selected && !native.expanded);
    const inside = isLeaf || (role === "tab" && !native.selected) ? [] : await native.children().catch(() => []);
    const scrolls = /^(?:table|list)$/.test(role);
    let children = await visitAll(inside, id, scrolls ? box : undefined);
    hasOpenMenu ||= /^menu(?:item)?$/.test(role) && children.length > 0;
    if (scrolls && !isWhole && inside.some((child) => child.visible && !isDrawn(child, box)))
      gaps.set(id, "A list shows only its visible rows. Use scroll for the rest.");
    children = role === "table" ? asRows(children, natives) : role === "group" ? inReadingOrder(children) : children;

    const described = describe(
      native,
      id,
      role,
      children.map((child) => child.element),
    );
    if ((described.value?.length ?? 0) > limits.valueLength) gaps.set(id, "This tree is partial: a text is too long.");
    const element = { ...described, value: described.value?.slice(0, limits.valueLength), isPartial: gaps.has(id) };
    if (role === "combobox" && children.length === 0)
      return [{ box, element: { ...element, children: await optionsOf(inside, id) } }];
    if (role === "group" && !element.name)
      return children.length < 2 && !element.isPartial ? children : [{ box, element: { ...element, role: "generic" } }];
    return element.name ||
      element.children?.length ||
      isControl(element) ||
      /^(?:cell|list|table|progressbar)$/.test(role)
      ? [{ box, element }]
      : [];
  };

  const elements = (await visitAll(windows, "")).map(({ element }) => labelled(element, natives));
  return { elements, natives, windows, unread: [...gaps.values()][0], hasOpenMenu };
}

function describe(native: Element, id: string, role: string, children: SurfaceElement[]): SurfaceElement {
  const { checked, expanded, value } = native;
  const isSecret = role === "textbox" && isPassword(native);
  const hasValue = isField({ role }) || role === "progressbar";
  // GTK names a dropdown after its choice.
  const isNamedByChoice = role === "combobox" && !value;
  const name = (isNamedByChoice ? "" : (native.name ?? (hasValue ? "" : (value ?? native.description ?? "")))).trim();
  const flags = {
    checked: checked === "on",
    mixed: checked === "mixed",
    disabled: !native.enabled && role !== "text",
    readonly: role === "textbox" && !native.editable,
    password: isSecret,
    selected: native.selected && role !== "menuitem",
    expanded: expanded === true,
    collapsed: expanded === false,
    focused: native.focused,
    modal: native.modal,
  };
  const text = isNamedByChoice ? native.name : (value ?? native.numericValue?.toString());
  return {
    id,
    role: String(native.raw.atspi_role).endsWith("column header") ? "columnheader" : role,
    name,
    value: hasValue ? (isSecret && text ? REDACTED : (text ?? "")) : undefined,
    secrecy: isSecret ? "concealed" : undefined,
    states: Object.entries(flags).flatMap(([state, isSo]) => (isSo ? state : [])),
    attributes: { tag: native.role, ...(native.description && { title: native.description }) },
    children: children.filter((child) => child.role !== "text" || child.name !== name),
  };
}

/** The choices of a dropdown that is closed. */
export async function choicesIn(children: readonly Element[]): Promise<Element[]> {
  const lists = children.filter(({ role }) => role === "menu" || role === "list");
  return (await Promise.all(lists.map((list) => list.children()))).flat();
}

async function optionsOf(children: readonly Element[], id: string): Promise<SurfaceElement[]> {
  const name = (await choicesIn(children)).map((choice) => choice.name?.trim()).join(" | ");
  return name ? [{ id: `${id} options`, role: "options", name }] : [];
}
