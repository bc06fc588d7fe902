import { createHash } from "node:crypto";
import { chmodSync, lstatSync, mkdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { causeOf, SurfaceError } from "@yamkit/core";

/** A socket's path may have 104 bytes on macOS, and 108 on Linux. */
const LONGEST_SOCKET_PATH = 100;

/**
 * The folder for the broker's state. Hosts start their MCP servers without variables such as `XDG_STATE_HOME`,
 * and an agent and its person must arrive at the same broker, so only `YAM_HOME` moves it.
 */
export function homeOf(env: NodeJS.ProcessEnv): string {
  if (env.YAM_HOME) return resolve(env.YAM_HOME);
  const folders: Partial<Record<NodeJS.Platform, string>> = {
    darwin: "Library/Application Support",
    win32: "AppData/Local",
  };
  return join(homedir(), folders[process.platform] ?? ".local/state", "yam");
}

/** Makes the home, and gives the path of a socket that only this user can open. */
export function socketOf(home: string): string {
  try {
    const folder = privateFolder(join(home, "broker"));
    const name = createHash("sha256").update(realpathSync(folder)).digest("hex").slice(0, 16);
    if (process.platform === "win32") return `\\\\.\\pipe\\yam-${name}`;
    const socket = join(realpathSync(folder), "socket");
    return Buffer.byteLength(socket) <= LONGEST_SOCKET_PATH
      ? socket
      : join(privateFolder(`/tmp/yam-${process.getuid?.()}`), name);
  } catch (error) {
    throw new SurfaceError(
      "ADAPTER_UNAVAILABLE",
      `The broker cannot use ${home}: ${causeOf(error)}. Set YAM_HOME to a folder of your own.`,
    );
  }
}

/** Makes a folder that only this user can enter. */
export function privateFolder(path: string): string {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  const found = lstatSync(path);
  if (!found.isDirectory() || (process.getuid && found.uid !== process.getuid()))
    throw new Error(`${path} is someone else's`);
  if (found.mode & 0o077) chmodSync(path, 0o700);
  return path;
}
