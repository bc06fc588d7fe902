/** Few words are as long as this. */
const MIN_LENGTH_OF_LETTERS = 12;
/** With a digit or a sign in it, less is enough. */
const MIN_LENGTH_OF_MIXED = 6;

/** Whether a secret is so unlike a word or a number that any text which holds it must be repeating it. */
export function isDistinctive(secret: string): boolean {
  const hasNonLetter = /\P{L}/u.test(secret);
  return secret.length >= (hasNonLetter ? MIN_LENGTH_OF_MIXED : MIN_LENGTH_OF_LETTERS);
}
