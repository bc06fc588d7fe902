import { resolve } from "node:path";
import { type LlmConfig, llmConfig } from "@yamkit/agent";
import { ConfigError } from "@yamkit/core";
import { checkConfig, contextTokensConfig, loadConfig, type LoadedConfig } from "@yamkit/core/config";
import { type GatewayConfig, gatewayConfig } from "@yamkit/gateway";
import { DEFAULT_CONFIG, findConfig, type SourceFlags } from "@yamkit/gateway/command";

const schema = gatewayConfig.safeExtend({ llm: llmConfig.optional() });

/** The flags that say which API to use, and how to mask it. */
export interface ApiFlags extends SourceFlags {
  readonly tokenEnv?: string;
  readonly allowWrites?: boolean;
  readonly profile?: string;
  readonly masking: boolean;
}

/** The flags that say which model to use. */
export interface ModelFlags {
  readonly provider?: LlmConfig["provider"];
  readonly model?: string;
  readonly llmUrl?: string;
  readonly keyEnv?: string;
  readonly contextTokens?: number;
}

type Config = LoadedConfig<GatewayConfig["settings"] & { llm?: LlmConfig | undefined }>;

/** The gateway's config and its `llm` section, with the flags on top. Masking is on unless one of them turns it off. */
export async function readConfig(flags: ApiFlags & ModelFlags): Promise<Config> {
  const { settings, context } = await baseConfig(flags);
  const { contextTokens = settings.contextTokens, profile } = flags;
  if (contextTokens !== undefined && !contextTokensConfig.safeParse(contextTokens).success)
    throw new ConfigError("--context-tokens must be at least 2000.");
  const own = typeof settings.masking === "object" ? settings.masking : {};
  const isMasked = flags.masking && (settings.masking !== false || profile !== undefined);
  const masking = isMasked && { ...own, ...(profile !== undefined && { profile: resolve(profile) }) };
  return { context, settings: { ...settings, contextTokens, masking, llm: withFlags(settings.llm ?? {}, flags) } };
}

async function baseConfig({ config, spec, baseUrl, tokenEnv, allowWrites }: ApiFlags): Promise<Config> {
  if (spec !== undefined) {
    const auth = tokenEnv === undefined ? undefined : { type: "bearer", tokenEnv };
    const policy = allowWrites ? { allow: ["*"], confirmWrites: true } : undefined;
    return checkConfig({ spec, upstream: { baseUrl, auth }, policy }, schema, {
      folder: process.cwd(),
      env: process.env,
    });
  }
  if ((baseUrl ?? tokenEnv ?? allowWrites) !== undefined)
    throw new ConfigError("--base-url, --token-env and --allow-writes go with --spec.");
  const file = findConfig(config);
  if (file === undefined)
    throw new ConfigError(`there is no ${DEFAULT_CONFIG} here. Give --config FILE or --spec SPEC.`);
  return loadConfig(file, schema, process.env);
}

function withFlags(llm: LlmConfig, { provider, model, llmUrl, keyEnv }: ModelFlags): LlmConfig {
  const isOtherProvider = provider !== undefined && provider !== (llm.provider ?? "openai");
  // The config's key is for the config's host.
  const isElsewhere = isOtherProvider || (llmUrl !== undefined && llmUrl !== llm.baseUrl);
  const merged = {
    ...llm,
    provider: provider ?? llm.provider,
    model: model ?? llm.model,
    baseUrl: llmUrl ?? (isElsewhere ? undefined : llm.baseUrl),
    keyEnv: keyEnv ?? (isElsewhere ? undefined : llm.keyEnv),
  };
  const [issue] = llmConfig.safeParse(merged).error?.issues ?? [];
  const flag = { baseUrl: "--llm-url", keyEnv: "--key-env" }[String(issue?.path[0])] ?? "--model";
  if (issue) throw new ConfigError(`${flag}: ${issue.message}.`);
  return merged;
}
