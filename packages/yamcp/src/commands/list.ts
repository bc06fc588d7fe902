import type { Tool } from "@yamkit/core";
import { countNoun, type Verdict } from "@yamkit/core/internal";
import type { Gateway } from "@yamkit/gateway";
import { type SourceFlags, withGateway } from "@yamkit/gateway/command";
import { alignColumns, paint, print, warn } from "../output.ts";

/** `yamcp list`. */
export function list(flags: SourceFlags & { json?: boolean; scopes?: string[] }): Promise<void> {
  return withGateway(flags, (gateway) => {
    const { tools, policy } = gateway;
    warn(gateway.warnings);
    const rows = tools.map((tool) => {
      const { name, effect, tags, endpoint } = tool;
      const { allowed, rule } = verdictOn(tool, gateway, flags.scopes);
      const guards = { confirm: policy.needsConfirmation(tool), argumentRules: policy.argumentRules.pathsOf(tool) };
      return {
        name,
        method: endpoint.method,
        path: endpoint.path,
        effect,
        tags,
        decision: allowed ? "allowed" : "denied",
        rule,
        ...guards,
      };
    });
    if (flags.json) return print(JSON.stringify(rows, null, 2));

    const cells = rows.map(({ decision, name, method, path, rule, confirm, argumentRules }) => {
      const guards = [
        confirm && "needs a yes",
        argumentRules.length > 0 && `rules on ${argumentRules.join(", ")}`,
      ].filter(Boolean);
      return [decision, name, `${method} ${path}`, [rule, ...(decision === "allowed" ? guards : [])].join("; ")];
    });
    for (const [decision = "", name, route, rule = ""] of alignColumns(cells)) {
      print(
        [paint(decision === "allowed" ? "green" : "red", decision), name, route, paint("dim", rule.trimEnd())].join(
          "  ",
        ),
      );
    }
    print(
      `\n${rows.filter(({ decision }) => decision === "allowed").length} of ${countNoun(rows.length, "tool")} allowed.`,
    );
  });
}

/** The policy's verdict, narrowed to an HTTP caller's when there are scopes. */
function verdictOn(tool: Tool, { policy, scopes: filter }: Gateway, scopes: string[] | undefined): Verdict {
  const verdict = policy.decide(tool);
  if (!scopes || !verdict.allowed || filter.isVisible(tool, { subject: "cli", claims: { scopes } })) return verdict;
  const needed = filter.scopesOf(tool).map((set) => set.join(" and "));
  return { allowed: false, rule: needed.length > 0 ? `needs the scope ${needed.join(", or ")}` : "no scope grants it" };
}
