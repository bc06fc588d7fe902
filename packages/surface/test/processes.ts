import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { BrokerClient } from "../src/index.ts";
import { home } from "./harness.ts";

/** Whether a process runs. One that has ended may still wait for its parent. */
export function isRunning(pid) {
  try {
    return process.platform === "linux"
      ? !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "latin1"))
      : process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The processes that one has started, and theirs. */
export function listDescendants(pid) {
  const processes = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => {
      const [, id, parent, args] = /(\d+) +(\d+) (.*)/.exec(line);
      return { pid: Number(id), parent: Number(parent), args };
    });
  const listBelow = (parent) =>
    processes.filter((each) => each.parent === parent).flatMap((child) => [child, ...listBelow(child.pid)]);
  return listBelow(pid);
}

/** The process of this test file's broker, which is started if there is none. */
export async function getBrokerPid() {
  const broker = new BrokerClient(home);
  const { pid } = await broker.request("hello");
  await broker.close();
  return pid;
}

/** The browsers that this test file's broker has running, the spare among them. */
export async function listBrowsers() {
  const isBrowser = ({ args }) => args.includes("--remote-debugging-pipe") && !args.includes("--type=");
  return listDescendants(await getBrokerPid()).filter(isBrowser);
}

/** The process of the first of those. */
export async function getBrowserPid() {
  return (await listBrowsers())[0].pid;
}
