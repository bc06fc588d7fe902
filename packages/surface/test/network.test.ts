import { freePort, startSite } from "@yamkit/testing";
import { lacksChromium } from "@yamkit/testing/agent";
import { describe, expect, test } from "vitest";
import { openPage, startAgent } from "./harness.ts";

describe.skipIf(lacksChromium)("a browser's network", () => {
  test("is closed to other origins on every redirect, frame, subresource, socket and worker", async () => {
    const barred = await startSite({ "/": "Barred" });
    let connections = 0;
    barred.server.on("connection", () => connections++);
    const { page, agent, site } = await openPage(
      {
        "/": `<a href=/away>Away</a><iframe src=/away></iframe><img src="${barred.url}/i"><script src=/away></script><link rel=preconnect href="${barred.url}"><script>
          const socket = new Promise((done) => (new WebSocket("${barred.url.replace("http", "ws")}").onerror = done));
          const worker = new Promise((done) => (new Worker("/worker").onmessage = done));
          Promise.allSettled([socket, worker, fetch("/away"), fetch("${barred.url.replace("http", "https")}")]).then(() => (document.title = "tried"));</script>`,
        "/worker": () => ({
          headers: { "content-type": "text/javascript" },
          body: `fetch("${barred.url}").finally(() => postMessage(1))`,
        }),
        "/away": () => ({ status: 302, headers: { location: barred.url } }),
      },
      (url) => ({ allowOrigins: [url] }),
    );
    const refusal = `PERMISSION_REQUIRED: ${barred.url} is not an allowed origin. A person can add --allow-origin ${barred.url}.`;
    expect(await page.check({ that: "title", expected: "tried" })).toMatch(/^Holds/);
    expect(await page.events()).toContain(`GET ${barred.url}/i ${barred.url} is not an allowed origin`);
    expect(await page.act("navigate", undefined, barred.url)).toBe(refusal);
    expect(await page.act("click", page.ref("Away"))).toBe(refusal);
    expect(await agent.call("connect", { url: `${site.url}/away` })).toBe(refusal);
    expect(connections).toBe(0);
  });

  test("does not wait for a shared worker, which is under the rules too", async () => {
    const barred = await startSite({});
    const { page } = await openPage(
      {
        "/": `<a href=?again target=_blank>Again</a><script>new SharedWorker("/worker#1").port.onmessage = ({ data }) => (document.title = data)</script>`,
        "/worker": () => ({
          headers: { "content-type": "text/javascript" },
          body: `onconnect = ({ ports }) => fetch("${barred.url}").finally(() => ports[0].postMessage("tried"))`,
        }),
      },
      (url) => ({ allowOrigins: [url] }),
    );
    expect(page.first).not.toContain("still loading");
    expect(await page.act("click", page.ref("Again"))).not.toContain("still loading");
    expect(await page.act("reload")).not.toContain("still loading");
    expect(await page.check({ that: "title", expected: "tried" })).toMatch(/^Holds/);
    expect(barred.requests).toEqual([]);
  });

  test("refuses other schemes, and says when no server answers", async () => {
    const { page, agent } = await openPage("<h1>Here</h1>");
    for (const url of [
      import.meta.url,
      "chrome://version",
      "javascript:alert(1)",
      "data:text/html,x",
      "view-source:http://127.0.0.1/",
    ]) {
      expect(await page.act("navigate", undefined, url)).toMatch(/^PERMISSION_REQUIRED.*URLs are refused/);
      expect(await agent.call("connect", { url })).toMatch(/^PERMISSION_REQUIRED/);
    }
    const port = await freePort();
    for (const scheme of ["http", "https"])
      expect(await agent.call("connect", { url: `${scheme}://127.0.0.1:${port}` })).toMatch(
        /^TARGET_UNREACHABLE.*no server answered/,
      );
    expect((await agent.call("sessions")).split("\n")).toHaveLength(1);
  });
});

test("a missing browser is explained", async () => {
  const agent = await startAgent({}, { env: { YAM_BROWSER: "/no/such/browser" } });
  expect(await agent.call("connect", { url: (await startSite({})).url })).toMatch(
    /^ADAPTER_UNAVAILABLE: YAM_BROWSER is \/no\/such\/browser/,
  );
  expect(await agent.call("targets")).toMatch(/browser: unavailable.*\nterminal: ready/);
});
