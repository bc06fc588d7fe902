// Which names mean a secret. Each of the three kinds takes in the one before: passwords, credentials, and all secrets.
import { fold } from "../spelling.ts";
import { splitWords } from "../words.ts";

const PASSWORD = "pass(?:word|wd|phrase|code)";

/** `newPassword` and `pin`, but not `passwordExpiresAt` or `mapPin`. */
const PASSWORD_NAME = new RegExp(`(?:${PASSWORD}|^(?:pwd|pass|pin))$`);

/** Anywhere in a name, as in `client_secret_2`. */
const CREDENTIAL_PART = new RegExp(`${PASSWORD}|secret|apikey|authorization`);

/** At the end of a name: `accessToken`, but not `tokenCount`. */
const CREDENTIAL_ENDING = /(?:token|cookie)$/;

const SECRET_PART = new RegExp(
  [
    "credential|connectionstring|(?:private|access)key",
    "cardnum|creditcard|accountnumber|socialsecurity|pinnum",
    "(?:pin|security|onetime|verification|recovery|backup|mfa|2fa|twofactor)code",
  ].join("|"),
);

const SECRET_ENDING = /(?:token|cookie|sessionid|cardno|authkey|signingkey|encryptionkey)s?$/;

/** As a whole word: `userPass`, but not `passenger`. */
const SECRET_WORDS = new Set(["pins", "pass", "bearer"]);

/** At either end of a word, since ordinary words have them only inside: `otpcode`, but not `footprint`. */
const ABBREVIATIONS = ["pwd", "otp", "totp", "cvv", "cvc", "ssn", "iban", "jwt"];

/** A listed name this short turns up inside other words by chance, as `pin` does in `shipping`. */
const MAX_SHORT_NAME_LENGTH = 4;

/** Whether a field of this name holds a password. */
export function isPasswordName(name: string): boolean {
  return PASSWORD_NAME.test(toStem(name));
}

/** Whether a name or a label speaks of something that signs its holder in. */
export function isCredentialName(name: string): boolean {
  const stem = toStem(name);
  return (
    isPasswordName(name) ||
    CREDENTIAL_PART.test(stem) ||
    CREDENTIAL_ENDING.test(stem) ||
    lowerCaseWords(name).includes("pin")
  );
}

/** Whether a value of this name must stay out of a log. With its parent's name, `card: { number }` is a card number. */
export function isSecretName(name: string, parent = ""): boolean {
  const stem = toStem(name);
  const withParent = fold(parent) + fold(name);
  return (
    isCredentialName(name) ||
    CREDENTIAL_PART.test(withParent) ||
    SECRET_PART.test(withParent) ||
    SECRET_ENDING.test(stem) ||
    [stem, ...lowerCaseWords(name)].some(isSecretWord)
  );
}

/** Whether a name is, or contains, one that a user has listed. A short one must be a whole word. */
export function isListedName(name: string, parent: string, foldedNames: readonly string[]): boolean {
  const words = [fold(name), ...lowerCaseWords(name)];
  const withParent = fold(parent) + fold(name);
  return foldedNames.some((listed) =>
    listed.length > MAX_SHORT_NAME_LENGTH ? withParent.includes(listed) : words.includes(listed),
  );
}

function isSecretWord(word: string): boolean {
  return SECRET_WORDS.has(word) || ABBREVIATIONS.some((short) => word.startsWith(short) || word.endsWith(short));
}

/** A name without case, separators or the number that tells two of a kind apart: `PIN_2` gives `pin`. */
function toStem(name: string): string {
  return fold(name).replace(/\d+$/, "");
}

function lowerCaseWords(name: string): string[] {
  return splitWords(name).map((word) => word.toLowerCase());
}
