import {
  auditConfig,
  type ConfigOrigin,
  checkConfig,
  httpAuthConfig,
  type LoadedConfig,
  loadConfig,
  policyConfig,
  rateLimitConfig,
  redisConfig,
} from "@yamkit/core";
import { apiConfig } from "@yamkit/openapi";
import { z } from "zod";
import { overridesConfig } from "./overrides.ts";

/** A whole gateway config. Each section's schema comes from the package that reads it. */
export const gatewayConfig = z
  .strictObject({
    $schema: z.string().optional(),
    ...apiConfig.shape,
    policy: policyConfig.optional(),
    rateLimit: rateLimitConfig.optional(),
    auth: z.strictObject({ http: httpAuthConfig.optional() }).optional(),
    audit: auditConfig.optional(),
    redis: redisConfig.optional(),
    tools: z.strictObject({ overrides: overridesConfig.optional() }).optional(),
    llm: z.unknown().optional().describe("Another command's section. The gateway ignores it."),
    surface: z.unknown().optional().describe("Another command's section. The gateway ignores it."),
  })
  .meta({ title: "yamcp config" });

/** The settings of a gateway, as a config file spells them. */
export type GatewaySettings = z.input<typeof gatewayConfig>;

/** Checked settings, with the folder and the environment that they are read in. */
export type GatewayConfig = LoadedConfig<z.output<typeof gatewayConfig>>;

/** Reads a config file, in JSON with comments or YAML. */
export function loadGatewayConfig(file: string, env: ConfigOrigin["env"] = process.env): Promise<GatewayConfig> {
  return loadConfig(file, gatewayConfig, env);
}

/** Checks settings that come from code or from flags. Paths are relative to the working folder. */
export function defineGatewayConfig(settings: GatewaySettings, env: ConfigOrigin["env"] = process.env): GatewayConfig {
  return checkConfig(settings, gatewayConfig, { folder: process.cwd(), env });
}
