import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { codeOf } from "../errors.ts";
import type { AuditRecord } from "./audit-sink.ts";
import { HASH_AT_END, hashOf } from "./chain.ts";

/** How often a process shows that its entries are still in flight, and looks for those of the dead. */
export const HEARTBEAT_MS = 5000;
const SILENCE_MS = 30_000;

/** A write that has begun. */
export interface JournalEntry {
  readonly record: AuditRecord;
  /** The log's size at the time. The call's own line, if it got one, is past that. */
  readonly offset: number;
}

/** Names the set of processes whose ids this one can look up. Containers may share a host name and not that. */
function machineId(): string {
  const namespace = existsSync("/proc/self/ns/pid") ? readlinkSync("/proc/self/ns/pid") : "";
  return createHash("sha256").update(`${hostname()} ${namespace}`).digest("hex").slice(0, 12);
}

/** A folder with one small file for each write in flight, named `MACHINE.PID.CALL`. */
export class Journal {
  readonly #folder: string;
  readonly #key: string | undefined;
  readonly #machine = machineId();
  readonly #open = new Set<string>();

  constructor(folder: string, key: string | undefined) {
    this.#folder = folder;
    this.#key = key;
  }

  note(entry: JournalEntry): void {
    // Entries become lines of the log, so they are hashed as lines are.
    const body = JSON.stringify(entry).slice(0, -1);
    const write = () =>
      writeFileSync(this.#pathOf(entry.record.id), `${body},"hash":"${hashOf(body, this.#key)}"}`, { mode: 0o600 });
    try {
      write();
    } catch (error) {
      if (codeOf(error) !== "ENOENT") throw error;
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      write();
    }
    this.#open.add(entry.record.id);
  }

  /** Drops the entry of a call that has its line, or leaves it for recovery when the line was lost. */
  end(id: string, hasLine: boolean): void {
    if (this.#open.delete(id) && hasLine) rmSync(this.#pathOf(id), { force: true });
  }

  /** Shows processes on other machines that this one's calls are still running. */
  beat(): void {
    const now = new Date();
    for (const id of this.#open) utimesSync(this.#pathOf(id), now, now);
  }

  /** Hands over each entry whose process is gone, and removes it. Renaming it first lets only one process do so. */
  recover(settle: (entry: JournalEntry, isAuthentic: boolean) => void): void {
    for (const name of existsSync(this.#folder) ? readdirSync(this.#folder) : []) {
      const [, machine, pid, id = ""] = /^(\w+)\.(\d+)\.([\w-]+)$/.exec(name) ?? [];
      if (machine === undefined || this.#open.has(id)) continue;
      try {
        const isSilent = Date.now() - statSync(join(this.#folder, name)).mtimeMs > SILENCE_MS;
        if (!isSilent && (machine !== this.#machine || isRunning(Number(pid)))) continue;
        const path = this.#pathOf(id);
        renameSync(join(this.#folder, name), path);
        const text = readFileSync(path, "utf8");
        const end = HASH_AT_END.exec(text);
        // An entry that was cut short was never followed by its call.
        if (end) settle(JSON.parse(text) as JournalEntry, end[1] === hashOf(text.slice(0, end.index), this.#key));
        rmSync(path);
      } catch (error) {
        if (codeOf(error) !== "ENOENT") throw error;
      }
    }
  }

  #pathOf(id: string): string {
    return join(this.#folder, `${this.#machine}.${process.pid}.${id}`);
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
