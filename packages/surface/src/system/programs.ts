import { resolve } from "node:path";
import type { SurfaceContext } from "@yamkit/core";
import which from "which";

/** Where a client's programs are looked for. */
export type Environment = Pick<SurfaceContext, "env" | "cwd">;

/** The file that a program's name or path stands for in a client's environment. */
export function findProgram(name: string, { env, cwd }: Environment): string | undefined {
  if (name === "" || name.includes("\0")) return undefined;
  const isPath = /[/\\]/.test(name);
  const options = { path: env.PATH ?? "/usr/bin:/bin", pathExt: env.PATHEXT, nothrow: true } as const;
  return which.sync(isPath ? resolve(cwd, name) : name, options) ?? undefined;
}

/** Whether a program could show a window. Only Linux has to be told where. */
export function hasDisplay(env: Environment["env"]): boolean {
  return process.platform !== "linux" || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}
