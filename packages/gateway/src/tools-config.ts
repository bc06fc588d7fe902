import { listingConfig, maxResultCharsConfig } from "@yamkit/core/config";
import { overridesConfig } from "./overrides.ts";

/** The `tools` section of a config. */
export const toolsConfig = listingConfig.extend({
  maxResultChars: maxResultCharsConfig.optional(),
  overrides: overridesConfig.optional(),
});
