// Sets an ARIA slider as a person would: by its arrow keys, after a drag if it is far away or takes no keys.
import { hold } from "./drag.ts";
import { callPage } from "./frames.ts";
import { landedWrongly, type Operation, unusable, waitForDrawing, waitForReaction, whenFree } from "./operation.ts";
import type { SliderState } from "./page-api.ts";

/** Further than this many presses, a drag is quicker. */
const MAX_PRESSES_WITHOUT_DRAG = 25;
const MAX_PRESSES = 300;

/** The first move of a drag shows how many pixels a unit takes. */
const TRIAL_PIXELS = 24;
const MAX_DRAG_MOVES = 8;

/** Steps such as 0.1 do not add up exactly. */
const TOLERANCE = 1e-9;

/** Moves a slider to a number. If it does not stop there, it is moved back. */
export async function setSlider(operation: Operation): Promise<void> {
  const { now: old, min, max } = await readSlider(operation);
  const wanted = operation.value.trim() === "" ? NaN : Number(operation.value);
  if (!(wanted >= min && wanted <= max)) throw unusable(`it takes a number from ${min} to ${max}`);
  const reached = await moveSlider(operation, wanted);
  if (isSame(reached, wanted)) return;
  const now = await moveSlider({ ...operation, row: undefined }, old);
  const outcome = isSame(now, old) ? "It has its old value." : `It is now at ${now}.`;
  throw landedWrongly(`The slider does not stop at ${wanted}: it came to ${reached}. ${outcome}`);
}

/** Gives the value that it came to. */
async function moveSlider(operation: Operation, wanted: number): Promise<number> {
  const { frame, id, row } = operation;
  const start = await readSlider(operation);
  if (isSame(start.now, wanted)) return start.now;
  const takesKeys = (await callPage(frame, "focus", id, row)) === undefined;
  const now = takesKeys ? await pressToward(operation, wanted, 1) : start.now;
  const step = Math.abs(now - start.now);
  if (Math.abs(wanted - now) > step * MAX_PRESSES_WITHOUT_DRAG)
    await dragToward({ ...operation, row: takesKeys ? undefined : row }, wanted);
  if (step === 0) return (await readSlider(operation)).now;
  await whenFree(frame, () => callPage(frame, "focus", id, undefined));
  return pressToward(operation, wanted, MAX_PRESSES);
}

/** Presses an arrow until the slider is at a value or past it, or stands still. */
async function pressToward(operation: Operation, wanted: number, maxPresses: number): Promise<number> {
  const { page, frame } = operation;
  const start = await readSlider(operation);
  const sign = Math.sign(wanted - start.now);
  const [less, more] = start.isVertical ? ["ArrowDown", "ArrowUp"] : ["ArrowLeft", "ArrowRight"];
  let { now } = start;
  for (let presses = 0; presses < maxPresses && (wanted - now) * sign > TOLERANCE; presses++) {
    const before = now;
    await page.keyboard.press(sign > 0 ? more : less);
    if ((await readSlider(operation)).now === before) await waitForDrawing(frame);
    now = (await readSlider(operation)).now;
    if ((now - before) * sign <= 0) break;
  }
  return now;
}

/** Holds the handle, and corrects the pointer by how far the value has moved for each pixel so far. */
function dragToward(operation: Operation, wanted: number): Promise<void> {
  return hold(operation, async ({ start, moveTo }) => {
    const first = await readSlider(operation);
    let pixels = Math.sign(wanted - first.now) * TRIAL_PIXELS;
    for (let moves = 0; moves < MAX_DRAG_MOVES; moves++) {
      await moveTo(first.isVertical ? { x: start.x, y: start.y - pixels } : { x: start.x + pixels, y: start.y });
      const { now } = await readSlider(operation);
      if (isSame(now, wanted)) break;
      pixels *= now === first.now ? 2 : (wanted - first.now) / (now - first.now);
    }
    await waitForReaction(operation.frame);
  });
}

async function readSlider({ frame, id }: Operation): Promise<SliderState> {
  const slider = await callPage(frame, "readSlider", id);
  if (slider) return slider;
  throw landedWrongly("The slider does not tell its value. Use press with an arrow key, or drag.");
}

function isSame(a: number, b: number): boolean {
  return Math.abs(a - b) <= TOLERANCE;
}
