import { interruptSignal } from "../interrupt.ts";
import { count, report, warn } from "../output.ts";
import { type SourceFlags, withGateway } from "../source.ts";
import { version } from "../version.ts";

/** `yamcp serve`. Stdout carries MCP and nothing else. */
export function serve(flags: SourceFlags): Promise<void> {
  return withGateway(flags, async (gateway) => {
    const [pipeline, { serveStdio }] = await Promise.all([gateway.open(), import("@yamkit/core/mcp")]);
    warn(gateway.warnings);
    if (process.stdin.isTTY) {
      const exposed = gateway.tools.filter((tool) => gateway.policy.isVisible(tool));
      report(`serving ${count(exposed.length, "tool")} on stdio, and waiting for an MCP client. Ctrl-C stops it.`);
    }
    await serveStdio(pipeline, { info: { name: "yamcp", version }, signal: interruptSignal() });
  });
}
