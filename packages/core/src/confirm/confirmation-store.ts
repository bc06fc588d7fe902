import type { AuditRecord } from "../audit/audit-sink.ts";

/** The most calls that may wait for a yes at once. */
export const MAX_WAITING = 10_000;

/** Holds the calls that wait for a yes, each as the audit record that it gets if no answer comes. */
export interface ConfirmationStore {
  /** Whether other processes can answer what this one asked. */
  readonly isShared: boolean;
  /** Gives `false` when the store is full. */
  put(key: string, record: AuditRecord, lifetimeMs: number): Promise<boolean>;
  /** Removes and gives a record that has not expired. Of any number of takers, one gets it. */
  take(key: string): Promise<AuditRecord | undefined>;
  /** Removes and gives the records that will have expired in `withinMs`. */
  takeExpired(withinMs: number): Promise<AuditRecord[]>;
}

/** Waiting calls in this process. */
export class MemoryConfirmationStore implements ConfirmationStore {
  readonly isShared = false;
  readonly #waiting = new Map<string, { record: AuditRecord; expiresAt: number }>();

  async put(key: string, record: AuditRecord, lifetimeMs: number): Promise<boolean> {
    if (this.#waiting.size >= MAX_WAITING) return false;
    this.#waiting.set(key, { record, expiresAt: Date.now() + lifetimeMs });
    return true;
  }

  async take(key: string): Promise<AuditRecord | undefined> {
    const entry = this.#waiting.get(key);
    if (!entry || entry.expiresAt <= Date.now()) return undefined;
    this.#waiting.delete(key);
    return entry.record;
  }

  async takeExpired(withinMs: number): Promise<AuditRecord[]> {
    const expired = [...this.#waiting].filter(([, { expiresAt }]) => expiresAt <= Date.now() + withinMs);
    for (const [key] of expired) this.#waiting.delete(key);
    return expired.map(([, { record }]) => record);
  }
}
