import { once } from "node:events";
import { ConfigError } from "@yamkit/core";
import { countNoun, MASKING_INSTRUCTIONS } from "@yamkit/core/internal";
import { fetchesSpec } from "../apis.ts";
import type { GatewayConfig } from "../config.ts";
import { Gateway } from "../gateway.ts";
import { DEFAULT_ADDRESS } from "../tool-server.ts";
import { interruptSignal } from "./interrupt.ts";
import type { Reporter } from "./terminal.ts";

const infoOf = ({ settings }: GatewayConfig, { name, version }: Reporter) => ({
  name,
  version,
  instructions: settings.masking ? MASKING_INSTRUCTIONS : undefined,
});

/** The flags that say how to serve. */
export interface ServeFlags {
  readonly http?: boolean;
  readonly host?: string;
  readonly port?: number;
}

/** Serves a config over MCP until the process is asked to stop. */
export async function serve(
  readConfig: () => Promise<GatewayConfig>,
  flags: ServeFlags,
  voice: Reporter,
): Promise<void> {
  if (!flags.http && (flags.host ?? flags.port) !== undefined)
    throw new ConfigError("--host and --port go with --http.");
  if (!flags.http) return overStdio(readConfig(), voice);
  const gateway = await Gateway.load(await readConfig());
  await overHttp(gateway, flags, voice).finally(() => gateway.close());
}

/** Stdout carries MCP and nothing else. */
async function overStdio(reading: Promise<GatewayConfig>, voice: Reporter): Promise<void> {
  const { report, warn } = voice;
  const [config, { serveStdio }] = await Promise.all([reading, import("@yamkit/core/mcp")]);
  const stopped = new AbortController();
  const loading = Gateway.load(config, { signal: stopped.signal });
  const pipeline = loading.then(async (gateway) => {
    const opened = await gateway.open({ report });
    warn(gateway.warnings);
    if (process.stdin.isTTY)
      report(
        `serving ${countNoun(gateway.exposed.length, "tool")} on stdio, and waiting for an MCP client. Ctrl-C stops it.`,
      );
    return opened;
  });
  try {
    // A fault in a file shows before the handshake. A URL may be slow, and hosts wait only seconds for theirs.
    if (!fetchesSpec(config)) await pipeline;
    await serveStdio(pipeline, { info: infoOf(config, voice), signal: interruptSignal() });
  } finally {
    stopped.abort();
    await pipeline.catch(() => {});
    await loading.then(
      (gateway) => gateway.close(),
      () => {},
    );
  }
}

async function overHttp(
  gateway: Gateway,
  { host, port = DEFAULT_ADDRESS.port }: ServeFlags,
  voice: Reporter,
): Promise<void> {
  const { report, warn } = voice;
  const url = await gateway.serveHttp({
    info: infoOf(gateway.config, voice),
    host: host || DEFAULT_ADDRESS.host,
    port,
    report,
  });
  const interrupted = once(interruptSignal(), "abort");
  warn(gateway.warnings);
  report(`serving ${countNoun(gateway.exposed.length, "tool")} at ${url}`);
  await interrupted;
}
