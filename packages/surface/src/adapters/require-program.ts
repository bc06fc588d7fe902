import { SurfaceError } from "@yamkit/core";
import { quote } from "../scene/quote.ts";
import { type Environment, findProgram } from "../system/programs.ts";

/** The file of a program that is about to be started. It throws if there is none. */
export function requireProgram(name: string, environment: Environment): string {
  const file = findProgram(name, environment);
  if (file !== undefined) return file;
  const advice = /\s/.test(name) ? " Give the program and each argument as items of their own." : "";
  throw new SurfaceError(
    "TARGET_UNREACHABLE",
    `The program ${quote(name)} does not exist here, or is not executable.${advice}`,
    { delivered: "no" },
  );
}
