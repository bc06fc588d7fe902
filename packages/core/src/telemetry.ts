import {
  type Attributes,
  type Counter,
  context,
  type Histogram,
  type MeterProvider,
  metrics,
  propagation,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
} from "@opentelemetry/api";
import type { CallResult, CallState, PendingCall } from "./call.ts";

const SCOPE = "@yamkit/core";
const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60];

const tracer = trace.getTracer(SCOPE);
let meters: { provider: MeterProvider; calls: Counter; duration: Histogram } | undefined;

/** Instruments made before an SDK is attached stay silent, so they are made again when the provider changes. */
function instruments(): NonNullable<typeof meters> {
  const provider = metrics.getMeterProvider();
  if (meters?.provider === provider) return meters;
  const meter = provider.getMeter(SCOPE);
  meters = {
    provider,
    calls: meter.createCounter("yamkit.tool.calls", { unit: "{call}" }),
    duration: meter.createHistogram("yamkit.tool.duration", {
      unit: "s",
      advice: { explicitBucketBoundaries: SECONDS },
    }),
  };
  return meters;
}

/** Runs a call inside an OpenTelemetry span, and counts it. Neither arguments nor results are recorded. */
export async function traced<Result extends CallResult | PendingCall>(
  state: CallState,
  work: (traceHeaders: Record<string, string>) => Promise<Result>,
): Promise<Result> {
  const { traceparent } = state.call;
  // A name that matches no tool is the caller's own text, and would also make series without bound.
  const tool = state.tool?.name ?? "(unknown)";
  const parent = traceparent === undefined ? context.active() : propagation.extract(context.active(), { traceparent });
  const span = tracer.startSpan(`tools/call ${tool}`, { kind: SpanKind.SERVER }, parent);
  const traceHeaders: Record<string, string> = {};
  // From the root, so that no baggage travels with it.
  propagation.inject(trace.setSpan(ROOT_CONTEXT, span), traceHeaders);

  const result = await context.with(trace.setSpan(parent, span), work, undefined, traceHeaders);
  const attributes: Attributes = { "gen_ai.tool.name": tool, "yamkit.decision": result.decision };
  span.setAttributes({
    ...attributes,
    "mcp.method.name": "tools/call",
    "yamkit.call.id": state.id,
    "http.response.status_code": result.upstreamStatus,
  });
  if (result.decision === "error") span.setStatus({ code: SpanStatusCode.ERROR });
  span.end();
  if (result.decision !== "pending") {
    const { calls, duration } = instruments();
    calls.add(1, attributes);
    duration.record(state.latencyMs / 1000, attributes);
  }
  return result;
}
