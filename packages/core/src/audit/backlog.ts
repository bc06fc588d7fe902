import { randomUUID } from "node:crypto";
import type { AuditRecord, AuditSink } from "./audit-sink.ts";

/** How much JSON is held for calls that ran no tool. Further ones are only counted. */
const MAX_REFUSED_CHARS = 4_000_000;

/**
 * Holds the records that a sink has failed to store. The record of a call that ran is always held. Those cannot pile
 * up, since no tool starts while there is a backlog.
 */
export class Backlog {
  readonly #sink: AuditSink;
  readonly #records = new Set<AuditRecord>();
  #refusedChars = 0;
  #overflow: { since: string; count: number } | undefined;
  #flushing: Promise<void> | undefined;

  constructor(sink: AuditSink) {
    this.#sink = sink;
  }

  get isEmpty(): boolean {
    return this.#records.size === 0 && !this.#overflow;
  }

  add(record: AuditRecord, hasRun: boolean): void {
    if (this.isEmpty) this.#refusedChars = 0;
    if (!hasRun) this.#refusedChars += JSON.stringify(record).length;
    if (hasRun || this.#refusedChars <= MAX_REFUSED_CHARS) {
      this.#records.add(record);
      return;
    }
    this.#overflow ??= { since: record.ts, count: 0 };
    this.#overflow.count += record.count ?? 1;
  }

  /** Offers the records to the sink again, and throws if it still fails. */
  flush(): Promise<void> {
    this.#flushing ??= this.#storeAll().finally(() => {
      this.#flushing = undefined;
    });
    return this.#flushing;
  }

  /** Empties the backlog, and gives what it held. */
  take(): AuditRecord[] {
    this.#addOverflowRecord();
    const records = [...this.#records];
    this.#records.clear();
    return records;
  }

  /** One record at a time, so that a sink that still fails costs one try. */
  async #storeAll(): Promise<void> {
    while (!this.isEmpty) {
      if (this.#records.size === 0) this.#addOverflowRecord();
      for (const record of this.#records) {
        await this.#sink.write(record);
        this.#records.delete(record);
      }
    }
  }

  #addOverflowRecord(): void {
    if (!this.#overflow) return;
    this.#records.add({
      v: 1,
      ts: this.#overflow.since,
      id: randomUUID(),
      tool: "",
      caller: "",
      decision: "error",
      reason: "more calls that were not run while the log was failing",
      args: {},
      upstreamStatus: null,
      latencyMs: 0,
      count: this.#overflow.count,
    });
    this.#overflow = undefined;
  }
}
