import { z } from "zod";
import type { Tool, VisibilityFilter } from "../tool.ts";
import type { Rule } from "./rule-check.ts";
import { Selector, selectorConfig } from "./selector.ts";

/** The `policy` section of a config. */
export const policyConfig = z
  .strictObject({
    mode: z
      .enum(["allowlist", "denylist"])
      .optional()
      .describe('"allowlist" exposes what `allow` names. "denylist" exposes everything that `deny` does not name.'),
    allow: z.array(selectorConfig).optional().describe("The tools to expose, writes included."),
    deny: z.array(selectorConfig).optional().describe("The tools to hide. It beats any `allow`."),
    readOnly: z.boolean().optional().describe("Hides everything but reads, whatever `allow` says."),
  })
  .describe("Which tools exist for agents. Without it, only reads do.");

/** The settings of a {@link Policy}. */
export type PolicyConfig = z.infer<typeof policyConfig>;

/** Whether a tool is exposed, and the rule that says so. */
export interface Verdict {
  readonly allowed: boolean;
  readonly rule: string;
}

/** Allow and deny rules. Writes are opened only by `allow` or by `mode: "denylist"`. */
export class Policy implements VisibilityFilter {
  readonly #config: PolicyConfig;
  readonly #allow: readonly Selector[];
  readonly #deny: readonly Selector[];
  readonly #verdicts = new WeakMap<Tool, Verdict>();

  constructor(config: PolicyConfig = {}) {
    this.#config = config;
    this.#allow = (config.allow ?? []).map((text) => new Selector(text));
    this.#deny = (config.deny ?? []).map((text) => new Selector(text));
  }

  isVisible(tool: Tool): boolean {
    return this.decide(tool).allowed;
  }

  /** The verdict on a tool, with its reason. */
  decide(tool: Tool): Verdict {
    const verdict = this.#verdicts.get(tool) ?? this.#judge(tool);
    this.#verdicts.set(tool, verdict);
    return verdict;
  }

  /** Every selector in the policy, for {@link checkRules}. */
  get rules(): Rule[] {
    return [
      ...this.#allow.map((selector, index) => ({ selector, path: ["policy", "allow", index], restricts: false })),
      ...this.#deny.map((selector, index) => ({ selector, path: ["policy", "deny", index], restricts: true })),
    ];
  }

  #judge(tool: Tool): Verdict {
    const { mode, allow, readOnly } = this.#config;
    const denial = this.#deny.find((selector) => selector.matches(tool));
    if (denial) return { allowed: false, rule: `deny "${denial.text}"` };
    if (readOnly && tool.effect !== "read") return { allowed: false, rule: "readOnly" };
    if (mode === "denylist") return { allowed: true, rule: "not in the denylist" };
    if (mode === undefined && allow === undefined)
      return { allowed: tool.effect === "read", rule: "read-only by default" };
    const grant = this.#allow.find((selector) => selector.matches(tool));
    return grant ? { allowed: true, rule: `allow "${grant.text}"` } : { allowed: false, rule: "not in the allowlist" };
  }
}
