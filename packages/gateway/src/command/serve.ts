import { once } from "node:events";
import { ConfigError, MASKING_INSTRUCTIONS } from "@yamkit/core";
import { fetchesSpec, Gateway, type GatewayConfig } from "@yamkit/gateway";
import { interruptSignal } from "../interrupt.ts";
import { count, report, warn } from "../output.ts";
import { configOf, type SourceFlags, withGateway } from "../source.ts";
import { version } from "../version.ts";

/** Where `--http` listens unless told otherwise. */
export const DEFAULT_ADDRESS = { host: "127.0.0.1", port: 3000 };

const infoOf = ({ settings }: GatewayConfig) => ({
  name: "yamcp",
  version,
  instructions: settings.masking ? MASKING_INSTRUCTIONS : undefined,
});

interface ServeFlags extends SourceFlags {
  readonly http?: boolean;
  readonly host?: string;
  readonly port?: number;
}

/** `yamcp serve`. */
export function serve(flags: ServeFlags): Promise<void> {
  if (!flags.http && (flags.host ?? flags.port) !== undefined)
    throw new ConfigError("--host and --port go with --http.");
  return flags.http ? withGateway(flags, (gateway) => overHttp(gateway, flags)) : overStdio(flags);
}

/** Stdout carries MCP and nothing else. */
async function overStdio(flags: SourceFlags): Promise<void> {
  const [config, { serveStdio }] = await Promise.all([configOf(flags), import("@yamkit/core/mcp")]);
  const stopped = new AbortController();
  const loading = Gateway.load(config, { signal: stopped.signal });
  const pipeline = loading.then(async (gateway) => {
    const opened = await gateway.open({ report });
    warn(gateway.warnings);
    if (process.stdin.isTTY)
      report(
        `serving ${count(gateway.exposed.length, "tool")} on stdio, and waiting for an MCP client. Ctrl-C stops it.`,
      );
    return opened;
  });
  try {
    // A fault in a file shows before the handshake. A URL may be slow, and hosts wait only seconds for theirs.
    if (!fetchesSpec(config)) await pipeline;
    await serveStdio(pipeline, { info: infoOf(config), signal: interruptSignal() });
  } finally {
    stopped.abort();
    await pipeline.catch(() => {});
    await loading.then(
      (gateway) => gateway.close(),
      () => {},
    );
  }
}

async function overHttp(gateway: Gateway, { host, port = DEFAULT_ADDRESS.port }: ServeFlags): Promise<void> {
  const url = await gateway.serveHttp({
    info: infoOf(gateway.config),
    host: host || DEFAULT_ADDRESS.host,
    port,
    report,
  });
  const interrupted = once(interruptSignal(), "abort");
  warn(gateway.warnings);
  report(`serving ${count(gateway.exposed.length, "tool")} at ${url}`);
  await interrupted;
}
