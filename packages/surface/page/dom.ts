// The document as it is drawn: through slots, and into shadow trees, even closed ones.

const shadowRoots = new WeakMap<Element, ShadowRoot>();

/** Keeps a shadow root as it is made, since a closed one cannot be had later. */
export function rememberShadowRoot(host: Element, root: ShadowRoot): void {
  shadowRoots.set(host, root);
}

/** An element's shadow root, even a closed one. */
export function getShadowRoot(element: Element): ShadowRoot | undefined {
  return element.shadowRoot ?? shadowRoots.get(element);
}

/** The element that a node is drawn in. */
export function getParent(node: Node): Element | null {
  const parent = (node as Element).assignedSlot ?? node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : null;
}

/** Whether a node is an element, or is drawn in it. */
export function isInside(node: Node, element: Element): boolean {
  for (let next: Node | null = node; next; next = getParent(next)) if (next === element) return true;
  return false;
}

/** The element that has the keyboard. */
export function getFocusedElement(): Element | null {
  let element = document.activeElement;
  while (element) {
    const inner = getShadowRoot(element)?.activeElement;
    if (!inner) break;
    element = inner;
  }
  return element;
}

/** The element that is drawn at a point. */
export function findElementAt(x: number, y: number): Element | null {
  let element = document.elementFromPoint(x, y);
  while (element) {
    const inner = findInShadowAt(element, x, y);
    if (!inner) break;
    element = inner;
  }
  return element;
}

function findInShadowAt(host: Element, x: number, y: number): Element | undefined {
  const root = getShadowRoot(host);
  if (!root) return undefined;
  const first = root.elementFromPoint(x, y);
  if (first !== host) return first ?? undefined;
  // The browser gives the host for the text of `<my-button>Save</my-button>`, though a `<button>` inside draws it.
  return root.elementsFromPoint(x, y).find((each) => each !== host && isInside(each, host));
}

/** Every element under a root, with those in shadow trees. */
export function* listElements(root: ParentNode): Generator<Element> {
  for (const element of root.querySelectorAll("*")) {
    yield element;
    const shadow = getShadowRoot(element);
    if (shadow) yield* listElements(shadow);
  }
}

/** A closed `<details>` draws only its summary, a slot what is assigned to it, and a host its shadow tree. */
export function listDrawnChildren(element: Element, shadow: ShadowRoot | undefined): Iterable<Node> {
  const { localName } = element;
  if (localName === "details" && !element.hasAttribute("open")) return element.querySelectorAll(":scope > summary");
  const assigned = localName === "slot" && element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (assigned.length > 0) return assigned;
  // This is several times as quick as iterating over `childNodes`.
  const children: Node[] = [];
  for (let child = (shadow ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}
