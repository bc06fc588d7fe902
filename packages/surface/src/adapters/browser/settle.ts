import pTimeout from "p-timeout";
import type { Frame } from "playwright-core";
import { ask } from "./frames.ts";
import type { Tabs } from "./tabs.ts";

const NAVIGATION_MS = 30_000;
const REQUESTS_MS = 3000;
const ARRIVAL_MS = 1000;

/**
 * Waits for what an action has set off: a navigation, requests, short timers and animations.
 * Gives whether all of it came to an end.
 */
export async function settle(tabs: Tabs, actedIn?: Frame): Promise<boolean> {
  const start = Date.now();
  let deadline = start + REQUESTS_MS;
  while (!tabs.dialog && Date.now() < deadline) {
    if (tabs.isNavigating) {
      await tabs.until(() => !tabs.isNavigating, start + NAVIGATION_MS - Date.now());
      deadline = Math.min(Date.now(), start + NAVIGATION_MS - REQUESTS_MS) + REQUESTS_MS;
    }
    const page = tabs.active;
    const frames = new Set([page.mainFrame(), ...(actedIn?.page() === page && !actedIn.isDetached() ? [actedIn] : [])]);
    const left = Math.max(0, deadline - Date.now());
    const arrivals = tabs.arrivals;
    const resting = page
      .waitForLoadState("domcontentloaded", { timeout: left + 1 })
      .then(() => Promise.all([...frames].map((frame) => ask(frame, "rest", left))));
    // A document that is replaced meanwhile fails the wait, and the next round is about its successor.
    const expecting = await tabs
      .unlessDialog(pTimeout(resting, { milliseconds: left + 500 }))
      .catch(() => "interrupted" as const);
    if (expecting === "interrupted") {
      await tabs.until(() => false, 10);
      continue;
    }
    if (expecting?.includes(true)) await tabs.until(() => tabs.arrivals > 0, ARRIVAL_MS);
    if (tabs.pending.size === 0 && tabs.arrivals === arrivals) return true;
    await tabs.until(() => tabs.pending.size === 0 || tabs.isNavigating, deadline - Date.now());
  }
  return tabs.dialog !== undefined || tabs.pending.size === 0;
}
