import { setImmediate } from "node:timers/promises";
import { describeError } from "../errors.ts";
import type { AuditRecord, AuditSink, SinkOptions } from "./audit-sink.ts";
import { Chain, type Place } from "./chain.ts";
import { HEARTBEAT_MS, Journal, type JournalEntry } from "./journal.ts";
import { LogFile } from "./log-file.ts";
import { hasWholeLine, readEnd } from "./read-back.ts";
import { type Report, reportToStderr } from "./report.ts";

/** Under load the file has just been looked at, and is not looked at again for each call. */
const RECENT_MS = 5;

const UNCHANGED = { isAppended: false, isRotated: false, isTruncated: false };

/**
 * Appends chained JSON lines to a file that only its owner can read. A line is written before its call is answered.
 * Writes in flight are noted in `FILE.journal`, and those of a process that died are logged as `unknown`.
 */
export class FileAuditSink implements AuditSink {
  readonly #path: string;
  readonly #file: LogFile;
  readonly #chain: Chain;
  readonly #journal: Journal | undefined;
  /** Takes the lines that the log still has no room for at the close. It may well be on another disk. */
  #spareJournal: Journal | undefined;
  readonly #report: Report;
  readonly #heartbeat: NodeJS.Timeout;
  /** What has happened to the file since this chain's last line. */
  #since = { ...UNCHANGED, isAppended: true };
  #batch: { records: AuditRecord[]; stored: Promise<number> } | undefined;
  #lookedAt = -Infinity;

  constructor(path: string, { key, stateFolder, report = reportToStderr }: SinkOptions = {}) {
    this.#path = path;
    this.#file = new LogFile(path);
    this.#chain = new Chain(key);
    this.#report = report;
    if (this.#file.isRegular) this.#journal = new Journal(`${path}.journal`, key);
    if (stateFolder !== undefined) this.#spareJournal = new Journal(stateFolder, key, { isPrivate: true });
    this.#recover();
    this.#heartbeat = setInterval(() => {
      try {
        this.#journal?.beat();
        this.#spareJournal?.beat();
        this.#refresh();
        this.#recover();
      } catch {
        // The next call meets the same fault, and reports it.
      }
    }, HEARTBEAT_MS).unref();
  }

  ready(): void {
    if (performance.now() - this.#lookedAt > RECENT_MS) this.#refresh();
    // An empty write finds a device that takes none.
    if (!this.#file.isRegular) this.#file.append(Buffer.alloc(0));
  }

  begin(record: AuditRecord): void {
    this.#journal?.note({ record, offset: this.#file.size });
  }

  /** The lines of calls that end in one turn of the event loop go in one write. A full disk may take only the first few. */
  async write(record: AuditRecord): Promise<void> {
    if (!this.#batch) {
      const records: AuditRecord[] = [];
      const stored = setImmediate().then(() => {
        this.#batch = undefined;
        return this.#append(records);
      });
      this.#batch = { records, stored };
    }
    const position = this.#batch.records.length;
    this.#batch.records.push(record);
    const storedCount = await this.#batch.stored;
    if (position >= storedCount) throw new Error("the disk is full");
  }

  defer(record: AuditRecord): boolean {
    const offset = this.#file.size;
    return [this.#spareJournal, this.#journal].some((journal) => journal?.defer(record, offset));
  }

  async close(): Promise<void> {
    clearInterval(this.#heartbeat);
    await this.#batch?.stored.catch(() => {});
    // No later line will tell of a truncation since the last one.
    if (this.#file.hasShrunk()) this.#reportTruncation();
    this.#file.close();
  }

  /** Gives how many of the records now have their lines. */
  #append(records: readonly AuditRecord[]): number {
    this.#refresh();
    const draft = this.#chain.draft(records, this.#findPlace());
    const writtenBytes = this.#file.append(draft.bytes);
    const storedCount = this.#chain.commit(draft, writtenBytes);
    if (storedCount > 0) this.#since = { ...UNCHANGED };
    if (writtenBytes < draft.bytes.length) this.#since.isAppended = true;
    for (const { id } of records.slice(0, storedCount)) this.#journal?.end(id);
    return storedCount;
  }

  #findPlace(): Place {
    const { isAppended, isRotated, isTruncated } = this.#since;
    if (!isAppended) return {};
    const { lastHash, torn } = readEnd(this.#file);
    return {
      after: lastHash === this.#chain.head ? undefined : lastHash,
      torn,
      rotated: (isRotated && this.#chain.head !== null) || undefined,
      truncated: isTruncated || undefined,
    };
  }

  #refresh(): void {
    const change = this.#file.refresh();
    this.#lookedAt = performance.now();
    if (change === "untouched") return;
    this.#since.isAppended = true;
    if (change === "appended") return;
    this.#since.isRotated = true;
    this.#chain.forgetTornLines();
    if (change === "moved") return;
    this.#since.isTruncated = true;
    this.#reportTruncation();
  }

  #reportTruncation(): void {
    this.#report(
      `warning: the audit log ${this.#path} was truncated. Rotation by copy and truncate loses the lines that are ` +
        'written between the two steps. Rename the file instead: in logrotate, replace "copytruncate" with "nocreate".',
    );
  }

  /** A write can be in both journals. The spare one goes first, since it knows how the call ended. */
  #recover(): void {
    for (const entry of this.#claimSpareEntries()) {
      this.#settle(entry);
      this.#spareJournal?.end(entry.record.id);
    }
    for (const entry of this.#journal?.claimOrphans() ?? []) {
      this.#settle(entry);
      this.#journal?.end(entry.record.id);
    }
  }

  /** A state folder that cannot be used does not stop a log that can. */
  #claimSpareEntries(): JournalEntry[] {
    try {
      return this.#spareJournal?.claimOrphans() ?? [];
    } catch (error) {
      this.#spareJournal = undefined;
      this.#report(
        `warning: audit lines that wait in the state folder cannot be taken from it: ${describeError(error)}.`,
      );
      return [];
    }
  }

  #settle({ record, offset }: JournalEntry): void {
    this.#refresh();
    // The process may have died between writing the line and dropping the entry.
    if (hasWholeLine(this.#file, record, offset)) return;
    const storedCount = this.#append([record]);
    if (storedCount === 0) throw new Error("the disk is full");
  }
}
