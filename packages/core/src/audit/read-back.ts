import type { AuditRecord } from "./audit-sink.ts";
import type { LogFile } from "./log-file.ts";
import { HASH_AT_END, hashTornLine, isTorn, splitAfterTear } from "./torn-line.ts";

/** Enough for a line's hash. */
const TAIL_BYTES = 100;

/** How a log ends. */
export interface LogEnd {
  /** The hash of the last whole line. */
  readonly lastHash?: string | undefined;
  /** The hashes of the torn lines after it. */
  readonly torn?: string[];
}

/** Reads what the next line will follow. If the last line has no line break, it is given one. */
export function readEnd(file: LogFile): LogEnd {
  if (!file.isRegular) {
    if (file.wasCutShort) file.endLine();
    return {};
  }
  if (file.size === 0) return {};
  const tail = file.read(file.size - TAIL_BYTES, TAIL_BYTES).toString("latin1");
  if (tail.endsWith("\n")) {
    const lastHash = HASH_AT_END.exec(tail.trimEnd())?.[1];
    if (lastHash !== undefined) return { lastHash };
  } else {
    // What looks torn may be another process's write in progress. This write waits for that one to finish.
    file.endLine();
  }

  const torn: string[] = [];
  for (const line of file.linesBackwards()) {
    if (line === "") continue;
    if (!isTorn(line)) return { lastHash: HASH_AT_END.exec(line)?.[1], torn };
    torn.unshift(hashTornLine(line));
  }
  return { torn };
}

/** Whether a call has a line at or after an offset. A torn one does not count. */
export function hasWholeLine(file: LogFile, { ts, id }: AuditRecord, from: number): boolean {
  const mark = `"ts":"${ts}","id":"${id}"`;
  let found = file.indexOf(mark, from);
  while (found >= 0) {
    const lineBreak = file.indexOf("\n", found);
    const end = lineBreak < found ? Math.max(found, file.size) : lineBreak;
    const start = found - '{"v":1,'.length;
    const bytes = file.read(start, end - start);
    const [line = ""] = splitAfterTear(bytes.toString().trim());
    if (!isTorn(line)) return true;
    found = found < file.size ? file.indexOf(mark, found + 1) : -1;
  }
  return false;
}
