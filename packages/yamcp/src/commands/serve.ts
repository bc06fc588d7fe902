import { once } from "node:events";
import { ConfigError } from "@yamkit/core";
import type { Gateway } from "@yamkit/gateway";
import { interruptSignal } from "../interrupt.ts";
import { count, report, warn } from "../output.ts";
import { type SourceFlags, withGateway } from "../source.ts";
import { version } from "../version.ts";

/** Where `--http` listens unless told otherwise. */
export const DEFAULT_ADDRESS = { host: "127.0.0.1", port: 3000 };

const info = { name: "yamcp", version };

interface ServeFlags extends SourceFlags {
  readonly http?: boolean;
  readonly host?: string;
  readonly port?: number;
}

/** `yamcp serve`. */
export function serve(flags: ServeFlags): Promise<void> {
  if (!flags.http && (flags.host ?? flags.port) !== undefined)
    throw new ConfigError("--host and --port go with --http.");
  return withGateway(flags, (gateway) => (flags.http ? overHttp(gateway, flags) : overStdio(gateway)));
}

/** Stdout carries MCP and nothing else. */
async function overStdio(gateway: Gateway): Promise<void> {
  const [pipeline, { serveStdio }] = await Promise.all([gateway.open({ report }), import("@yamkit/core/mcp")]);
  warn(gateway.warnings);
  if (process.stdin.isTTY)
    report(
      `serving ${count(gateway.exposed.length, "tool")} on stdio, and waiting for an MCP client. Ctrl-C stops it.`,
    );
  await serveStdio(pipeline, { info, signal: interruptSignal() });
}

async function overHttp(gateway: Gateway, { host, port = DEFAULT_ADDRESS.port }: ServeFlags): Promise<void> {
  const url = await gateway.serveHttp({ info, host: host || DEFAULT_ADDRESS.host, port, report });
  const interrupted = once(interruptSignal(), "abort");
  warn(gateway.warnings);
  report(`serving ${count(gateway.exposed.length, "tool")} at ${url}`);
  await interrupted;
}
