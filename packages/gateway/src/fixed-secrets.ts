import { ApiKeyAuth, type AuthProvider, BasicAuth, StaticBearerAuth } from "@yamkit/openapi";

/** The providers that are given their credentials when they are made. */
const FIXED_PROVIDERS = [StaticBearerAuth, BasicAuth, ApiKeyAuth];

const SCHEME = /^(Bearer|Basic) /;

/** The secrets that a provider holds from the start. Any other kind is not asked, since it may need a call or the network. */
export function listFixedSecrets(auth: AuthProvider | undefined): string[] {
  const Provider = FIXED_PROVIDERS.find((each) => auth instanceof each);
  if (!Provider) return [];
  // The built-in method, because that of a subclass may need a caller.
  const { headers = {}, query = {}, cookies = {}, secrets = [] } = Provider.prototype.credentials.call(auth);
  const inHeaders = Object.values(headers).map((value) => value.replace(SCHEME, ""));
  return [...inHeaders, ...Object.values(query), ...Object.values(cookies), ...secrets];
}
