// The actions on one element of a page.
import { setTimeout as sleep } from "node:timers/promises";
import { type SurfaceAction, SurfaceError } from "@yamkit/core";
import { describeError } from "@yamkit/core/internal";
import type { Page } from "playwright-core";
import { parseChord } from "../../protocol/chords.ts";
import { nothingDone } from "../../protocol/errors.ts";
import { oneLine, quote } from "../../scene/quote.ts";
import { holdsSameValue } from "./field-value.ts";
import { callPage, type Located, withHandle } from "./frames.ts";
import { pressKeys, typeText } from "./keyboard.ts";

/** How long something that is in the way is given to go. */
const PATIENCE_MS = 500;
const AIM_POLL_MS = 50;
/** Playwright first has to bring the frame into view. */
const FRAME_HOVER_MS = PATIENCE_MS + 300;
/** A drag that has begun cannot be taken back, so a busy page is waited for. */
const DRAG_MOVE_MS = 5000;
const FILE_CHOOSER_MS = 2000;
const MAX_CLICK_ATTEMPTS = 3;

/** The tag in a line of Playwright's log, such as `<div class="veil">…</div> intercepts pointer events`. */
const COVERING_TAG = /(<\w.*?>).* intercepts pointer events/;

/** An action on an element. */
export interface Operation extends Located {
  readonly page: Page;
  readonly value: string;
  readonly row: SurfaceAction["row"];
}

const unusable = (reason: string) => nothingDone("NOT_ACTIONABLE", `The element cannot be used: ${reason}.`);
const stale = () => nothingDone("STALE_REFERENCE", "The element changed at the last moment.");
const landedWrongly = (message: string) => new SurfaceError("NOT_ACTIONABLE", message, { delivered: "yes" });

/** Presses and releases a button of the mouse on an element, `clicks` times. */
export async function click(operation: Operation, button: "left" | "right", clicks: number): Promise<void> {
  const { page, frame } = operation;
  for (let attempt = 1; attempt <= MAX_CLICK_ATTEMPTS; attempt++) {
    await approach(operation, { movesPointer: true, willPress: true });
    for (let clickCount = 1; clickCount <= clicks; clickCount++) {
      await page.mouse.down({ button, clickCount });
      await page.mouse.up({ button, clickCount });
    }
    // If the document is gone, the click navigated, and so it landed.
    const verdict = await callPage(frame, "verdict").catch(() => "landed");
    if (verdict === "landed") return;
    if (verdict === "stale") throw stale();
  }
  throw unusable("it moves away from the pointer, or something covers it when the pointer comes");
}

/** Puts the pointer on an element. */
export function hover(operation: Operation): Promise<void> {
  return approach(operation, { movesPointer: true });
}

/** Replaces what a field holds. */
export async function fill(operation: Operation): Promise<void> {
  const { value } = operation;
  await approach(operation);
  await withHandle(operation, (handle) => handle.fill(value, { force: true })).catch(rethrowExplained);
  const held = await readField(operation);
  if (held && !holdsSameValue(held.value, value)) throw notTaken(held.value, value);
}

/** Types into an element, key by key. */
export async function typeInto(operation: Operation): Promise<void> {
  const { page, value } = operation;
  await focus(operation);
  await typeText(page, value);
  // Enter or a comma may empty a field.
  if (/[\p{Cc},]/u.test(value)) return;
  const held = await readField(operation);
  // The boxes of a one-time code take a character each, and pass the keyboard on.
  if (!held?.hasFocus || held.value === "") return;
  if (!holdsSameValue(held.value, value) && !held.value.includes(value)) throw notTaken(held.value, value);
}

/** Presses a chord in an element. */
export async function pressIn(operation: Operation): Promise<void> {
  // A bad chord is refused before the keyboard moves.
  parseChord(operation.value);
  await focus(operation);
  await pressKeys(operation.page, operation.value);
}

/** Chooses one or more options of a list. */
export async function select(operation: Operation): Promise<void> {
  const { frame, id, value } = operation;
  await approach(operation);
  const indexes = await callPage(frame, "options", id, parseItems(value));
  if (typeof indexes === "string") throw unusable(oneLine(indexes));
  const options = indexes.map((index) => ({ index }));
  await withHandle(operation, (handle) => handle.selectOption(options, { force: true })).catch(rethrowExplained);
  const kept = await callPage(frame, "chosen", id).catch(() => undefined);
  if (kept && !indexes.every((index) => kept.includes(index)))
    throw landedWrongly("The option was chosen, and the page at once chose another. Look at what that did.");
}

/** Drags an element onto another. */
export async function drag(operation: Operation, target: Located): Promise<void> {
  const { mouse } = operation.page;
  const moveToTarget = () => withHandle(target, (handle) => handle.hover({ force: true, timeout: DRAG_MOVE_MS }));
  await approach(operation, { movesPointer: true });
  await mouse.down();
  try {
    // The first move starts the drag, and the second is the one that the drop zone sees.
    await moveToTarget();
    await moveToTarget();
  } catch (error) {
    throw landedWrongly(`The element was picked up, but did not reach its target: ${readCause(error)}.`);
  } finally {
    await mouse.up();
  }
}

/** Clicks an element, and gives files to the chooser that it opens. */
export async function upload(operation: Operation): Promise<void> {
  const choosing = operation.page.waitForEvent("filechooser", { timeout: FILE_CHOOSER_MS }).catch(() => undefined);
  await click(operation, "left", 1);
  const chooser = await choosing;
  if (!chooser) throw landedWrongly("The element was clicked, but it asked for no file.");
  try {
    await chooser.setFiles(parseItems(operation.value));
  } catch (error) {
    throw landedWrongly(`The element was clicked, but it did not take the files: ${readCause(error)}.`);
  }
}

/** Brings an element into view, and waits a moment for it to be free. */
async function approach(operation: Operation, { movesPointer = false, willPress = false } = {}): Promise<void> {
  const { page, frame, id, row } = operation;
  const deadline = Date.now() + PATIENCE_MS;
  let aim = await callPage(frame, "aim", id, row, willPress);
  while ("refusal" in aim && Date.now() < deadline) {
    await sleep(AIM_POLL_MS);
    aim = await callPage(frame, "aim", id, row, willPress);
  }
  if ("isStale" in aim) throw stale();
  if ("refusal" in aim) throw unusable(oneLine(aim.refusal));
  if (frame.parentFrame()) await hoverInFrame({ frame, id: aim.target });
  else if (movesPointer) await page.mouse.move(aim.x, aim.y);
}

/** Playwright knows where a frame is drawn, and sees what the pages around it have put on top. */
async function hoverInFrame(element: Located): Promise<void> {
  try {
    await withHandle(element, (handle) => handle.hover({ timeout: FRAME_HOVER_MS }));
  } catch (error) {
    if (error instanceof SurfaceError) throw error;
    const cover = COVERING_TAG.exec(describeError(error))?.[1];
    throw unusable(cover ? `its frame is covered by ${quote(cover)}` : "its frame cannot be brought into view");
  }
}

async function focus(operation: Operation): Promise<void> {
  await approach(operation);
  const hasFocus = await callPage(operation.frame, "focus", operation.id);
  if (!hasFocus) throw unusable("it takes no keyboard input");
}

/** What an element holds now, or nothing if it is no field or is gone. */
function readField({ frame, id }: Located) {
  return callPage(frame, "readField", id).catch(() => undefined);
}

function notTaken(held: string, given: string): SurfaceError {
  const advice = "It may limit or change what is typed, and a snapshot shows what it holds.";
  return landedWrongly(
    `The field did not take the value: it holds ${held.length} characters, of ${given.length}. ${advice}`,
  );
}

function rethrowExplained(error: unknown): never {
  if (error instanceof SurfaceError) throw error;
  throw unusable(readCause(error));
}

/**
 * Playwright's message is a line such as `elementHandle.fill: Error: CAUSE`, and then a log.
 * If the page is gone, the error is thrown on, since nobody knows what became of the action.
 */
function readCause(error: unknown): string {
  if (error instanceof SurfaceError) return "it changed at the last moment";
  const [firstLine = ""] = describeError(error).split("\n", 1);
  const cause = firstLine.replace(/^\S+: (?:Error: )?/, "").replace(/\.$/, "");
  if (/closed|destroyed|crashed/i.test(cause)) throw error;
  return cause.includes("not an <input>") ? "it is no text field" : cause;
}

/** The items of a value that is a JSON list, or else the value alone. */
function parseItems(value: string): string[] {
  try {
    const items: unknown = JSON.parse(value);
    return Array.isArray(items) ? items.map(String) : [value];
  } catch {
    return [value];
  }
}
