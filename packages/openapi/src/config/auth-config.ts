import { secureUrlConfig, variableConfig } from "@yamkit/core/config";
import { z } from "zod";

/** The `upstream.auth` section of a config. */
export const authConfig = z
  .discriminatedUnion("type", [
    z.strictObject({ type: z.literal("bearer"), tokenEnv: variableConfig }),
    z.strictObject({ type: z.literal("basic"), usernameEnv: variableConfig, passwordEnv: variableConfig.optional() }),
    z.strictObject({
      type: z.literal("apiKey"),
      in: z.enum(["header", "query", "cookie"]),
      name: z.string().min(1),
      keyEnv: variableConfig,
    }),
    z
      .strictObject({
        type: z.literal("oauth2"),
        tokenUrl: secureUrlConfig,
        clientIdEnv: variableConfig,
        clientSecretEnv: variableConfig.optional(),
        clientAuth: z
          .enum(["basic", "post"])
          .optional()
          .describe('Where the client secret goes. The default is "basic".'),
        refreshTokenEnv: variableConfig
          .optional()
          .describe("Uses the refresh token grant in place of client credentials."),
        scopes: z.array(z.string()).optional(),
        parameters: z
          .record(z.string(), z.string())
          .optional()
          .describe("More fields for the token request, such as audience."),
      })
      .refine(
        (auth) => auth.clientSecretEnv ?? auth.refreshTokenEnv,
        'needs "clientSecretEnv", "refreshTokenEnv" or both',
      ),
  ])
  .describe("The API's credentials, as names of environment variables.");

/** The settings of upstream authentication. */
export type AuthConfig = z.infer<typeof authConfig>;
