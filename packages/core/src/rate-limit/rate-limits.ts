import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Call } from "../call.ts";
import { Refusal } from "../errors.ts";
import type { Rule } from "../policy/rule-check.ts";
import { Selector } from "../policy/selector.ts";
import type { Caller, Tool } from "../tool.ts";
import { MemoryRateLimiter } from "./memory-rate-limiter.ts";
import type { Bucket, RateLimiter } from "./rate-limiter.ts";

const MAX_WAIT_MS = 60_000;

const limitConfig = z.strictObject({
  rps: z.number().positive().describe("Calls a second. 0.1 is one call in ten seconds."),
  burst: z.number().min(1).optional().describe("Calls allowed at once. The default is `rps`, and at least 1."),
});

/** The `rateLimit` section of a config. */
export const rateLimitConfig = z
  .strictObject({
    global: limitConfig.optional().describe("One bucket for all calls."),
    perCaller: limitConfig.optional().describe("One bucket for each caller."),
    perTool: z
      .record(z.string(), limitConfig)
      .optional()
      .describe('One bucket for each tool that the key selects: a name, a pattern with "*", or "tag:NAME".'),
  })
  .describe("Token buckets. A call needs a token from each one that applies.");

/** The settings of {@link RateLimits}. */
export type RateLimitConfig = z.infer<typeof rateLimitConfig>;

type Limit = z.infer<typeof limitConfig>;

interface NamedBucket extends Bucket {
  readonly covers: string;
}

function bucket(key: string, covers: string, { rps, burst = Math.max(1, rps) }: Limit): NamedBucket {
  return { key, covers, rps, burst };
}

/** Says which buckets a call draws on, and refuses it when one is empty. */
export class RateLimits {
  readonly #config: RateLimitConfig;
  readonly #limiter: RateLimiter;
  readonly #perTool: readonly { selector: Selector; limit: Limit }[];

  constructor(config: RateLimitConfig = {}, limiter: RateLimiter = new MemoryRateLimiter()) {
    this.#config = config;
    this.#limiter = limiter;
    this.#perTool = Object.entries(config.perTool ?? {}).map(([text, limit]) => ({
      selector: new Selector(text),
      limit,
    }));
  }

  /** Every selector in the limits, for {@link checkRules}. */
  get rules(): Rule[] {
    return this.#perTool.map(({ selector }) => ({
      selector,
      path: ["rateLimit", "perTool", selector.text],
      restricts: true,
    }));
  }

  /** Spends the call's tokens, or throws a refusal that says when to retry. One step of a tool that is half done waits for them. */
  async admit(tool: Tool, { caller, outer, signal }: Pick<Call, "caller" | "outer" | "signal">): Promise<void> {
    const buckets = this.#bucketsFor(tool, caller);
    if (buckets.length === 0) return;
    let shortage = await this.#limiter.take(buckets);
    let waitLeftMs = outer ? MAX_WAIT_MS : 0;
    while (shortage && waitLeftMs > 0 && shortage.retryAfterMs <= waitLeftMs) {
      // A timer can fire up to a millisecond early.
      const waitMs = shortage.retryAfterMs + 1;
      waitLeftMs -= waitMs;
      await sleep(waitMs, undefined, { signal });
      shortage = await this.#limiter.take(buckets);
    }
    if (!shortage) return;
    const seconds = Math.ceil(shortage.retryAfterMs / 10) / 100;
    const { covers, rps } = shortage.bucket;
    throw new Refusal("rate_limited", `Rate limit reached for ${covers} (${rps} a second). Retry in ${seconds} s.`);
  }

  #bucketsFor(tool: Tool, caller: Caller): NamedBucket[] {
    const { global, perCaller } = this.#config;
    const buckets = this.#perTool
      .filter(({ selector }) => selector.matches(tool))
      .map(({ selector, limit }) => bucket(`tool:${tool.name}:${selector.text}`, tool.name, limit));
    if (perCaller) buckets.push(bucket(`caller:${caller.subject}`, "this caller", perCaller));
    if (global) buckets.push(bucket("global", "the whole server", global));
    return buckets;
  }
}
