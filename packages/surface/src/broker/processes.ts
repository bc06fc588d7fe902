import { readdirSync, readFileSync } from "node:fs";

interface Process {
  readonly pid: number;
  readonly state: string;
  readonly parent: number;
  readonly session: number;
}

/** On Linux: a leader, the processes of its session, and all that they have started. Elsewhere, nothing. */
function familyOf(leader: number): Process[] {
  if (process.platform !== "linux") return [];
  const all = readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? processOf(name) : []));
  const family = new Set(all.filter(({ pid, session }) => pid === leader || session === leader));
  for (const { pid } of family) for (const child of all) if (child.parent === pid) family.add(child);
  return [...family];
}

function procFile(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}

function processOf(pid: string): Process[] {
  const stat = procFile(`${pid}/stat`);
  // proc(5): these follow the program's name, which may hold anything.
  const [state = "", parent, , session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return stat ? [{ pid: Number(pid), state, parent: Number(parent), session: Number(session) }] : [];
}

/** The ids of a leader's family. */
export function pidsOf(leader: number): number[] {
  return familyOf(leader).map(({ pid }) => pid);
}

/** Whether a process, or one that it started, is computing or reading the disk. Only Linux tells. */
export function isBusy(pid: number): boolean {
  const children = () => procFile(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return /[RD]/.test(processOf(String(pid))[0]?.state ?? "") || children().map(Number).some(isBusy);
}

/** Kills a process group's leader and its family. A shell gives each job its own group, so the group is not enough. */
export function killFamily(leader: number): void {
  const others = process.platform === "linux" ? pidsOf(leader) : [leader];
  for (const pid of [...others, ...(process.platform === "win32" ? [] : [-leader])]) {
    try {
      process.kill(pid, "SIGKILL");
    } catch {
      // It has already ended.
    }
  }
}

/** Whether this process started another. Only Linux, where ids may come from another namespace, is asked. */
export function isOwnChild(pid: number): boolean {
  return process.platform !== "linux" || processOf(String(pid))[0]?.parent === process.pid;
}

/** Whether a process of this user's still exists. */
export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
