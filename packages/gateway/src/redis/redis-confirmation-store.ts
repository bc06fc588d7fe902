import type { AuditRecord, ConfirmationStore } from "@yamkit/core";
import { MAX_WAITING } from "@yamkit/core/internal";
import { NOW, type RedisConnection } from "./redis-connection.ts";

/** A hash of the records, and a sorted set of when each expires. */
const KEYS = ["confirm:records", "confirm:expiry"];

/** Gives 0 if the store is full. ARGV: key, record, lifetime. */
const PUT = `${NOW}
if redis.call("ZCARD", KEYS[2]) >= ${MAX_WAITING} then return 0 end
redis.call("HSET", KEYS[1], ARGV[1], ARGV[2])
redis.call("ZADD", KEYS[2], now + ARGV[3], ARGV[1])
return 1`;

const REMOVE = `${NOW}
local function remove(key)
  local record = redis.call("HGET", KEYS[1], key)
  redis.call("HDEL", KEYS[1], key)
  redis.call("ZREM", KEYS[2], key)
  return record
end`;

/** Removes and gives a record that has not expired. ARGV: key. */
const TAKE = `${REMOVE}
local expiry = redis.call("ZSCORE", KEYS[2], ARGV[1])
return expiry and tonumber(expiry) > now and remove(ARGV[1])`;

/** Removes and gives up to 500 records. ARGV: the time within which they expire. */
const TAKE_EXPIRED = `${REMOVE}
local records = {}
for _, key in ipairs(redis.call("ZRANGEBYSCORE", KEYS[2], "-inf", now + ARGV[1], "LIMIT", 0, 500)) do
  records[#records + 1] = remove(key) or nil
end
return records`;

/** Waiting calls that any replica can answer, or log as abandoned. */
export class RedisConfirmationStore implements ConfirmationStore {
  readonly isShared = true;
  readonly #connection: RedisConnection;

  constructor(connection: RedisConnection) {
    this.#connection = connection;
  }

  async put(key: string, record: AuditRecord, lifetimeMs: number): Promise<boolean> {
    return (await this.#connection.run(PUT, KEYS, [key, JSON.stringify(record), lifetimeMs])) === 1;
  }

  async take(key: string): Promise<AuditRecord | undefined> {
    const json = await this.#connection.run(TAKE, KEYS, [key]);
    return typeof json === "string" ? (JSON.parse(json) as AuditRecord) : undefined;
  }

  async takeExpired(withinMs: number): Promise<AuditRecord[]> {
    const records = (await this.#connection.run(TAKE_EXPIRED, KEYS, [withinMs])) as string[];
    return records.map((json) => JSON.parse(json) as AuditRecord);
  }
}
