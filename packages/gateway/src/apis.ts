import { ConfiguredApi, isHttpUrl, type Spec } from "@yamkit/openapi";
import type { GatewayConfig } from "./config.ts";

/** One of a gateway's APIs. Each has its own upstream, so none can send another's credentials. */
export interface NamedApi {
  /** Its key in `apis`; absent for a config with one `spec`. */
  readonly key: string | undefined;
  readonly api: ConfiguredApi;
}

/** The APIs of a config, in its order. */
export function apisOf({ settings, context }: GatewayConfig): NamedApi[] {
  const { spec, apis = {} } = settings;
  if (spec !== undefined) return [{ key: undefined, api: new ConfiguredApi({ ...settings, spec }, context) }];
  return Object.entries(apis).map(([key, config]) => ({
    key,
    api: new ConfiguredApi(config, context.at("apis", key)),
  }));
}

/** Whether loading a config waits for the network. */
export function fetchesSpec({ settings }: GatewayConfig): boolean {
  return [settings, ...Object.values(settings.apis ?? {})].some(({ spec }) => spec !== undefined && isHttpUrl(spec));
}

/** What a user should know about a spec that has loaded. */
export function warningsOf({ warnings, skipped, endpoints }: Spec): string[] {
  const skips = skipped.map(({ method, path, reason }) => `skipped ${method} ${path}: ${reason}.`);
  return [...warnings, ...skips, ...(endpoints.length === 0 ? ["the spec has no usable operations."] : [])];
}
