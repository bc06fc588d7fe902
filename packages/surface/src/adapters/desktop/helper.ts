import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type SurfaceContext, SurfaceError } from "@yamkit/core";
import { getMember } from "@yamkit/core/internal";
import { Channel, ChannelClosed } from "../../system/channel.ts";
import { withDeadline } from "../../system/deadline.ts";
import { hasDisplay } from "../../system/programs.ts";
import type { HelperMethods } from "./protocol.ts";

const ANSWER_MS = 10_000;
/** Reading every row of a long list takes seconds. */
const WHOLE_ANSWER_MS = 25_000;
const ACT_MS = 20_000;

const FROZEN = "The application does not answer, and may be frozen. Try again, or close the session.";
const FROZEN_IN_ACTION = "The application stopped answering during the action. Look before you repeat it.";
const NO_DISPLAY =
  "There is no display. Give yam-mcp DISPLAY and DBUS_SESSION_BUS_ADDRESS in its host's settings, or start it with: xvfb-run dbus-run-session yam-mcp";

/**
 * A process that talks to the system's accessibility service. That library reads the display from its own environment,
 * which differs by client, and a frozen application blocks its threads.
 */
export class Helper {
  readonly #channel: Channel<HelperMethods, never>;
  readonly #kill: () => void;

  constructor({ env }: Pick<SurfaceContext, "env">) {
    if (!hasDisplay(env)) throw new SurfaceError("ADAPTER_UNAVAILABLE", NO_DISPLAY);
    const main = fileURLToPath(new URL("../../../dist/adapters/desktop/helper-main.js", import.meta.url));
    const child = spawn(process.execPath, [main], {
      env,
      stdio: ["pipe", "pipe", "ignore"],
      detached: true,
      windowsHide: true,
    });
    child.on("error", () => {});
    this.#channel = new Channel(child.stdout, child.stdin);
    this.#kill = () => child.kill("SIGKILL");
  }

  ask<Name extends keyof HelperMethods>(
    method: Name,
    params: Parameters<HelperMethods[Name]>[0],
  ): Promise<ReturnType<HelperMethods[Name]>> {
    const asking = this.#channel.request(method, params).catch((error: unknown) => {
      throw error instanceof ChannelClosed
        ? new SurfaceError("ADAPTER_UNAVAILABLE", "The accessibility helper has stopped. Open the session again.")
        : error;
    });
    if (method === "act") return withDeadline(ACT_MS, asking, "OUTCOME_UNKNOWN", FROZEN_IN_ACTION);
    const isWhole = getMember(params, "isWhole") === true;
    return withDeadline(isWhole ? WHOLE_ANSWER_MS : ANSWER_MS, asking, "TIMEOUT", FROZEN);
  }

  close(): void {
    this.#kill();
  }
}
