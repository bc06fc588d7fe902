import { once } from "node:events";
import { ScopeFilter, textResult } from "@yamkit/core";
import { ConfigMasker } from "@yamkit/masking";
import {
  ApiKeyAuth,
  BasicAuth,
  OAuth2Auth,
  FetchTransport,
  OpenApiSpecSource,
  StaticBearerAuth,
} from "@yamkit/openapi";
import {
  folderWith,
  freePort,
  lacksProgram,
  mcpRequest,
  specOf,
  startRedis,
  startUpstream,
  textOf,
} from "@yamkit/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { buildServer, defineGatewayConfig, Gateway } from "./index.ts";

// The wait for calls in flight is too long to sit through, so one test reads what the real server is told.
vi.mock("@yamkit/core/http", { spy: true });

const caller = { subject: "ann" };
const SECRET = "k3y-0f-the-reader";
const nowhere = "http://127.0.0.1:1";
const ping = specOf({ "/ping": { get: { operationId: "ping" } } });
const tool = (name, effect = "read") => ({
  name,
  effect,
  description: name,
  inputSchema: { type: "object" },
  run: async () => textResult("ok"),
});

/** One API under the prefix `shop`, and what else a case needs, as a config. */
async function fromConfig({ document, baseUrl, token, headers, timeoutMs, tools, isMasked, ...sections }) {
  const spec = folderWith({ "spec.json": document })("spec.json");
  const auth = token && { type: "bearer", tokenEnv: "TOKEN" };
  const settings = { apis: { shop: { spec, upstream: { baseUrl, auth, headers, timeoutMs } } }, masking: isMasked };
  const config = defineGatewayConfig({ ...settings, ...sections }, { ...process.env, TOKEN: token });
  const gateway = await Gateway.load(config, { otherTools: tools });
  return gateway.openServer();
}

/** The same, as parts. */
function fromParts({ document, baseUrl, token, isMasked, ...options }) {
  return buildServer({
    specSource: [{ source: new OpenApiSpecSource({ document }), prefix: "shop" }],
    transport: new FetchTransport({ baseUrl }),
    auth: token && new StaticBearerAuth({ token }),
    masker: isMasked && new ConfigMasker(),
    ...options,
  });
}

async function start(compose, options) {
  const server = await compose({ document: ping, baseUrl: nowhere, ...options });
  onTestFinished(() => server.close());
  return server;
}

function setEnv(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

const quoting = (text, rest?) =>
  specOf({ "/ping": { get: { operationId: "ping", description: `Try ${text}` } } }, rest);

describe.each([
  ["a config", fromConfig],
  ["parts", fromParts],
])("a server from %s", (_name, compose) => {
  test("serves the operations that have a server, and warns of those that have none", async () => {
    const api = await startUpstream({ body: "pong" });
    const document = specOf({
      "/ping": { get: { operationId: "ping", servers: [{ url: api.url }] } },
      "/lost": { get: { operationId: "lost" }, post: { operationId: "hiddenByThePolicy" } },
    });
    const server = await start(compose, { document, baseUrl: undefined });
    expect(server.warnings).toEqual([
      "shop: the spec names no absolute server URL for shop_lost, so such calls fail. Set a base URL.",
    ]);
    expect(textOf(await server.callTool({ name: "shop_ping", caller }))).toBe("pong");
    expect(await server.callTool({ name: "shop_lost", caller })).toMatchObject({ isError: true });
    expect(api.requests).toHaveLength(1);
  });

  test("does not start if no operation has a server", async () => {
    await expect(start(compose, { baseUrl: undefined })).rejects.toThrow(/names no (absolute )?server/);
  });

  test.each([
    [tool("two words"), "cannot name a tool"],
    [tool("wipe", "delete"), "needs an effect"],
    [tool("shop_ping"), 'named "shop_ping"'],
  ])("refuses a faulty hand-written tool, case %#", async (faulty, message) => {
    await expect(start(compose, { tools: [faulty] })).rejects.toThrow(message);
  });

  test("removes its token from a spec's descriptions before any call", async () => {
    const server = await start(compose, { document: quoting(SECRET), token: SECRET });
    expect(server.listTools(caller)[0].description).toBe("Try [REDACTED]");
  });

  test("removes a fixed header that the spec marks as a key", async () => {
    const components = { securitySchemes: { shop: { type: "apiKey", in: "header", name: "X-Shop" } } };
    const server = await start(compose, { document: quoting(SECRET, { components }), headers: { "X-Shop": SECRET } });
    expect(server.listTools(caller)[0].description).toBe("Try [REDACTED]");
  });

  test.each([
    [{ timeoutMs: 120_000 }, 125_000],
    [{ timeoutMs: 1000 }, 6000],
    [{ timeoutMs: 1000, tools: [tool("own")] }, 35_000],
  ])("gives calls in flight their whole time limit when it stops, case %#", async (options, drainMs) => {
    const server = await start(compose, options);
    await server.serveHttp({ port: 0, auth: { tokens: [{ tokenEnv: "T" }] }, env: { T: "a-token-value" } });
    const { serveHttp } = await import("@yamkit/core/http");
    expect(serveHttp).toHaveBeenLastCalledWith(server.pipeline, expect.objectContaining({ drainMs }));
  });

  test("says on stderr that the issuer of tokens cannot be reached", async () => {
    const stderr = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => stderr.mockRestore());
    const oauth = { issuer: `http://127.0.0.1:${await freePort()}`, audience: "shop" };
    const { url } = await (await start(compose, {})).serveHttp({ port: 0, auth: { oauth }, env: {} });
    const token = [{ alg: "RS256" }, {}, "signature"].map((part) =>
      Buffer.from(JSON.stringify(part)).toString("base64url"),
    );
    expect((await fetch(url, mcpRequest("tools/list", {}, { token: token.join(".") }))).status).toBe(503);
    expect(stderr.mock.calls).toEqual([[expect.stringContaining("127.0.0.1")]]);
  });

  test("keeps no masked value in Redis without a key", async () => {
    await expect(start(compose, { isMasked: true, redis: { urlEnv: "URL" } })).rejects.toThrow('this needs "keyEnv"');
  });

  test.skipIf(lacksProgram("redis-server", "apt-get install redis-server"))(
    "shares its limits and its tokens with a replica",
    async () => {
      setEnv({ REDIS_URL: (await startRedis()).url, KEY: "k".repeat(32) });
      const api = await startUpstream({ body: { email: "mara@example.com" } });
      const parameters = [{ name: "to", in: "query", schema: { type: "string" } }];
      const options = {
        document: specOf({ "/ping": { get: { operationId: "ping", parameters } } }),
        baseUrl: api.url,
        isMasked: true,
        masking: { keyEnv: "KEY" },
        redis: { urlEnv: "REDIS_URL" },
        rateLimit: { global: { rps: 0.001, burst: 2 } },
      };
      const one = await start(compose, options);
      const other = await start(compose, options);
      const { email } = JSON.parse(textOf(await one.callTool({ name: "shop_ping", caller })));
      await other.callTool({ name: "shop_ping", arguments: { to: email }, caller });
      expect(api.requests[1].query).toEqual([["to", "mara@example.com"]]);
      expect((await other.callTool({ name: "shop_ping", caller })).decision).toBe("rate_limited");
    },
  );
});

class PerCaller extends StaticBearerAuth {
  credentials = (context) => ({ headers: { authorization: context.caller.subject } });
}

test.each([
  new BasicAuth({ username: "ann", password: SECRET }),
  new ApiKeyAuth({ in: "header", name: "X-Shop", key: SECRET }),
  new ApiKeyAuth({ in: "query", name: "shop", key: SECRET }),
  new ApiKeyAuth({ in: "cookie", name: "shop", key: SECRET }),
  new PerCaller({ token: SECRET }),
  new OAuth2Auth({ tokenUrl: "http://127.0.0.1:9/token", clientId: "shop", clientSecret: SECRET }),
])("the secret that a provider is given is known before any call, case %#", async (auth) => {
  const server = await start(fromParts, { document: quoting(SECRET), auth });
  expect(server.listTools(caller)[0].description).toBe("Try [REDACTED]");
});

test("an empty host is the loopback address", async () => {
  const server = await start(fromParts, {});
  const env = { T: "a-token-value" };
  const { url } = await server.serveHttp({ host: "", port: 0, auth: { tokens: [{ tokenEnv: "T" }] }, env });
  expect(new URL(url).hostname).toBe("127.0.0.1");
});

test("a host that signs in is told the scopes of the server's filter", async () => {
  const server = await start(fromParts, { visibility: new ScopeFilter({ scopeMap: { "shop:read": ["*"] } }) });
  const { url } = await server.serveHttp({ port: 0, auth: { oauth: { issuer: nowhere, audience: "shop" } } });
  const metadata = await fetch(new URL("/.well-known/oauth-protected-resource", url));
  expect(await metadata.json()).toMatchObject({ scopes_supported: ["shop:read"] });
});

test("a config's HTTP callers are let in only by a server that checks their scopes", async () => {
  const auth = { http: { tokens: [{ tokenEnv: "TOKEN", scopes: ["read"] }] } };
  const server = await start(fromConfig, { auth, token: "a-token-value" });
  await expect(server.serveHttp({ port: 0 })).rejects.toThrow(/^auth: /);
});

test("closing one of a gateway's servers lets another's call end first", async () => {
  const held = new AbortController();
  const api = await startUpstream(() => once(held.signal, "abort").then(() => ({ body: "pong" })));
  const spec = folderWith({ "spec.json": ping })("spec.json");
  const gateway = await Gateway.load(defineGatewayConfig({ spec, upstream: { baseUrl: api.url } }));
  const busy = await gateway.openServer();
  const idle = await gateway.openServer();
  const pending = busy.callTool({ name: "ping", caller });
  await vi.waitUntil(() => api.requests.length > 0, 10_000);
  const closed = idle.close();
  held.abort();
  expect(textOf(await pending)).toBe("pong");
  await closed;
});
