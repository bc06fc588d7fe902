import type { Aim, Verdict } from "../src/adapters/browser/page-api.ts";
import { withoutClocks } from "../src/scene/clock.ts";
import { quote } from "../src/scene/quote.ts";
import { hasChanged, isInside, parentOf } from "./hooks.ts";
import { elementOf, idOf, isMarkedControl } from "./ids.ts";
import { elementAt } from "./modal.ts";
import { givenName, roleOf, tidy } from "./semantics.ts";

const PRESS_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "auxclick", "contextmenu"];

/** A press that has not come by then is not ours. */
const ARMED_MS = 5000;

/** The middle first, then places that a neighbour is less likely to overlap. */
const SPOTS = [0.5, 0.15, 0.85, 0.02, 0.98].flatMap((x) => [0.5, 0.2, 0.8].map((y) => [x, y] as const));

interface Press {
  readonly target: Element;
  readonly row: Element | undefined;
  readonly rowText: string;
  readonly until: number;
  verdict?: Verdict;
  isOver?: boolean;
}

let press: Press | undefined;

export function aim(id: string, rowId: string | undefined, willPress: boolean): Aim {
  press = undefined;
  const element = elementOf(id);
  const row = rowId === undefined ? undefined : elementOf(rowId);
  if (!element || (row && hasChanged(row))) return { isStale: true };

  // A styled box is often a dot under its label.
  const candidates = [element, ...((element as HTMLInputElement).labels ?? [])];
  let cover: Element | undefined;
  let isFilled = false;
  for (const block of [undefined, "center", "end", "start"] as const) {
    if (block) element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    for (const target of candidates) {
      for (const [x, y] of spotsOf(target)) {
        const found = elementAt(x, y);
        if (found && (willPress ? reaches(found, target) : isInside(found, target))) {
          if (willPress) press = { target, row, rowText: textOf(row), until: performance.now() + ARMED_MS };
          return { x, y, target: idOf(target) };
        }
        if (found && isInside(found, target)) isFilled = true;
        else if (found) cover ??= found;
      }
    }
  }
  if (isFilled) return { refusal: "a press would go to a control inside it. Use that one's ref" };
  if (!cover) return { refusal: "it cannot be brought into view" };
  const isIgnored = isInside(element, cover) && getComputedStyle(element).pointerEvents === "none";
  return { refusal: isIgnored ? "it takes no pointer events" : `it is covered by ${describe(cover)}` };
}

/** A press on a row must not go to a control that lies in the row's middle. */
function reaches(found: Element, target: Element): boolean {
  for (let next: Element | null = found; next; next = parentOf(next)) {
    if (next === target) return true;
    const isOwn = target instanceof HTMLLabelElement && next === target.control;
    if (!isOwn && (isMarkedControl(next) || (next instanceof HTMLLabelElement && next.control))) return false;
  }
  return false;
}

const textOf = (row: Element | undefined) => withoutClocks(row?.textContent ?? "");

function spotsOf(element: Element): (readonly [number, number])[] {
  const range = document.createRange();
  range.selectNodeContents(element);
  return [...element.getClientRects(), range.getBoundingClientRect()].slice(0, 4).flatMap((box) => {
    const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
    return width > 0 && height > 0 ? SPOTS.map(([x, y]) => [left + width * x, top + height * y] as const) : [];
  });
}

/** The floating layer that an element is part of, as its author would know it. */
function describe(element: Element): string {
  let layer = element;
  for (let next: Element | null = element; next && next !== document.body; next = parentOf(next)) {
    if (!/fixed|sticky|absolute/.test(getComputedStyle(next).position)) continue;
    layer = next;
    break;
  }
  const mark = layer.hasAttribute("id")
    ? `#${layer.getAttribute("id")}`
    : layer.classList[0]
      ? `.${layer.classList[0]}`
      : "";
  const text = givenName(layer, false) || tidy((layer as HTMLElement).innerText?.slice(0, 500) ?? "");
  return `${(roleOf(layer) ?? layer.localName).replace(/\W/g, "")}${mark.replace(/[^\w#.-]/g, "").slice(0, 60)}${text ? ` ${quote(text, 80)}` : ""}`;
}

export function verdict(): Verdict {
  const given = press ? (press.verdict ?? "missed") : "landed";
  press = undefined;
  return given;
}

/** Judges each event of a press before the page hears of it, since the page may move between aiming and pressing. */
function guard(event: MouseEvent): void {
  if (!press || press.isOver || !event.isTrusted || performance.now() > press.until) return;
  const { target, row, rowText } = press;
  const found = elementAt(event.clientX, event.clientY);
  const isOnTarget = found !== null && isInside(found, target);
  const hasMoved = () => target.isConnected && ![...target.getClientRects()].every((box) => isWithin(event, box));

  if (press.verdict === undefined) press.verdict = textOf(row) !== rowText ? "stale" : isOnTarget ? "landed" : "missed";
  // Pressing may open a menu over the target, which is fine. It may also blur a field, whose message moves the target.
  else if (press.verdict === "landed" && !isOnTarget && hasMoved()) press.verdict = "missed";
  else if (press.verdict === "landed" && event.type === "click" && row?.isConnected && textOf(row) !== rowText)
    press.verdict = "stale";
  if (press.verdict === "landed") return void (press.isOver = event.type === "click" || event.type === "contextmenu");
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isWithin({ clientX, clientY }: MouseEvent, { left, right, top, bottom }: DOMRect): boolean {
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

export function installGuard(): void {
  for (const type of [...PRESS_EVENTS, "dblclick"]) addEventListener(type, guard as EventListener, true);
}
