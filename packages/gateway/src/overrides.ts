import { type Rule, Selector } from "@yamkit/core";
import type { EndpointToolSpec, ToolOverride } from "@yamkit/openapi";
import { z } from "zod";

/** The `tools.overrides` section of a config. */
export const overridesConfig = z
  .record(
    z.string(),
    z.strictObject({
      name: z
        .string()
        .regex(
          /^[a-zA-Z_][a-zA-Z0-9_-]{0,63}$/,
          "must be at most 64 letters, digits, _ and -, and start with a letter or _",
        )
        .optional(),
      description: z.string().min(1).optional(),
      effect: z.enum(["read", "write", "destructive"]).optional().describe('"read" marks a POST that only reads.'),
    }),
  )
  .describe('Changes to the tools that each key selects: a name, a pattern with "*", or "tag:NAME".');

/** Changes tools without touching their spec. */
export class Overrides {
  readonly #entries: readonly { selector: Selector; override: ToolOverride }[];

  constructor(config: z.infer<typeof overridesConfig> = {}) {
    this.#entries = Object.entries(config).map(([text, override]) => ({ selector: new Selector(text), override }));
  }

  /** Every selector in the overrides, for `checkRules`. */
  get rules(): Rule[] {
    return this.#entries.map(({ selector, override: { effect = "read" } }) => ({
      selector,
      path: ["tools", "overrides", selector.text],
      restricts: effect !== "read",
    }));
  }

  /** All the changes to one operation. Later keys win. */
  of({ name, operationId = name, tags }: EndpointToolSpec): ToolOverride {
    const matching = this.#entries.filter(({ selector }) =>
      selector.matches({ name, originalNames: [operationId], tags }),
    );
    return matching.reduce<ToolOverride>((all, { override }) => ({ ...all, ...override }), {});
  }
}
