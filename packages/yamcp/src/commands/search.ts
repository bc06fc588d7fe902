import { Pipeline } from "@yamkit/core";
import { type SourceFlags, withGateway } from "@yamkit/gateway/command";
import { alignColumns, paint, print, report, warn } from "../output.ts";

/** `yamcp search`. It needs no credentials, and writes no audit line. */
export function search(
  words: string[],
  flags: SourceFlags & { scopes?: string[]; limit?: number; json?: boolean },
): Promise<void> {
  return withGateway(flags, async ({ tools, policy, scopes, warnings }) => {
    warn(warnings);
    const { finder } = new Pipeline({ tools, policy, visibility: flags.scopes && scopes });
    const hits = await finder.search(
      words.join(" "),
      { subject: "cli", claims: { scopes: flags.scopes } },
      flags.limit,
    );
    if (flags.json) return print(JSON.stringify(hits, null, 2));
    if (hits.length === 0) report('no allowed tool matches. "yamcp list" shows which are allowed.');
    const rows = alignColumns(
      hits.map(({ name, effect, summary, required }) => [name, effect, summary, required.join(", ")]),
    );
    for (const [name, effect, summary, required = ""] of rows)
      print([name, effect, summary, paint("dim", required.trimEnd())].join("  ").trimEnd());
  });
}
