import { setTimeout as sleep } from "node:timers/promises";
import { getActionSpec } from "../protocol/actions.ts";
import type { Step } from "../protocol/arguments.ts";
import type { CallScope } from "./call-scope.ts";

/** How long after one action the target may still be enabling what the next one needs. */
const ENABLING_MS = 1500;
const POLL_MS = 50;

/**
 * Waits for a step's element, if that is disabled and an action has only just been done. A desktop application gives
 * no sign that it is still at work, as when it checks a field before it enables OK.
 */
export async function waitUntilEnabled({ action, ref }: Step, scope: CallScope): Promise<void> {
  const { session, signal } = scope;
  if (!ref || getActionSpec(action).worksWhenDisabled) return;
  const isDisabled = () => session.refs.resolve(ref, session.scene).states.includes("disabled");
  while (Date.now() < session.deliveredAt + ENABLING_MS && isDisabled()) {
    await sleep(POLL_MS, undefined, { signal });
    await session.look();
    // A person may have taken over meanwhile.
    scope.claimControl();
  }
}
