import { folderWith, lacksDesktop, startDesktop } from "@yamkit/testing";
import { lacksChromium, lacksOpenssl, makeCertificate, startBrowser, startSecureSite } from "@yamkit/testing/agent";
import { describe, expect, test } from "vitest";
import { home, openPage, startAgent } from "./harness.ts";

const untrusted = (url) =>
  new RegExp(
    `^PERMISSION_REQUIRED: .*certificate of ${url} is not signed by a trusted authority.*--trust-origin ${url}`,
  );

/** What an agent gets from a server through each kind of session. */
const VISITS = {
  browser: (agent, url) =>
    agent.open({ url }).then(
      ({ first }) => first,
      ({ message }) => message,
    ),
  api: async (agent, api) => (await agent.open({ api })).request({ method: "POST", path: "/" }),
  spec: (agent, api) =>
    agent.open({ api, spec: `${api}/spec` }).then(
      (session) => session.act("call", session.ref("listPets")),
      ({ message }) => message,
    ),
};

describe.skipIf(lacksChromium || lacksOpenssl).each(Object.entries(VISITS))("trust, for the %s,", (_, visit) => {
  test("is refused by default, with the cause and the flags", async () => {
    const server = await startSecureSite(makeCertificate("server"));
    const reply = await visit(await startAgent(), server.url);
    expect(reply).toMatch(untrusted(server.url));
    expect(reply).toContain("--trust-ca FILE");
    expect(server.requests).toEqual([]);
  });

  test("of a CA covers what it signed, for the right host and time, and nothing else", async () => {
    const ca = makeCertificate("ca", { isCa: true });
    const intermediate = makeCertificate("intermediate", {
      isCa: true,
      issuer: makeCertificate("root", { isCa: true }),
    });
    const selfSigned = makeCertificate("alone");
    const bundle = folderWith({ "bundle.pem": `A comment\n${selfSigned.cert}${ca.cert}` })("bundle.pem");
    const agent = await startAgent({ trustCas: [bundle, intermediate.file] });
    for (const identity of [
      makeCertificate("a", { issuer: ca }),
      makeCertificate("b", { issuer: intermediate }),
      selfSigned,
    ])
      expect(await visit(agent, (await startSecureSite(identity)).url)).toContain("Inside");

    const unrelated = makeCertificate("unrelated", { issuer: makeCertificate("other", { isCa: true }) });
    const refused = [
      {
        identity: makeCertificate("misnamed", { issuer: ca, host: "DNS:other.test" }),
        problem: "is for another host name",
      },
      { identity: makeCertificate("expired", { issuer: ca, days: -1 }), problem: "has expired" },
      { identity: { ...unrelated, cert: unrelated.cert + ca.cert }, problem: "is not signed by a trusted authority" },
    ];
    for (const { identity, problem } of refused) {
      const server = await startSecureSite(identity);
      expect(await visit(agent, server.url)).toContain(
        `PERMISSION_REQUIRED: The certificate of ${server.url} ${problem}`,
      );
      expect(server.requests).toEqual([]);
    }
  }, 120_000);

  test("of an origin covers no other port or name, though it has the same certificate", async () => {
    const identity = makeCertificate("server");
    const trusted = await startSecureSite(identity);
    const other = await startSecureSite(identity);
    const agent = await startAgent({ trustOrigins: [trusted.url] });
    expect(await visit(agent, trusted.url)).toContain("Inside");
    expect(await visit(agent, other.url)).toMatch(untrusted(other.url));
    expect(await visit(agent, trusted.url.replace("127.0.0.1", "localhost"))).toMatch(/^PERMISSION_REQUIRED/);
    expect(other.requests).toEqual([]);
  });
});

describe.skipIf(lacksChromium || lacksOpenssl)("a browser's warning", () => {
  test("takes no click and no bypass phrase, after a link, a redirect or a pop-up", async () => {
    const { url, requests } = await startSecureSite(makeCertificate("server"));
    const { page, site } = await openPage({
      "/": `<a href=${url}>Link</a><a href=/away>Redirect</a><a href=${url} target=_blank>Tab</a>`,
      "/away": () => ({ status: 302, headers: { location: url } }),
    });
    for (const link of ["Link", "Redirect", "Tab"]) {
      await page.act("navigate", undefined, site.url);
      expect(await page.act("click", page.ref(`link "${link}"`))).toMatch(untrusted(url));
      await page.check({ that: "text", expected: "Advanced" });
      await page.snapshot();
      expect(await page.act("click", page.ref('button "Advanced"'))).toMatch(untrusted(url));
      expect(await page.act("type", undefined, "thisisunsafe")).toMatch(untrusted(url));
      expect(await page.act("press", undefined, "Tab")).toMatch(untrusted(url));
    }
    expect(requests).toEqual([]);
  });

  test("takes no keys when it arrives in the middle of typing", async () => {
    const { url, requests } = await startSecureSite(makeCertificate("server"));
    const { page } = await openPage(`<form action=${url}><input aria-label=Search></form>`);
    await page.act("type", page.ref("Search"), `${"\n".repeat(20)}${"thisisunsafe".repeat(15)}`);
    expect(await page.act("reload")).toMatch(untrusted(url));
    expect(requests).toEqual([]);
  });

  test("about a form that is not secure cannot be passed either", async () => {
    const ca = makeCertificate("ca", { isCa: true });
    // Loopback counts as secure, so the form goes to a name that the session may not reach.
    const form = "<form method=post action=http://plain.test><button>Send</button></form>";
    const { url } = await startSecureSite(makeCertificate("server", { issuer: ca }), form);
    const page = await (await startAgent({ trustCas: [ca.file], allowOrigins: [url] })).open({ url });
    await page.act("click", page.ref("Send"));
    await page.check({ that: "text", expected: "Send anyway" });
    await page.snapshot();
    expect(await page.act("click", page.ref("Send anyway"))).toMatch(
      /^PERMISSION_REQUIRED: This page is the browser's own/,
    );
  });

  test("that an attached browser already shows takes no input, and nor do its settings", async () => {
    const { url, requests } = await startSecureSite(makeCertificate("server"));
    const attachTo = async (shown) => {
      const { port } = await startBrowser(shown, home);
      return (await startAgent({ allowApps: [String(port)] })).open({ attach: port });
    };
    const warning = await attachTo(url);
    await warning.check({ that: "text", expected: "Advanced" });
    expect(await warning.act("type", undefined, "thisisunsafe")).toMatch(untrusted(url));
    expect(requests).toEqual([]);

    const settings = await attachTo("chrome://settings/security");
    expect(await settings.act("press", undefined, "Tab")).toMatch(
      /^PERMISSION_REQUIRED: This page is the browser's own/,
    );
  });
});

describe.skipIf(lacksChromium || lacksOpenssl)("a trusted origin", () => {
  test.each(["launched", "attached to"])(
    "lends no trust to what it loads or leads to, in a browser that was %s",
    async (kind) => {
      const identity = makeCertificate("server");
      const other = await startSecureSite(identity);
      other.server.on("upgrade", (request, socket) => other.requests.push(request.url) && socket.destroy());
      const trusted = await startSecureSite(
        identity,
        `<a href=${other.url}>Link</a><a href="/away?to=${other.url}">Redirect</a><a href=${other.url} target=_blank>Tab</a>
      <a href=/second target=_blank>Second</a><iframe src=${other.url}></iframe><script src=${other.url}/script></script><script>
        const open = (url) => new Promise((done) => (new WebSocket(url.replace("https", "wss")).onerror = done));
        Promise.allSettled([open("${other.url}"), open(origin + "/socket"), fetch("${other.url}"), fetch("/own")]).then(() => (document.title = "tried"));</script>`,
      );
      const attach = kind === "attached to" ? (await startBrowser("about:blank", home)).port : undefined;
      const agent = await startAgent({ trustOrigins: [trusted.url], allowApps: [String(attach)] });
      const page = await agent.open({ url: trusted.url, attach });
      expect(await page.check({ that: "title", expected: "tried" })).toMatch(/^Holds/);
      expect(await page.events()).toContain(`GET ${other.url}/script The certificate of ${other.url}`);
      for (const link of ["Link", "Redirect", "Tab"])
        expect(await page.act("click", page.ref(`link "${link}"`))).toMatch(untrusted(other.url));
      await page.act("navigate", undefined, trusted.url);
      await page.act("click", page.ref("Second"));
      expect(await page.check({ that: "url", expected: "/second" })).toMatch(/^Holds/);
      expect(trusted.requests.map(({ path }) => path)).toEqual(expect.arrayContaining(["/own", "/socket", "/second"]));
      expect(other.requests).toEqual([]);

      // The browser remembers no exception, so the trust ends with the connections that are open.
      await page.close();
      trusted.server.closeAllConnections();
      const later = await startAgent({ allowApps: [String(attach)] });
      expect(await later.call("connect", { url: trusted.url, attach })).toMatch(untrusted(trusted.url));
    },
  );
});

describe.skipIf(lacksOpenssl)("the trust settings", () => {
  test.skipIf(lacksChromium || lacksDesktop())("hold in a browser with a window", async () => {
    const identity = makeCertificate("server");
    const { url } = await startSecureSite(identity);
    const agent = await startAgent(
      { headed: true, trustCas: [identity.file] },
      {
        env: await startDesktop(folderWith()()),
      },
    );
    expect(await (await agent.open({ url })).act("navigate", undefined, "/spec")).toContain("listPets");
  });
});
