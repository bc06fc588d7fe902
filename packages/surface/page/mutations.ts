// What has changed in the document since the last tree.
import { withoutClocks } from "../src/scene/clock.ts";
import { observeMovement } from "./animations.ts";
import { isInside } from "./dom.ts";
import { rememberPasswordField } from "./passwords.ts";

/** Bounds the memory that a busy page takes. Past this many changed nodes, everything counts as changed. */
const MAX_CHANGES_KEPT = 2000;

/** Room for a time and a few words, as in `Last updated 5 minutes ago`. */
const MAX_CLOCK_LENGTH = 40;

const changed = new Set<Node>();
let changeCount = 0;

function note(records: MutationRecord[]): void {
  for (const { type, target, oldValue } of records) {
    if (type === "attributes" && oldValue?.toLowerCase() === "password") rememberPasswordField(target);
    if (type !== "attributes" && changed.size <= MAX_CHANGES_KEPT) changed.add(target);
  }
  changeCount += records.length;
}

const observer = new MutationObserver(note);

/** Notes the changes in a document or a shadow tree: to its content, and to the `type` of its fields. */
export function observe(root: Node): void {
  observer.observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["type"],
    attributeOldValue: true,
  });
  observeMovement(root);
}

/** Notes the changes that the browser has not reported yet. */
export function flushChanges(): void {
  note(observer.takeRecords());
}

/** A number that grows whenever the page's content changes. */
export function countChanges(): number {
  flushChanges();
  return changeCount;
}

/** Whether anything in an element but a clock has changed since `forgetChanges`. */
export function hasChanged(element: Element): boolean {
  flushChanges();
  return changed.size > MAX_CHANGES_KEPT || [...changed].some((node) => isInside(node, element) && !isClock(node));
}

function isClock({ textContent }: Node): boolean {
  return textContent !== null && textContent.length <= MAX_CLOCK_LENGTH && withoutClocks(textContent) !== textContent;
}

export function forgetChanges(): void {
  flushChanges();
  changed.clear();
}
