import { resolve } from "node:path";
import { type LlmConfig, llmConfig } from "@yamkit/agent";
import { ConfigError } from "@yamkit/core";
import { contextTokensConfig, type LoadedConfig } from "@yamkit/core/config";
import { type GatewayConfig, gatewayConfig, type GatewaySettings } from "@yamkit/gateway";
import { DEFAULT_CONFIG, readSource, type SourceFlags } from "@yamkit/gateway/command";

const schema = gatewayConfig.safeExtend({ llm: llmConfig.optional() });

/** The flags that replace a key of `llm` and can hold a wrong value, beside `--model`. */
const FLAG_BY_KEY: Record<string, string> = { baseUrl: "--llm-url", keyEnv: "--key-env" };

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
type MaskingSection = Config["settings"]["masking"];

/** The gateway's config and its `llm` section, with the flags on top. Masking is on unless one of them turns it off. */
export async function readConfig(flags: ApiFlags & ModelFlags): Promise<Config> {
  const { settings, context } = await readBaseConfig(flags);
  const { contextTokens = settings.contextTokens } = flags;
  if (contextTokens !== undefined && !contextTokensConfig.safeParse(contextTokens).success)
    throw new ConfigError("--context-tokens must be at least 2000.");
  const masking = applyMaskingFlags(settings.masking, flags);
  const llm = applyModelFlags(settings.llm ?? {}, flags);
  return { context, settings: { ...settings, contextTokens, masking, llm } };
}

async function readBaseConfig(flags: ApiFlags): Promise<Config> {
  const { spec, baseUrl, tokenEnv, allowWrites } = flags;
  if (spec === undefined && [baseUrl, tokenEnv, allowWrites].some((flag) => flag !== undefined))
    throw new ConfigError("--base-url, --token-env and --allow-writes go with --spec.");
  const withSpec: GatewaySettings = {};
  if (tokenEnv !== undefined) withSpec.upstream = { auth: { type: "bearer", tokenEnv } };
  if (allowWrites) withSpec.policy = { allow: ["*"], confirmWrites: true };
  const config = await readSource(flags, schema, withSpec);
  if (!config) throw new ConfigError(`there is no ${DEFAULT_CONFIG} here. Give --config FILE or --spec SPEC.`);
  return config;
}

function applyMaskingFlags(section: MaskingSection, { masking, profile }: ApiFlags): MaskingSection {
  if (!masking) return false;
  const settings = typeof section === "object" ? section : {};
  // --profile turns masking on even where the config has turned it off.
  if (profile !== undefined) return { ...settings, profile: resolve(profile) };
  return section === false ? false : settings;
}

function applyModelFlags(llm: LlmConfig, { provider, model, llmUrl, keyEnv }: ModelFlags): LlmConfig {
  const isOtherProvider = provider !== undefined && provider !== (llm.provider ?? "openai");
  const isOtherUrl = llmUrl !== undefined && llmUrl !== llm.baseUrl;
  // The config's key is for the config's host, and goes to no other.
  const kept: LlmConfig = isOtherProvider || isOtherUrl ? {} : llm;
  const merged = {
    ...llm,
    provider: provider ?? llm.provider,
    model: model ?? llm.model,
    baseUrl: llmUrl ?? kept.baseUrl,
    keyEnv: keyEnv ?? kept.keyEnv,
  };
  const [issue] = llmConfig.safeParse(merged).error?.issues ?? [];
  if (!issue) return merged;
  const flag = FLAG_BY_KEY[String(issue.path[0])] ?? "--model";
  throw new ConfigError(`${flag}: ${issue.message}.`);
}
