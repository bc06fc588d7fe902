import type { Bucket, RateLimiter, Shortage } from "./rate-limiter.ts";

const MIN_SWEEP_SIZE = 1024;

/** Absorbs rounding in sums of thirds and the like, which would cost a burst its last token. */
const ROUNDING_MARGIN_MS = 1e-4;

/** Token buckets in this process. */
export class MemoryRateLimiter implements RateLimiter {
  /** When each bucket will be full again. That one number is its whole state, and an absent bucket is full. */
  readonly #fullAt = new Map<string, number>();
  readonly #now: () => number;
  #sweepAtSize = MIN_SWEEP_SIZE;

  /** @param now A monotonic clock in milliseconds. */
  constructor(now = () => performance.now()) {
    this.#now = now;
  }

  async take<B extends Bucket>(buckets: readonly B[]): Promise<Shortage<B> | undefined> {
    const now = this.#now();
    const msUntilFull = (bucket: Bucket) => Math.max(0, (this.#fullAt.get(bucket.key) ?? now) - now);
    let shortage: Shortage<B> | undefined;
    for (const bucket of buckets) {
      const retryAfterMs = msUntilFull(bucket) - ((bucket.burst - 1) * 1000) / bucket.rps;
      if (retryAfterMs > (shortage?.retryAfterMs ?? ROUNDING_MARGIN_MS)) shortage = { bucket, retryAfterMs };
    }
    if (shortage) return shortage;
    for (const bucket of buckets) this.#fullAt.set(bucket.key, now + msUntilFull(bucket) + 1000 / bucket.rps);
    if (this.#fullAt.size > this.#sweepAtSize) this.#forgetFullBuckets(now);
    return undefined;
  }

  #forgetFullBuckets(now: number): void {
    for (const [key, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(key);
    this.#sweepAtSize = Math.max(MIN_SWEEP_SIZE, this.#fullAt.size * 2);
  }
}
