import { type Delivery, SurfaceError, type SurfaceErrorCode } from "@yamkit/core";
import { getErrorCode, getMember, SURFACE_ERROR_CODES } from "@yamkit/core/internal";

/** The error for an action that left its target alone. It says so to the model too, before any `advice`. */
export function nothingDone(code: SurfaceErrorCode, problem: string, advice?: string): SurfaceError {
  const message = [problem, "Nothing was done.", advice].filter(Boolean).join(" ");
  return new SurfaceError(code, message, { delivered: "no" });
}

/** The code of anything thrown. An adapter may have its own copy of `SurfaceError`, so the class says nothing. */
export function getSurfaceCode(error: unknown): SurfaceErrorCode | undefined {
  return SURFACE_ERROR_CODES.find((code) => code === getErrorCode(error));
}

/** Whether the action behind anything thrown had reached its target. */
export function getDelivery(error: unknown): Delivery {
  const delivered = getMember(error, "delivered");
  return delivered === "no" || delivered === "yes" ? delivered : "maybe";
}
