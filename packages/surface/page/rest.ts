// Tells when a page has done what an action set off: its short timers, its animations and its changes of content.
import {
  beginAnimations,
  cancelStep,
  MAX_STEP_MS,
  noteInput,
  scheduleStep,
  watchAnimations,
  watchFrames,
} from "./animations.ts";
import { countChanges } from "./mutations.ts";

/** Debounces and transitions are shorter than this. Longer ones are for things such as taking a message away. */
const MAX_DELAY_MS = 600;

/** A chain of timers that goes on past this is a clock. */
const MAX_CHAIN_LENGTH = 3;

/** Content that changes on every frame is not waited for any longer. */
const MAX_RESTLESS_FRAMES = 6;

/** A tab in the background draws no frames, so none is waited for longer than this. */
const MAX_FRAME_MS = 100;

/** The events with which an action reaches the page. Timers that their handlers set start a new chain. */
const INPUT_EVENTS = ["pointermove", "pointerdown", "click", "keydown", "input", "change", "scroll", "hashchange"];

/** The elements that open a tab or start a download, by the event that makes them. */
const OPENERS = { click: "a[href]:is([target=_blank], [download])", submit: "form[target=_blank]" };

/** Transitions that alter nothing that a snapshot shows. */
const PAINT_PROPERTY = /color|shadow|background|border|outline|fill|stroke/;

// The browser's own functions, from before they are wrapped here or replaced by the page.
const setNativeTimeout = setTimeout.bind(globalThis);
const requestNativeFrame = requestAnimationFrame.bind(globalThis);
const now = performance.now.bind(performance);

/** The timers that the latest action has set off, directly or through others. */
const pendingTimers = new Set<unknown>();

/** How many timers lie between the action and the code that is running. */
let chainLength = 0;
let actionNumber = 0;

/** Whether the page has asked for a document, a tab or a download since the action began. */
let expectsLoad = false;

export function beginAction(): void {
  pendingTimers.clear();
  actionNumber++;
  chainLength = 0;
  expectsLoad = false;
  beginAnimations();
}

/** Resolves when the page is at rest. Gives whether a load is to be expected. */
export async function waitForRest(maxMs: number): Promise<boolean> {
  const deadline = now() + maxMs;
  const isScriptAnimating = watchAnimations();
  let restlessFrames = 0;
  while (now() < deadline) {
    const changesBefore = countChanges();
    await waitForFrame();
    const hasChanged = countChanges() !== changesBefore;
    if (hasChanged) restlessFrames++;
    const isSettling = hasChanged && restlessFrames < MAX_RESTLESS_FRAMES;
    if (isScriptAnimating()) continue;
    if (!isSettling && pendingTimers.size === 0 && !document.getAnimations().some(isShortMovement)) break;
  }
  return expectsLoad;
}

function waitForFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    requestNativeFrame(() => setNativeTimeout(resolve));
    setNativeTimeout(resolve, MAX_FRAME_MS);
  });
}

function isShortMovement(animation: Animation): boolean {
  const isPaint = animation instanceof CSSTransition && PAINT_PROPERTY.test(animation.transitionProperty);
  return (
    !isPaint &&
    animation.playState === "running" &&
    Number(animation.effect?.getComputedTiming().endTime) <= MAX_DELAY_MS
  );
}

export function installRestHooks(): void {
  watchTimers();
  watchFrames();
  watchLoads();
}

function watchTimers(): void {
  const clearing: ProxyHandler<typeof clearTimeout> = {
    apply(clear, self, args: unknown[]): unknown {
      pendingTimers.delete(args[0]);
      cancelStep(`timer ${String(args[0])}`);
      return Reflect.apply(clear, self, args);
    },
  };
  Object.assign(globalThis, {
    setTimeout: new Proxy(setTimeout, trackTimers({ repeats: false })),
    setInterval: new Proxy(setInterval as typeof setTimeout, trackTimers({ repeats: true })),
    clearTimeout: new Proxy(clearTimeout, clearing),
    clearInterval: new Proxy(clearInterval, clearing),
  });
  const startChain = ({ isTrusted, type }: Event) => {
    if (!isTrusted) return;
    chainLength = 0;
    noteInput(type);
  };
  for (const type of INPUT_EVENTS) addEventListener(type, startChain, true);
}

/** An interval, or a timer of an earlier action, counts as an endless chain. It is waited for only as an animation. */
function trackTimers({ repeats }: { repeats: boolean }): ProxyHandler<typeof setTimeout> {
  return {
    apply(set, self, [callback, delay, ...rest]: unknown[]): unknown {
      if (typeof callback !== "function") return Reflect.apply(set, self, [callback, delay, ...rest]);
      const setInAction = actionNumber;
      const length = repeats ? Infinity : chainLength + 1;
      const step = scheduleStep({ repeats });
      const run = function (this: unknown, ...args: unknown[]): unknown {
        step.enter();
        pendingTimers.delete(timer);
        chainLength = setInAction === actionNumber ? length : Infinity;
        return Reflect.apply(callback, this, args);
      };
      const timer: unknown = Reflect.apply(set, self, [run, delay, ...rest]);
      const isLong = Number(delay) > MAX_DELAY_MS;
      if (length <= MAX_CHAIN_LENGTH && !isLong) pendingTimers.add(timer);
      if (Number(delay ?? 0) <= MAX_STEP_MS) step.expect(`timer ${String(timer)}`);
      return timer;
    },
  };
}

function watchLoads(): void {
  globalThis.open = new Proxy(open, {
    apply(call, self, args): unknown {
      expectsLoad = true;
      return Reflect.apply(call, self, args);
    },
  });
  addEventListener("beforeunload", () => {
    expectsLoad = true;
  });
  for (const [type, selector] of Object.entries(OPENERS)) {
    addEventListener(type, (event) => {
      if (event.defaultPrevented) return;
      if (event.composedPath().some((node) => node instanceof Element && node.matches(selector))) expectsLoad = true;
    });
  }
}
