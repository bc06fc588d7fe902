// A drag moves as a hand does, since pages ignore one that jumps: it presses, sets off slowly, travels, and rests.
import { callPage, type Located } from "./frames.ts";
import { isObstacle, landedWrongly, type Operation, waitForDrawing, waitForReaction } from "./operation.ts";
import type { Point } from "./page-api.ts";
import { findPoint, holdModifiers, toPagePoint } from "./pointer.ts";

/** Libraries take a press for a drag after 3 to 10 pixels. */
const SET_OFF_PIXELS = 12;
const PIXELS_PER_MOVE = 30;
const MIN_MOVES = 3;
const MAX_MOVES = 15;

/** A list closes the gap that a row has left, which moves the target. The pointer follows it this often. */
const MAX_APPROACHES = 3;

/** A pointer whose button is down. */
export interface HeldPointer {
  readonly start: Point;
  readonly moveTo: (point: Point) => Promise<void>;
}

/** Presses on an element, lets `move` steer the pointer, and lets go. */
export async function hold(operation: Operation, move: (pointer: HeldPointer) => Promise<void>): Promise<void> {
  const { page, frame } = operation;
  const start = await findPoint(operation, "drag");
  let position = start;
  const moveTo = async (point: Point) => {
    const moves = Math.ceil(measureDistance(position, point) / PIXELS_PER_MOVE);
    await page.mouse.move(point.x, point.y, { steps: Math.min(Math.max(moves, MIN_MOVES), MAX_MOVES) });
    position = point;
    await waitForDrawing(frame);
  };
  await holdModifiers(operation, async () => {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    try {
      // Some lists want a press to last before it is a drag.
      await waitForReaction(frame);
      await move({ start, moveTo });
    } finally {
      await page.mouse.up();
    }
  });
}

/** Drags an element a distance. */
export function dragBy(operation: Operation, by: Point): Promise<void> {
  return hold(operation, async (pointer) => {
    const end = { x: pointer.start.x + by.x, y: pointer.start.y + by.y };
    await setOff(pointer, end);
    await pointer.moveTo(end);
  });
}

/** Drags an element onto another. */
export async function dragOnto(operation: Operation, target: Located): Promise<void> {
  // A target that is covered is refused before anything is picked up.
  await findPoint({ ...operation, ...target, row: undefined, at: undefined }, "hover");
  const isInSameFrame = target.frame === operation.frame;
  await hold(operation, async (pointer) => {
    const direction = isInSameFrame
      ? await callPage(target.frame, "measureWay", operation.id, target.id)
      : { x: 0, y: SET_OFF_PIXELS };
    await setOff(pointer, { x: pointer.start.x + direction.x, y: pointer.start.y + direction.y });
    for (let approach = 1; approach <= MAX_APPROACHES; approach++) {
      const drop = await toPagePoint(target.frame, await callPage(target.frame, "aimDrop", target.id, direction));
      if (isObstacle(drop)) throw await giveUp(pointer);
      await pointer.moveTo(drop);
      // A list that is still making room ignores the pointer, so it is moved once more afterwards.
      await waitForReaction(target.frame);
      await pointer.moveTo({ x: drop.x + 1, y: drop.y });
      // In a sortable list, what is dragged has taken the target's place.
      if (await callPage(target.frame, "isOverDrop", isInSameFrame ? [target.id, operation.id] : [target.id])) return;
    }
  });
}

/** Moves just far enough toward a point for the page to start its drag. */
async function setOff({ start, moveTo }: HeldPointer, toward: Point): Promise<void> {
  const share = Math.min(1, SET_OFF_PIXELS / measureDistance(start, toward));
  await moveTo({ x: start.x + (toward.x - start.x) * share, y: start.y + (toward.y - start.y) * share });
}

/** Takes the element back, so that it is not dropped on whatever is on the way. */
async function giveUp(pointer: HeldPointer): Promise<Error> {
  await pointer.moveTo(pointer.start);
  return landedWrongly("The element was picked up and put back, since its target went out of reach.");
}

function measureDistance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}
