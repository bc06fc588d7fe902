import { createHash, timingSafeEqual } from "node:crypto";
import type { ConfigContext } from "../config/config-context.ts";
import type { Caller } from "../tool.ts";
import type { HttpAuthConfig } from "./http-auth-config.ts";

const digestOf = (token: string) => createHash("sha256").update(token).digest();

/** The bearer tokens that a config names. */
export class StaticTokens {
  readonly #callers: { digest: Buffer; caller: Caller }[] = [];

  /** @param isExposed Whether other machines can reach the server, and so try tokens. */
  constructor(config: HttpAuthConfig["tokens"], context: ConfigContext, isExposed: boolean) {
    for (const [index, { tokenEnv, name = tokenEnv, scopes = [], claims }] of (config ?? []).entries()) {
      const place = context.at(index, "tokenEnv");
      const token = place.variable(tokenEnv).trim();
      if (!/^[!-~]+$/.test(token))
        throw place.error(`the variable ${tokenEnv} holds a space or another character that a bearer token cannot.`);
      if (this.find(token))
        throw place.error(`the variable ${tokenEnv} holds another caller's token, so the two could not be told apart.`);
      if (isExposed && isGuessable(token)) {
        throw place.error(
          `the token in ${tokenEnv} is too easy to guess for a server that other machines can reach. Make one with: openssl rand -hex 32`,
        );
      }
      this.#callers.push({ digest: digestOf(token), caller: { subject: name, claims: { ...claims, scopes } } });
    }
  }

  /** Compares with every token, by digests of one length, so that the time taken tells nothing. */
  find(token: string): Caller | undefined {
    const digest = digestOf(token);
    return this.#callers.filter((known) => timingSafeEqual(known.digest, digest))[0]?.caller;
  }
}

const SEQUENCES = "0123456789abcdefghijklmnopqrstuvwxyz 1234567890qwertyuiopasdfghjklzxcvbnm";

/** Whether too little is left of a token without its stock words, repeats and keyboard runs. */
function isGuessable(token: string): boolean {
  const text = token
    .slice(0, 200)
    .toLowerCase()
    .replace(/secret|password|token|change.?me|example|admin|test|prod(uction)?|[^a-z\d]/g, "");
  const isPredictable = (start: number) => {
    const run = text.slice(start, start + 4);
    return start >= 0 && run.length === 4 && (SEQUENCES.includes(run) || text.indexOf(run) < start);
  };
  const fresh = text.split("").filter((_char, index) => ![0, 1, 2, 3].some((back) => isPredictable(index - back)));
  return fresh.length < 18 || /^[a-z]+([_.-][a-z]+)+$/.test(token);
}
