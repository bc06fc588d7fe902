import type { Writable } from "node:stream";
import type { AuditRecord, AuditSink } from "./audit-sink.ts";
import { Chain } from "./chain.ts";

/** Writes chained JSON lines to a stream, such as stderr. */
export class StreamAuditSink implements AuditSink {
  readonly #stream: Writable;
  readonly #chain: Chain;

  /** @param key Makes the hashes HMACs. */
  constructor(stream: Writable, { key }: { key?: string | undefined } = {}) {
    // A failure reaches the write's callback. Without a listener it would also end the process.
    this.#stream = stream.on("error", () => {});
    this.#chain = new Chain(key);
  }

  write(record: AuditRecord): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#chain.append([record], {}, (line) =>
        this.#stream.write(line, (error) => (error ? reject(error) : resolve())),
      );
    });
  }
}
