import { Masking } from "@yamkit/core";
import type { ConfigContext, MaskingSettings } from "@yamkit/core/config";
import type { SharedState } from "@yamkit/core/internal";
import type { Masker } from "@yamkit/masking";
import type { GatewayConfig } from "./config.ts";

const SHORTEST_KEY = 32;

/** A config's profile, ready for use. */
export interface LoadedMasking {
  readonly masker: Masker;
  /** Makes the stage, once it is known whether replicas share their state. */
  open(shared: SharedState | undefined): Masking;
}

/** A config's masking settings, if masking is on. */
export function maskingSettingsOf({ settings: { masking } }: GatewayConfig): MaskingSettings | undefined {
  return masking === true ? {} : masking || undefined;
}

/** Reads the profile. The detectors and their word lists are loaded only by a gateway that masks. */
export async function loadMasking(config: GatewayConfig): Promise<LoadedMasking | undefined> {
  const settings = maskingSettingsOf(config);
  if (!settings) return undefined;
  const context = config.context.at("masking");
  if (config.settings.redis && settings.keyEnv === undefined)
    throw context.error(
      'with "redis", this needs "keyEnv": the variable that holds the key for the values kept there.',
    );

  const { ConfigMasker, MaskingError, MaskingProfile } = await import("@yamkit/masking");
  const profile =
    settings.profile === undefined
      ? MaskingProfile.builtIn()
      : await MaskingProfile.fromFile(context.resolvePath(settings.profile)).catch((error: unknown) => {
          throw error instanceof MaskingError ? context.at("profile").error(error.message) : error;
        });
  const masker = new ConfigMasker(profile);
  const storeIn = (shared: SharedState) => shared.pairs(keyIn(settings.keyEnv ?? "", context.at("keyEnv")));
  return {
    masker,
    open: (shared) => new Masking(() => masker.fork({ tagged: true }), settings, shared && storeIn(shared)),
  };
}

function keyIn(variable: string, context: ConfigContext): string {
  const key = context.variable(variable);
  if (key.length >= SHORTEST_KEY) return key;
  throw context.error(`the key must have at least ${SHORTEST_KEY} characters. Make one with: openssl rand -base64 32`);
}
