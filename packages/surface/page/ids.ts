const ids = new WeakMap<Element, string>();
let elements = new Map<string, Element>();
const controls = new Set<string>();
let count = 0;

/** An element's id, which is its own for life. */
export function getId(element: Element): string {
  const id = ids.get(element) ?? assignId(element);
  elements.set(id, element);
  return id;
}

function assignId(element: Element): string {
  count++;
  const id = String(count);
  ids.set(element, id);
  return id;
}

/** The element with an id from the latest tree. A run of text, such as `12t0`, stands for the element that it is in. */
export function getElement(id: string): Element | undefined {
  const element = elements.get(id.replace(/t\d+$/, ""));
  return element?.isConnected ? element : undefined;
}

/** Notes that the tree shows an element as a control of its own. */
export function markControl(id: string): void {
  controls.add(id);
}

export function isMarkedControl(element: Element): boolean {
  return controls.has(ids.get(element) ?? "");
}

/** Lets go of the last tree's elements. */
export function forgetElements(): void {
  elements = new Map();
  controls.clear();
}
