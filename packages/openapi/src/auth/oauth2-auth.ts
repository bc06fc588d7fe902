import { describeError, type Fetch } from "@yamkit/core/internal";
import type { ClientAuth, TokenEndpointResponse } from "oauth4webapi";
import { fetchThrough } from "../transport/fetch-through.ts";
import { FetchTransport } from "../transport/fetch-transport.ts";
import type { AuthProvider, Credentials } from "./auth-provider.ts";

const TIMEOUT_MS = 10_000;

/** A token is renewed when a tenth of its lifetime is left, or this long before it expires if that is later. */
const MAX_RENEWAL_MARGIN_MS = 30_000;

/** An error code such as `invalid_client`. Other text from the server could hold a secret, and is not shown. */
const ERROR_CODE = /^\w{1,40}$/;

/** How to get access tokens. With a refresh token it uses that grant, and otherwise client credentials. */
export interface OAuth2Options {
  readonly tokenUrl: string;
  readonly clientId: string;
  readonly clientSecret?: string | undefined;
  /** Where the secret goes: the `Authorization` header (the default) or the form. */
  readonly clientAuth?: "basic" | "post" | undefined;
  readonly refreshToken?: string | undefined;
  readonly scopes?: readonly string[] | undefined;
  /** More fields for the token request, such as `audience` or `resource`. */
  readonly parameters?: Readonly<Record<string, string>> | undefined;
  readonly fetch?: Fetch | undefined;
}

/** Sends an OAuth access token, which it fetches once for all waiting calls and keeps until it nearly expires. */
export class OAuth2Auth implements AuthProvider {
  readonly #options: OAuth2Options;
  readonly #fetch: Fetch;
  #refreshToken: string | undefined;
  #current: { credentials: Credentials; renewAt: number } | undefined;
  #renewing: Promise<Credentials> | undefined;

  constructor(options: OAuth2Options) {
    this.#options = options;
    this.#fetch = options.fetch ?? fetchThrough(new FetchTransport());
    this.#refreshToken = options.refreshToken;
  }

  credentials(): Credentials | Promise<Credentials> {
    if (this.#current && Date.now() < this.#current.renewAt) return this.#current.credentials;
    this.#renewing ??= this.#renew().finally(() => {
      this.#renewing = undefined;
    });
    return this.#renewing;
  }

  listKnownSecrets(): readonly string[] {
    return [this.#options.clientSecret, this.#refreshToken].filter((secret) => secret !== undefined);
  }

  discard({ headers }: Credentials): boolean {
    // Calls that were refused together must not each throw away the token that the first one fetched.
    if (this.#current?.credentials.headers?.authorization === headers?.authorization) this.#current = undefined;
    return true;
  }

  async #renew(): Promise<Credentials> {
    const askedAt = Date.now();
    const { access_token, refresh_token, expires_in = Infinity } = await this.#requestToken();
    const secrets = [...this.listKnownSecrets(), refresh_token].filter((secret) => secret !== undefined);
    // A server that rotates refresh tokens has just revoked the old one.
    if (this.#refreshToken !== undefined) this.#refreshToken = refresh_token ?? this.#refreshToken;
    const lifetime = expires_in * 1000;
    const credentials = { headers: { authorization: `Bearer ${access_token}` }, secrets };
    const margin = Math.min(MAX_RENEWAL_MARGIN_MS, lifetime / 10);
    this.#current = { credentials, renewAt: askedAt + lifetime - margin };
    return credentials;
  }

  async #requestToken(): Promise<TokenEndpointResponse> {
    const oauth = await import("oauth4webapi");
    const { tokenUrl, clientId, clientSecret, clientAuth, scopes = [], parameters } = this.#options;
    const server = { issuer: tokenUrl, token_endpoint: tokenUrl };
    const client = { client_id: clientId };
    let authenticate = oauth.None();
    if (clientSecret !== undefined) {
      authenticate = clientAuth === "post" ? oauth.ClientSecretPost(clientSecret) : clientSecretBasic(clientSecret);
    }
    const grant = this.#refreshToken === undefined ? "client_credentials" : "refresh_token";
    const fields = {
      ...parameters,
      ...(scopes.length > 0 && { scope: scopes.join(" ") }),
      ...(this.#refreshToken && { refresh_token: this.#refreshToken }),
    };
    try {
      const response = await oauth.genericTokenEndpointRequest(server, client, authenticate, grant, fields, {
        signal: AbortSignal.timeout(TIMEOUT_MS),
        [oauth.customFetch]: this.#fetch,
        [oauth.allowInsecureRequests]: tokenUrl.startsWith("http:"),
      });
      // An ID token would be checked against an issuer that is not known here, and nothing uses it.
      const { id_token: _unused, ...body } = (await response.json().catch(() => ({}))) as Record<string, unknown>;
      if (response.status !== 200) throw new Error(describeRefusal(response.status, body.error));
      return await oauth.processGenericTokenEndpointResponse(server, client, Response.json(body));
    } catch (error) {
      throw new Error(
        `The gateway could not get a token for the API from ${new URL(tokenUrl).host} (${describeError(error)}). Nothing was sent.`,
      );
    }
  }
}

function describeRefusal(status: number, code: unknown): string {
  const text = typeof code === "string" || typeof code === "number" ? String(code) : "";
  return ERROR_CODE.test(text) ? `HTTP ${status} ${text}` : `HTTP ${status}`;
}

/** In place of oauth4webapi's `ClientSecretBasic`, which also escapes `-`, `_` and `.`. Several large servers do not undo that. */
function clientSecretBasic(secret: string): ClientAuth {
  return (_server, { client_id }, _body, headers) => {
    headers.set("authorization", `Basic ${btoa(`${encodeURIComponent(client_id)}:${encodeURIComponent(secret)}`)}`);
  };
}
