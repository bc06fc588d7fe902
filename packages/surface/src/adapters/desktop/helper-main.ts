// The helper's process. It ends when its input does.
import { SurfaceError } from "@yamkit/core";
import { describeError, getErrorCode } from "@yamkit/core/internal";
import { Channel } from "../../broker/channel.ts";
import type { HelperMethods } from "./protocol.ts";

const MAC_GRANT =
  "macOS has not granted Accessibility. The grant belongs to the application that starts yam-mcp, such as your terminal or Claude Desktop: " +
  "add it under System Settings > Privacy & Security > Accessibility. Then run `yam broker stop`, so that the next broker is started by it and inherits the grant.";

const NO_BUS =
  "The accessibility bus does not answer. Install at-spi2-core, and give yam-mcp DBUS_SESSION_BUS_ADDRESS or start it with dbus-run-session.";

const loading = import("./desktop.ts").then(({ Desktop }) => new Desktop());
loading.catch(() => {});

async function loaded(): typeof loading {
  return loading.catch((error: unknown) => {
    const fix =
      getErrorCode(error) === "ERR_MODULE_NOT_FOUND"
        ? "Install it with: npm install @crowecawcaw/xa11y"
        : "On Linux it needs libxkbcommon (apt install libxkbcommon0).";
    throw new SurfaceError("ADAPTER_UNAVAILABLE", `The accessibility library did not load. ${fix}`);
  });
}

function unreachable(error: unknown): never {
  if (error instanceof SurfaceError) throw error;
  const advice = { darwin: MAC_GRANT, linux: NO_BUS }[process.platform as string] ?? "";
  throw new SurfaceError("ADAPTER_UNAVAILABLE", `${advice} (${describeError(error)})`);
}

const channel = new Channel<HelperMethods, never>(process.stdin, process.stdout);
channel.closed.addEventListener("abort", () => process.kill(process.pid, "SIGKILL"));
channel.serve({
  list: async () => (await loaded()).list().catch(unreachable),
  find: async (wanted) => (await loaded()).find(wanted).catch(unreachable),
  observe: async (options) => (await loaded()).observe(options),
  act: async (action) => (await loaded()).act(action),
  picture: async (options) => (await loaded()).picture(options),
  input: async (input) => (await loaded()).input(input),
});
