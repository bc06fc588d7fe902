import { causeOf } from "../errors.ts";
import type { Scrubber } from "../secrets/scrubber.ts";
import { excerpt } from "../spelling.ts";
import type { Caller, Tool } from "../tool.ts";
import type { AuditSink, Decision } from "./audit-sink.ts";
import { Redactor } from "./redactor.ts";

/** What the pipeline knows about a call when it ends. */
export interface FinishedCall {
  readonly id: string;
  readonly startedAt: Date;
  readonly latencyMs: number;
  readonly call: { readonly name: string; readonly caller: Caller; readonly dryRun?: boolean | undefined };
  readonly tool: Tool | undefined;
  readonly args: unknown;
  readonly result: { readonly decision: Decision; readonly upstreamStatus?: number };
  readonly scrubber: Scrubber;
}

/** Turns calls into redacted records, and keeps tools from running while the sink is failing. */
export class AuditTrail {
  readonly #sink: AuditSink;
  readonly #redactor: Redactor;
  #failure: string | undefined;

  constructor(sink: AuditSink, { redactFields }: { readonly redactFields?: readonly string[] | undefined } = {}) {
    this.#sink = sink;
    this.#redactor = new Redactor(redactFields);
  }

  /** Throws if the last record was lost. The refused call's own record then tests the sink again. */
  assertWritable(): void {
    if (this.#failure === undefined) return;
    throw new Error(`The audit log could not be written (${this.#failure}), so the tool was not run. Try again.`);
  }

  async record({ id, startedAt, latencyMs, call, tool, args, result, scrubber }: FinishedCall): Promise<void> {
    try {
      await this.#sink.write({
        v: 1,
        ts: startedAt.toISOString(),
        id,
        tool: tool?.name ?? excerpt(scrubber.text(call.name)),
        caller: call.caller.subject,
        decision: result.decision,
        args: this.#redactor.redact(args, {
          tool,
          scrubber,
          wasRefused: result.decision !== "ok" && result.decision !== "error",
        }),
        upstreamStatus: result.upstreamStatus ?? null,
        latencyMs: Math.round(latencyMs * 10) / 10,
        ...(call.dryRun && { dryRun: true }),
      });
      this.#failure = undefined;
    } catch (error) {
      this.#failure = causeOf(error);
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.#sink.close?.();
  }
}
