import { Redis } from "ioredis";
import { onTestFinished, vi } from "vitest";

/** Stops this process's clocks until the test ends, and gives a function that moves them on. Timers stay real. */
export function fakeClock() {
  vi.useFakeTimers({ toFake: ["Date", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  return (ms) => void vi.advanceTimersByTime(ms);
}

/** Redis has a clock of its own, which cannot be faked. This resolves once that has moved on by `ms`. */
export async function waitOnRedisClock(url, ms) {
  const redis = new Redis(url);
  const readClock = async () => {
    const [seconds, microseconds] = await redis.time();
    return Number(seconds) * 1000 + Number(microseconds) / 1000;
  };
  try {
    const end = (await readClock()) + ms;
    await vi.waitUntil(async () => (await readClock()) > end, { timeout: 20_000 });
  } finally {
    redis.disconnect();
  }
}
