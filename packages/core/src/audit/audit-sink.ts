/** Every way that a call can end. */
export const DECISIONS = [
  "ok",
  "error",
  "denied",
  "rate_limited",
  "invalid",
  "declined",
  "unauthenticated",
  "unknown",
] as const;

/** How a call ended. */
export type Decision = (typeof DECISIONS)[number];

/** What the audit log says of one call. */
export interface AuditRecord {
  /** The version of this format. */
  readonly v: 1;
  /** When the call began, in ISO 8601. */
  readonly ts: string;
  readonly id: string;
  readonly tool: string;
  readonly caller: string;
  readonly decision: Decision;
  readonly reason?: string | undefined;
  /** The arguments, with secrets redacted. */
  readonly args: unknown;
  /** `null` when no HTTP reply was received. */
  readonly upstreamStatus: number | null;
  readonly latencyMs: number;
  readonly dryRun?: true | undefined;
  /** A person said yes. */
  readonly confirmed?: true | undefined;
  /** Where a failed authentication came from. */
  readonly address?: string | undefined;
  /** How many failed authentications this one record stands for. */
  readonly count?: number;
}

/** Stores audit records. */
export interface AuditSink {
  /** Stores one record. If it throws, the call fails, and no tool runs until a record is stored again. */
  write(record: AuditRecord): void | Promise<void>;
  /** Is asked before any tool runs. If it throws, the tool is not run. */
  ready?(): void;
  /** Is told of a write before it runs, with the record to store if the process dies first. If it throws, the tool is not run. */
  begin?(record: AuditRecord): void | Promise<void>;
  close?(): void | Promise<void>;
}
