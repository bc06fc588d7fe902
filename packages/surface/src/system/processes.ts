import { readdirSync, readFileSync } from "node:fs";

interface Process {
  readonly pid: number;
  readonly state: string;
  readonly parent: number;
  readonly session: number;
}

/** proc(5): running, and waiting for the disk. */
const BUSY_STATES = new Set(["R", "D"]);

/** On Linux: the ids of a leader, the processes of its session, and all that they have started. Elsewhere, none. */
export function listFamily(leader: number): number[] {
  if (process.platform !== "linux") return [];
  const all = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map((name) => readProcess(Number(name)))
    .filter((each) => each !== undefined);
  const family = new Set(all.filter(({ pid, session }) => pid === leader || session === leader));
  // A loop over a set also visits what is added to it, and so reaches every descendant.
  for (const { pid } of family) {
    for (const child of all) if (child.parent === pid) family.add(child);
  }
  return [...family].map(({ pid }) => pid);
}

/** It is empty if the process has ended. */
function readProcFile(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}

function readProcess(pid: number): Process | undefined {
  const stat = readProcFile(`${pid}/stat`);
  if (!stat) return undefined;
  // proc(5): `PID (NAME) STATE PARENT GROUP SESSION …`, where the name may hold anything.
  const [state = "", parent, , session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return { pid, state, parent: Number(parent), session: Number(session) };
}

/** Whether a process, or one that it started, is computing or reading the disk. Only Linux tells. */
export function isBusy(pid: number): boolean {
  if (BUSY_STATES.has(readProcess(pid)?.state ?? "")) return true;
  const children = readProcFile(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return children.map(Number).some(isBusy);
}

/** Kills a process group's leader and its family. A shell gives each job its own group, so the group is not enough. */
export function killFamily(leader: number): void {
  const pids = process.platform === "linux" ? listFamily(leader) : [leader];
  // A negative id names a process group.
  if (process.platform !== "win32") pids.push(-leader);
  for (const pid of pids) {
    try {
      process.kill(pid, "SIGKILL");
    } catch {
      // It has already ended.
    }
  }
}

/** Whether this process started another. Only Linux, where ids may come from another namespace, is asked. */
export function isOwnChild(pid: number): boolean {
  return process.platform !== "linux" || readProcess(pid)?.parent === process.pid;
}

/** Whether a process of this user's still exists. */
export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
