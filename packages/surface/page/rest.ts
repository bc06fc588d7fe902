import { changeCount } from "./hooks.ts";

/** Longer timers and animations are for things such as taking a message away, and are not waited for. */
const LONGEST_DELAY_MS = 600;

/** A chain of timers that goes on past this is a clock. */
const LONGEST_CHAIN = 3;

/** Content that changes on every frame is not waited for any longer. */
const MAX_RESTLESS_FRAMES = 6;

const wait = setTimeout.bind(globalThis);
const nextFrame = requestAnimationFrame.bind(globalThis);
const now = performance.now.bind(performance);

/** The timers that the latest action has set off, directly or through others. */
const pending = new Set<unknown>();

/** How many timers lie between the action and the code that is running. */
let chain = 0;
let action = 0;
let isExpecting = false;

export function begin(): void {
  pending.clear();
  action++;
  chain = 0;
  isExpecting = false;
}

export async function rest(mostMs: number): Promise<boolean> {
  const deadline = now() + mostMs;
  for (let restless = 0; now() < deadline; ) {
    const before = changeCount();
    // A tab in the background draws no frames.
    await new Promise((resolve) => {
      nextFrame(() => wait(resolve));
      wait(resolve, 100);
    });
    const hasChanged = changeCount() !== before && ++restless < MAX_RESTLESS_FRAMES;
    if (!hasChanged && pending.size === 0 && !document.getAnimations().some(movesThings)) break;
  }
  return isExpecting;
}

/** A change of colour alters nothing that a snapshot shows. */
function movesThings(animation: Animation): boolean {
  const isPaint =
    animation instanceof CSSTransition &&
    /color|shadow|background|border|outline|fill|stroke/.test(animation.transitionProperty);
  return (
    !isPaint &&
    animation.playState === "running" &&
    Number(animation.effect?.getComputedTiming().endTime) <= LONGEST_DELAY_MS
  );
}

export function installTimers(): void {
  const tracking = (isOnce: boolean): ProxyHandler<typeof setTimeout> => ({
    apply(set, self, [callback, delay, ...rest]: unknown[]): unknown {
      if (typeof callback !== "function") return Reflect.apply(set, self, [callback, delay, ...rest]);
      const [cause, depth] = [action, isOnce ? chain + 1 : Infinity];
      const run = function (this: unknown, ...args: unknown[]): unknown {
        pending.delete(timer);
        chain = cause === action ? depth : Infinity;
        return Reflect.apply(callback, this, args);
      };
      const timer: unknown = Reflect.apply(set, self, [run, delay, ...rest]);
      if (depth <= LONGEST_CHAIN && !(Number(delay) > LONGEST_DELAY_MS)) pending.add(timer);
      return timer;
    },
  });
  const clearing: ProxyHandler<typeof clearTimeout> = {
    apply(clear, self, args: unknown[]): unknown {
      pending.delete(args[0]);
      return Reflect.apply(clear, self, args);
    },
  };
  const expecting: ProxyHandler<typeof open> = {
    apply(call, self, args): unknown {
      isExpecting = true;
      return Reflect.apply(call, self, args);
    },
  };
  Object.assign(globalThis, {
    setTimeout: new Proxy(setTimeout, tracking(true)),
    setInterval: new Proxy(setInterval as typeof setTimeout, tracking(false)),
    clearTimeout: new Proxy(clearTimeout, clearing),
    clearInterval: new Proxy(clearInterval, clearing),
    open: new Proxy(open, expecting),
  });

  for (const type of ["pointermove", "pointerdown", "click", "keydown", "input", "change", "scroll", "hashchange"])
    addEventListener(type, ({ isTrusted }) => (chain = isTrusted ? 0 : chain), true);
  addEventListener("beforeunload", () => void (isExpecting = true));
  for (const type of ["click", "submit"]) {
    addEventListener(type, (event) => {
      const selector = type === "click" ? "a[href]:is([target=_blank], [download])" : "form[target=_blank]";
      isExpecting ||=
        !event.defaultPrevented &&
        event.composedPath().some((node) => node instanceof Element && node.matches(selector));
    });
  }
}
