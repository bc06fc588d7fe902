import { startSite } from "@yamkit/testing";
import { lacksChromium } from "@yamkit/testing/agent";
import { expect, test } from "vitest";
import { startAgent } from "./harness.ts";

const PAGE = `<meta name=viewport content="width=device-width"><pre></pre><script>
  class Day extends Date {}
  setTimeout(() => (document.querySelector("pre").textContent = [
    innerWidth, navigator.maxTouchPoints > 0, navigator.language, new Date().toISOString().slice(0, 15), new Day().getHours(),
    new Intl.DateTimeFormat().format(), new Date(0).getUTCFullYear(), new Date() instanceof Date,
  ].join(" ")), 20)</script>`;

test.skipIf(lacksChromium)("a session has its own device, locale, time zone and clock", async () => {
  const { url, requests } = await startSite({ "/": PAGE });
  const agent = await startAgent();
  const settings = { device: "iphone 15", locale: "de-DE", timeZone: "Asia/Tokyo", clock: "2031-02-03T09:30" };
  expect((await agent.open({ url, ...settings })).first).toContain(
    "393 true de-DE 2031-02-03T00:3 9 3.2.2031 1970 true",
  );
  expect(requests[0].headers).toMatchObject({
    "user-agent": expect.stringContaining("iPhone"),
    "accept-language": expect.stringMatching(/^de-DE/),
  });
  expect((await agent.open({ url })).first).toMatch(/1280 false (?!de-DE)\S+ (?!2031-02-03)/);
});

test.each([
  [{ device: "iPhoen 15" }, 'Did you mean "iPhone 15"'],
  [{ locale: "de_DE" }, "such as de-DE"],
  [{ locale: "german" }, "such as de-DE"],
  [{ timeZone: "Mars/Olympus" }, "such as Europe/Berlin"],
  [{ clock: "tomorrow" }, "an ISO time"],
  [{ clock: "2030-02-30" }, "an ISO time"],
  [{ clock: "2030-02-03T25:00Z" }, "an ISO time"],
  [{ url: undefined, api: "http://127.0.0.1:1", locale: "de-DE" }, "locale goes with url"],
  [{ url: undefined, command: ["date"], timeZone: "UTC" }, "timeZone goes with url"],
  [{ attach: 1, device: "Pixel 7" }, "device goes with url, in a browser of the session's own"],
])("%o is refused", async (settings, message) => {
  const agent = await startAgent({ allowPrograms: ["date"], allowApps: ["1"] });
  const reply = await agent.call("connect", { url: "about:blank", ...settings });
  expect(reply).toMatch(/^INVALID_ARGUMENT/);
  expect(reply).toContain(message);
});
