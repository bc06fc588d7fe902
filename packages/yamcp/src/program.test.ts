import { existsSync } from "node:fs";
import { folderWith, readJsonLines, startUpstream } from "@yamkit/testing";
import { expect, test } from "vitest";
import { shop, yamcp } from "../test/fixtures.ts";

async function project(reply?) {
  const upstream = await startUpstream(reply);
  const path = folderWith({
    "shop.json": shop,
    "broken.json": '{\n  "spec": "shop.json",\n  "policy": { "denny": [] }\n}',
    "yamcp.config.json": {
      spec: "shop.json",
      upstream: { baseUrl: upstream.url, auth: { type: "apiKey", in: "query", name: "key", keyEnv: "KEY" } },
      policy: { allow: ["*Order"], deny: ["delete*"] },
      audit: { destination: "audit.jsonl" },
    },
  });
  return { upstream, path, run: (args, env = {}) => yamcp(args, { cwd: path(), env }) };
}

test("list shows each decision and its rule, with no credentials set", async () => {
  const { run } = await project();
  expect((await run(["list"])).stdout).toBe(
    [
      'allowed  createOrder  POST /orders         allow "*Order"',
      'allowed  getOrder     GET /orders/{id}     allow "*Order"',
      'denied   deleteOrder  DELETE /orders/{id}  deny "delete*"',
      "\n2 of 3 tools allowed.\n",
    ].join("\n"),
  );
  expect(JSON.parse((await run(["list", "--json"])).stdout)[2]).toMatchObject({
    name: "deleteOrder",
    effect: "destructive",
    decision: "denied",
    rule: 'deny "delete*"',
  });
});

test("validate sums up, warns, and touches nothing", async () => {
  const { run, upstream, path } = await project();
  expect(await run(["validate"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Valid: Corner Shop API, 2 of 3 tools allowed \(1 write\)/),
    stderr: expect.stringContaining("the variable KEY is not set"),
  });
  expect([upstream.requests, existsSync(path("audit.jsonl"))]).toEqual([[], false]);
});

test("call prints the body alone on stdout, and exits 1 when the call fails", async () => {
  const { run, path } = await project(({ path }) =>
    path === "/orders/1" ? { body: { id: 1 }, headers: { etag: "a" } } : { status: 404 },
  );
  const call = (name, id) => run(["call", name, "--args", `{"id": ${id}}`], { KEY: "key-value" });
  expect(await call("getOrder", 1)).toEqual({ code: 0, stdout: '{"id":1}\n', stderr: "HTTP 200 OK\nETag: a\n" });
  expect(await call("getOrder", 2)).toEqual({ code: 1, stdout: "", stderr: "HTTP 404 Not Found\n" });
  expect(await call("deleteOrder", 1)).toMatchObject({ code: 1, stderr: expect.stringContaining('deny "delete*"') });
  expect(await call("getOrder", "9007199254740993")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Send it as a string"),
  });
  expect(readJsonLines(path("audit.jsonl")).map(({ caller, decision }) => `${caller} ${decision}`)).toEqual([
    "cli ok",
    "cli error",
    "cli denied",
    "cli invalid",
  ]);
});

test.each([{}, { KEY: "key-value" }])(
  "a dry run prints the request without credentials and sends nothing (%j)",
  async (env) => {
    const { run, upstream } = await project();
    const { stdout } = await run(["call", "createOrder", "--args", '{"body": {"n": 1}}', "--dry-run"], env);
    expect(stdout).toBe(`POST ${upstream.url}/orders\ncontent-type: application/json\n\n{"n":1}\n`);
    expect(upstream.requests).toEqual([]);
  },
);

test.each([
  [["serve"], "yamcp: yamcp.config.json:9 upstream.auth.keyEnv: the variable KEY is not set."],
  [["list", "-c", "broken.json"], 'yamcp: broken.json:3 policy.denny: unknown key "denny". Did you mean "deny"?'],
  [["list", "-c", "gone.json"], "yamcp: gone.json cannot be read: no such file or folder."],
  [["list", "--spec", "broken.json"], "yamcp: broken.json is not an OpenAPI spec"],
  [["list", "--spec", "http://127.0.0.1:1/spec"], "yamcp: http://127.0.0.1:1/spec cannot be fetched."],
  [["serve", "--spec", "shop.json"], "--base-url"],
  [["call", "getOrder", "--args", "{id: 1}"], "yamcp: --args:1:2 invalid JSON"],
  [["call"], "missing required argument"],
  [["list", "--spec", "a", "--config", "b"], "cannot be used with"],
])("%j exits 2 with one line", async (args, message) => {
  const { code, stdout, stderr } = await (await project()).run(args);
  expect({ code, stdout, lines: stderr.trimEnd().split("\n") }).toEqual({
    code: 2,
    stdout: "",
    lines: [expect.stringContaining(message)],
  });
});

test("--version and --help work, and each command's help has an example", async () => {
  expect(await yamcp(["--version"])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+/) });
  for (const command of ["init", "validate", "list", "search", "call", "serve"]) {
    expect(await yamcp([command, "--help"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`  yamcp ${command}`),
    });
  }
});

test("call shows what an agent gets, and --full the whole reply", async () => {
  const { run } = await project({ body: Array.from({ length: 20_000 }, (_, id) => id) });
  const call = (...flags) => run(["call", "getOrder", "--args", '{"id":1}', ...flags], { KEY: "key-value" });
  expect((await call()).stderr).toMatch(/^Cut to fit/);
  expect(JSON.parse((await call("--full")).stdout)).toHaveLength(20_000);
});
