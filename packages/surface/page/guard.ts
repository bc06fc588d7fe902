// The page may move between aiming and pressing, so each event of a press is judged before the page hears of it.
import type { Verdict } from "../src/adapters/browser/page-api.ts";
import { withoutClocks } from "../src/scene/clock.ts";
import { findElementAt } from "./dom.ts";
import { holdsPoint } from "./spots.ts";

const PRESS_EVENTS = [
  "pointerdown",
  "mousedown",
  "pointerup",
  "mouseup",
  "click",
  "auxclick",
  "contextmenu",
  "dblclick",
] as const;

/** A press that has not come by then is not ours. */
const ARMED_MS = 5000;

interface Press {
  readonly target: Element;
  /** Whether the press may go to what is under the pointer. */
  readonly accepts: (found: Element) => boolean;
  readonly row: Element | undefined;
  readonly rowText: string;
  readonly until: number;
  verdict?: Verdict;
  isOver?: boolean;
}

let press: Press | undefined;

/** Expects the next press on a target, while its row shows what it does now. */
export function armGuard(target: Element, row: Element | undefined, accepts: Press["accepts"]): void {
  press = { target, accepts, row, rowText: readRow(row), until: performance.now() + ARMED_MS };
}

export function disarmGuard(): void {
  press = undefined;
}

/** What became of the expected press. One that never came has missed. */
export function takeVerdict(): Verdict {
  const verdict = press ? (press.verdict ?? "missed") : "landed";
  disarmGuard();
  return verdict;
}

export function installGuard(): void {
  for (const type of PRESS_EVENTS) addEventListener(type, guard, true);
}

function guard(event: MouseEvent): void {
  if (!press || press.isOver || !event.isTrusted || performance.now() > press.until) return;
  if (press.verdict === undefined) press.verdict = judgeFirstEvent(event, press);
  else if (press.verdict === "landed") press.verdict = judgeLaterEvent(event, press);

  if (press.verdict === "landed") {
    press.isOver = event.type === "click" || event.type === "contextmenu";
    return;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
}

function judgeFirstEvent(event: MouseEvent, { accepts, row, rowText }: Press): Verdict {
  if (readRow(row) !== rowText) return "stale";
  return isOn(event, accepts) ? "landed" : "missed";
}

/** Pressing may open a menu over the target, which is fine. It may also blur a field, whose message moves the target away. */
function judgeLaterEvent(event: MouseEvent, { target, accepts, row, rowText }: Press): Verdict {
  if (!isOn(event, accepts) && hasMovedFrom(event, target)) return "missed";
  return event.type === "click" && row?.isConnected && readRow(row) !== rowText ? "stale" : "landed";
}

function readRow(row: Element | undefined): string {
  return withoutClocks(row?.textContent ?? "");
}

function isOn({ clientX, clientY }: MouseEvent, accepts: Press["accepts"]): boolean {
  const found = findElementAt(clientX, clientY);
  return found !== null && accepts(found);
}

function hasMovedFrom({ clientX: x, clientY: y }: MouseEvent, target: Element): boolean {
  return target.isConnected && ![...target.getClientRects()].every((box) => holdsPoint(box, { x, y }));
}
