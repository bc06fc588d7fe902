import type { SurfaceAdapter } from "@yamkit/core";

/** Talks to an HTTP API. */
export const httpAdapter: SurfaceAdapter = {
  name: "http",
  accepts: ({ api }) => api !== undefined,
  availability: () => Promise.resolve({ isAvailable: true, detail: "Connect with api, and optionally spec." }),
  open: async (target, context) => (await import("./connection.ts")).HttpConnection.open(target, context),
};
