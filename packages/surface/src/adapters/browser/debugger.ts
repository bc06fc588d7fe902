// What Playwright has no call for.
import pTimeout from "p-timeout";
import type { CDPSession, Page } from "playwright-core";

/** Every tab begins on a blank page, which is no place to go back to. */
export async function hasPageBefore(page: Page): Promise<boolean> {
  const { entries, currentIndex } = await (await debuggerOf(page)).send("Page.getNavigationHistory");
  return (entries[currentIndex - 1]?.url ?? "about:blank") !== "about:blank";
}

/** Stops a script that has kept a page from answering for a second. */
export async function thaw(page: Page): Promise<void> {
  const answered = page.evaluate<boolean>("false").catch(() => false);
  if (!(await pTimeout(answered, { milliseconds: 1000, fallback: () => true }))) return;
  await pTimeout((await debuggerOf(page)).send("Runtime.terminateExecution"), { milliseconds: 2000 }).catch(() => {});
}

const debuggers = new WeakMap<Page, Promise<CDPSession>>();

/** A frozen page takes no new debugger, so each gets one before it is acted on. */
export function debuggerOf(page: Page): Promise<CDPSession> {
  const cdp = debuggers.get(page) ?? page.context().newCDPSession(page);
  debuggers.set(page, cdp);
  return cdp;
}
