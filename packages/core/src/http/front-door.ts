import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import type { ConfigContext } from "../config/config-context.ts";
import { isLoopback } from "../config/urls.ts";
import type { Caller } from "../tool.ts";
import type { HttpAuthConfig } from "./http-auth-config.ts";
import { type Fetch, JwtVerifier } from "./jwt-verifier.ts";
import { StaticTokens } from "./static-tokens.ts";

/** Where OAuth clients look for a resource's metadata (RFC 9728). */
export const METADATA_PATH = "/.well-known/oauth-protected-resource";

/** Why a request has no caller, and the `WWW-Authenticate` header to answer it with. */
export interface Rejection {
  readonly reason: string;
  readonly challenge: string;
}

/** What a front door needs beside its config. */
export interface FrontDoorOptions {
  /** The address that the server listens on. */
  readonly host: string;
  /** The scopes that a signing-in host should ask for. */
  readonly scopes?: readonly string[];
  /** Reaches the authorization server. */
  readonly fetch?: Fetch;
}

/** Decides which HTTP requests come in, and who they are from. */
export class FrontDoor {
  readonly host: string;
  readonly #config: HttpAuthConfig;
  readonly #scopes: readonly string[];
  readonly #publicUrl: URL | undefined;
  readonly #hostnames: readonly string[];
  readonly #tokens: StaticTokens;
  readonly #jwts: JwtVerifier | undefined;

  /** Reads the tokens, and throws unless someone could be let in and nobody could guess their way in. */
  constructor(
    config: HttpAuthConfig | undefined,
    context: ConfigContext,
    { host, scopes = [], fetch }: FrontDoorOptions,
  ) {
    if (!config?.tokens?.length && !config?.oauth)
      throw context.error('serving HTTP needs "tokens" or "oauth" here, so that every caller is known.');
    const publicUrl =
      config.publicUrl ?? (/^https?:\/\//.test(config.oauth?.audience ?? "") ? config.oauth?.audience : undefined);
    this.host = host;
    this.#config = config;
    this.#scopes = scopes;
    this.#publicUrl = publicUrl !== undefined && URL.canParse(publicUrl) ? new URL(publicUrl) : undefined;
    this.#hostnames = [host, this.#publicUrl?.hostname ?? [], (config.allowedHosts ?? []).map(hostnameOf)]
      .flat()
      .map((name) => name.toLowerCase());
    // A public name means that a proxy brings other machines to a loopback port.
    this.#tokens = new StaticTokens(config.tokens, context.at("tokens"), !this.#hostnames.every(isLoopback));
    this.#jwts = config.oauth && new JwtVerifier(config.oauth, fetch ?? (globalThis.fetch as Fetch));
  }

  /** What is wrong with a request's Host or Origin. These checks keep web pages out, and DNS rebinding needs a name. */
  checkOrigin({ host = "", origin }: IncomingHttpHeaders): string | undefined {
    const hostname = hostnameOf(host);
    const isOwnAddress =
      isLoopback(hostname) || (!isLoopback(this.host) && isIP(hostname.replace(/^\[|\]$/g, "")) !== 0);
    if (!isOwnAddress && !this.#hostnames.includes(hostname))
      return "This Host is not allowed. Behind a proxy, set auth.http.publicUrl.";
    const origins = [
      `http://${host}`,
      this.#publicUrl?.origin,
      ...(this.#config.allowedOrigins ?? []).map((url) => new URL(url).origin),
    ];
    return origin === undefined || origins.includes(origin)
      ? undefined
      : "This Origin is not allowed. Add it to auth.http.allowedOrigins.";
  }

  /** The caller behind a request's bearer token. It throws when the token's issuer cannot be reached. */
  async authenticate({ authorization, host }: IncomingHttpHeaders): Promise<Caller | Rejection> {
    const token = /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1];
    const found =
      token === undefined
        ? "no token"
        : (this.#tokens.find(token) ?? (await this.#jwts?.verify(token)) ?? "invalid token");
    if (typeof found !== "string") return found;

    // RFC 6750: a request with no token gets no error code.
    const parameters =
      token === undefined ? ['realm="mcp"'] : ['error="invalid_token"', `error_description="${found}"`];
    if (this.#jwts) {
      const { origin, pathname } = this.#resource(host);
      parameters.push(`resource_metadata="${origin}${METADATA_PATH}${pathname.replace(/\/$/, "")}"`);
    }
    return { reason: found, challenge: `Bearer ${parameters.join(", ")}` };
  }

  /** The protected-resource metadata, which tells a host where to sign its user in. */
  metadata({ host }: IncomingHttpHeaders): object | undefined {
    if (!this.#config.oauth) return undefined;
    return {
      resource: this.#resource(host).href.replace(/^([^/]+\/\/[^/]+)\/$/, "$1"),
      authorization_servers: [this.#config.oauth.issuer],
      bearer_methods_supported: ["header"],
      ...(this.#scopes.length > 0 && { scopes_supported: this.#scopes }),
    };
  }

  /** Clients check that the resource is the URL that they used, which on this machine is not the public one. */
  #resource(host = ""): URL {
    const isDirect = this.#config.publicUrl === undefined && hostnameOf(host) !== this.#publicUrl?.hostname;
    return this.#publicUrl && !isDirect ? this.#publicUrl : new URL(`http://${host}/mcp`);
  }
}

function hostnameOf(host: string): string {
  return /^[\w.:[\]-]+$/.test(host) && URL.canParse(`http://${host}`)
    ? new URL(`http://${host}`).hostname
    : "(invalid)";
}
