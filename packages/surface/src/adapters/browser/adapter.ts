import type { SurfaceAdapter } from "@yamkit/core";
import { explainMissingBrowser, findBrowser } from "./executable.ts";

/** Drives web pages in Chrome, Chromium or Edge. */
export const browserAdapter: SurfaceAdapter = {
  name: "browser",
  emulates: true,
  accepts: ({ url, attach }) => (url ?? attach) !== undefined,

  availability(place) {
    const file = findBrowser(place);
    return Promise.resolve({
      isAvailable: file !== undefined,
      detail: file ? `Connect with url. It uses ${file}.` : explainMissingBrowser(place),
    });
  },

  open: async (target, context) => (await import("./connection.ts")).BrowserConnection.open(target, context),
};
