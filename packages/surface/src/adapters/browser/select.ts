// Chooses from the browser's own list, or from a drop-down that the page draws.
import { setTimeout as sleep } from "node:timers/promises";
import { SurfaceError } from "@yamkit/core";
import { oneLine, quoteOptions } from "../../scene/quote.ts";
import { callPage, withHandle } from "./frames.ts";
import { typeText } from "./keyboard.ts";
import {
  landedWrongly,
  type Operation,
  parseItems,
  readCause,
  unusable,
  waitForReaction,
  whenFree,
} from "./operation.ts";
import type { Choices } from "./page-api.ts";
import { click, refuseCoveredFrame, turnWheel } from "./pointer.ts";

/** How long a list is given to fetch its options, and how long it is scrolled. */
const LOADING_MS = 2000;
const SCROLLING_MS = 20_000;
const POLL_MS = 50;

/** Chooses one or more options of a list. */
export async function select(operation: Operation): Promise<void> {
  const { frame, id, value } = operation;
  const kind = await callPage(frame, "beginChoice", id);
  if (kind === "native") return selectNative(operation);
  if (kind === "noList") throw unusable("it is no list or drop-down");

  let isOpen = kind === "open";
  try {
    for (const [index, wanted] of parseItems(value).entries()) {
      if (!isOpen) await toggle(index === 0 ? operation : { ...operation, row: undefined });
      isOpen = true;
      await choose(operation, wanted);
      isOpen = await isStillOpen(operation);
    }
  } finally {
    if (isOpen && kind === "closed") await close(operation);
  }
}

async function selectNative(operation: Operation): Promise<void> {
  const { frame, id, row, value } = operation;
  await refuseCoveredFrame(operation);
  await whenFree(frame, () => callPage(frame, "focus", id, row));
  const indexes = await callPage(frame, "options", id, parseItems(value));
  if (typeof indexes === "string") throw unusable(oneLine(indexes));
  const options = indexes.map((index) => ({ index }));
  await withHandle(operation, (handle) => handle.selectOption(options, { force: true })).catch((error: unknown) => {
    throw error instanceof SurfaceError ? error : unusable(readCause(error));
  });
  const kept = await callPage(frame, "chosen", id).catch(() => undefined);
  if (kept && !indexes.every((index) => kept.includes(index)))
    throw landedWrongly("The option was chosen, and the page at once chose another. Look at what that did.");
}

async function toggle(operation: Operation): Promise<void> {
  await click(operation, { purpose: "open" });
  await waitForReaction(operation.frame);
}

/** A choice may lead to another page, which has no list. */
async function isStillOpen({ frame }: Operation): Promise<boolean> {
  return (await callPage(frame, "inspectChoice").catch(() => undefined))?.isOpen === true;
}

/** Escape is not used, since it would also close a dialog that the drop-down is in. */
async function close(operation: Operation): Promise<void> {
  await callPage(operation.frame, "leaveChoice").catch(() => {});
  await waitForReaction(operation.frame);
  if (await isStillOpen(operation)) await toggle({ ...operation, row: undefined }).catch(() => {});
}

async function choose(operation: Operation, wanted: string): Promise<void> {
  const { frame } = operation;
  const labels = new Set<string>();
  const look = async () => {
    const choices = await callPage(frame, "findChoice", wanted);
    for (const label of choices.labels) labels.add(label);
    return choices;
  };
  const shown = await waitForChoices(look, ({ labels, search }) => labels.length > 0 || search !== undefined);
  const match =
    shown.match ?? (await findByTyping(operation, shown, wanted, look)) ?? (await findByScrolling(operation, look));
  if (!match && labels.size === 0) throw landedWrongly("The element was clicked, but it showed no options.");
  if (!match) throw landedWrongly(`The list has no such option. It has ${quoteOptions([...labels])}.`);
  if (match.isDisabled) throw landedWrongly("That option is disabled.");

  const option = { ...operation, id: match.id, row: undefined };
  await toggle(option);
  // Where several can be chosen, a click on one that is chosen already takes it off.
  const after = await callPage(frame, "inspectChoice").catch(() => undefined);
  if (after?.isUnselected) await toggle(option);
}

type Look = () => Promise<Choices>;

async function waitForChoices(look: Look, isReady: (choices: Choices) => boolean): Promise<Choices> {
  const deadline = Date.now() + LOADING_MS;
  let choices = await look();
  while (!isReady(choices) && Date.now() < deadline) {
    await sleep(POLL_MS);
    choices = await look();
  }
  return choices;
}

/** Types the option into the list's search field. If that does not bring it up, the field gets its old text back. */
async function findByTyping({ page, frame }: Operation, { search }: Choices, wanted: string, look: Look) {
  if (search === undefined) return undefined;
  const plan = await callPage(frame, "beginFill", search, undefined, wanted);
  if (!("next" in plan)) return undefined;
  await typeText(page, wanted.replace(/\s+/g, " "));
  await waitForReaction(frame);
  const { match } = await waitForChoices(look, (choices) => choices.match !== undefined);
  if (!match) await callPage(frame, "undoFill");
  return match;
}

/** A virtual list draws only the options that are in view. */
async function findByScrolling({ frame }: Operation, look: Look): Promise<Choices["match"]> {
  const deadline = Date.now() + SCROLLING_MS;
  let choices = await look();
  for (let direction = "top"; !choices.match && choices.scroller !== undefined; direction = "down") {
    if (Date.now() > deadline) throw landedWrongly("The list is too long to search. Open it, and scroll or filter it.");
    const before = choices;
    const isAsBefore = () => choices.position === before.position && choices.labels.join() === before.labels.join();
    await turnWheel(frame, choices.scroller, direction);
    choices = await look();
    if (direction === "top" || !isAsBefore()) continue;
    await waitForReaction(frame);
    choices = await look();
    if (isAsBefore()) break;
  }
  return choices.match;
}
