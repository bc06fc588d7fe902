import { fstatSync, writeSync } from "node:fs";
import type { Writable } from "node:stream";
import { describeError } from "../errors.ts";
import type { AuditRecord, AuditSink, SinkOptions } from "./audit-sink.ts";
import { Chain } from "./chain.ts";
import { HEARTBEAT_MS, Journal } from "./journal.ts";
import { type Report, reportToStderr } from "./report.ts";

/** Gives how many of the bytes were written. */
type Send = (bytes: Buffer) => number | Promise<number>;

/**
 * Writes chained JSON lines to a stream, such as stderr. With a `stateFolder`, writes in flight are noted there, and
 * those of a process that died are logged as `unknown`.
 */
export class StreamAuditSink implements AuditSink {
  readonly #send: Send;
  readonly #chain: Chain;
  readonly #journal: Journal | undefined;
  readonly #report: Report;
  readonly #heartbeat: NodeJS.Timeout | undefined;
  #queue: Promise<void> = Promise.resolve();
  #wasCutShort = false;
  #hasWarned = false;

  constructor(stream: Writable, { key, stateFolder, report = reportToStderr }: SinkOptions = {}) {
    // A failure reaches the write's callback. Without a listener it would also end the process.
    stream.on("error", () => {});
    this.#send = createSender(stream);
    this.#chain = new Chain(key);
    this.#report = report;
    if (stateFolder === undefined) return;
    this.#journal = new Journal(stateFolder, key, { isPrivate: true });
    this.#recover();
    this.#heartbeat = setInterval(() => {
      this.#journal?.beat();
      this.#recover();
    }, HEARTBEAT_MS).unref();
  }

  /** The stream is the log, so a write runs though it cannot be noted, as in a container with a read-only home. */
  begin(record: AuditRecord): void {
    try {
      this.#journal?.note({ record, offset: 0 });
    } catch (error) {
      this.#warnOfJournal(error);
    }
  }

  write(record: AuditRecord): Promise<void> {
    return this.#enqueue(() => this.#append(record));
  }

  defer(record: AuditRecord): boolean {
    return this.#journal?.defer(record, 0) ?? false;
  }

  async close(): Promise<void> {
    clearInterval(this.#heartbeat);
    await this.#queue;
  }

  /** A line names the one before it, so it is not made until that one is known to be written. */
  #enqueue(task: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #append(record: AuditRecord): Promise<void> {
    if (this.#wasCutShort) await this.#send(Buffer.from("\n"));
    this.#wasCutShort = false;
    const draft = this.#chain.draft([record]);
    const writtenBytes = await this.#send(draft.bytes);
    this.#wasCutShort = writtenBytes < draft.bytes.length;
    const storedCount = this.#chain.commit(draft, writtenBytes);
    if (storedCount === 0) throw new Error("the disk is full");
    this.#journal?.end(record.id);
  }

  /** An entry that the stream does not take now is tried again at the next heartbeat. */
  #recover(): void {
    void this.#enqueue(async () => {
      for (const record of this.#claimOrphans()) await this.#append(record);
    });
  }

  #claimOrphans(): AuditRecord[] {
    try {
      return this.#journal?.claimOrphans().map(({ record }) => record) ?? [];
    } catch (error) {
      this.#warnOfJournal(error);
      return [];
    }
  }

  #warnOfJournal(error: unknown): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    this.#report(describeJournalFault(error));
  }
}

/** What to tell a user whose state folder cannot be used. */
export function describeJournalFault(error: unknown): string {
  return (
    `warning: the audit journal cannot be kept in the state folder (${describeError(error)}), so a write that is in flight ` +
    "when this process is killed will get no line. Set YAM_HOME to a folder that it can write."
  );
}

function isStderrAFile(): boolean {
  // After a plain stat of a pipe or a socket, Node 20's realpath skips symbolic links, and modules are not found.
  return process.stderr.fd === 2 && fstatSync(2, { bigint: true }).isFile();
}

function createSender(stream: Writable): Send {
  // When stderr is a file, Node's stream takes a write that a full disk cut short for a success.
  if (stream === process.stderr && isStderrAFile()) return (bytes) => writeSync(2, bytes);
  return (bytes) =>
    new Promise((resolve, reject) => {
      stream.write(bytes.toString(), (error) => (error ? reject(error) : resolve(bytes.length)));
    });
}
