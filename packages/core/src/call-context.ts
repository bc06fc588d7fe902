import type { Call, CallState } from "./call.ts";
import type { Confirmer } from "./confirm/confirmer.ts";
import type { CallContext } from "./tool.ts";

/** A deferred question ends the call that asks it, which a tool that is half done cannot allow. */
const MID_CALL: Confirmer = { kind: "unable", why: "this client cannot be asked in the middle of another call" };

/** What a tool gets beside its arguments. `send` is the pipeline's own way in. */
export function contextOf(
  state: CallState,
  traceHeaders: CallContext["traceHeaders"],
  send: (call: Call) => ReturnType<CallContext["call"]>,
): CallContext {
  const { caller, signal, client, vault, confirmer } = state.call;
  return {
    caller,
    signal,
    client,
    traceHeaders,
    inner: state.call.inner,
    masking: state.masking?.forTool(state),
    hide: (secret) => state.scrubber.add(secret),
    call: (name, args, inner) =>
      send({
        name,
        arguments: args,
        caller,
        signal,
        client,
        vault,
        confirmer: confirmer?.kind === "deferred" ? MID_CALL : confirmer,
        traceparent: traceHeaders?.traceparent,
        outer: state,
        inner,
      }),
  };
}
