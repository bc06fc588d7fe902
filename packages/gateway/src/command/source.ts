import { existsSync } from "node:fs";
import { ConfigError } from "@yamkit/core";
import { defineGatewayConfig, type GatewayConfig, loadGatewayConfig } from "../config.ts";
import { Gateway } from "../gateway.ts";

/** The file that `init` writes, and the first that the other commands look for. */
export const DEFAULT_CONFIG = "yamcp.config.json";

const CONFIG_NAMES = [DEFAULT_CONFIG, "yamcp.config.jsonc", "yamcp.config.yaml", "yamcp.config.yml"];

/** The flags that say what to serve. */
export interface SourceFlags {
  readonly config?: string;
  readonly spec?: string;
  readonly baseUrl?: string;
}

/** Loads the gateway that the flags name, and closes it when the work is done. */
export async function withGateway(flags: SourceFlags, work: (gateway: Gateway) => Promise<void> | void): Promise<void> {
  const gateway = await Gateway.load(await loadConfigFromFlags(flags));
  try {
    await work(gateway);
  } finally {
    await gateway.close();
  }
}

/** The config that the flags name or stand for. */
export async function loadConfigFromFlags({ config, spec, baseUrl }: SourceFlags): Promise<GatewayConfig> {
  if (spec !== undefined) return defineGatewayConfig({ spec, upstream: { baseUrl } });
  if (baseUrl !== undefined) throw new ConfigError('--base-url goes with --spec. In a config, set "upstream.baseUrl".');
  const file = findConfig(config);
  if (file !== undefined) return loadGatewayConfig(file);
  throw new ConfigError(
    `there is no ${DEFAULT_CONFIG} here. Give --config FILE or --spec SPEC, or run "yamcp init --spec SPEC".`,
  );
}

/** The config file that was named, or else the one in the working folder. */
export function findConfig(named: string | undefined): string | undefined {
  const [file, other] = named === undefined ? CONFIG_NAMES.filter((name) => existsSync(name)) : [named];
  if (other !== undefined) throw new ConfigError(`both ${file} and ${other} are here. Pick one with --config.`);
  return file;
}
