import { SurfaceError, type SurfaceErrorCode } from "@yamkit/core";

/** Gives up on work that takes too long. The work itself goes on, and its end is ignored. */
export function within<Value>(
  ms: number,
  work: Promise<Value>,
  code: SurfaceErrorCode,
  message: string,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new SurfaceError(code, message)), ms);
    work
      .then(resolve, reject)
      .finally(() => clearTimeout(timer))
      .catch(() => {});
  });
}
