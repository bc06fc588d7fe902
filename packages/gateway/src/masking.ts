import { Masking } from "@yamkit/core";
import type { ConfigContext, MaskingSettings } from "@yamkit/core/config";
import type { Masker } from "@yamkit/masking";
import type { GatewayConfig } from "./config.ts";
import type { SharedState } from "./redis/redis-config.ts";

/** The AES-256 key is derived from it, and has 32 bytes. */
const MIN_KEY_LENGTH = 32;

/** A config's masking settings, if masking is on. */
export function getMaskingSettings({ settings: { masking } }: GatewayConfig): MaskingSettings | undefined {
  if (masking === true) return {};
  return masking || undefined;
}

/** Throws if masked values would go to Redis with no key to encrypt them. */
export function requireVaultKey(config: GatewayConfig): void {
  const settings = getMaskingSettings(config);
  if (settings && config.settings.redis && settings.keyEnv === undefined)
    throw config.context
      .at("masking")
      .error('with "redis", this needs "keyEnv": the variable that holds the key for the values kept there.');
}

/** Reads a config's profile. The detectors and their word lists are loaded only by a gateway that masks. */
export async function loadMasker(config: GatewayConfig): Promise<Masker | undefined> {
  const settings = getMaskingSettings(config);
  if (!settings) return undefined;
  const { ConfigMasker, MaskingError, MaskingProfile } = await import("@yamkit/masking");
  if (settings.profile === undefined) return new ConfigMasker(MaskingProfile.builtIn());

  const context = config.context.at("masking", "profile");
  try {
    return new ConfigMasker(await MaskingProfile.fromFile(context.resolvePath(settings.profile)));
  } catch (error) {
    throw error instanceof MaskingError ? context.error(error.message) : error;
  }
}

/** The pipeline's masking stage. Each caller gets a fork of the masker, and replicas share its values. */
export function createMaskingStage(masker: Masker, config: GatewayConfig, shared: SharedState | undefined): Masking {
  const settings = getMaskingSettings(config) ?? {};
  const store = shared?.pairs(readVaultKey(settings, config.context.at("masking", "keyEnv")));
  return new Masking(() => masker.fork({ tagged: true }), settings, store);
}

function readVaultKey({ keyEnv = "" }: MaskingSettings, context: ConfigContext): string {
  const key = context.variable(keyEnv);
  if (key.length >= MIN_KEY_LENGTH) return key;
  throw context.error(
    `the key must have at least ${MIN_KEY_LENGTH} characters. Make one with: openssl rand -base64 32`,
  );
}
