import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { folderWith, lacksProgram, startUpstream } from "@yamkit/testing";
import { describe, expect, test } from "vitest";
import { load, open, pets } from "../test/fixtures.ts";

const auth = { type: "bearer", tokenEnv: "TOKEN" };
const env = { TOKEN: "token-value" };

describe("a spec behind authentication", () => {
  const guarded = ({ headers }) => (headers.authorization === "Bearer token-value" ? { body: pets } : { status: 401 });

  test.each([true, false])("is fetched with the API's credentials (base URL set: %s)", async (hasBaseUrl) => {
    const { url } = await startUpstream(guarded);
    const settings = { spec: `${url}/spec`, upstream: { auth, baseUrl: hasBaseUrl ? url : undefined } };
    expect((await load(settings, { env })).gateway.tools).toHaveLength(4);
    await expect(load(settings)).rejects.toThrow("the variable TOKEN is not set");
  });

  test("on another origin than the API gets them only when the config says so", async () => {
    const { url, requests } = await startUpstream(guarded);
    const upstream = { auth, baseUrl: "http://127.0.0.1:1" };
    await expect(load({ spec: url, upstream }, { env })).rejects.toThrow(/HTTP 401.*authForSpec/);
    expect(requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
    expect(
      (await load({ spec: url, upstream: { ...upstream, authForSpec: true } }, { env })).gateway.tools,
    ).toHaveLength(4);
  });

  test("a public spec gets none", async () => {
    const { url, requests } = await startUpstream({ body: pets });
    await load({ spec: url, upstream: { auth } }, { env });
    expect(requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });
});

test("HTTP_PROXY carries plain HTTP", async () => {
  const [proxy, upstream] = [await startUpstream({ body: "via proxy" }), await startUpstream()];
  const { call } = await open(
    { upstream: { baseUrl: upstream.url } },
    { env: { http_proxy: proxy.url.replace("http://", "") } },
  );
  expect((await call("listPets")).text).toBe("via proxy");
  expect(proxy.requests[0].url).toBe(`${upstream.url}/pets`);
});

describe.skipIf(lacksProgram("openssl", "apt-get install openssl"))("TLS", () => {
  /** A self-signed certificate, which is also its own authority. */
  function certificate() {
    const path = folderWith();
    const options =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", [...options.split(" "), "-keyout", path("key"), "-out", path("cert")], { stdio: "ignore" });
    return { cert: readFileSync(path("cert")), key: readFileSync(path("key")) };
  }

  test("a private authority is trusted only when named, and a client certificate is presented", async () => {
    const [server, client] = [certificate(), certificate()];
    const { url } = await startUpstream({ body: "inside" }, { ...server, ca: client.cert, requestCert: true });
    const files = { "ca.pem": server.cert, "me.pem": client.cert, "me.key": client.key };
    const answer = async (tls) =>
      (await (await open({ upstream: { baseUrl: url, tls } }, { files })).call("listPets")).text;

    expect(await answer({})).toMatch(/self-signed certificate/);
    expect(await answer({ caFile: "ca.pem" })).toMatch(/connect/);
    expect(await answer({ caFile: "ca.pem", certFile: "me.pem", keyFile: "me.key" })).toBe("inside");
  });

  test("HTTPS_PROXY is tunnelled through, except for NO_PROXY", async () => {
    const identity = certificate();
    const upstream = await startUpstream({ body: "inside" }, identity);
    const proxy = await startUpstream();
    const tunnels = [];
    proxy.server.on("connect", (request, socket) => {
      tunnels.push(request.url);
      const target = connect(Number(new URL(upstream.url).port), "127.0.0.1", () =>
        socket.write("HTTP/1.1 200 OK\r\n\r\n"),
      );
      socket
        .on("error", () => target.destroy())
        .pipe(target.on("error", () => socket.destroy()))
        .pipe(socket);
    });
    for (const NO_PROXY of ["other.invalid", "other.invalid,127.0.0.1"]) {
      const settings = { upstream: { baseUrl: upstream.url, tls: { caFile: "ca.pem" } } };
      const { call } = await open(settings, {
        files: { "ca.pem": identity.cert },
        env: { HTTPS_PROXY: proxy.url, NO_PROXY },
      });
      expect((await call("listPets")).text).toBe("inside");
    }
    expect(tunnels).toEqual([new URL(upstream.url).host]);
  });
});
