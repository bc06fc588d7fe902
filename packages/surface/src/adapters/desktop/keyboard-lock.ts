import pLimit from "p-limit";
import pTimeout from "p-timeout";

/** A frozen application must not keep the others waiting for long. */
const MAX_HOLD_MS = 4000;

const enqueue = pLimit(1);

/** Runs work that raises a window or sends keys. There is one keyboard, so sessions take turns with it. */
export function withKeyboard<Value>(work: () => Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    // The caller waits for all of the work. The next in the queue waits only for a while.
    void enqueue(() => pTimeout(work().then(resolve, reject), { milliseconds: MAX_HOLD_MS, message: false }));
  });
}
