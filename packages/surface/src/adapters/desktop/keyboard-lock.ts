import { setTimeout as sleep } from "node:timers/promises";

/** A frozen application must not keep the others waiting for long. */
const LONGEST_HOLD_MS = 4000;

let queue: Promise<unknown> = Promise.resolve();

/** Runs work that raises a window or sends keys. There is one keyboard, so sessions take turns with it. */
export function withKeyboard<Value>(work: () => Promise<Value>): Promise<Value> {
  const started = queue.then(() => ({ result: work() }));
  queue = started
    .then(({ result }) => Promise.race([result, sleep(LONGEST_HOLD_MS, undefined, { ref: false })]))
    .catch(() => {});
  return started.then(({ result }) => result);
}
