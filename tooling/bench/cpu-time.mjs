import { readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";

/** Linux counts CPU time in ticks of this length. */
const TICK_MS = 10;

/**
 * The CPU time so far of the processes that work in a folder, and of their children that have ended.
 * That finds a server's daemon and browser, which are not always its descendants. Only Linux tells.
 */
export function readCpuMs(folder) {
  if (process.platform !== "linux") return Number.NaN;
  const cwd = realpathSync(folder);
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return pids.reduce((sum, pid) => sum + readTicks(pid, cwd), 0) * TICK_MS;
}

function readTicks(pid, cwd) {
  try {
    if (readlinkSync(`/proc/${pid}/cwd`) !== cwd) return 0;
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    // proc(5): utime, stime, cutime and cstime are the 12th to 15th fields after the name.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0);
  } catch {
    // It has ended, or it is another user's.
    return 0;
  }
}
