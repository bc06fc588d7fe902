import { startSite, startUpstream } from "@yamkit/testing";
import { lacksChromium } from "@yamkit/testing/agent";
import { expect, test } from "vitest";
import { startAgent } from "./harness.ts";

const PASSWORD = "p@ss/wörd#1:%41";
const TOKEN = Buffer.from(`ann:${PASSWORD}`).toString("base64");
const CHALLENGE = {
  status: 401,
  headers: { "www-authenticate": 'Basic realm="Staging"', "content-type": "text/html" },
  body: "<h1>Who?</h1>",
};

/** A site that repeats the credentials which it is given, and another that would like to have them. */
async function startSites() {
  const other = await startUpstream(CHALLENGE);
  const guard =
    (reply) =>
    ({ headers }) =>
      headers.authorization === `Basic ${TOKEN}` ? reply : CHALLENGE;
  const html = `<h1>Welcome</h1><p>${TOKEN} ${PASSWORD}</p><img src="${other.url}/image"><script>fetch("/data").then(({ status }) => (document.title = status))</script>`;
  const site = await startSite({
    "/": guard({ headers: { "content-type": "text/html; charset=utf-8" }, body: html }),
    "/open": "<h1>Open</h1>",
    "/data": guard({ body: {} }),
    "/away": guard({ status: 302, headers: { location: other.url } }),
  });
  const agent = await startAgent({ secrets: { PW: [site.url] } }, { env: { PW: PASSWORD } });
  const expectNoLeak = () => {
    expect(other.requests.length).toBeGreaterThan(0);
    expect(other.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
    const shown = agent.replies.join() + agent.auditLog();
    for (const form of [PASSWORD, encodeURIComponent(PASSWORD), TOKEN]) expect(shown).not.toContain(form);
  };
  return { site, other, agent, expectNoLeak };
}

const signIn = (url, credentials = "ann:{{secret:PW}}") => url.replace("//", `//${credentials}@`);

test.skipIf(lacksChromium)("a browser is told how to sign in, and gives a secret to its origin alone", async () => {
  const { site, other, agent, expectNoLeak } = await startSites();
  const advice = signIn(site.url, "USER:{{secret:NAME}}");
  const page = await agent.open({ url: `${site.url}/open` });
  expect(await page.act("navigate", undefined, site.url)).toContain(advice);
  expect(await page.act("navigate", undefined, signIn(site.url, "ann:mistaken"))).toContain(advice);
  expect(await page.act("navigate", undefined, signIn(site.url))).toMatch(/title: "200"[^]*Welcome/);
  expect(await page.act("navigate", undefined, "/away")).toContain(`${other.url} asks for an HTTP sign-in`);
  expect(await page.act("navigate", undefined, signIn(other.url))).toMatch(/^PERMISSION_REQUIRED: The secret PW/);
  await page.events();

  const direct = await agent.open({ url: signIn(site.url) });
  expect(direct.first).toContain(`url: ${site.url}/\ntitle: "200"`);
  await direct.events();
  expectNoLeak();
});

test("so is an API session", async () => {
  const { site, other, agent, expectNoLeak } = await startSites();
  const stranger = await agent.open({ api: site.url });
  expect(await stranger.request({ method: "GET", path: "/" })).toContain(signIn(site.url, "USER:{{secret:NAME}}"));
  const api = await agent.open({ api: signIn(site.url) });
  expect(await api.request({ method: "GET", path: "/" })).toContain("Welcome");
  await api.request({ method: "GET", path: "/away" });
  await agent.call("connect", { api: signIn(site.url), spec: `${other.url}/spec` });
  expect(await agent.call("connect", { api: signIn(other.url) })).toMatch(/^PERMISSION_REQUIRED: The secret PW/);
  await api.events();
  await agent.call("sessions");
  expectNoLeak();
});
