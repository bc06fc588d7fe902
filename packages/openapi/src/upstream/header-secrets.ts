import { isSecretName, splitWords } from "@yamkit/core/internal";
import { listSecrets } from "../auth/auth-provider.ts";
import type { ParameterKey } from "../endpoint.ts";

/** At the end of a header's name these may mark a credential, as in `Ocp-Apim-Subscription-Key`. */
const CREDENTIAL_WORD = /^(?:key|auth|authentication|token|session|signature)$/i;

/** Eight characters with a digit among them, or sixteen of any kind. `X-Partition-Key: customers` is neither. */
const LOOKS_LIKE_KEY = /^(?=.*\d).{8,}$|^.{16,}$/;

/** As in `Access-Control-Allow-Credentials: true`, which must not hide every "true" in a reply. */
const SWITCH_VALUE = /^(?:true|false|none|null|default)$/i;

/** The credentials among some headers, known by their names or by the spec's own `apiKeys`. */
export function findHeaderSecrets(
  headers: Readonly<Record<string, string>>,
  apiKeys: readonly ParameterKey[],
): string[] {
  const credentials = Object.entries(headers).filter(([name, value]) => isCredential(name, value, apiKeys));
  const secrets = listSecrets({ headers: Object.fromEntries(credentials) });
  return secrets.filter((secret) => !SWITCH_VALUE.test(secret));
}

function isCredential(name: string, value: string, apiKeys: readonly ParameterKey[]): boolean {
  if (isSecretName(name)) return true;
  if (CREDENTIAL_WORD.test(splitWords(name).at(-1) ?? "") && LOOKS_LIKE_KEY.test(value)) return true;
  return apiKeys.some((key) => key.in === "header" && key.name.toLowerCase() === name.toLowerCase());
}
