import type { Writable } from "node:stream";
import type { AuditRecord, AuditSink } from "./audit-sink.ts";

/** Writes JSON lines to a stream, such as stderr. */
export class StreamAuditSink implements AuditSink {
  readonly #stream: Writable;

  constructor(stream: Writable) {
    // A failure reaches the write's callback. Without a listener it would also end the process.
    this.#stream = stream.on("error", () => {});
  }

  write(record: AuditRecord): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#stream.write(`${JSON.stringify(record)}\n`, (error) => (error ? reject(error) : resolve()));
    });
  }
}
