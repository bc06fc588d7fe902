import { SurfaceError } from "@yamkit/core";
import { describeError } from "@yamkit/core/internal";
import { getDelivery, getSurfaceCode } from "./protocol/errors.ts";
import type { Reply, ReplyError } from "./protocol/messages.ts";
import { shorten } from "./scene/quote.ts";

const MAX_MESSAGE_LENGTH = 1500;

const LINE_BREAKS_AND_CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}]+/gu;

/** An error whose message is already fit to show, and may have several lines. */
export class FormattedError extends SurfaceError {}

/** Takes a session's secrets out of a text. */
interface SecretHider {
  inLabel(text: string): string;
  inData(text: string): string;
}

/** Anything thrown, as a reply holds it: on one line, and without secrets. */
export function toReplyError(error: unknown, secrets?: SecretHider): ReplyError {
  const delivered = getDelivery(error);
  if (error instanceof FormattedError) return { code: error.code, message: error.message, delivered };
  const code = getSurfaceCode(error);
  const text = describeError(error);
  if (code) return { code, message: toShortLine(secrets?.inLabel(text) ?? text), delivered };
  // Our own messages quote labels. One from a library may quote anything, even what looks like a ref.
  const message = toShortLine(secrets?.inData(text) ?? text).replace(/\[(r\d+)\]/g, "($1)");
  return { code: "OUTCOME_UNKNOWN", message, delivered };
}

/** The reply to a call that failed. Its text starts with the code. */
export function toFailedReply(error: ReplyError): Reply {
  return { error, text: `${error.code}: ${error.message}` };
}

/** The reply to a call that was stopped before it reached a session. */
export function toRefusal(thrown: unknown): Reply {
  return toFailedReply({ ...toReplyError(thrown), delivered: "no" });
}

function toShortLine(text: string): string {
  return shorten(text, MAX_MESSAGE_LENGTH).replace(LINE_BREAKS_AND_CONTROLS, " ");
}
