import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from "node:crypto";
import type { Pair, PairStore, VaultLimits } from "../masking/vaults.ts";
import type { Caller } from "../tool.ts";
import { NOW, type RedisConnection } from "./redis-connection.ts";

const [NONCE_BYTES, TAG_BYTES] = [12, 16];

// Each caller has a hash of sealed pairs, and a sorted set of when each was last shown.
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
    const derive = (purpose: string) => Buffer.from(hkdfSync("sha256", secret, "", `yamkit vault 1 ${purpose}`, 32));
    this.#connection = connection;
    this.#sealingKey = derive("sealing");
    this.#namingKey = derive("naming");
  }

  async put(caller: Caller, pairs: readonly Pair[], { ttlMs, maxValues }: VaultLimits): Promise<void> {
    const sealed = pairs.flatMap((pair) => [pair.token, this.#seal(pair, caller)]);
    await this.#connection.run(PUT, this.#keysOf(caller), [Math.ceil(ttlMs), maxValues, ...sealed]).catch(() => {
      throw new Error("Redis, which holds its tokens, is not available");
    });
  }

  async get(caller: Caller, tokens: readonly string[], { ttlMs }: VaultLimits): Promise<Pair[]> {
    const sealed = (await this.#connection.run(GET, this.#keysOf(caller), [ttlMs, ...tokens])) as string[];
    return tokens.flatMap((token, index) => this.#open(sealed[index] ?? "", token, caller) ?? []);
  }

  /** A caller's name may be personal data too. */
  #keysOf({ subject }: Caller): string[] {
    const name = createHmac("sha256", this.#namingKey).update(subject).digest("base64url");
    return [`vault:${name}`, `vault:${name}:shown`];
  }

  #seal(pair: Pair, { subject }: Caller): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv("aes-256-gcm", this.#sealingKey, nonce).setAAD(Buffer.from(pair.token + subject));
    const text = Buffer.concat([cipher.update(JSON.stringify(pair)), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), text]).toString("base64");
  }

  /** A pair that is missing, or was tampered with, is unknown. */
  #open(sealed: string, token: string, { subject }: Caller): Pair | undefined {
    const bytes = Buffer.from(sealed, "base64");
    try {
      const decipher = createDecipheriv("aes-256-gcm", this.#sealingKey, bytes.subarray(0, NONCE_BYTES), {
        authTagLength: TAG_BYTES,
      })
        .setAAD(Buffer.from(token + subject))
        .setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
      const text = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
      return JSON.parse(text.toString()) as Pair;
    } catch {
      return undefined;
    }
  }
}
