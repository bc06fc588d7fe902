/** A token bucket: it holds at most `burst` tokens and gains `rps` each second. */
export interface Bucket {
  readonly key: string;
  readonly rps: number;
  readonly burst: number;
}

/** The bucket that will be empty the longest, and for how long. */
export interface Shortage<B extends Bucket = Bucket> {
  readonly bucket: B;
  readonly retryAfterMs: number;
}

/** Keeps the state of token buckets. */
export interface RateLimiter {
  /** Takes one token from every bucket, or, when any is empty, takes none and says which. */
  take<B extends Bucket>(buckets: readonly B[]): Promise<Shortage<B> | undefined>;
}
