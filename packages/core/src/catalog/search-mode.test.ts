import { textOf } from "@yamkit/testing";
import { describe, expect, test, vi } from "vitest";
import { caller, pipelineOf, tool } from "../../test/fixtures.ts";
import { Policy, RateLimits, ScopeFilter, textResult } from "../index.ts";
import { computeBudget } from "../internal.ts";
import { foldSchema } from "./fold-schema.ts";

const FOUR = ["search_tools", "describe_tool", "call_read_tool", "call_write_tool"];
const many = (count, rest = {}) => Array.from({ length: count }, (_, index) => tool(`t${index}`, rest));
const listed = (tools, options = {}, who = caller) =>
  pipelineOf(tools, options)
    .pipeline.listing.of(who)
    .map(({ name }) => name);

describe("what is listed", () => {
  test.each([
    ["64 tools", many(64), {}, 64],
    ["65 tools", many(65), {}, 4],
    ["100 KB of tools", many(10, { description: "x".repeat(10_000) }), {}, 4],
    ["65 tools in all mode", many(65), { listing: { mode: "all" } }, 65],
    ["one tool in search mode", many(1), { listing: { mode: "search" } }, 4],
    ["16 tools for 32,000 tokens", many(16), { budget: computeBudget(32_000) }, 16],
    ["17 tools for 32,000 tokens", many(17), { budget: computeBudget(32_000) }, 4],
    ["65 tools of which policy hides one", many(65), { policy: new Policy({ deny: ["t0"] }) }, 64],
  ])("%s list as %#", (_what, tools, options, count) => {
    expect(listed(tools, options)).toHaveLength(count);
  });

  test("the search tools take under 3 KB, and only one of them can write", () => {
    const list = pipelineOf(many(65), { listing: { subject: "x".repeat(5000) } }).pipeline.listing.of(caller);
    expect(JSON.stringify(list).length).toBeLessThan(3000);
    expect(list.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual(
      FOUR.map((name) => [name, name !== "call_write_tool"]),
    );
  });

  test("pinned tools follow them, unless hidden", () => {
    expect(listed(many(70), { listing: { pinned: ["t3", "t4"] }, policy: new Policy({ deny: ["t4"] }) })).toEqual([
      ...FOUR,
      "t3",
    ]);
  });

  test("each caller's list follows from what that caller can see", async () => {
    const { pipeline, call } = pipelineOf(many(70), {
      visibility: new ScopeFilter({ scopeMap: { all: ["*"], one: ["t1"] } }),
    });
    const as = (scope) => ({ subject: "a", claims: { scopes: [scope] } });
    expect(["all", "one", "all"].map((scope) => pipeline.listing.of(as(scope)).length)).toEqual([4, 1, 4]);
    expect(textOf(await call("search_tools", { query: "t1" }, { caller: as("one") }))).toMatch(/^Unknown tool/);
  });
});

describe("in search mode", () => {
  function shop(options = {}) {
    const run = vi.fn(async (args) => textResult(JSON.stringify(args)));
    const body = {
      type: "object",
      required: ["amount"],
      properties: { amount: { type: "integer" }, code: { format: "password" } },
    };
    const inputSchema = {
      type: "object",
      required: ["order", "body"],
      properties: { order: { type: "string" }, body },
      additionalProperties: false,
    };
    const tools = [
      tool("PostRefunds", {
        description: "Creates a refund. It can take days.",
        effect: "write",
        route: "POST /refunds",
        inputSchema,
        run,
      }),
      tool("GetRefunds", { description: "Returns refunds.", route: "GET /refunds" }),
      tool("GetRefundsRefund", { description: "Retrieves a refund.", route: "GET /refunds/{id}" }),
      tool("DeleteRefundsRefund", {
        description: "Voids a refund.",
        effect: "destructive",
        route: "DELETE /refunds/{id}",
      }),
      tool("listHTTPWebhooks", { description: "Lists hooks." }),
      tool("GetPayroll", { description: "Shows salaries and refunds." }),
      tool("search_tools", { description: "The API's own." }),
    ];
    const policy = new Policy({ mode: "denylist", deny: ["GetPayroll"] });
    const { call, records } = pipelineOf(tools, { listing: { mode: "search" }, policy, ...options });
    const search = async (query, rest = {}) =>
      JSON.parse((await call("search_tools", { query, ...rest })).content[0].text);
    return { call, records, run, search };
  }
  const refund = { name: "PostRefunds", arguments: { order: "a", body: { amount: 5, code: "x" } } };

  test.each([
    ["make a refund", "PostRefunds"],
    ["show all refunds", "GetRefunds"],
    ["show a refund", "GetRefundsRefund"],
    ["remove a refund", "DeleteRefundsRefund"],
    ["http web hooks", "listHTTPWebhooks"],
    ["webhoks", "listHTTPWebhooks"],
    ["getrefundsrefund", "GetRefundsRefund"],
  ])("%s finds %s first", async (query, name) => {
    expect((await shop().search(query))[0].name).toBe(name);
  });

  test("a hit gives the name, summary, effect and required arguments", async () => {
    expect(await shop().search("create refund", { limit: 1 })).toEqual([
      { name: "PostRefunds", summary: "Creates a refund.", effect: "write", required: ["order", "body.amount"] },
    ]);
  });

  test("a hidden tool cannot be found, described or called by any route", async () => {
    const { call, search, records } = shop();
    expect([
      await search("payroll salaries"),
      await search("GetPayroll").then((hits) => hits.map(({ name }) => name)),
    ]).toEqual([[], expect.not.arrayContaining(["GetPayroll"])]);
    for (const route of FOUR.slice(1))
      expect(textOf(await call(route, { name: "GetPayroll" }))).toBe('Unknown tool "GetPayroll".');
    expect(records.slice(2).map(({ tool, decision }) => `${tool} ${decision}`)).toEqual([
      "describe_tool denied",
      "GetPayroll denied",
      "GetPayroll denied",
    ]);
  });

  test("a call is checked, charged and audited once, under the real tool's name", async () => {
    const { call, records, search } = shop({ rateLimits: new RateLimits({ global: { rps: 0.001, burst: 2 } }) });
    await search("refund");
    await call("call_write_tool", { ...refund, arguments: { order: 1 } });
    await call("call_write_tool", refund);
    await call("call_write_tool", refund);
    expect(records.map(({ tool, decision }) => `${tool} ${decision}`)).toEqual([
      "search_tools ok",
      "PostRefunds invalid",
      "PostRefunds ok",
      "PostRefunds rate_limited",
    ]);
    expect(records[2].args).toEqual({ order: "a", body: { amount: 5, code: "[REDACTED]" } });
  });

  test("call_read_tool runs no write, even through another wrapper", async () => {
    const { call, run } = shop();
    expect(textOf(await call("call_read_tool", refund))).toBe("PostRefunds is not a read. Use call_write_tool.");
    expect((await call("call_read_tool", { name: "call_write_tool", arguments: refund })).isError).toBe(true);
    expect(run).not.toHaveBeenCalled();
  });

  test("arguments may come as a string or beside the name, and an API's own search_tools can be reached", async () => {
    const { call } = shop();
    const expected = JSON.stringify(refund.arguments);
    expect(textOf(await call("call_write_tool", { ...refund, arguments: expected }))).toBe(expected);
    expect(textOf(await call("call_write_tool", { name: refund.name, ...refund.arguments }))).toBe(expected);
    expect(textOf(await call("call_read_tool", { name: "search_tools" }))).toBe("search_tools");
    expect(textOf(await call("call_read_tool", {}))).toMatch(/needs "name"/);
  });
});

describe("describe_tool", () => {
  const wide = (make) => ({
    type: "object",
    properties: Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`p${index}`, make()])),
  });
  const leaf = () => ({ type: "string", description: `A leaf. ${"More words. ".repeat(5)}` });
  const node = {
    type: "object",
    properties: { "a.b": leaf(), kids: { type: "array", items: { $ref: "#/$defs/Node" } } },
  };
  const body = {
    type: "object",
    properties: {
      ...wide(() => ({ anyOf: [wide(leaf), { type: "null" }] })).properties,
      tree: { $ref: "#/$defs/Node" },
    },
  };
  const { call } = pipelineOf(
    [tool("huge", { inputSchema: { type: "object", properties: { body }, $defs: { Node: node } } }), tool("small")],
    { listing: { mode: "search" } },
  );
  const open = async (path, name = "huge") => textOf(await call("describe_tool", { name, path }));

  test("gives a small schema whole", async () => {
    expect(JSON.parse(await open(undefined, "small"))).toEqual({
      name: "small",
      description: "small",
      effect: "read",
      inputSchema: { type: "object" },
    });
  });

  test("folds a huge one into parts that their paths open", async () => {
    const text = await open();
    const { folded } = JSON.parse(text).inputSchema.properties.body.properties.p7;
    expect([text.length < 16_000, folded]).toEqual([true, "body.p7"]);
    expect(JSON.parse(await open(folded)).schema).toEqual(body.properties.p7);
  });

  test("follows references, lists and dotted names, and leaves no reference dangling", async () => {
    expect(JSON.parse(await open("body.tree.kids[].kids.a.b")).schema).toEqual(leaf());
    expect(await open("body.tree")).toMatch(/^(?!.*\$ref).*"folded":"body.tree.kids/);
    expect(await open("body.tre")).toBe('The schema has no "body.tre". Did you mean "tree"?');
  });
});

test("a schema with too many members to show still names them all", () => {
  const names = Array.from({ length: 60 }, (_, index) => `member${index}`);
  const properties = Object.fromEntries(names.map((name) => [name, { type: "object", properties: { a: {} } }]));
  expect(foldSchema({ properties: { body: { properties } } }, "body", 1000)).toMatchObject({ members: names });
});
