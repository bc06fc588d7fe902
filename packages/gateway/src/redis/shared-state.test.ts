import { ConfigContext } from "@yamkit/core/config";
import { MemoryConfirmationStore, MemoryRateLimiter } from "@yamkit/core/internal";
import { lacksProgram, startRedis } from "@yamkit/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { fakeClock, waitOnRedisClock } from "../../test/clocks.ts";
import { openRedis } from "./redis-config.ts";

const noRedis = lacksProgram("redis-server", "apt-get install redis-server");

async function connect(url, prefix?) {
  const shared = await openRedis(
    { urlEnv: "URL", prefix },
    new ConfigContext({ folder: ".", env: { URL: url } }),
    () => {},
  );
  onTestFinished(() => shared.close());
  return shared;
}

async function inMemory() {
  return { limiter: new MemoryRateLimiter(), confirmations: new MemoryConfirmationStore(), passTime: fakeClock() };
}

async function inRedis() {
  const { url } = await startRedis();
  return { ...(await connect(url)), passTime: (ms) => waitOnRedisClock(url, ms) };
}

const STORES = noRedis ? { memory: inMemory } : { memory: inMemory, Redis: inRedis };

const slow = (key, burst) => ({ key, rps: 0.001, burst });

describe.each(Object.entries(STORES))("in %s", (_name, open) => {
  test("a burst is admitted exactly, and a refusal spends nothing", async () => {
    const { limiter } = await open();
    const admitted = async (...buckets) =>
      (await Promise.all(Array.from({ length: 30 }, () => limiter.take(buckets)))).filter((shortage) => !shortage)
        .length;
    expect(await admitted(slow("wide", 10), slow("narrow", 3))).toBe(3);
    expect(await admitted(slow("wide", 10))).toBe(7);
  });

  test("a shortage names the bucket that stays empty longest, and waiting that long is enough", async () => {
    const { limiter, passTime } = await open();
    const quick = { key: "quick", rps: 2, burst: 1 };
    await limiter.take([quick, slow("slow", 1)]);
    const shortage = await limiter.take([quick, slow("slow", 1)]);
    expect([shortage.bucket.key, Math.round(shortage.retryAfterMs / 100_000)]).toEqual(["slow", 10]);
    await passTime(510);
    expect(await limiter.take([quick])).toBeUndefined();
  });

  test("no more than 10,000 calls wait", async () => {
    const { confirmations } = await open();
    for (let count = 0; count < 10_000; count += 100)
      await Promise.all(Array.from({ length: 100 }, (_, index) => confirmations.put(`${count + index}`, {}, 60_000)));
    expect(await confirmations.put("one more", {}, 60_000)).toBe(false);
    await confirmations.take("0");
    expect(await confirmations.put("one more", {}, 60_000)).toBe(true);
  });

  test("a waiting call is taken once, and after its time only by the sweep", async () => {
    const { confirmations, passTime } = await open();
    await confirmations.put("fresh", { id: "fresh" }, 60_000);
    await confirmations.put("old", { id: "old" }, 1);
    await passTime(20);
    expect(await confirmations.take("old")).toBeUndefined();
    expect([await confirmations.takeExpired(0), await confirmations.takeExpired(0)]).toEqual([[{ id: "old" }], []]);
    expect(await Promise.all([confirmations.take("fresh"), confirmations.take("fresh")])).toEqual([
      { id: "fresh" },
      undefined,
    ]);
  });
});

test.skipIf(noRedis)("gateways with their own prefixes share nothing", async () => {
  const { url } = await startRedis();
  const [a, b] = [await connect(url, "a:"), await connect(url, "b:")];
  expect([await a.limiter.take([slow("k", 1)]), await b.limiter.take([slow("k", 1)])]).toEqual([undefined, undefined]);
});

test.skipIf(noRedis)("a Redis that has stopped answering refuses calls, and does not hang them", async () => {
  const redis = await startRedis();
  const { limiter } = await connect(redis.url);
  redis.child.kill("SIGSTOP");
  await expect(limiter.take([slow("k", 100)])).rejects.toThrow("is not available");
  redis.child.kill("SIGCONT");
  await expect.poll(() => limiter.take([slow("k", 100)]), { timeout: 15_000 }).toBeUndefined();
});
