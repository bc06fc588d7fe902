import type { RefusalCode } from "../errors.ts";

/** How a call ended. */
export type Decision = "ok" | "error" | RefusalCode;

/** One line of the audit log. */
export interface AuditRecord {
  /** The version of this format. */
  readonly v: 1;
  /** When the call began, in ISO 8601. */
  readonly ts: string;
  readonly id: string;
  readonly tool: string;
  readonly caller: string;
  readonly decision: Decision;
  /** The arguments, with secrets redacted. */
  readonly args: unknown;
  /** `null` when no HTTP reply was received. */
  readonly upstreamStatus: number | null;
  readonly latencyMs: number;
  readonly dryRun?: true;
}

/** Stores audit records. */
export interface AuditSink {
  /** Stores one record. If it throws, the call fails, and no tool runs until a record is stored again. */
  write(record: AuditRecord): void | Promise<void>;
  close?(): void | Promise<void>;
}
