import { resolve } from "node:path";
import { type SurfaceContext, SurfaceError } from "@yamkit/core";
import which from "which";
import { quote } from "../scene/quote.ts";

type Place = Pick<SurfaceContext, "env" | "cwd">;

/** The file that a program's name or path stands for in a client's environment. */
export function findProgram(name: string, { env, cwd }: Place): string | undefined {
  const options = { path: env.PATH ?? "/usr/bin:/bin", pathExt: env.PATHEXT, nothrow: true } as const;
  const found =
    name === "" || name.includes("\0") ? null : which.sync(/[/\\]/.test(name) ? resolve(cwd, name) : name, options);
  return found ?? undefined;
}

/** The same, for a program that is about to be started. */
export function requireProgram(name: string, place: Place): string {
  const file = findProgram(name, place);
  if (file !== undefined) return file;
  const advice = /\s/.test(name) ? " Give the program and each argument as items of their own." : "";
  throw new SurfaceError(
    "TARGET_UNREACHABLE",
    `The program ${quote(name)} does not exist here, or is not executable.${advice}`,
  );
}

/** Whether a program could show a window. Only Linux has to be told where. */
export function hasDisplay(env: Place["env"]): boolean {
  return process.platform !== "linux" || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}
