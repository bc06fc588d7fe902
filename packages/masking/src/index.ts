export { ConfigMasker } from "./config-masker.ts";
export { MaskingError, type MaskingErrorCode } from "./errors.ts";
export {
  type DataShape,
  type Draft,
  type ForkOptions,
  type FoundToken,
  type HiddenValue,
  Masker,
  type MaskOptions,
  NoopMasker,
  type SameShape,
} from "./masker.ts";
export { MaskingProfile, type ProfileOptions } from "./profile/masking-profile.ts";
export type { ProfileSettings } from "./profile/read-profile.ts";
export { BUILT_IN_KINDS, type Detector, type Span } from "./span.ts";
export type { VaultData, VaultEntry } from "./vault/vault.ts";
