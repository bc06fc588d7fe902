/** How many secrets a session keeps from each source. The oldest are forgotten. */
export const MAX_SECRETS = 200;

/** Those of many secrets that a session would still know, once it had learned them all. */
export function keepLatestSecrets(secrets: readonly string[]): string[] {
  return [...new Set(secrets)].slice(-MAX_SECRETS);
}
