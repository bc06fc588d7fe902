import pLimit from "p-limit";
import pTimeout from "p-timeout";

/** A frozen application must not keep the others waiting for long. */
const LONGEST_HOLD_MS = 4000;

const inTurn = pLimit(1);

/** Runs work that raises a window or sends keys. There is one keyboard, so sessions take turns with it. */
export function withKeyboard<Value>(work: () => Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    void inTurn(() => pTimeout(work().then(resolve, reject), { milliseconds: LONGEST_HOLD_MS, message: false }));
  });
}
