// What can be known only by being there before the page's own scripts.
import { PASSWORD_BINDING } from "../src/adapters/browser/page-api.ts";
import { withoutClocks } from "../src/scene/clock.ts";

const MAX_CHANGES_KEPT = 2000;
const LONGEST_CLOCK = 40;
const PRESS_EVENTS = /^(?:click|dblclick|mousedown|pointerdown)$/;

const passwordFields = new WeakSet<Node>();
const shadowRoots = new WeakMap<Element, ShadowRoot>();
const listening = new WeakSet<EventTarget>();

/** The nodes that changed since the last tree. */
const changed = new Set<Node>();
let changes = 0;

function note(records: MutationRecord[]): void {
  for (const { type, target, oldValue } of records) {
    if (type === "attributes" && oldValue?.toLowerCase() === "password") passwordFields.add(target);
    if (type !== "attributes" && changed.size <= MAX_CHANGES_KEPT) changed.add(target);
  }
  changes += records.length;
}

const observer = new MutationObserver(note);

/** Notes the changes in a document or a shadow tree. */
export function observe(root: Node): void {
  observer.observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["type"],
    attributeOldValue: true,
  });
}

/** A number that grows whenever the page's content changes. */
export function changeCount(): number {
  note(observer.takeRecords());
  return changes;
}

/** Whether anything in an element has changed since `forgetChanges`. */
export function hasChanged(element: Element): boolean {
  changeCount();
  return changed.size > MAX_CHANGES_KEPT || [...changed].some((node) => isInside(node, element) && !isClock(node));
}

function isClock({ textContent }: Node): boolean {
  return textContent !== null && textContent.length <= LONGEST_CLOCK && withoutClocks(textContent) !== textContent;
}

export function forgetChanges(): void {
  changeCount();
  changed.clear();
}

/** The element that a node is drawn in, through slots and shadow roots. */
export function parentOf(node: Node): Element | null {
  const parent = (node as Element).assignedSlot ?? node.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
}

export function isInside(node: Node, element: Element): boolean {
  for (let next: Node | null = node; next; next = parentOf(next)) if (next === element) return true;
  return false;
}

/** An element's shadow root, even a closed one. */
export function shadowOf(element: Element): ShadowRoot | undefined {
  return element.shadowRoot ?? shadowRoots.get(element);
}

/** The element that has the keyboard, inside any shadow trees. */
export function focusedElement(): Element | null {
  let element = document.activeElement;
  for (let inner; element && (inner = shadowOf(element)?.activeElement); ) element = inner;
  return element;
}

export function listensForPresses(element: Element): boolean {
  return listening.has(element) || Boolean((element as HTMLElement).onclick ?? (element as HTMLElement).ondblclick);
}

/** Whether a field holds a password, even after "show password" has made it a text field. */
export function isPasswordField(element: Element): element is HTMLInputElement {
  if (!(element instanceof HTMLInputElement)) return false;
  const isOne =
    element.type === "password" ||
    (element.type === "text" &&
      (/-password/.test(element.autocomplete) ||
        /^(?:.*password|passwd|pwd)$/i.test(element.name) ||
        drawsDots(element)));
  if (isOne) passwordFields.add(element);
  return passwordFields.has(element);
}

export function drawsDots(field: HTMLInputElement): boolean {
  return (
    field.type === "password" ||
    /disc|circle|square/.test(getComputedStyle(field).getPropertyValue("-webkit-text-security"))
  );
}

export function installHooks(): void {
  observe(document);
  Element.prototype.attachShadow = new Proxy(Reflect.get(Element.prototype, "attachShadow"), {
    apply(attach, host: Element, args) {
      const root = Reflect.apply(attach, host, args) as ShadowRoot;
      shadowRoots.set(host, root);
      observe(root);
      return root;
    },
  });
  addEventListener(
    "input",
    () => {
      const field = focusedElement();
      changeCount();
      if (field && isPasswordField(field))
        (Reflect.get(globalThis, PASSWORD_BINDING) as ((value: string) => void) | undefined)?.(field.value);
    },
    true,
  );
  EventTarget.prototype.addEventListener = new Proxy(Reflect.get(EventTarget.prototype, "addEventListener"), {
    apply(add, target: EventTarget | undefined, args: unknown[]): unknown {
      if (target instanceof Element && PRESS_EVENTS.test(String(args[0]))) listening.add(target);
      return Reflect.apply(add, target, args);
    },
  });
}
