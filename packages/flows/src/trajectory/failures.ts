import { isDeepStrictEqual } from "node:util";
import type { Entry } from "./trajectory.ts";

/** The outcomes of a check that was judged, and did not hold. */
const NOT_HELD = new Set(["CHECK_FAILED", "INCONCLUSIVE"]);

/** The outcomes of an action that was sound and allowed, and that the application did not take. */
const NOT_TAKEN = new Set(["NOT_ACTIONABLE", "TIMEOUT", "TARGET_UNREACHABLE", "OUTCOME_UNKNOWN"]);

/** These need a value, which is not recorded for a step that failed. */
const LOSES_ITS_VALUE = new Set(["fill", "type", "press", "call"]);

/** What a proposal does about a call that failed. */
export interface Failure {
  /** Whether it becomes a step, so that the flow fails for as long as the application does. */
  readonly isKept: boolean;
  readonly warning: string;
}

/**
 * The failures that the session never made good. A check is made good when the same check holds later,
 * and an action when a later one works.
 */
export function openFailures(entries: readonly Entry[]): Map<Entry, Failure> {
  const failures = new Map<Entry, Failure>();
  const checks = entries.filter(({ verb }) => verb === "check");
  for (const [index, check] of checks.entries()) {
    const isLast = index === checks.length - 1;
    if (NOT_HELD.has(check.outcome)) {
      // Of several tries, the last one speaks for all.
      const isRetried = checks.slice(index + 1).some((later) => wasJudged(later) && isSameCheck(check, later));
      if (!isRetried) failures.set(check, failure("This check", check, true));
    } else if (check.outcome !== "ok" && isLast) {
      failures.set(check, failure("The session's last check", check, false));
    }
  }

  const action = entries.findLast(({ verb }) => verb === "act" || verb === "request");
  if (action && action.outcome !== "ok") {
    // A check that holds afterwards may be the point, as when a button must be disabled.
    const isChecked = entries
      .slice(entries.indexOf(action))
      .some(({ verb, outcome }) => verb === "check" && outcome === "ok");
    failures.set(action, failure("The session's last action", action, !isChecked && canBeReplayed(action)));
  }
  return failures;
}

function failure(subject: string, { outcome }: Entry, isKept: boolean): Failure {
  const consequence = isKept
    ? "It is kept, so the flow fails until the application is fixed or the step is changed."
    : "It is left out, so the flow may pass without it.";
  return { isKept, warning: `${subject} failed with ${outcome}, and was never made good. ${consequence}` };
}

function wasJudged({ outcome }: Entry): boolean {
  return outcome === "ok" || NOT_HELD.has(outcome);
}

function isSameCheck(a: Entry, b: Entry): boolean {
  const claim = ({ args, element }: Entry) => ({
    that: args.that,
    find: args.find,
    expected: JSON.stringify(args.expected ?? true).replace(/^"|"$/g, ""),
    not: args.not === true,
    within: element?.within,
  });
  // An element whose text has changed is found in other ways than before, but one way in common is enough.
  const isSameElement =
    a.element && b.element
      ? a.element.find.some((way) => b.element?.find.some((other) => isDeepStrictEqual(way, other)))
      : a.element === b.element;
  return isSameElement && isDeepStrictEqual(claim(a), claim(b));
}

function canBeReplayed({ outcome, steps }: Entry): boolean {
  const step = steps?.at(-1);
  if (!step || step.isDone || !NOT_TAKEN.has(outcome) || LOSES_ITS_VALUE.has(step.action)) return false;
  return step.element !== undefined || step.action === "navigate";
}
