import type { SurfaceAdapter } from "@yamkit/core";
import { DesktopConnection } from "./connection.ts";
import { Helper } from "./helper.ts";

/** Drives desktop applications through the system's accessibility service. */
export const desktopAdapter: SurfaceAdapter = {
  name: "desktop",
  accepts: ({ app }) => app !== undefined,

  async availability(place) {
    const helper = new Helper(place);
    const running = await helper.ask("list", undefined).finally(() => helper.close());
    return { isAvailable: true, detail: "Connect with app.", running };
  },

  open: ({ app = [] }, context) => DesktopConnection.open(app, context),
};
