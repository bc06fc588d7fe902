import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { SurfaceError } from "@yamkit/core";
import { describeError, makePrivateFolder } from "@yamkit/core/internal";

export { findStateFolder, makePrivateFolder } from "@yamkit/core/internal";

/** A socket's path may have 104 bytes on macOS, and 108 on Linux. */
const MAX_SOCKET_PATH_BYTES = 100;

/** Makes the home, and gives the path of a socket that only this user can open. */
export function prepareSocketPath(home: string): string {
  try {
    const folder = makePrivateFolder(join(home, "broker"));
    const name = createHash("sha256").update(realpathSync(folder)).digest("hex").slice(0, 16);
    if (process.platform === "win32") return `\\\\.\\pipe\\yam-${name}`;
    const socket = join(realpathSync(folder), "socket");
    if (Buffer.byteLength(socket) <= MAX_SOCKET_PATH_BYTES) return socket;
    return join(makePrivateFolder(`/tmp/yam-${process.getuid?.()}`), name);
  } catch (error) {
    throw new SurfaceError(
      "ADAPTER_UNAVAILABLE",
      `The broker cannot use ${home}: ${describeError(error)}. Set YAM_HOME to a folder of your own.`,
    );
  }
}
