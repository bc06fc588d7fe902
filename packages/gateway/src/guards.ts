import { Policy, RateLimits, ScopeFilter, type Tool } from "@yamkit/core";
import { checkRules, RestoreRules, type Rule, Selector } from "@yamkit/core/internal";
import type { GatewayConfig } from "./config.ts";
import { maskingSettingsOf } from "./masking.ts";

/** A config's rules, checked against the tools that they are about. */
export class Guards {
  readonly policy: Policy;
  /** Narrows the tools for callers over HTTP. */
  readonly scopes: ScopeFilter;
  /** Rules that do nothing. */
  readonly warnings: readonly string[];

  /** Throws on a rule whose fault would leave a tool less guarded than its author meant. */
  constructor(config: GatewayConfig, tools: readonly Tool[], otherRules: readonly Rule[]) {
    const { settings, context } = config;
    const http = settings.auth?.http;
    this.policy = new Policy(settings.policy);
    // Where nothing speaks of scopes, a token stands for all that the policy allows.
    const usesScopes =
      http?.oauth ??
      (http?.tokens?.some(({ scopes }) => scopes?.length) || tools.some((tool) => tool.requiredScopes?.flat().length));
    this.scopes = new ScopeFilter({ scopeMap: http?.scopeMap, defaultVisibility: usesScopes ? "deny" : "allow" });

    const rules = [
      ...this.policy.rules,
      ...new RateLimits(settings.rateLimit).rules,
      ...this.scopes.rules,
      ...new RestoreRules(maskingSettingsOf(config) ?? {}).rules,
      ...otherRules,
      ...(settings.tools?.pinned ?? []).map((text, index) => ({
        selector: new Selector(text),
        path: ["tools", "pinned", index],
        restricts: false,
      })),
    ];
    const findings = [
      ...checkRules(rules, tools, (tool) => this.policy.exposes(tool)),
      ...this.policy.argumentRules.checkPaths(tools),
    ];
    const fault = findings.find(({ level }) => level === "error");
    if (fault) throw context.at(...fault.path).error(fault.message);

    const warnings = findings.map(({ path, message }) => context.at(...path).describe(message));
    if (settings.policy?.mode === "denylist" && settings.policy.allow?.length) {
      warnings.push(
        context
          .at("policy", "allow")
          .describe("has no effect in denylist mode, where every tool that is not denied is exposed."),
      );
    }
    if (settings.policy?.skipConfirm?.length && !settings.policy.confirmWrites)
      warnings.push(context.at("policy", "skipConfirm").describe('has no effect without "confirmWrites": true.'));
    const ungranted =
      http && !http.scopeMap
        ? tools.filter((tool) => this.policy.exposes(tool) && this.scopes.scopesOf(tool).length === 0)
        : [];
    if (ungranted[0]) {
      const which = ungranted.length > 1 ? `${ungranted[0].name} and ${ungranted.length - 1} more` : ungranted[0].name;
      warnings.push(
        context
          .at("auth", "http")
          .describe(`the spec gives no scope for ${which}, so no HTTP caller gets them. Add a "scopeMap".`),
      );
    }
    this.warnings = warnings;
  }

  /** Every scope that grants one of these tools. */
  scopeNames(tools: readonly Tool[]): string[] {
    return [...new Set(tools.flatMap((tool) => this.scopes.scopesOf(tool).flat()))];
  }
}
