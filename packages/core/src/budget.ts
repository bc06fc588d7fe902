import { z } from "zod";

/** From this size of context on, the defaults apply in full. */
const FULL_CONTEXT_TOKENS = 128_000;

/** The `contextTokens` key of a config. */
export const contextTokensConfig = z
  .int()
  .min(2000)
  .describe(
    `The model's context window. Below ${FULL_CONTEXT_TOKENS}, results and the tool list shrink in proportion.`,
  );

/** The `tools.maxResultChars` key of a config. JSON escapes can make a message six times its text, and clients take 10 MB. */
export const maxResultCharsConfig = z
  .int()
  .min(2000)
  .max(1_000_000)
  .describe("The most text in one result. The default is 40000.");

/** How much of a model's context the tools may take. */
export interface Budget {
  readonly resultChars: number;
  /** Past either of these, `"auto"` mode lists the search tools. */
  readonly listedTools: number;
  readonly listBytes: number;
}

const FULL_BUDGET: Budget = { resultChars: 40_000, listedTools: 64, listBytes: 100_000 };

/** The search tools are four, in 3 KB, so a list as small as theirs is never replaced by them. */
const MIN_BUDGET: Budget = { resultChars: 2000, listedTools: 4, listBytes: 3000 };

/** The budget for a model's context window. */
export function computeBudget(contextTokens = FULL_CONTEXT_TOKENS, maxResultChars?: number): Budget {
  const share = Math.min(1, contextTokens / FULL_CONTEXT_TOKENS);
  const scale = (key: keyof Budget) => Math.max(MIN_BUDGET[key], Math.floor(FULL_BUDGET[key] * share));
  return {
    resultChars: maxResultChars ?? scale("resultChars"),
    listedTools: scale("listedTools"),
    listBytes: scale("listBytes"),
  };
}
