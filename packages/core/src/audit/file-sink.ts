import { setImmediate } from "node:timers/promises";
import type { AuditRecord, AuditSink } from "./audit-sink.ts";
import { Chain, HASH_AT_END } from "./chain.ts";
import { HEARTBEAT_MS, Journal } from "./journal.ts";
import { LogFile } from "./log-file.ts";

const TAIL_BYTES = 100;

/** Under load the file has just been looked at, and is not looked at again for each call. */
const RECENT_MS = 5;

/**
 * Appends chained JSON lines to a file that only its owner can read. A line is written before its call is answered.
 * Writes in flight are noted in `FILE.journal`, and those of a process that died are logged as `unknown`.
 */
export class FileAuditSink implements AuditSink {
  readonly #file: LogFile;
  readonly #chain: Chain;
  readonly #journal: Journal | undefined;
  readonly #heartbeat: NodeJS.Timeout;
  /** What has happened to the file since this chain's last line. */
  #since = { isAppended: true, isRotated: false };
  #batch: { records: AuditRecord[]; written: Promise<void> } | undefined;
  #lookedAt = -Infinity;

  /** @param key Makes the hashes HMACs. */
  constructor(path: string, { key }: { key?: string | undefined } = {}) {
    this.#file = new LogFile(path);
    this.#chain = new Chain(key);
    this.#journal = this.#file.isRegular ? new Journal(`${path}.journal`, key) : undefined;
    this.#recover();
    this.#heartbeat = setInterval(() => {
      try {
        this.#recover();
        this.#journal?.beat();
      } catch {
        // The next call meets the same fault, and reports it.
      }
    }, HEARTBEAT_MS).unref();
  }

  ready(): void {
    if (performance.now() - this.#lookedAt > RECENT_MS) this.#refresh();
    // An empty write finds a device that takes none.
    if (!this.#file.isRegular) this.#file.append("");
  }

  begin(record: AuditRecord): void {
    this.#journal?.note({ record, offset: this.#file.size });
  }

  /** The lines of calls that end in one turn of the event loop go in one write. */
  write(record: AuditRecord): Promise<void> {
    if (!this.#batch) {
      const records: AuditRecord[] = [];
      const written = setImmediate().then(() => {
        this.#batch = undefined;
        this.#append(records);
      });
      this.#batch = { records, written };
    }
    this.#batch.records.push(record);
    return this.#batch.written;
  }

  async close(): Promise<void> {
    clearInterval(this.#heartbeat);
    await this.#batch?.written.catch(() => {});
    this.#file.close();
  }

  #append(records: readonly AuditRecord[]): void {
    let haveLines = false;
    try {
      this.#refresh();
      const { isAppended, isRotated } = this.#since;
      const tail =
        isAppended && this.#file.size > 0 && this.#file.isRegular
          ? this.#file.read(this.#file.size - TAIL_BYTES, TAIL_BYTES)
          : "\n";
      const place = {
        after: HASH_AT_END.exec(tail.trimEnd())?.[1],
        rotated: (isRotated && this.#chain.head !== null) || undefined,
      };
      // A crash or a full disk may have left half a line.
      this.#chain.append(records, place, (lines) => this.#file.append(tail.endsWith("\n") ? lines : `\n${lines}`));
      this.#since = { isAppended: false, isRotated: false };
      haveLines = true;
    } finally {
      for (const { id } of records) this.#journal?.end(id, haveLines);
    }
  }

  #refresh(): void {
    const change = this.#file.refresh();
    this.#lookedAt = performance.now();
    if (change !== "untouched")
      this.#since = { isAppended: true, isRotated: this.#since.isRotated || change === "rotated" };
  }

  #recover(): void {
    this.#journal?.recover(({ record, offset }, isAuthentic) => {
      this.#refresh();
      // The process may have died between writing the line and dropping the entry.
      if (!this.#file.includes(`"ts":"${record.ts}","id":"${record.id}"`, offset)) {
        const reason = isAuthentic ? record.reason : "from a journal entry that the key does not vouch for";
        this.#append([{ ...record, decision: "unknown", reason }]);
      }
    });
  }
}
