import type { CDPSession } from "playwright-core";

const MAX_URLS = 100;

/**
 * Knows the scripts of shared workers. A page reports the start of the request for one, and only the worker hears of
 * its end, so to the page it seems to go on for ever.
 */
export class SharedWorkers {
  /** Kept after a worker ends. A page that joins one which is running asks for its script too. */
  readonly #urls = new Set<string>();

  /** @param onStart Is given the URL of each worker's script, as a request has it. */
  constructor(cdp: CDPSession, onStart: (url: string) => void) {
    cdp.on("Target.targetCreated", ({ targetInfo }) => {
      if (targetInfo.type !== "shared_worker") return;
      const url = targetInfo.url.replace(/#.*/s, "");
      if (this.#urls.size === MAX_URLS) this.#urls.clear();
      this.#urls.add(url);
      onStart(url);
    });
    // A filter here would hold for every later `Target.getTargets` too.
    cdp.send("Target.setDiscoverTargets", { discover: true }).catch(() => {});
  }

  has(url: string): boolean {
    return this.#urls.has(url);
  }
}
