import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { EventEmitter, once } from "node:events";
import { bodyOf, freePort, startUpstream } from "@yamkit/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { callOnce, operation, serve, createTools } from "../../test/fixtures.ts";
import { ApiKeyAuth, BasicAuth, FetchTransport, StaticBearerAuth, Upstream } from "../index.ts";

const KEY = "s3cret/key+value";

/** Settles when the HTTP client has the headers of a reply. */
function nextReplyHeaders() {
  return new Promise((resolve) => {
    subscribe("undici:request:headers", resolve);
    onTestFinished(() => unsubscribe("undici:request:headers", resolve));
  });
}

describe("credentials", () => {
  test.each([
    [new StaticBearerAuth({ token: KEY }), { headers: { authorization: `Bearer ${KEY}` } }],
    [new BasicAuth({ username: "ann", password: KEY }), { headers: { authorization: `Basic ${btoa(`ann:${KEY}`)}` } }],
    [new BasicAuth({ username: KEY, password: "" }), { headers: { authorization: `Basic ${btoa(`${KEY}:`)}` } }],
    [new ApiKeyAuth({ in: "header", name: "X-Key", key: KEY }), { headers: { "x-key": KEY } }],
    [new ApiKeyAuth({ in: "query", name: "key", key: KEY }), { query: [["key", KEY]] }],
    [new ApiKeyAuth({ in: "cookie", name: "sid", key: KEY }), { headers: { cookie: `sid=${KEY}` } }],
  ])("are sent, and removed from a reply that echoes them (%#)", async (auth, expected) => {
    const reply = ({ url, headers }) => ({
      status: 401,
      headers: { link: `<${url}>` },
      body: {
        url,
        headers,
        decoded: headers.authorization?.startsWith("Basic") && atob(headers.authorization.slice(6)),
      },
    });
    const { sent, text } = await callOnce(operation("GET /x"), {}, { auth, reply });
    expect(sent).toMatchObject(expected);
    expect(text).toContain("[REDACTED]");
    expect(text).not.toMatch(/s3cret|Basic \w/);
  });

  test("are never arguments, and neither are fixed or routing headers", async () => {
    const names = [
      "authorization",
      "X-Spec-Key",
      "x-config-key",
      "X-Tenant",
      "Host",
      "Content-Length",
      "X-HTTP-Method-Override",
      "X-Kept",
    ];
    const parameters = [
      ...names.map((name) => ({ name, in: "header", required: true })),
      { name: "api_key", in: "query" },
    ];
    const securitySchemes = {
      a: { type: "apiKey", in: "header", name: "x-spec-key" },
      b: { type: "apiKey", in: "query", name: "api_key" },
    };
    const { tools, call } = await serve(operation("GET /x", { parameters }, { components: { securitySchemes } }), {
      auth: new ApiKeyAuth({ in: "header", name: "X-Config-Key", key: KEY }),
      headers: { "X-Tenant": "north" },
    });
    expect(Object.keys(tools.op.inputSchema.properties)).toEqual(["X-Kept"]);
    expect((await call({ "X-Kept": "1" })).sent.headers["x-tenant"]).toBe("north");
    expect((await call({ "X-Kept": "1" }, "op", { dryRun: true })).text).toMatch(
      /^GET \S+\/x\nx-kept: 1\nx-tenant: north$/,
    );
  });
});

describe("redirects", () => {
  test("a read follows one on its own origin, with its credentials", async () => {
    const reply = ({ path }) => (path === "/x" ? { status: 301, headers: { location: "/moved" } } : { body: "here" });
    const { call, requests } = await serve(operation("GET /x"), {
      reply,
      auth: new ApiKeyAuth({ in: "query", name: "k", key: "12345678" }),
    });
    expect((await call()).text).toBe("here");
    expect(requests.map(({ url }) => url)).toEqual(["/x?k=12345678", "/moved?k=12345678"]);
  });

  test("another origin gets no request", async () => {
    const other = await startUpstream();
    const result = await callOnce(
      operation("GET /x"),
      {},
      { reply: { status: 302, headers: { location: `${other.url}/y` } } },
    );
    expect(result).toMatchObject({ isError: true, text: expect.stringContaining(`Location: ${other.url}/y`) });
    expect(other.requests).toEqual([]);
  });

  test.each([301, 302, 303, 307, 308])("a write does not follow a %i", async (status) => {
    const { call, requests } = await serve(operation("DELETE /x"), {
      reply: { status, headers: { location: "/everything" } },
    });
    expect(await call()).toMatchObject({
      text: expect.stringContaining("Location: /everything"),
      decision: status === 303 ? "ok" : "error",
    });
    expect(requests).toHaveLength(1);
  });
});

describe("failures", () => {
  const flaky = () => {
    let count = 0;
    return (_request, response) =>
      ++count === 1 ? void response.destroy() : count === 2 ? { status: 503 } : { body: "up" };
  };

  test("a read is retried", async () => {
    expect((await callOnce(operation("GET /x"), {}, { reply: flaky() })).text).toBe("up");
  });

  test.each(["POST", "PUT", "DELETE"])("a %s is never retried, and may have happened", async (method) => {
    const { call, requests } = await serve(operation(`${method} /x`), { reply: flaky() });
    expect((await call()).text).toMatch(/may have been carried out/);
    expect((await call()).upstreamStatus).toBe(503);
    expect(requests).toHaveLength(2);
  });

  test("a refused connection says that nothing was sent", async () => {
    const transport = new FetchTransport({ baseUrl: `http://127.0.0.1:${await freePort()}`, env: {} });
    const { op } = await createTools(operation("POST /x"), new Upstream({ transport }));
    await expect(op.run({}, {})).rejects.toThrow(/^Cannot connect to 127.0.0.1.*Nothing was sent/);
  });

  test("the time limit covers a body that never ends", async () => {
    const reply = (_request, response) => void response.write("start");
    const { call } = await serve(operation("GET /x"), { reply, timeoutMs: 300 });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const headersArrived = nextReplyHeaders();
    const result = call();
    await headersArrived;
    vi.advanceTimersByTime(300);
    expect((await result).text).toMatch(/did not answer within 0.3 s/);
  });

  test("cancelling closes the upstream's connection", async () => {
    const server = new EventEmitter();
    const { call } = await serve(operation("GET /x"), {
      reply: (_request, response) => void server.emit("request", response),
    });
    const controller = new AbortController();
    const result = call({}, "op", { signal: controller.signal });
    const [response] = await once(server, "request");
    const closed = once(response, "close");
    controller.abort();
    await closed;
    expect((await result).text).toBe("The call was cancelled.");
  });
});

test("configured cookies join the arguments', and each of their values is a secret", async () => {
  const auth = { credentials: () => ({ headers: { Cookie: "sid=session-value; theme=dark-theme" } }) };
  const document = operation("GET /x", { parameters: [{ name: "lang", in: "cookie" }] });
  const { sent, text } = await callOnce(document, { lang: "fr" }, { auth, reply: { body: "you are session-value" } });
  expect([sent.headers.cookie, text]).toEqual(["sid=session-value; theme=dark-theme; lang=fr", "you are [REDACTED]"]);
});

test("a fixed Content-Type leaves a multipart boundary alone", async () => {
  const document = operation("POST /x", { requestBody: bodyOf({}, "multipart/form-data") });
  const { sent } = await callOnce(document, { body: { a: "1" } }, { headers: { "Content-Type": "application/json" } });
  expect(sent.headers["content-type"]).toMatch(/^multipart\/form-data; boundary=/);
});
