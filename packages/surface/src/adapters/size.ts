import { SurfaceError } from "@yamkit/core";

/** `120x40`, `120 × 40`, `120,40` or `120 40`. */
const SIZE = /^\s*(\d+)\s*[x×, ]\s*(\d+)\s*$/i;

/** The sizes that a target can have. */
interface SizeLimits {
  readonly min: number;
  readonly max: number;
  readonly example: string;
}

/** The two numbers in the value of a `resize`. */
export function parseSize(value: string, { min, max, example }: SizeLimits): { width: number; height: number } {
  const match = SIZE.exec(value);
  const width = Number(match?.[1] ?? 0);
  const height = Number(match?.[2] ?? 0);
  if (Math.min(width, height) >= min && Math.max(width, height) <= max) return { width, height };
  throw new SurfaceError(
    "INVALID_ARGUMENT",
    `resize needs a value such as ${example}, with both numbers from ${min} to ${max}.`,
  );
}
