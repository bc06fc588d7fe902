import { type CallContext, textOf } from "@yamkit/core";
import { describeError, isObject } from "@yamkit/core/internal";
import type { ExcerptMasker } from "../masking/session-masker.ts";
import type { Reply, ReplyError } from "../protocol/messages.ts";

/** Why a call of a surface tool failed, whether the tool or the pipeline stopped it. */
export interface CallError extends Omit<ReplyError, "code"> {
  readonly code: ReplyError["code"] | "RATE_LIMITED";
}

/** A reply as it came. With masking, `masker` makes any text of it fit for a model. */
export interface MaskableReply extends Reply {
  readonly masker?: ExcerptMasker | undefined;
}

/** How a call of a surface tool ended. A call that the pipeline stopped has no reply. */
export type CallOutcome =
  | { readonly reply: MaskableReply; readonly error?: undefined }
  | { readonly reply?: MaskableReply; readonly error: CallError };

const CODES_OF_REFUSALS: Partial<Record<string, CallError["code"]>> = {
  denied: "PERMISSION_REQUIRED",
  declined: "PERMISSION_REQUIRED",
  pending: "PERMISSION_REQUIRED",
  rate_limited: "RATE_LIMITED",
  invalid: "INVALID_ARGUMENT",
};

/** The result of a surface tool, for code to read. It is not masked, so no model may be given it. */
export function readOutcome(result: Awaited<ReturnType<CallContext["call"]>>): CallOutcome {
  if (isReply(result.data)) {
    const reply = result.data;
    return reply.error ? { reply, error: reply.error } : { reply };
  }
  const message = result.cause === undefined ? textOf(result) : describeError(result.cause);
  const code = CODES_OF_REFUSALS[result.decision];
  if (code) return { error: { code, message, delivered: "no" } };
  return { error: { code: "OUTCOME_UNKNOWN", message, delivered: "maybe" } };
}

function isReply(data: unknown): data is Reply {
  return isObject(data) && typeof data.text === "string";
}
