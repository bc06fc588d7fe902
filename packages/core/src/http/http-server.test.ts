import { randomBytes, randomUUID } from "node:crypto";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { mcpRequest } from "@yamkit/testing";
import { startIssuer } from "@yamkit/testing/issuer";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { pipelineOf, tool } from "../../test/fixtures.ts";
import { RateLimits, ScopeFilter, textResult } from "../index.ts";
import { ConfigContext } from "../config.ts";
import { FrontDoor, serveHttp } from "./index.ts";

const TOKEN = randomBytes(24).toString("hex");
const tokens = [{ tokenEnv: "TOKEN", name: "ann", scopes: ["read"] }];

const doorOf = (config, { host = "127.0.0.1", env = { TOKEN } } = {}) =>
  new FrontDoor(config, new ConfigContext({ folder: ".", env }), { host, scopes: ["read"] });

async function serve(config = { tokens }, options = {}) {
  const whoami = tool("whoami", {
    requiredScopes: [["read"]],
    run: async (_args, { caller }) => textResult(caller.subject),
  });
  const { pipeline, records } = pipelineOf([whoami], { visibility: new ScopeFilter(), ...options });
  const server = await serveHttp(pipeline, {
    info: { name: "test", version: "1" },
    frontDoor: doorOf(config),
    port: 0,
  });
  onTestFinished(() => server.close());
  // `fetch` would not send a Host of the test's choosing.
  const send = ({ body, path = "/mcp", ...rest }) =>
    new Promise((resolve, reject) => {
      const answer = (response) =>
        void text(response).then((content) =>
          resolve({ status: response.statusCode, headers: response.headers, text: content }),
        );
      request(new URL(path, server.url), { ...rest, setHost: !rest.headers?.host }, answer)
        .on("error", reject)
        .end(body);
    });
  const call = (token = TOKEN, headers = {}) => {
    const message = mcpRequest("tools/call", { name: "whoami" }, { token });
    return send({ ...message, headers: { ...message.headers, ...headers } });
  };
  return { server, records, send, call };
}

describe("starting", () => {
  test.each([
    [undefined, {}, 'needs "tokens" or "oauth"'],
    [{ tokens: [] }, {}, 'needs "tokens" or "oauth"'],
    [{ tokens }, { env: { TOKEN: " " } }, "TOKEN is empty"],
    [{ tokens: [...tokens, { tokenEnv: "TOKEN" }] }, {}, "another caller's token"],
    [{ tokens, publicUrl: "https://mcp.example.com/mcp" }, { env: { TOKEN: "dev" } }, "too easy to guess"],
  ])("%j is refused", (config, options, message) => {
    expect(() => doorOf(config, options)).toThrow(message);
  });

  test.each([
    "changeme",
    "a".repeat(64),
    "1234567890".repeat(4),
    "abcdefghijklmnopqrstuvwxyz012345",
    "my-very-long-gateway-access-phrase",
    "SuperSecretPassword123456789!",
  ])("the token %s serves on loopback, and nowhere else", (token) => {
    expect(() => doorOf({ tokens }, { env: { TOKEN: token } })).not.toThrow();
    expect(() => doorOf({ tokens }, { env: { TOKEN: token }, host: "0.0.0.0" })).toThrow("too easy to guess");
  });

  test("random tokens serve anywhere", () => {
    for (const token of Array.from({ length: 200 }, () => [
      randomUUID(),
      randomBytes(32).toString("hex"),
      randomBytes(24).toString("base64url"),
    ]).flat()) {
      expect(() => doorOf({ tokens }, { env: { TOKEN: token }, host: "0.0.0.0" })).not.toThrow();
    }
  });
});

test("a token names its caller, and anything else is challenged and audited without it", async () => {
  const { call, records } = await serve();
  expect((await call()).text).toContain('"text":"ann"');
  expect(await call("")).toMatchObject({ status: 401, headers: { "www-authenticate": 'Bearer realm="mcp"' } });
  expect(await call(TOKEN.slice(1))).toMatchObject({
    status: 401,
    headers: { "www-authenticate": expect.stringContaining('error="invalid_token"') },
  });
  expect(records).toMatchObject([
    { caller: "ann" },
    { decision: "unauthenticated", reason: "no token", address: "127.0.0.1" },
    { reason: "invalid token" },
  ]);
  expect(JSON.stringify(records)).not.toContain(TOKEN.slice(1));
});

test("a flood of failures gets a few lines and a count", async () => {
  const { call, records, server } = await serve();
  for (let attempt = 0; attempt < 200; attempt++) await call("wrong");
  await server.close();
  expect(records).toHaveLength(21);
  expect(records[20]).toMatchObject({ decision: "unauthenticated", count: 180 });
});

test.each([
  [{ host: "rebound.invalid" }, 403],
  [{ host: "localhost.rebound.invalid" }, 403],
  [{ host: "a@localhost" }, 403],
  [{ origin: "http://page.invalid" }, 403],
  [{ origin: "http://127.0.0.1:1" }, 403],
  [{ origin: "null" }, 403],
  [{ host: "localhost:9", origin: "http://localhost:9" }, 200],
  [{ host: "MCP.example.com", origin: "https://mcp.example.com" }, 200],
  [{ host: "gateway.internal:8080" }, 200],
  [{ origin: "https://app.example.com" }, 200],
])("the headers %j get %i", async (headers, status) => {
  const { call } = await serve({
    tokens,
    publicUrl: "https://mcp.example.com/mcp",
    allowedHosts: ["gateway.internal"],
    allowedOrigins: ["https://app.example.com/"],
  });
  expect((await call(TOKEN, headers)).status).toBe(status);
});

test("/healthz needs no token and tells nothing, and there are no sessions", async () => {
  const { send, call } = await serve();
  expect(await send({ path: "/healthz", headers: { host: "probe.invalid" } })).toMatchObject({
    status: 200,
    text: "ok\n",
  });
  expect((await send({ headers: { authorization: `Bearer ${TOKEN}` } })).status).toBe(405);
  expect((await send({ path: "/.well-known/oauth-protected-resource" })).status).toBe(404);
  expect((await call()).headers).not.toHaveProperty("mcp-session-id");
});

test("oversized and malformed requests are refused, and the server keeps serving", async () => {
  const { send, call, records } = await serve();
  const message = mcpRequest("tools/call", { name: "whoami", arguments: "ARGS" }, { token: TOKEN });
  const withArguments = (json) => ({ ...message, body: message.body.replace('"ARGS"', json) });
  const huge = withArguments(`{"v":"${"x".repeat(30e6)}"}`);
  expect((await send(huge)).status).toBe(413);
  expect((await send({ ...huge, headers: { ...huge.headers, "transfer-encoding": "chunked" } })).status).toBe(413);
  expect((await send(withArguments(`{"v":${"[".repeat(20_000)}${"]".repeat(20_000)}}`))).text).toContain("64 levels");
  for (const body of ["{", "", "null", "[]", '{"jsonrpc":"2.0"}'])
    expect((await send({ ...message, body })).status).toBe(400);
  expect((await call()).status).toBe(200);
  expect(records.map(({ decision }) => decision)).toEqual(["invalid", "invalid", "invalid", "ok"]);
});

test("each call in a 2025 batch passes the limits", async () => {
  const { send, records } = await serve(
    { tokens },
    { rateLimits: new RateLimits({ global: { rps: 0.001, burst: 2 } }) },
  );
  const headers = {
    authorization: `Bearer ${TOKEN}`,
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };
  await send({
    method: "POST",
    headers,
    body: JSON.stringify(
      [1, 2, 3].map((id) => ({ jsonrpc: "2.0", id, method: "tools/call", params: { name: "whoami" } })),
    ),
  });
  expect(records.map(({ decision }) => decision).sort((a, b) => a.localeCompare(b))).toEqual([
    "ok",
    "ok",
    "rate_limited",
  ]);
});

describe("JWTs", () => {
  const audience = "https://mcp.example.com/mcp";

  async function serveOAuth() {
    const issuer = await startIssuer(audience);
    return { issuer, ...(await serve({ oauth: { issuer: issuer.url, audience } })) };
  }

  test("give the subject and scopes, and the keys are fetched once", async () => {
    const { issuer, call } = await serveOAuth();
    const answers = await Promise.all(
      [{ scope: "x read" }, { scp: ["read"] }, { scope: "reader" }].map(
        async (claims) => (await call(await issuer.sign(claims))).text,
      ),
    );
    expect(answers).toEqual([
      expect.stringContaining('"ann"'),
      expect.stringContaining('"ann"'),
      expect.stringContaining("Unknown tool"),
    ]);
    expect(issuer.requestsTo("/jwks")).toBe(1);
  });

  test("are checked for signature, issuer, audience and expiry", async () => {
    const { issuer, call, records } = await serveOAuth();
    const [header, payload] = (await issuer.sign({})).split(".");
    const refused = [
      await issuer.sign({ iss: "https://other.invalid" }),
      await issuer.sign({ aud: "https://other.invalid" }),
      await issuer.sign({ exp: Date.now() / 1000 - 1 }),
      await issuer.sign({ exp: undefined }),
      await issuer.sign({ sub: undefined }),
      `${header}.${payload}.${(await issuer.sign({ sub: "bob" })).split(".")[2]}`,
      `${Buffer.from('{"alg":"none"}').toString("base64url")}.${payload}.`,
    ];
    for (const token of refused) expect((await call(token)).status).toBe(401);
    expect(records.map(({ reason }) => reason.replace("wrong or missing ", ""))).toEqual([
      "iss claim",
      "aud claim",
      "expired token",
      "exp claim",
      "sub claim",
      "invalid token",
      "invalid token",
    ]);
  });

  test("follow the issuer's keys as they rotate", async () => {
    const { issuer, call } = await serveOAuth();
    const old = await issuer.sign({});
    expect((await call(old)).status).toBe(200);
    await issuer.rotate();
    const fresh = await issuer.sign({});
    // The issuer is asked for its keys at most once a second.
    vi.setSystemTime(Date.now() + 1000);
    onTestFinished(() => void vi.useRealTimers());
    expect((await call(fresh)).status).toBe(200);
    expect((await call(old)).status).toBe(401);
  });

  test("are not called invalid while the issuer is down", async () => {
    const { issuer, call } = await serveOAuth();
    issuer.server.close();
    expect((await call(await issuer.sign({}))).status).toBe(503);
  });

  test("are not called invalid when jwksUrl holds no keys, and may come from a clock that is ahead", async () => {
    const { issuer, call } = await serveOAuth();
    expect((await call(await issuer.sign({ nbf: Date.now() / 1000 + 5 }))).status).toBe(200);
    const wrong = await serve({
      oauth: { issuer: issuer.url, audience, jwksUrl: `${issuer.url}/.well-known/openid-configuration` },
    });
    expect((await wrong.call(await issuer.sign({}))).status).toBe(503);
  });

  test("the challenge leads to metadata that names the issuer", async () => {
    const { issuer, call, send } = await serveOAuth();
    const headers = { host: "mcp.example.com" };
    const path = "/.well-known/oauth-protected-resource/mcp";
    expect((await call("", headers)).headers["www-authenticate"]).toContain(
      `resource_metadata="https://mcp.example.com${path}"`,
    );
    expect(JSON.parse((await send({ path, headers })).text)).toMatchObject({
      resource: audience,
      authorization_servers: [issuer.url],
      scopes_supported: ["read"],
    });
  });
});

test("a call that the SDK turns away still gets its line", async () => {
  const { send, call, records } = await serve();
  await call(TOKEN, { "mcp-name": "another" });
  await send(mcpRequest("tools/call", { name: "whoami", requestState: 5 }, { token: TOKEN }));
  expect(records).toMatchObject([
    { tool: "whoami", decision: "invalid" },
    { tool: "whoami", decision: "invalid" },
  ]);
});
