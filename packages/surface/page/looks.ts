// Changes that a tree may not show, such as a new class or style. They keep a reply from saying that nothing changed.
import { getParent } from "./dom.ts";

/** Bounds the memory that a busy page takes. */
const MAX_ELEMENTS_KEPT = 2000;

/** For each element that changed since the last tree, what its attributes were then. */
const oldAttributes = new Map<Element, Map<string, string>>();
/** The elements that gained or lost a drawn child since then. */
const refilled = new Set<Element>();
const looks = new WeakMap<Element, number>();
let treeCount = 0;

const observer = new MutationObserver(note);

/** Notes the changes to the looks of a document or a shadow tree. */
export function observeLooks(root: Node): void {
  observer.observe(root, { subtree: true, childList: true, attributes: true, attributeOldValue: true });
}

function note(records: MutationRecord[]): void {
  for (const record of records) {
    const { target, attributeName, oldValue } = record;
    if (!(target instanceof Element) || oldAttributes.size + refilled.size > MAX_ELEMENTS_KEPT) continue;
    if (attributeName !== null) noteAttribute(target, attributeName, oldValue ?? "");
    else if (!refilled.has(target) && changesElements(record)) refilled.add(target);
  }
}

function noteAttribute(element: Element, name: string, oldValue: string): void {
  const attributes = oldAttributes.get(element) ?? new Map<string, string>();
  if (!attributes.has(name)) attributes.set(name, oldValue);
  oldAttributes.set(element, attributes);
}

/** Content that is drawn anew as it was is no change, and text is in the tree anyway. */
function changesElements({ addedNodes, removedNodes }: MutationRecord): boolean {
  const isDrawable = (node: Node) => node instanceof Element && node.localName !== "script";
  const added = [...addedNodes].filter(isDrawable);
  const removed = [...removedNodes].filter(isDrawable);
  return added.length !== removed.length || added.some((node, index) => !node.isEqualNode(removed[index] ?? null));
}

/** Gives a new look to each element that has changed since the last tree, and to those around it. */
export function updateLooks(): void {
  note(observer.takeRecords());
  treeCount++;
  const changed = [...refilled];
  for (const [element, attributes] of oldAttributes)
    if ([...attributes].some(([name, old]) => (element.getAttribute(name) ?? "") !== old)) changed.push(element);
  oldAttributes.clear();
  refilled.clear();
  for (const element of changed.filter(couldBeSeen))
    for (let next: Element | null = element; next && looks.get(next) !== treeCount; next = getParent(next))
      looks.set(next, treeCount);
}

/** The change may be what hid the element, so it is enough that its parent is drawn. */
function couldBeSeen(element: Element): boolean {
  return (
    !element.matches("head, [type=hidden]") && element.isConnected && (getParent(element) ?? element).checkVisibility()
  );
}

/** A number that differs whenever an element, or anything in it, has changed. */
export function getLook(element: Element): number | undefined {
  return looks.get(element);
}
