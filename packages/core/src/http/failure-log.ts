import { randomUUID } from "node:crypto";
import type { AuditRecord } from "../audit/audit-sink.ts";
import type { AuditTrail } from "../audit/audit-trail.ts";

const WINDOW_MS = 5 * 60_000;
const LINES_PER_WINDOW = 20;

/** Audits failed authentication. Past a few lines it only counts, so that a stranger cannot fill the disk. */
export class FailureLog {
  readonly #audit: AuditTrail | undefined;
  #window: NodeJS.Timeout | undefined;
  #failures = 0;

  constructor(audit: AuditTrail | undefined) {
    this.#audit = audit;
  }

  async add(reason: string, address: string | undefined): Promise<void> {
    this.#window ??= setTimeout(() => void this.flush(), WINDOW_MS).unref();
    this.#failures++;
    if (this.#failures <= LINES_PER_WINDOW) await this.#write({ reason, address });
  }

  /** Ends the window, with one line for the failures that got none. */
  async flush(): Promise<void> {
    const count = this.#failures - LINES_PER_WINDOW;
    clearTimeout(this.#window);
    this.#window = undefined;
    this.#failures = 0;
    if (count > 0) await this.#write({ reason: "more failures", count });
  }

  /** The request is refused whether or not its line is written. */
  async #write(details: Pick<AuditRecord, "reason" | "address" | "count">): Promise<void> {
    const call = {
      v: 1,
      ts: new Date().toISOString(),
      id: randomUUID(),
      tool: "",
      caller: "",
      decision: "unauthenticated",
    } as const;
    await this.#audit?.write({ ...call, ...details, args: {}, upstreamStatus: null, latencyMs: 0 }).catch(() => {});
  }
}
