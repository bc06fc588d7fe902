import { Refusal } from "../errors.ts";
import type { Tool } from "../tool.ts";
import type { FoundToken } from "./vaults.ts";

const MASKED_VALUE = "masked value";

/** For a token that `restore` cannot reach, and that the API would store in place of its value. */
export function encodedToken({ token, encoding }: FoundToken): Refusal {
  return new Refusal(
    "invalid",
    `The token ${token} is written in ${encoding}, where its value cannot be put back, so nothing was sent. Send it as plain text or base64.`,
    "encoded token",
  );
}

/** For a token that the caller's vault does not hold. */
export function unknownToken({ token }: FoundToken): Refusal {
  return new Refusal(
    "invalid",
    `The token ${token} is unknown or has expired, so nothing was sent. Read the data again, and copy its token whole.`,
    "unknown token",
  );
}

/** For a value that `restoreTo` keeps from a tool. */
export function barredValue(tool: Tool, { token }: FoundToken): Refusal {
  return new Refusal("denied", `${describeBar(tool, token)} ${describeRemedy(tool, "restoreTo")}`, MASKED_VALUE);
}

/** For a secret that a tool may not get. The `advice` says what the model can do by itself. */
export function barredSecret(tool: Tool, token: string, advice?: string): Refusal {
  const sentences = [describeBar(tool, token), advice, describeRemedy(tool, "restoreSecretsTo")];
  return new Refusal("denied", sentences.filter(Boolean).join(" "), MASKED_VALUE);
}

function describeBar({ name }: Tool, token: string): string {
  return `${name} may not be given the value behind ${token}, so nothing was sent.`;
}

function describeRemedy({ name }: Tool, setting: string): string {
  return `A person can allow this by adding "${name}" to masking.${setting} in the config.`;
}
