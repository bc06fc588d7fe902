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

/** The budget for a model's context window. */
export function budgetFor(contextTokens = FULL_CONTEXT_TOKENS, maxResultChars?: number): Budget {
  const scaled = (full: number, least: number) =>
    Math.max(least, Math.floor(full * Math.min(1, contextTokens / FULL_CONTEXT_TOKENS)));
  // The search tools are four, in 3 KB, so a list as small as theirs is never replaced by them.
  return {
    resultChars: maxResultChars ?? scaled(40_000, 2000),
    listedTools: scaled(64, 4),
    listBytes: scaled(100_000, 3000),
  };
}
