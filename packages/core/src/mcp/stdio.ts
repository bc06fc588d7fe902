import type { Readable, Writable } from "node:stream";
import { setImmediate, setTimeout } from "node:timers/promises";
import { serveStdio as serveBothEras } from "@modelcontextprotocol/server/stdio";
import type { Pipeline } from "../pipeline.ts";
import type { Caller } from "../tool.ts";
import { argumentsTooLarge } from "../validation/normalize.ts";
import { PipelineServer, type ServerInfo } from "./server.ts";
import { StdioTransport } from "./stdio-transport.ts";

/** The official clients send SIGTERM two seconds after they close stdin. */
const GRACE_MS = 1500;

/** How to serve over stdio. */
export interface StdioOptions {
  readonly info: ServerInfo;
  /** Stops the server. */
  readonly signal?: AbortSignal;
  readonly input?: Readable;
  readonly output?: Writable;
}

/**
 * Serves a pipeline to 2026-07-28 and 2025 clients until the input ends or the signal aborts.
 * Calls in flight then get a moment to finish, the rest are cancelled, and all are audited before this resolves.
 */
export async function serveStdio(pipeline: Pipeline, options: StdioOptions): Promise<void> {
  const { info, signal, input = process.stdin, output = process.stdout } = options;
  const caller: Caller = { subject: "stdio" };
  let ended = () => {};
  const stopped = new Promise<void>((resolve) => (ended = resolve));
  if (signal?.aborted) return;
  signal?.addEventListener("abort", ended);

  const transport = new StdioTransport(input, output, {
    ended,
    async oversized({ method, toolName }) {
      const refusal = argumentsTooLarge();
      const name = typeof toolName === "string" ? toolName : "";
      if (method === undefined || method === "tools/call") await pipeline.refuse({ name, caller }, refusal);
      return refusal.message;
    },
  });
  const connection = serveBothEras(
    ({ era }) => new PipelineServer(info, pipeline, { caller, era, transport: "stdio" }),
    { transport },
  );

  await stopped;
  // Each turn of the event loop lets the SDK pass on what it holds: first requests, then answers.
  await setImmediate();
  await Promise.race([pipeline.idle(), setTimeout(GRACE_MS, undefined, { ref: false })]);
  await setImmediate();
  await connection.close();
  await pipeline.idle();
}
