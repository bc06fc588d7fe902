const ids = new WeakMap<Element, string>();
let elements = new Map<string, Element>();
let count = 0;

/** An element's id, which is its own for life. */
export function idOf(element: Element): string {
  const id = ids.get(element) ?? String(++count);
  ids.set(element, id);
  elements.set(id, element);
  return id;
}

/** The element with an id from the latest tree. A run of text, such as `12t0`, stands for the element that it is in. */
export function elementOf(id: string): Element | undefined {
  const element = elements.get(id.replace(/t\d+$/, ""));
  return element?.isConnected ? element : undefined;
}

/** Lets go of the last tree's elements. */
export function forgetElements(): void {
  elements = new Map();
}
