import { SurfaceError } from "@yamkit/core";
import { describeError } from "@yamkit/core/internal";
import type { Reply, ReplyError } from "../broker/protocol.ts";
import { getDelivery, getSurfaceCode } from "../errors.ts";
import { shorten } from "../scene/quote.ts";
import type { Session } from "./session.ts";

const MAX_MESSAGE_LENGTH = 1500;

/** An error whose message is already fit to show, and may have several lines. */
export class Explained extends SurfaceError {}

/** Anything thrown, as a reply holds it: on one line, and without secrets. */
export function toReplyError(error: unknown, session?: Session): ReplyError {
  const delivered = getDelivery(error);
  if (error instanceof Explained) return { code: error.code, message: error.message, delivered };
  const code = getSurfaceCode(error);
  // Our own messages quote labels. One from a library may quote anything, even what looks like a ref.
  const hide = session?.secrets[code ? "inLabel" : "inData"] ?? String;
  const message = shorten(hide(describeError(error)), MAX_MESSAGE_LENGTH).replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");
  if (code) return { code, message, delivered };
  return { code: "OUTCOME_UNKNOWN", message: message.replace(/\[(r\d+)\]/g, "($1)"), delivered };
}

/** Anything thrown, as a reply whose text starts with its code. */
export function failure(thrown: unknown, session?: Session): Reply {
  const error = toReplyError(thrown, session);
  return { error, text: `${error.code}: ${error.message}` };
}
