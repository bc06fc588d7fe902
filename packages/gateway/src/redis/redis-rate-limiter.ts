import type { Bucket, RateLimiter, Shortage } from "@yamkit/core";
import { NOW, type RedisConnection } from "./redis-connection.ts";

/**
 * Takes a token from every bucket, or from none. ARGV has the rate and the burst for each key. The reply is the
 * position (from 1) of the bucket that stays empty longest and the wait for it, or two zeros.
 *
 * Each key holds its bucket's tokens and when they were counted, and expires when the bucket is full again.
 */
const TAKE = `${NOW}
local tokens, longest, short = {}, 0, 0
for i, key in ipairs(KEYS) do
  local rate, burst = ARGV[i * 2 - 1] / 1000, tonumber(ARGV[i * 2])
  local state = redis.call("HMGET", key, "tokens", "at")
  tokens[i] = state[1] and math.min(burst, state[1] + math.max(0, now - state[2]) * rate) or burst
  local wait = (1 - tokens[i]) / rate
  if wait > longest then longest, short = wait, i end
end
if short > 0 then return { short, math.ceil(longest) } end
for i, key in ipairs(KEYS) do
  redis.call("HSET", key, "tokens", tokens[i] - 1, "at", now)
  redis.call("PEXPIRE", key, math.ceil((ARGV[i * 2] - tokens[i] + 1) * 1000 / ARGV[i * 2 - 1]))
end
return { 0, 0 }`;

/** Token buckets that replicas share. */
export class RedisRateLimiter implements RateLimiter {
  readonly #connection: RedisConnection;

  constructor(connection: RedisConnection) {
    this.#connection = connection;
  }

  async take<B extends Bucket>(buckets: readonly B[]): Promise<Shortage<B> | undefined> {
    const keys = buckets.map(({ key }) => `limit:${key}`);
    const limits = buckets.flatMap(({ rps, burst }) => [rps, burst]);
    const [position, retryAfterMs] = (await this.#connection.run(TAKE, keys, limits)) as [number, number];
    const bucket = buckets[position - 1];
    return bucket && { bucket, retryAfterMs };
  }
}
