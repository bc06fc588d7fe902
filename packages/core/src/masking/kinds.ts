/** The kind of a token that stands for text which only looked like a token. */
export const LITERAL = "TEXT";

/** The kind of a token that stands for a password or a key. */
export const SECRET = "SECRET";
