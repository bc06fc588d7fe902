import type { CallState } from "../call.ts";
import { causeOf } from "../errors.ts";
import type { Tool } from "../tool.ts";
import type { AuditRecord, AuditSink } from "./audit-sink.ts";
import { type Outcome, recordOf } from "./record.ts";
import { Redactor } from "./redactor.ts";

/** Turns calls into redacted records, and keeps tools from running while the sink is failing. */
export class AuditTrail {
  readonly redactor: Redactor;
  readonly #sink: AuditSink;
  #failure: string | undefined;

  constructor(sink: AuditSink, { redactFields }: { readonly redactFields?: readonly string[] | undefined } = {}) {
    this.#sink = sink;
    this.redactor = new Redactor(redactFields);
  }

  /** Throws unless the call can be recorded. After a lost record, the refused call's own record tests the sink again. */
  async begin(tool: Tool, state: CallState): Promise<void> {
    let failure = this.#failure;
    if (failure === undefined) {
      try {
        this.#sink.ready?.();
        if (tool.effect !== "read")
          await this.#sink.begin?.(
            recordOf(state, { decision: "unknown", reason: "the process ended during the call" }, this.redactor),
          );
      } catch (error) {
        failure = causeOf(error);
      }
    }
    if (failure !== undefined)
      throw new Error(`The audit log could not be written (${failure}), so the tool was not run. Try again.`);
  }

  record(state: CallState, outcome: Outcome): Promise<void> {
    return this.write(recordOf(state, outcome, this.redactor));
  }

  /** Stores a record that is already redacted. */
  async write(record: AuditRecord): Promise<void> {
    try {
      await this.#sink.write(record);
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
