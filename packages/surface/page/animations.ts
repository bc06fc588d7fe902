// Tells whether an action has set off an animation that a script drives, with frames or with quick timers.
//
// Most scripts start a loop for each animation, and such a loop is waited for until it ends. Others have one loop that
// never ends, so there the sign is an element that was still before the action, and whose style now changes at every step.
// A ticker or a spinner that was running before the action is neither.

/** The longest animation that is waited for is 0.6 s. This leaves it room to start and to finish on a busy machine. */
const MAX_ANIMATION_MS = 900;

/** A loop that changes nothing for this long is polling. An animation with a slow start has moved by then. */
const MAX_SILENCE_MS = 300;

/** The steps of an animation are no further apart than this. */
export const MAX_STEP_MS = 100;

/** Near its end, an animation that moves by whole pixels may show no change for this long. */
const MAX_PAUSE_MS = 200;

const now = performance.now.bind(performance);

/** Stands for one action. Whatever a callback schedules has the same cause as the callback. */
type Cause = object;

/** The action whose loops are waited for. A page that is loading has none, or its spinners would hold up each visit. */
let action: Cause | undefined;
/** What led to the code that is running. */
let cause: Cause | undefined;
let actionStart = Infinity;

/** The frames and quick timers that the action has led to, and that are still to come. */
const pendingSteps = new Set<string>();
/** When the action's own code last changed or scrolled something. */
let lastProgress = 0;

/** For each element, the latest run of changes to its style: when that began, and when it last went on. */
const runs = new WeakMap<Node, { start: number; last: number }>();
/** When an older loop last went on with a run that began after the action. */
let lastSharedStep = -Infinity;
/** When an older loop first began such a run, which its next step may go on with. */
let firstNewRun: number | undefined;
/** When an older loop last had a frame. */
let lastSharedFrame = -Infinity;
/** Whether the action has clicked, and nothing in the page has changed since. */
let isClickUnanswered = false;
/** When an older loop last changed any style. */
let lastRestyling = -Infinity;
/** Set while an older loop always has something new to move, as with falling snow. */
let isAlwaysMoving = false;

export function beginAnimations(): void {
  action = {};
  cause = action;
  actionStart = now();
  lastSharedStep = -Infinity;
  firstNewRun = undefined;
  isClickUnanswered = false;
  pendingSteps.clear();
  if (now() - lastRestyling > MAX_SILENCE_MS) isAlwaysMoving = false;
}

/** The code that runs next handles the action's input. */
export function noteInput(type: string): void {
  cause = action;
  if (type === "click") isClickUnanswered = true;
}

/** A callback that a page has scheduled. */
export interface Step {
  /** Has it waited for, if the action led to it. The key is that of {@link cancelStep}. */
  expect(key: string): void;
  /** To be called just before the callback. */
  enter(): void;
}

/** Follows a callback that is being scheduled. One that `repeats` is to come until it is cancelled. */
export function scheduleStep({ repeats }: { repeats: boolean }): Step {
  const scheduledBy = cause;
  let pendingKey = "";
  return {
    expect(key) {
      pendingKey = key;
      if (isAction(scheduledBy)) pendingSteps.add(key);
    },
    enter() {
      // The cause stays after the callback, so that it holds for the promises that this resolves.
      cause = scheduledBy;
      if (!repeats) pendingSteps.delete(pendingKey);
    },
  };
}

export function cancelStep(key: string): void {
  pendingSteps.delete(key);
}

/** Begins a wait. The function that it gives is asked after each frame whether an animation is still running. */
export function watchAnimations(): () => boolean {
  let start = now();
  return () => {
    const isOwnLoopRunning = pendingSteps.size > 0 && now() - Math.max(start, lastProgress) < MAX_SILENCE_MS;
    const isMoving = isRecent(firstNewRun) || now() - lastSharedStep < MAX_PAUSE_MS;
    const isSharedLoopRunning = isMoving && !isAlwaysMoving;
    // A loop that runs and changes nothing is no spinner. It may have been given an animation with a slow start.
    const mayBeStarting = isClickUnanswered && isRecent(lastSharedFrame) && now() - start < MAX_SILENCE_MS;
    const isRunning = isOwnLoopRunning || isSharedLoopRunning || mayBeStarting;
    if (isRunning && now() - start < MAX_ANIMATION_MS) return true;

    if (isSharedLoopRunning) isAlwaysMoving = true;
    if (pendingSteps.size > 0) abandonLoops();
    // The wait may go on for a timer, and an animation after that gets its own time.
    start = now();
    isClickUnanswered = false;
    return false;
  };
}

/** From now on, the loops that are running count as older than the action. */
function abandonLoops(): void {
  beginAnimations();
  cause = undefined;
}

function isRecent(time: number | undefined): boolean {
  return time !== undefined && now() - time < MAX_STEP_MS;
}

function isAction(candidate: Cause | undefined): boolean {
  return candidate !== undefined && candidate === action;
}

function noteChanges(records: MutationRecord[]): void {
  const time = now();
  isClickUnanswered = false;
  if (isAction(cause)) {
    lastProgress = time;
    return;
  }
  const restyled = records.filter(({ attributeName }) => attributeName === "style").map(({ target }) => target);
  for (const element of new Set(restyled)) noteRestyling(element, time);
}

function noteRestyling(element: Node, time: number): void {
  lastRestyling = time;
  const run = runs.get(element);
  if (run && time - run.last < MAX_SILENCE_MS) {
    if (isRecent(run.last) && run.start >= actionStart) lastSharedStep = time;
    run.last = time;
  } else {
    runs.set(element, { start: time, last: time });
    firstNewRun ??= time;
  }
}

const observer = new MutationObserver(noteChanges);

/** Notes what moves in a document or a shadow tree. */
export function observeMovement(root: Node): void {
  observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
  root.addEventListener("scroll", () => (lastProgress = now()), true);
}

/** Follows the frames that a page asks for. Its timers are followed in rest.ts. */
export function watchFrames(): void {
  globalThis.requestAnimationFrame = new Proxy(requestAnimationFrame, {
    apply(request, self, [callback]: unknown[]): unknown {
      if (typeof callback !== "function") return Reflect.apply(request, self, [callback]);
      const step = scheduleStep({ repeats: false });
      const run = function (this: unknown, ...args: unknown[]): unknown {
        step.enter();
        if (!isAction(cause)) lastSharedFrame = now();
        return Reflect.apply(callback, this, args);
      };
      const frame: unknown = Reflect.apply(request, self, [run]);
      step.expect(`frame ${String(frame)}`);
      return frame;
    },
  });
  globalThis.cancelAnimationFrame = new Proxy(cancelAnimationFrame, {
    apply(cancel, self, args: unknown[]): unknown {
      cancelStep(`frame ${String(args[0])}`);
      return Reflect.apply(cancel, self, args);
    },
  });
}
