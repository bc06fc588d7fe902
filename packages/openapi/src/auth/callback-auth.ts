import { isObject } from "@yamkit/core/internal";
import type { ParameterKey } from "../endpoint.ts";
import type { AuthContext, AuthProvider, Credentials } from "./auth-provider.ts";

const CREDENTIAL_KEYS = ["headers", "query", "cookies", "secrets"];

/** Asks a function for each request's credentials, so that they can follow the operation and the caller. */
export class CallbackAuth implements AuthProvider {
  readonly parameters: readonly ParameterKey[];
  readonly #callback: AuthProvider["credentials"];

  /** @param options.parameters What the function sets, so that it is not offered to the model as arguments. */
  constructor(callback: AuthProvider["credentials"], { parameters = [] }: Pick<AuthProvider, "parameters"> = {}) {
    this.#callback = callback;
    this.parameters = parameters;
  }

  async credentials(context: AuthContext): Promise<Credentials> {
    const credentials = await this.#callback(context);
    // Bare headers would otherwise be dropped, and the request would go out as nobody's.
    if (!isObject(credentials) || Object.keys(credentials).some((key) => !CREDENTIAL_KEYS.includes(key)))
      throw new TypeError("The callback of CallbackAuth must give an object such as { headers: { authorization } }.");
    return credentials;
  }
}
