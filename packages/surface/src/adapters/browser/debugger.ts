// What Playwright has no call for.
import { codeOf } from "@yamkit/core";
import type { CDPSession, Page } from "playwright-core";
import { within } from "../../session/deadline.ts";

/** Every tab begins on a blank page, which is no place to go back to. */
export async function hasPageBefore(page: Page): Promise<boolean> {
  const { entries, currentIndex } = await (await debuggerOf(page)).send("Page.getNavigationHistory");
  return (entries[currentIndex - 1]?.url ?? "about:blank") !== "about:blank";
}

/** Stops a script that has kept a page from answering for a second. */
export async function thaw(page: Page): Promise<void> {
  const isFrozen = await within(1000, page.evaluate("false"), "TIMEOUT", "").catch(
    (error: unknown) => codeOf(error) === "TIMEOUT",
  );
  if (isFrozen)
    await within(2000, (await debuggerOf(page)).send("Runtime.terminateExecution"), "TIMEOUT", "").catch(() => {});
}

const debuggers = new WeakMap<Page, Promise<CDPSession>>();

/** A frozen page takes no new debugger, so each gets one before it is acted on. */
export function debuggerOf(page: Page): Promise<CDPSession> {
  const cdp = debuggers.get(page) ?? page.context().newCDPSession(page);
  debuggers.set(page, cdp);
  return cdp;
}
