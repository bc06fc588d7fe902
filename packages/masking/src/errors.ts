/** Why masking could not be done. */
export type MaskingErrorCode = "PROFILE_INVALID" | "INPUT_REFUSED" | "VAULT_INVALID";

/** A fault in a profile, a vault or an input. Its message is one line, and holds no personal data. */
export class MaskingError extends Error {
  override readonly name = "MaskingError";
  readonly code: MaskingErrorCode;

  constructor(code: MaskingErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
