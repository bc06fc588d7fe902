import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { freePort } from "./upstream.ts";

/** Starts a program that is killed when the test ends, and waits until its output matches `ready`. */
export async function startProcess(
  [command = "", ...args]: readonly string[],
  ready: RegExp,
  options: SpawnOptions = {},
) {
  const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "exit") as Promise<[number | null]>;
  const stop = async (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    return (await exited)[0];
  };
  onTestFinished(async () => {
    await stop("SIGKILL");
  });
  let output = "";
  const match = await new Promise<RegExpExecArray>((resolve, reject) => {
    child.once("close", () => reject(new Error(`${command} stopped: ${output}`)));
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk: Buffer) => {
        output += chunk.toString();
        const found = ready.exec(output);
        if (found) resolve(found);
      });
    }
  });
  return { child, match, stop, output: () => output };
}

/** Starts a Redis on loopback that stores nothing on disk. */
export async function startRedis(port?: number) {
  port ??= await freePort();
  const redis = await startProcess(
    ["redis-server", "--bind", "127.0.0.1", "--port", String(port), "--save", ""],
    /Ready to accept/,
  );
  return { ...redis, port, url: `redis://127.0.0.1:${port}` };
}
