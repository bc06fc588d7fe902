// What may leave for an origin or a program: named secrets, and the values that the model knows only as tokens.
import { SurfaceError } from "@yamkit/core";
import { isListed } from "../network/rules.ts";
import { quote } from "../scene/quote.ts";
import type { CallScope } from "./call-scope.ts";

const SECRET_PLACEHOLDER = /\{\{secret:(\w+)\}\}/g;

/** `ann:{{secret:PW}}` in `https://ann:{{secret:PW}}@example.com`. */
export const URL_CREDENTIALS = /(?<=^\s*https?:\/\/)[^/\\?#]+(?=@)/i;

/** Text on its way to an origin or a program, with secrets filled in. It throws if either may not go there. */
export function prepareOutgoing(
  text: string,
  destination: string | undefined,
  { call, session }: CallScope,
  encode = (secret: string) => secret,
): string {
  const { grants, restored = [], isLiteral } = call;
  guardRestored(text, destination, restored, grants.origins);
  if (isLiteral) return text;
  return text.replace(SECRET_PLACEHOLDER, (_placeholder, name: string) => {
    const secret = grants.secrets.find((each) => each.name === name);
    if (!secret || !isListed(destination, secret.destinations)) {
      throw new SurfaceError(
        "PERMISSION_REQUIRED",
        `The secret ${name} is not listed for ${quote(destination ?? "this target")}. A person can add --secret ${name}@${destination ?? "ORIGIN"}.`,
      );
    }
    session.secrets.add(secret.value);
    return encode(secret.value);
  });
}

/** A URL with the secrets in its user and password filled in. They are escaped, or a `/` in one would change the host. */
export function prepareCredentials(url: string, scope: CallScope): string {
  const origin = URL.parse(url)?.origin;
  return url.replace(URL_CREDENTIALS, (credentials) => prepareOutgoing(credentials, origin, scope, encodeURIComponent));
}

/** Whether a text has a `{{secret:NAME}}`. */
export function namesSecret(text: string): boolean {
  return text.search(SECRET_PLACEHOLDER) !== -1;
}

/** Refuses a text that would carry a masked value to an origin that the person has not listed. */
export function guardRestored(
  text: string,
  destination: string | undefined,
  restored: readonly string[],
  origins: readonly string[],
): void {
  const escapeAsJson = (value: string) => JSON.stringify(value).slice(1, -1);
  const isCarried = restored.some((value) => text.includes(value) || text.includes(escapeAsJson(value)));
  if (!isCarried || isListed(destination, origins)) return;
  throw new SurfaceError(
    "PERMISSION_REQUIRED",
    "The value behind a token goes only to an origin that a person listed with --allow-origin. Nothing was sent.",
  );
}
