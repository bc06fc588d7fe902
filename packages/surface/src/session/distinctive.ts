/** Whether a secret is so unlike a word or a number that any text which holds it must be repeating it. */
export function isDistinctive(secret: string): boolean {
  return secret.length >= 12 || (secret.length >= 6 && /\P{L}/u.test(secret));
}
