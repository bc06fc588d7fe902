import { Agent, ScriptedLlmClient } from "@yamkit/agent";
import { AllowAllFilter, Pipeline, Policy, textResult } from "@yamkit/core";
import { ToolServer } from "@yamkit/gateway";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "./commands.mjs";

const caller = { subject: "me" };

/** Each of these names the guarded tool. */
const NAMING = ["shop_dropAll", "dropAll", "orders/drop-all", "shop_*", "*All", "*", "tag:danger"];

const policies = fc.record(
  {
    mode: fc.constantFrom("allowlist", "denylist"),
    allow: fc.subarray([...NAMING, "relay"]),
    confirm: fc.subarray(NAMING),
    readOnly: fc.boolean(),
  },
  { requiredKeys: [] },
);

const setups = fc.record({
  policy: policies,
  denial: fc.option(fc.constantFrom(...NAMING), { nil: undefined, freq: 4 }),
  effect: fc.constantFrom("read", "write", "destructive"),
  flags: fc.record({ hasOwnGuard: fc.boolean(), isInner: fc.boolean() }),
  mode: fc.constantFrom("all", "search"),
  visibility: fc.constantFrom(undefined, new AllowAllFilter()),
});

test("no policy lets a denied tool run, or be seen, by any route", async () => {
  let ranWhenAllowed = 0;
  const property = fc.asyncProperty(setups, async ({ policy, denial, effect, flags, mode, visibility }) => {
    let runs = 0;
    const work = async () => textResult(String(++runs));
    const base = { description: "Drops all.", inputSchema: { type: "object" } };
    const guarded = {
      ...base,
      ...flags,
      name: "shop_dropAll",
      prefix: "shop",
      originalNames: ["dropAll", "orders/drop-all"],
      tags: ["danger"],
      effect,
      run: work,
      preview: work,
    };
    const relay = {
      ...base,
      name: "relay",
      description: "Relays.",
      effect: "read",
      hasOwnGuard: true,
      run: (_args, { call }) => call(guarded.name, {}),
    };
    const listing = { mode, pinned: ["*"] };
    const pipeline = new Pipeline({
      tools: [guarded, relay],
      policy: new Policy({ ...policy, deny: denial ? [denial] : [] }),
      visibility,
      listing,
    });

    const calls = [guarded.name, ...guarded.originalNames, guarded.name.toUpperCase(), "relay"].flatMap((name) => [
      { name, arguments: {} },
      ...["call_read_tool", "call_write_tool"].flatMap((outer) => [
        { name: outer, arguments: { name, arguments: {} } },
        { name: outer, arguments: JSON.stringify({ name: outer, arguments: { name } }) },
      ]),
    ]);
    const confirmer = { kind: "ask", ask: async () => true };
    for (const call of calls)
      for (const dryRun of [false, true]) await pipeline.call({ ...call, caller, confirmer, dryRun });
    const llm = new ScriptedLlmClient([{ toolCalls: calls }, "Done."]);
    await new Agent({ llm, server: new ToolServer(pipeline, { name: "shop" }), confirm: () => true }).run({
      question: "Go",
      caller,
    });
    const found = await pipeline.call({ name: "search_tools", arguments: { query: "drop all" }, caller });
    const shown = JSON.stringify([pipeline.listing.of(caller), found.content]);
    await pipeline.close();

    if (denial === undefined) ranWhenAllowed += Math.min(1, runs);
    return denial === undefined || (runs === 0 && !shown.includes(guarded.name));
  });
  await fc.assert(property, SEEDED);
  expect(ranWhenAllowed).toBeGreaterThan(10);
});
