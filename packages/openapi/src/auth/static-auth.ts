import type { ParameterKey } from "../endpoint.ts";
import type { AuthProvider, Credentials } from "./auth-provider.ts";

/** Sends no credentials. */
export class NoAuth implements AuthProvider {
  credentials(): Credentials {
    return {};
  }
}

/** Sends one bearer token. */
export class StaticBearerAuth implements AuthProvider {
  readonly #credentials: Credentials;

  constructor({ token }: { token: string }) {
    if (typeof token !== "string") throw new TypeError("StaticBearerAuth needs a token. Is its variable set?");
    this.#credentials = { headers: { authorization: `Bearer ${token.trim().replace(/^Bearer\s+/i, "")}` } };
  }

  credentials(): Credentials {
    return this.#credentials;
  }
}

/** Sends a user name and a password. */
export class BasicAuth implements AuthProvider {
  readonly #credentials: Credentials;

  constructor({ username, password }: { username: string; password: string }) {
    // Stripe and others take the API key as the user name. Hiding an ordinary name would garble replies.
    const nameIsKey = password === "" || /^[^@\s]{20,}$/.test(username);
    this.#credentials = {
      headers: { authorization: `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}` },
      secrets: nameIsKey ? [username, password] : [password],
    };
  }

  credentials(): Credentials {
    return this.#credentials;
  }
}

/** Sends an API key in a header, the query or a cookie. */
export class ApiKeyAuth implements AuthProvider {
  readonly parameters: readonly ParameterKey[];
  readonly #credentials: Credentials;

  constructor({ in: location, name, key }: { in: "header" | "query" | "cookie"; name: string; key: string }) {
    this.parameters = [{ in: location, name }];
    this.#credentials = {
      [{ header: "headers", query: "query", cookie: "cookies" }[location]]: { [name]: key.trim() },
    };
  }

  credentials(): Credentials {
    return this.#credentials;
  }
}

/** Sends an API key in a header, by default `X-API-Key`. */
export class ApiKeyHeaderAuth extends ApiKeyAuth {
  constructor({ name = "X-API-Key", key }: { name?: string; key: string }) {
    super({ in: "header", name, key });
  }
}
