import type { ConfigContext } from "@yamkit/core/config";
import type { Fetch } from "@yamkit/core/internal";
import { type AuthContext, type AuthProvider, type Credentials, listSecrets } from "../auth/auth-provider.ts";
import { OAuth2Auth } from "../auth/oauth2-auth.ts";
import { ApiKeyAuth, BasicAuth, NoAuth, StaticBearerAuth } from "../auth/static-auth.ts";
import type { ParameterKey } from "../endpoint.ts";
import { isHeaderValue } from "../http/headers.ts";
import type { AuthConfig } from "./auth-config.ts";

/** The credentials that a config names. Variables are read on first use, so a command that sends nothing needs none. */
export class ConfiguredAuth implements AuthProvider {
  readonly parameters: readonly ParameterKey[];
  readonly #auth: AuthConfig | undefined;
  readonly #headerVariables: ReadonlyMap<string, string>;
  readonly #context: ConfigContext;
  readonly #fetch: Fetch;
  readonly #secrets: string[] = [];
  #resolved: { provider: AuthProvider; headers: Record<string, string> } | undefined;

  /**
   * @param headerVariables For each secret header, the variable that holds its value.
   * @param context The position of the `upstream` section.
   */
  constructor(
    auth: AuthConfig | undefined,
    headerVariables: ReadonlyMap<string, string>,
    context: ConfigContext,
    fetch: Fetch,
  ) {
    this.#fetch = fetch;
    this.#auth = auth;
    this.#headerVariables = headerVariables;
    this.#context = context;
    const headers = [...headerVariables.keys()].map((name) => ({ in: "header" as const, name }));
    this.parameters = auth?.type === "apiKey" ? [auth, ...headers] : headers;
  }

  /** Reads the variables, and gives the secrets among them. It throws if one is not set. */
  readSecrets(): readonly string[] {
    return [...listSecrets({ headers: this.#resolve().headers }), ...this.#secrets];
  }

  async credentials(context: AuthContext): Promise<Credentials> {
    const { provider, headers } = this.#resolve();
    const credentials = await provider.credentials(context);
    if (this.#headerVariables.size === 0) return credentials;
    return { ...credentials, headers: { ...headers, ...credentials.headers } };
  }

  discard(credentials: Credentials): boolean {
    return this.#resolve().provider.discard?.(credentials) ?? false;
  }

  #resolve(): { provider: AuthProvider; headers: Record<string, string> } {
    this.#resolved ??= {
      provider: this.#createProvider(),
      headers: Object.fromEntries(
        [...this.#headerVariables].map(([name, variable]) => [name, this.#readToken(variable, "headers", name, "env")]),
      ),
    };
    return this.#resolved;
  }

  #createProvider(): AuthProvider {
    const auth = this.#auth;
    switch (auth?.type) {
      case undefined:
        return new NoAuth();
      case "bearer":
        return new StaticBearerAuth({ token: this.#readToken(auth.tokenEnv, "auth", "tokenEnv") });
      case "apiKey":
        return new ApiKeyAuth({ ...auth, key: this.#readToken(auth.keyEnv, "auth", "keyEnv") });
      case "oauth2": {
        const readSecret = (key: "clientSecretEnv" | "refreshTokenEnv") =>
          auth[key] && this.#readToken(auth[key], "auth", key);
        const clientId = this.#context.at("auth", "clientIdEnv").variable(auth.clientIdEnv).trim();
        return new OAuth2Auth({
          ...auth,
          clientId,
          clientSecret: readSecret("clientSecretEnv"),
          refreshToken: readSecret("refreshTokenEnv"),
          fetch: this.#fetch,
        });
      }
      case "basic": {
        const at = (key: string) => this.#context.at("auth", key);
        const username = at("usernameEnv").variable(auth.usernameEnv);
        const password =
          auth.passwordEnv === undefined ? "" : at("passwordEnv").variable(auth.passwordEnv, { mayBeEmpty: true });
        const provider = new BasicAuth({ username, password });
        this.#secrets.push(...(provider.credentials().secrets ?? []));
        return provider;
      }
    }
  }

  #readToken(variable: string, ...path: string[]): string {
    const context = this.#context.at(...path);
    const token = context.variable(variable).trim();
    if (!isHeaderValue(token))
      throw context.error(`the variable ${variable} holds a line break or another character that cannot be sent.`);
    this.#secrets.push(token);
    return token;
  }
}
