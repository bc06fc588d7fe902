import type { Verb } from "@yamkit/surface";
import type { CallAnswer } from "../src/messages.ts";

/** The server does not know this page's token. */
export class SignedOut extends Error {}

/** The call would replace something. */
export class Conflict extends Error {}

/** How the address of a new console ends: `#token=SECRET`, or `#ticket=SECRET` if it works only once. */
export const SIGN_IN_FRAGMENT = /^#(token|ticket)=([\w-]+)/;

export const getToken = (): string => sessionStorage.getItem("token") ?? "";

/** Calls the server. A refusal becomes an error with its text. */
export async function post<Answer>(path: string, body: object = {}): Promise<Answer> {
  const headers = { authorization: `Bearer ${getToken()}`, "content-type": "application/json" };
  const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body) }).catch(() => {
    throw new Error("The console's server does not answer.");
  });
  const answer: unknown = await response.json();
  if (response.ok) return answer as Answer;
  const { text } = answer as CallAnswer;
  if (response.status === 401) throw new SignedOut(text);
  if (response.status === 409) throw new Conflict(text);
  throw new Error(text);
}

/** Calls a surface tool as the person. */
export function call(verb: Verb, args: object): Promise<CallAnswer> {
  return post(`/api/surface/${verb}`, args);
}

/** Takes the token out of the address, where history and screenshots would keep it. */
export async function signIn(): Promise<void> {
  const [, kind, secret = ""] = SIGN_IN_FRAGMENT.exec(location.hash) ?? [];
  if (kind === undefined) return;
  history.replaceState(null, "", "/");
  const given =
    kind === "token" ? { token: secret } : await post<{ token: string }>(`/token/${secret}`).catch(() => undefined);
  if (given) sessionStorage.setItem("token", given.token);
}
