import { SurfaceError, type SurfaceErrorCode } from "@yamkit/core";
import pTimeout from "p-timeout";

/** Gives up on work that takes too long. The work itself goes on, and its end is ignored. */
export function withDeadline<Value>(
  ms: number,
  work: Promise<Value>,
  code: SurfaceErrorCode,
  message: string,
): Promise<Value> {
  return pTimeout(work, { milliseconds: ms, message: new SurfaceError(code, message) });
}
