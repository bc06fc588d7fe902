// Each stated limit, just past its edge. Every process runs under a cap on its heap, and every test under one on its time.
import { spawn } from "node:child_process";
import { existsSync, truncateSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { BrokerClient } from "@yamkit/surface";
import { bodyOf, folderWith, lacksProgram, specOf, startProcess, startSite, textOf } from "@yamkit/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { BINS, HEAP_CAP, run } from "./commands.mjs";

const MB = 2 ** 20;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const nested = (depth) => times(depth, () => 0).reduce((inner) => ({ a: inner }), 1);

/** Each level uses the one before it ten times. */
const aliases = (levels) =>
  `x-0: &a0 [1]\n${times(levels, (n) => `x-${n + 1}: &a${n + 1} [${times(10, () => `*a${n}`).join()}]\n`).join("")}`;

async function connect(name, args, cwd, env = {}) {
  const client = new Client({ name: "limits", version: "1" });
  onTestFinished(() => client.close());
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [HEAP_CAP, BINS[name], ...args],
      cwd,
      env,
      stderr: "ignore",
    }),
  );
  return async (tool, values = {}) => textOf(await client.callTool({ name: tool, arguments: values }));
}

describe("a file past a limit is refused", () => {
  test.each([
    ["yamcp.config.json", 10, ["yamcp", "list"]],
    ["spec.json", 200, ["yamcp", "list", "--spec", "spec.json"]],
    ["data.txt", 60, ["mcp-anyapi", "mask", "data.txt"]],
    ["flows/a.yaml", 10, ["yam", "run"]],
    ["runs/s1/trajectory.jsonl", 200, ["yam", "trajectory", "compile", "s1"]],
  ])("%s of over %i MB", async (file, megabytes, command) => {
    const path = folderWith({ "yam.config.yaml": "", [file]: "" });
    truncateSync(path(file), megabytes * MB + 1);
    expect(await run(command, path())).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`limit of ${megabytes} MB`),
    });
  });

  test.each([
    ["a config with 100,000 alias expansions", { "yamcp.config.yaml": `${aliases(5)}spec: a` }, [], /alias/],
    [
      "a spec with 10 million values from aliases",
      { "a.yaml": `openapi: 3.0.0\n${aliases(7)}paths: {}` },
      ["--spec", "a.yaml"],
      /aliases/,
    ],
  ])("%s", async (_case, files, args, message) => {
    expect(await run(["yamcp", "list", ...args], folderWith(files)())).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  });

  test("a spec in 20,001 files", async () => {
    const files = Object.fromEntries(times(20_000, (n) => [`parts/${n}.json`, "{}"]));
    const paths = Object.fromEntries(times(20_000, (n) => [`/${n}`, { $ref: `parts/${n}.json` }]));
    const { stderr } = await run(
      ["yamcp", "list", "--spec", "a.json"],
      folderWith({ ...files, "a.json": specOf(paths) })(),
    );
    expect(stderr).toMatch(/20,?000 files/);
  });
});

test("a gateway refuses a call or a reply past a limit, and stays up", async () => {
  const site = await startSite({
    "/ok": () => ({ body: "fine" }),
    "/bomb": () => ({ headers: { "content-encoding": "gzip" }, body: gzipSync(Buffer.alloc(50 * MB + 1)) }),
    "/long": () => ({ body: "word ".repeat(8001) }),
    "/image": () => ({ headers: { "content-type": "image/png" }, body: Buffer.alloc(3.75 * MB + 3) }),
    "/hop": ({ query }) =>
      Number(query[0][1]) > 0
        ? { status: 302, headers: { location: `/hop?n=${query[0][1] - 1}` } }
        : { body: "arrived" },
  });
  const query = (name, schema) => ({ name, in: "query", schema });
  const paths = Object.fromEntries(
    ["bomb", "long", "image", "hop"].map((name) => [
      `/${name}`,
      { get: { operationId: name, parameters: [query("n", {})] } },
    ]),
  );
  const get = {
    operationId: "ok",
    parameters: [query("list", { type: "array" }), query("word", { type: "string", pattern: "^(?=a)(a+)+$" })],
  };
  const spec = specOf({ ...paths, "/ok": { get, post: { operationId: "send", requestBody: bodyOf({}) } } });
  const config = {
    spec: "spec.json",
    upstream: { baseUrl: site.url },
    policy: { allow: ["*"] },
    auth: { http: { tokens: [{ tokenEnv: "TOKEN" }] } },
  };
  const path = folderWith({ "spec.json": spec, "yamcp.config.json": config });
  const call = await connect("yamcp", ["serve"], path(), { YAM_HOME: path() });

  expect(await call("send", { body: "x".repeat(8 * MB - 100) })).toContain("fine");
  expect(await call("send", { body: "x".repeat(8 * MB) })).toContain("limit of 8 MB");
  expect(await call("send", { body: nested(63) })).toContain("fine");
  expect(await call("send", { body: nested(64) })).toContain("limit of 64 levels");
  expect(await call("ok", { list: times(530_000, () => 0) })).toMatch(/too (large|many)|limit/);
  expect(await call("ok", { word: `${"a".repeat(50)}!` })).toContain("more than 1000 ms");
  expect(await call("bomb")).toContain("50 MB");
  expect((await call("long")).length).toBeLessThanOrEqual(40_000);
  expect(await call("image")).toContain("too large to pass on");
  expect([await call("hop", { n: 5 }), await call("hop", { n: 6 })]).toEqual([
    "arrived",
    expect.stringContaining("302"),
  ]);
  expect(await call("ok")).toBe("fine");

  const http = await startProcess(
    [process.execPath, HEAP_CAP, BINS.yamcp, "serve", "--http", "--port", "0"],
    /at (http\S+)\n/,
    { cwd: path(), env: { TOKEN: "t", YAM_HOME: path() } },
  );
  expect(
    (
      await fetch(http.match[1], {
        method: "POST",
        headers: { authorization: "Bearer t" },
        body: Buffer.alloc(24 * MB + 1),
      })
    ).status,
  ).toBe(413);
});

describe("a session", () => {
  /** An agent, on a broker that runs under the cap too. */
  async function agentWith(...args) {
    const path = folderWith();
    const main = fileURLToPath(new URL("broker/main.js", import.meta.resolve("@yamkit/surface")));
    const broker = spawn(process.execPath, [HEAP_CAP, main, path()], { stdio: "ignore" });
    onTestFinished(() => new BrokerClient(path()).stop());
    await expect.poll(() => existsSync(path("broker/socket")), { timeout: 10_000 }).toBe(true);
    const tool = await connect("yam-mcp", args, path(), { YAM_HOME: path(), PATH: process.env.PATH });
    const open = async (target) => {
      const first = await tool("surface_connect", target);
      return {
        first,
        call: (verb, values) => tool(`surface_${verb}`, { session: /session: (\w+)/.exec(first)[1], ...values }),
      };
    };
    return { open, broker };
  }

  test("on an API or a terminal keeps to its limits", async () => {
    const site = await startSite({
      "/large": () => ({ body: "x".repeat(10 * MB + 1) }),
      "/spec.json": () => ({ body: specOf(Object.fromEntries(times(20_001, (n) => [`/${n}`, { get: {} }]))) }),
      "/deep": () => ({ body: nested(101) }),
      "/wide": () => ({ body: times(30_001, String) }),
    });
    const { open, broker } = await agentWith("--allow-program", "yes");
    const { call } = await open({ api: site.url });
    expect(await call("request", { method: "GET", path: "/large" })).toContain("10 MB");
    for (const path of ["/deep", "/wide"]) expect(await call("request", { method: "GET", path })).toContain("partial");
    const config = folderWith({ "c.yaml": "surface: { maxReplyBytes: 38000 }" })("c.yaml");
    const { first, call: onList } = await (await agentWith("-c", config)).open({
      api: site.url,
      spec: `${site.url}/spec.json`,
    });
    for (let reply = first; /cursor/.test(reply); )
      reply = await onList("snapshot", { cursor: /cursor "?([\w:.-]+)/.exec(reply)[1] });
    expect(await onList("describe", { ref: "r1" })).toMatch(/^STALE_REFERENCE/);
    expect(await onList("describe", { ref: "r20001" })).toContain("/20000");
    expect(await call("act", { steps: times(101, () => ({ action: "call" })) })).toContain("100");
    expect(await call("check", { that: "status", expected: 1, timeoutMs: 300_001 })).toContain("300000");

    const endless = await open({ command: ["yes", "a line that never ends"] });
    await endless.call("check", { that: "exit", timeoutMs: 3000 });
    expect(await endless.call("read", { what: "text" })).toMatch(/ of 50[23]\d\. /);
    await endless.call("close");
    for (let count = 1; count < 16; count++) await open({ api: site.url });
    expect((await open({ api: site.url })).first).toContain("16 sessions");
    expect(broker.signalCode ?? broker.exitCode).toBeNull();
  });

  test.skipIf(lacksProgram("chromium", "apt install chromium"))("in a browser keeps to its limits", async () => {
    const site = await startSite({
      "/": `<script>for (let n = 1; n <= 501; n++) console.log("line " + n + ".")</script>`,
      "/elements": "<i></i>".repeat(60_001),
      "/frames": "<iframe srcdoc=x></iframe>".repeat(31),
      "/text": "word ".repeat(40_001),
      "/characters": `<p>${"word ".repeat(30_000)}`.repeat(22),
    });
    const { open, broker } = await agentWith();
    const { call } = await open({ url: site.url });
    expect(await call("events", { cursor: "0" })).toMatch(/^3 console/);
    for (const value of ["/elements", "/frames", "/text", "/characters"])
      expect(await call("act", { action: "navigate", value })).toContain("partial");
    expect(broker.signalCode ?? broker.exitCode).toBeNull();
  });
});
