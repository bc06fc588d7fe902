// The actions that the keyboard does on one element.
import { parseChord } from "../../protocol/chords.ts";
import { holdsSameValue } from "./field-value.ts";
import { callPage, type Located } from "./frames.ts";
import { pasteText, pressKeys, typeText } from "./keyboard.ts";
import { landedWrongly, type Operation, waitForReaction, whenFree } from "./operation.ts";
import type { FieldState, FillPlan, Obstacle } from "./page-api.ts";
import { refuseCoveredFrame } from "./pointer.ts";
import { setSlider } from "./slider.ts";

/** Replaces what a field holds. If the field does not take the value, it gets its old one back. */
export async function fill(operation: Operation): Promise<void> {
  const { page, frame, id, row, value } = operation;
  await refuseCoveredFrame(operation);
  const plan = await whenFree<Exclude<FillPlan, Obstacle>>(frame, () => callPage(frame, "beginFill", id, row, value));
  const field = { ...operation, id: plan.field };
  if (plan.next === "slide") return setSlider(field);
  if (plan.next === "insert") await (value === "" ? page.keyboard.press("Delete") : page.keyboard.insertText(value));
  if (holdsValue(await readField(field), value)) return;

  // Editors and some frameworks take a value in a moment later.
  await waitForReaction(frame);
  const held = await readField(field);
  if (!held || holdsValue(held, value)) return;
  const isRestored = await callPage(frame, "undoFill");
  const outcome = isRestored ? "It has its old value." : "Its old value could not be put back.";
  throw landedWrongly(`${describeRefusal(held, value)} ${outcome}`);
}

/** A field that is gone has been replaced by what the value set off. */
function holdsValue(held: FieldState | undefined, value: string): boolean {
  if (!held) return true;
  return held.isCode ? held.value === value.replace(/\r\n?/g, "\n") : holdsSameValue(held.value, value);
}

function describeRefusal({ value, lock }: FieldState, given: string): string {
  if (lock) return `The field ${lock} while it was filled.`;
  const counts = `it held ${value.length} characters, of ${given.length}`;
  return `The field did not take the value: ${counts}. It may limit or change what is typed.`;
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
  if (!holdsSameValue(held.value, value) && !held.value.includes(value))
    throw landedWrongly(describeRefusal(held, value));
}

/** Pastes into an element, over what is selected in it. */
export async function pasteInto(operation: Operation): Promise<void> {
  const { page, frame, value } = operation;
  await focus(operation);
  const before = await readField(operation);
  await pasteText(page, value);
  const isIgnored = (held: FieldState | undefined) =>
    held !== undefined && held.value === before?.value && held.value !== "" && !holdsSameValue(held.value, value);
  if (value === "" || !isIgnored(await readField(operation))) return;
  await waitForReaction(frame);
  if (isIgnored(await readField(operation))) throw landedWrongly("The field did not take the paste.");
}

/** Presses a chord in an element. */
export async function pressIn(operation: Operation): Promise<void> {
  // A bad chord is refused before the keyboard moves.
  parseChord(operation.value);
  await focus(operation);
  await pressKeys(operation.page, operation.value);
}

/** Selects a text in an element, or all of its text. */
export async function selectText(operation: Operation): Promise<void> {
  const { frame, id, row, value } = operation;
  await refuseCoveredFrame(operation);
  await whenFree(frame, () => callPage(frame, "selectText", id, row, value));
}

async function focus(operation: Operation): Promise<void> {
  const { frame, id, row } = operation;
  await refuseCoveredFrame(operation);
  await whenFree(frame, () => callPage(frame, "focus", id, row));
}

/** What an element holds now, or nothing if it is no field or is gone. */
function readField({ frame, id }: Located): Promise<FieldState | undefined> {
  return callPage(frame, "readField", id).catch(() => undefined);
}
