import { alignColumns, count, paint, print, warn } from "../output.ts";
import { type SourceFlags, withGateway } from "../source.ts";

/** `yamcp list`. */
export function list(flags: SourceFlags & { json?: boolean }): Promise<void> {
  return withGateway(flags, ({ tools, policy, warnings }) => {
    warn(warnings);
    const rows = tools.map((tool) => {
      const { allowed, rule } = policy.decide(tool);
      const { method, path } = tool.endpoint;
      return {
        name: tool.name,
        method,
        path,
        effect: tool.effect,
        tags: tool.tags,
        decision: allowed ? "allowed" : "denied",
        rule,
      };
    });
    if (flags.json) return print(JSON.stringify(rows, null, 2));

    const table = alignColumns(
      rows.map(({ decision, name, method, path, rule }) => [decision, name, `${method} ${path}`, rule]),
    );
    for (const [decision = "", name, route, rule = ""] of table) {
      print(
        [paint(decision === "allowed" ? "green" : "red", decision), name, route, paint("dim", rule.trimEnd())].join(
          "  ",
        ),
      );
    }
    print(
      `\n${rows.filter(({ decision }) => decision === "allowed").length} of ${count(rows.length, "tool")} allowed.`,
    );
  });
}
