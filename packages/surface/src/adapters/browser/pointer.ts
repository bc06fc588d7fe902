// The actions that the mouse does, apart from dragging.
import type { Frame, Page } from "playwright-core";
import { callPage } from "./frames.ts";
import {
  isObstacle,
  landedWrongly,
  type Operation,
  parseItems,
  readCause,
  stale,
  unusable,
  waitForDrawing,
  whenFree,
} from "./operation.ts";
import { type Aim, type AimOptions, PAGE_GLOBAL, type PageApi, type Point } from "./page-api.ts";

const FILE_CHOOSER_MS = 2000;
const MAX_CLICK_ATTEMPTS = 3;

/** Which click. */
interface Click {
  readonly button?: "left" | "right";
  readonly count?: number;
  readonly purpose?: "press" | "open";
}

/** Presses and releases a button of the mouse on an element. */
export async function click(operation: Operation, options: Click = {}): Promise<void> {
  const { page, frame } = operation;
  for (let attempt = 1; attempt <= MAX_CLICK_ATTEMPTS; attempt++) {
    const { x, y } = await findPoint(operation, options.purpose ?? "press");
    await holdModifiers(operation, async () => {
      await page.mouse.move(x, y);
      await pressButton(page, options);
    });
    // If the document is gone, the click navigated, and so it landed.
    const verdict = await callPage(frame, "verdict").catch(() => "landed");
    if (verdict === "landed") return;
    if (verdict === "stale") throw stale();
  }
  throw unusable("it moves away from the pointer, or something covers it when the pointer comes");
}

async function pressButton(page: Page, { button = "left", count = 1 }: Click): Promise<void> {
  for (let clickCount = 1; clickCount <= count && !page.isClosed(); clickCount++) {
    await page.mouse.down({ button, clickCount });
    await unlessWindowCloses(page, page.mouse.up({ button, clickCount }));
  }
}

/** A button that closes its window may do so before the browser has confirmed the input that made it. */
async function unlessWindowCloses(page: Page, input: Promise<void>): Promise<void> {
  try {
    await input;
  } catch (error) {
    const hasClosedAlone = /closed/i.test(String(error)) && page.context().browser()?.isConnected() === true;
    if (!hasClosedAlone) throw error;
  }
}

/** Does something while an action's modifier keys are down. */
export async function holdModifiers({ page, modifiers = [] }: Operation, work: () => Promise<void>): Promise<void> {
  try {
    for (const key of modifiers) await page.keyboard.down(key);
    await work();
  } finally {
    for (const key of modifiers) await unlessWindowCloses(page, page.keyboard.up(key));
  }
}

/** Puts the pointer on an element. */
export async function hover(operation: Operation): Promise<void> {
  const { x, y } = await findPoint(operation, "hover");
  await operation.page.mouse.move(x, y);
}

/** Clicks an element, and gives files to the chooser that it opens. */
export async function upload(operation: Operation): Promise<void> {
  const choosing = operation.page.waitForEvent("filechooser", { timeout: FILE_CHOOSER_MS }).catch(() => undefined);
  await click(operation);
  const chooser = await choosing;
  if (!chooser) throw landedWrongly("The element was clicked, but it asked for no file.");
  try {
    await chooser.setFiles(parseItems(operation.value));
  } catch (error) {
    throw landedWrongly(`The element was clicked, but it did not take the files: ${readCause(error)}.`);
  }
}

/** Turns the wheel over the area that an element is in, or else over the page's main one. */
export async function turnWheel(frame: Frame, id: string | undefined, direction: string): Promise<void> {
  const { mouse } = frame.page();
  const { at, by } = await callPage(frame, "aimWheel", id, direction);
  const point = at && (await toPagePoint(frame, at));
  if (point && !isObstacle(point)) {
    await mouse.move(point.x, point.y);
    // The browser scrolls in another thread, which knows what has been drawn, and reports back a frame later.
    await waitForDrawing(frame);
    await mouse.wheel(by.x, by.y);
    await waitForDrawing(frame);
    await waitForDrawing(frame);
  }
  await callPage(frame, "finishScroll");
}

/** Brings an element into view, waits a moment for it to be free, and gives a point of the page that is on it. */
export function findPoint({ frame, id, row, at }: Operation, purpose: AimOptions["purpose"]): Promise<Point> {
  return whenFree<Point>(frame, async () => toPagePoint(frame, await callPage(frame, "aim", id, { purpose, row, at })));
}

/** A document cannot see what the pages around it have put on top. Its own covers are for the action to judge. */
export async function refuseCoveredFrame({ frame, id }: Operation): Promise<void> {
  if (!frame.parentFrame()) return;
  const aim = await callPage(frame, "aim", id, { purpose: "hover" });
  if (!isObstacle(aim)) await whenFree(frame, () => toPagePoint(frame, aim));
}

/** Follows a point out through the frames around it, each of which may be scrolled away or covered. */
export async function toPagePoint(frame: Frame, aim: Aim): Promise<Aim> {
  const parent = frame.parentFrame();
  if (!parent || isObstacle(aim)) return aim;
  const iframe = await frame.frameElement();
  const aimThrough = async () => {
    // A frame from another site scrolls its parent a moment later, and gets the pointer only where it has been drawn.
    await waitForDrawing(parent);
    const args = { api: PAGE_GLOBAL, iframe, aim };
    return parent.evaluate(
      ({ api, iframe, aim }) => (Reflect.get(globalThis, api) as PageApi).aimThrough(iframe, aim),
      args,
    );
  };
  try {
    // The first look may scroll, and the second finds the frame at rest.
    await aimThrough();
    return await toPagePoint(parent, await aimThrough());
  } finally {
    void iframe.dispose().catch(() => {});
  }
}
