// The way out of a page that has frozen, or that opens one dialog after another.
import pTimeout from "p-timeout";
import type { Frame, Page } from "playwright-core";
import { getDebugger, thaw } from "./debugger.ts";
import type { Tabs } from "./tabs.ts";

const MUTED = `globalThis[Symbol.for("yam.dialogsMuted")]`;
const MUTE_MS = 1000;

/**
 * Wraps the functions that open dialogs, so that they can be muted. The wrapper also lets the debugger stop
 * `for (;;) alert()`, which it does not while the loop calls nothing but the browser's own function.
 */
export const DIALOG_SCRIPT = `
  for (const name of ["alert", "confirm", "prompt"]) {
    const open = globalThis[name].bind(globalThis);
    globalThis[name] = (...args) => (${MUTED} ? null : open(...args));
  }
`;

/**
 * Stops what keeps a tab busy, and then does an action that leaves its document. With `mayReplace`, a tab whose script
 * cannot be stopped gives way to a new one, which the action is handed.
 */
export function leave(
  tab: Page,
  tabs: Tabs,
  { mayReplace }: { mayReplace: boolean },
  act: (replacement?: Page) => Promise<Frame | void>,
): Promise<Frame | void> {
  const hadDialog = tabs.dialog !== undefined;
  const attempt = async () => {
    const isAnswering = await thaw(tab);
    if (!isAnswering && mayReplace) return act(await replace(tab));
    if (!isAnswering || !hadDialog) return act();
    // A dialog that opens once the next document is on its way can no longer be dismissed, and holds that up.
    await pTimeout(setMuted(tab, true), { milliseconds: MUTE_MS, message: false });
    return act().finally(() => void setMuted(tab, false));
  };
  return tabs.withoutDialogs(tab, () => tabs.unlessDialog(attempt()));
}

async function replace(tab: Page): Promise<Page> {
  const replacement = await tab.context().newPage();
  await Promise.all([getDebugger(replacement), tab.close()]);
  return replacement;
}

function setMuted(tab: Page, isMuted: boolean): Promise<unknown> {
  return Promise.allSettled(tab.frames().map((frame) => frame.evaluate(`${MUTED} = ${isMuted}`)));
}
