import { createHmac } from "node:crypto";
import type { Caller, Pair, PairStore, VaultLimits } from "@yamkit/core";
import { decrypt, deriveKey, encrypt } from "@yamkit/core/internal";
import { NOW, type RedisConnection } from "./redis-connection.ts";

// Each caller has a hash of sealed pairs (KEYS[1]), and a sorted set of when each was last shown or used (KEYS[2]).

/** Stores pairs, and drops the expired and the oldest. ARGV: lifetime, most values, then each token and its pair. */
const PUT = `${NOW}
local ttl, most = tonumber(ARGV[1]), math.max(tonumber(ARGV[2]), (#ARGV - 2) / 2)
for i = 3, #ARGV, 2 do
  redis.call("HSET", KEYS[1], ARGV[i], ARGV[i + 1])
  redis.call("ZADD", KEYS[2], now, ARGV[i])
end
local excess = math.max(redis.call("ZCARD", KEYS[2]) - most, redis.call("ZCOUNT", KEYS[2], "-inf", now - ttl))
if excess > 0 then
  for _, token in ipairs(redis.call("ZRANGE", KEYS[2], 0, excess - 1)) do redis.call("HDEL", KEYS[1], token) end
  redis.call("ZREMRANGEBYRANK", KEYS[2], 0, excess - 1)
end
redis.call("PEXPIRE", KEYS[1], ttl)
redis.call("PEXPIRE", KEYS[2], ttl)`;

/** Gives each token's sealed pair, or "" if it is gone. ARGV: lifetime, then the tokens. */
const GET = `${NOW}
local found = {}
for i = 2, #ARGV do
  local shownAt = redis.call("ZSCORE", KEYS[2], ARGV[i])
  found[i - 1] = shownAt and now - shownAt < tonumber(ARGV[1]) and redis.call("HGET", KEYS[1], ARGV[i]) or ""
end
return found`;

/** Pairs in Redis, under AES-256-GCM. Each is bound to its caller and its token, so it opens for no other. */
export class RedisPairStore implements PairStore {
  readonly #connection: RedisConnection;
  readonly #sealingKey: Buffer;
  readonly #namingKey: Buffer;

  constructor(connection: RedisConnection, secret: string) {
    this.#connection = connection;
    this.#sealingKey = deriveKey(secret, "yamkit vault 1 sealing");
    this.#namingKey = deriveKey(secret, "yamkit vault 1 naming");
  }

  async put(caller: Caller, pairs: readonly Pair[], { ttlMs, maxValues }: VaultLimits): Promise<void> {
    const sealed = pairs.flatMap((pair) => [pair.token, this.#seal(pair, caller)]);
    await this.#connection.run(PUT, this.#nameKeys(caller), [Math.ceil(ttlMs), maxValues, ...sealed]).catch(() => {
      throw new Error("Redis, which holds its tokens, is not available");
    });
  }

  async get(caller: Caller, tokens: readonly string[], { ttlMs }: VaultLimits): Promise<Pair[]> {
    const sealed = (await this.#connection.run(GET, this.#nameKeys(caller), [ttlMs, ...tokens])) as string[];
    const pairs = tokens.map((token, index) => this.#open(sealed[index] ?? "", token, caller));
    return pairs.filter((pair) => pair !== undefined);
  }

  /** The keys of a caller's vault. They hold a hash of the caller's name, which may be personal data too. */
  #nameKeys({ subject }: Caller): string[] {
    const name = createHmac("sha256", this.#namingKey).update(subject).digest("base64url");
    return [`vault:${name}`, `vault:${name}:shown`];
  }

  #seal(pair: Pair, { subject }: Caller): string {
    return encrypt(this.#sealingKey, JSON.stringify(pair), pair.token + subject);
  }

  /** A pair that is missing, or was tampered with, is unknown. */
  #open(sealed: string, token: string, { subject }: Caller): Pair | undefined {
    const json = decrypt(this.#sealingKey, sealed, token + subject);
    return json === undefined ? undefined : (JSON.parse(json) as Pair);
  }
}
