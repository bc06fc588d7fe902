import { causeOf, codeOf, SURFACE_ERROR_CODES, SurfaceError, type SurfaceErrorCode } from "@yamkit/core";
import type { Reply } from "../broker/protocol.ts";
import { shortened } from "../scene/quote.ts";
import type { Session } from "./session.ts";

/** An error whose message is already fit to show, and may have several lines. */
export class Explained extends SurfaceError {}

/** The code of anything thrown. An adapter may have its own copy of `SurfaceError`, so the class says nothing. */
function surfaceCodeOf(error: unknown): SurfaceErrorCode | undefined {
  return SURFACE_ERROR_CODES.find((code) => code === codeOf(error));
}

/** Anything thrown, as a reply shows it: on one line, and without secrets. */
export function codeAndText(error: unknown, session?: Session): [SurfaceErrorCode, string] {
  if (error instanceof Explained) return [error.code, error.message];
  const code = surfaceCodeOf(error);
  const hide = session?.secrets[code ? "inLabel" : "inData"] ?? String;
  const text = shortened(hide(causeOf(error)), 1500).replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");
  return [code ?? "OUTCOME_UNKNOWN", code ? text : text.replace(/\[(r\d+)\]/g, "($1)")];
}

/** Anything thrown, as a reply that starts with its code. */
export function failure(error: unknown, session?: Session): Reply {
  const [code, text] = codeAndText(error, session);
  return { error: code, text: `${code}: ${text}` };
}
