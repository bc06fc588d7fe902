import { SurfaceError } from "@yamkit/core";

/** The two numbers in the value of a `resize`, such as `120x40`. */
export function parseSize(value: string | undefined, least: number, most: number, example: string): [number, number] {
  const [width = 0, height = 0] =
    /^\s*(\d+)\s*[x×, ]\s*(\d+)\s*$/i
      .exec(value ?? "")
      ?.slice(1)
      .map(Number) ?? [];
  if (Math.min(width, height) >= least && Math.max(width, height) <= most) return [width, height];
  throw new SurfaceError(
    "INVALID_ARGUMENT",
    `resize needs a value such as ${example}, with both numbers from ${least} to ${most}.`,
  );
}
