import { z } from "zod";
import { variableConfig } from "../config/config-context.ts";

/** The keys of a `masking` section. */
export const maskingSettings = z.strictObject({
  profile: z
    .string()
    .min(1)
    .optional()
    .describe("A YAML or JSON file that says what to mask. The default is every built-in kind."),
  restoreTo: z
    .array(z.string().min(1))
    .optional()
    .describe("The only tools that get real values back. The default is all."),
  restoreSecretsTo: z
    .array(z.string().min(1))
    .optional()
    .describe("The tools that get SECRET values back. The default is none."),
  maxValues: z.int().min(100).optional().describe("The most values in one caller's vault. The default is 10,000."),
  ttlSeconds: z
    .number()
    .positive()
    .max(31_536_000)
    .optional()
    .describe("How long an unused vault lasts. The default is a day."),
  keyEnv: variableConfig
    .optional()
    .describe('With "redis": the variable that holds the key which encrypts the vaults there.'),
});

/** The `masking` section of a config. `true` takes every default. */
export const maskingConfig = z
  .union([z.boolean(), maskingSettings])
  .describe("Shows the model tokens in place of personal data, and gives tools the real values.");

/** The settings in a `masking` section. */
export type MaskingSettings = z.infer<typeof maskingSettings>;
