import { appendFileSync, closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import type { AuditRecord, AuditSink } from "./audit-sink.ts";

/** Appends JSON lines to a file that only its owner can read. A line is written before its call is answered. */
export class FileAuditSink implements AuditSink {
  readonly #descriptor: number;

  constructor(path: string) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    this.#descriptor = openSync(path, "a", 0o600);
  }

  write(record: AuditRecord): void {
    appendFileSync(this.#descriptor, `${JSON.stringify(record)}\n`);
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}
