import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, readJsonLines, specOf, startSite, startUpstream } from "@yamkit/testing";
import { describe, expect, test } from "vitest";
import { home, lacksChromium, openPage, startAgent, yam } from "../test/fixtures.ts";

const LOGIN = `<h2>Save your work</h2><form action=/in><input aria-label=User><input id=pw name=pw type=password aria-label=Password oninput="this.setAttribute('value', this.value)">
  <button type=button onclick="pw.type = 'text'">Show</button>
  <button type=button onclick="console.log('got', pw.value); localStorage.last = pw.value; out.textContent = 'You typed ' + pw.value">Save</button><button>Enter</button></form><p id=out></p>`;

describe.skipIf(lacksChromium)("a password", () => {
  test("that a person typed is in no reply, event or file, even after show password", async () => {
    const { page, agent } = await openPage(LOGIN, ["--allow-state", "s"]);
    const [field, show, save, enter] = ["Password", "Show", '"Save"', "Enter"].map((line) => page.ref(line));
    await yam(["surface", "control", "take"]);
    await yam(["surface", "act", "type", "--ref", field, "--value", "tr0ub&dor 3"]);
    await yam(["surface", "control", "release"]);

    expect((await page.screenshot()).isError).toBe(false);
    expect(await page.steps(["click", show], ["click", save])).toContain('text "You typed [REDACTED]"');
    expect(await page.read({ what: "value", ref: field })).toBe("> [REDACTED]");
    expect((await page.screenshot()).text).toMatch(/^PERMISSION_REQUIRED: A password is on show/);
    await page.act("saveState", undefined, "s");
    await Promise.all([
      page.snapshot(),
      page.read({ what: "text" }),
      page.read({ what: "attribute", ref: field, name: "value" }),
      page.describe({ ref: field }),
    ]);
    expect(await page.snapshot({ find: "tr0" })).toMatch(/^Nothing matches/);
    expect(await page.act("click", enter)).toContain("pw=[REDACTED]");
    expect(await page.events()).toContain("log: got [REDACTED]");
    await agent.call("sessions");
    expect([...agent.replies, readFileSync(join(home, "states/s.json"), "utf8")].join()).not.toMatch(/tr0ub|dor/);
  });

  test.each(["r1", "Save"])("such as %s is filled by name, and garbles no ref or label", async (value) => {
    const { page, agent } = await openPage(LOGIN, (url) => ["--secret", `PW@${url}`], { env: { PW: value } });
    const before = await page.snapshot();
    await page.act("fill", page.ref("Password"), "{{secret:PW}}");
    expect((await page.snapshot()).replace(': "[REDACTED]"', "")).toBe(before);
    expect(await page.act("click", page.ref('"Save"'))).toBe('+ text "You typed [REDACTED]"');
    expect(await page.events()).toContain('"log: got [REDACTED]"');
    expect(await page.capabilities()).toContain("{{secret:PW}} for http://127.0.0.1");
    expect(agent.stderr()).not.toContain("{{secret");
  });

  test.each(["Tr0ub4dor  &3 ", "swordfish"])("such as %j is hidden where the page repeats it", async (value) => {
    const { page } = await openPage(
      `<input id=pw type=password><button onclick="out.textContent = this.textContent = pw.value">Go</button><p id=out></p>`,
    );
    expect(await page.steps(["fill", page.ref("textbox"), value], ["click", page.ref("Go")])).toMatch(
      /button "\[REDACTED\]".*\n.*text "\[REDACTED\]"/,
    );
  });

  describe("that a page repeats at each key", () => {
    const pageThat = (repeats) =>
      openPage(
        `<h1>T shirts</h1><input aria-label=Note onchange="console.log('note', value)"><p id=out></p>
        <input type=password aria-label=Password oninput="${repeats}">
        <button onclick="out.innerHTML += '<br>Tr is a word'">More</button>`,
        (url) => ["--secret", `PW@${url}`],
        { env: { PW: "Tr0ub4dor&3" } },
      );

    test.each([
      "console.log(value)",
      "fetch('/log?p=' + encodeURIComponent(value))",
      "const typed = value; setTimeout(() => console.log(JSON.stringify({ typed })), 20)",
      "out.innerHTML += '<br>' + value.replace('&', '&amp;amp;')",
      "document.title += ' ' + value",
    ])("with %s leaves none of its beginnings", async (repeats) => {
      const { page, agent } = await pageThat(repeats);
      await page.act("type", page.ref("Password"), "{{secret:PW}}");
      await page.act("fill", page.ref("Note"), "x");
      await page.events();
      expect(await page.snapshot()).toContain('"T shirts"');
      expect(agent.replies.join()).toMatch(/(?:REDACTED[^]*){11}/);
      expect(agent.replies.join()).not.toMatch(/\bT\b(?! shirts)|Tr|0ub|dor/);
    });

    test("but logs only later, after other input, leaves none either", async () => {
      const { page } = await pageThat(
        "(window.typed ??= []).push(value); document.querySelector('button').onclick = () => typed.forEach((each) => console.log(each))",
      );
      await page.steps(
        ["type", page.ref("Password"), "{{secret:PW}}"],
        ["fill", page.ref("Note"), "x"],
        ["click", page.ref("More")],
      );
      expect((await page.events()).match(/log: \[REDACTED\]"/g)).toHaveLength(11);
    });

    test("only in its console garbles no text, and confirms no guess", async () => {
      const { page } = await pageThat("console.log(value)");
      await page.act("type", page.ref("Password"), "{{secret:PW}}");
      expect(await page.act("click", page.ref("More"))).toContain('"Tr is a word"');
      expect(await page.act("type", page.ref("Note"), "Tr0\n")).toContain('"Tr0"');
      expect((await page.events()).match(/.*Tr.*/g)).toEqual([expect.stringContaining("note Tr0")]);
    });
  });

  test("is hidden in the address that a form in a legacy encoding goes to", async () => {
    const { page } = await openPage({ "/": () => ({ headers: { "content-type": "text/html" }, body: LOGIN }) });
    expect(await page.steps(["fill", page.ref("Password"), "pässwörd-東"], ["click", page.ref("Enter")])).toContain(
      "pw=[REDACTED]\n",
    );
  });

  test("goes by name only to the origins that it is listed for", async () => {
    const other = await startSite({ "/": "<input aria-label=Foreign>" });
    const { page, site, agent } = await openPage(
      `${LOGIN}<iframe src="${other.url}"></iframe>`,
      (url) => ["--secret", `PW@${url}`],
      { env: { PW: "open-sesame-1", OTHER: "x" } },
    );
    expect(await page.act("fill", page.ref("Foreign"), "{{secret:PW}}")).toMatch(/^PERMISSION_REQUIRED.*--secret PW@/);
    expect(await page.act("type", undefined, "{{secret:PW}}")).toMatch(/^INVALID_ARGUMENT.*needs a ref/);
    expect(await page.act("navigate", undefined, `${other.url}/?{{secret:PW}}`)).toMatch(/^PERMISSION_REQUIRED/);
    expect(await page.act("fill", page.ref("User"), "{{secret:OTHER}}")).toMatch(/^PERMISSION_REQUIRED/);
    expect(await page.act("fill", page.ref("User"), "{{secret:PW}}")).toContain('"User": "[REDACTED]"');
    await page.steps(["fill", page.ref("Password"), "{{secret:PW}}"], ["click", page.ref("Enter")]);
    expect(site.requests.map(({ url }) => url)).toContain("/in?pw=open-sesame-1");
    expect(JSON.stringify([agent.replies, other.requests])).not.toContain("sesame");
  });
});

describe.skipIf(lacksChromium)("with a config", () => {
  const CUSTOMERS = `<table><tr><th>Customer name<th>Email<tr><td>Xqz Vrrbl<td>xqz@example.com</table><form action=/sent><input name=to aria-label=To><button>Send</button></form>`;

  test("calls are audited without what was typed, and policy and limits hold", async () => {
    const path = folderWith({
      "c.json": {
        audit: { destination: "audit.jsonl" },
        policy: { deny: ["surface_screenshot"] },
        rateLimit: { perTool: { surface_read: { rps: 0.01 } } },
      },
    });
    const { page, agent } = await openPage(LOGIN, ["--config", path("c.json")]);
    await page.steps(["fill", page.ref("User"), "ann-typed"]);
    await page.act("fill", page.ref("Password"), "hunter2!", "type hunter2! as the password");
    expect((await agent.client.listTools()).tools).toHaveLength(13);
    expect((await page.screenshot()).text).toMatch(/^Unknown tool/);
    await page.read({ what: "url" });
    await page.read({ what: "url" });
    const lines = readJsonLines(path("audit.jsonl"));
    expect(lines.map(({ tool, decision }) => `${tool.slice(8)} ${decision}`)).toEqual([
      "connect ok",
      "act ok",
      "act ok",
      "screenshot denied",
      "read ok",
      "read rate_limited",
    ]);
    expect(JSON.stringify(lines)).not.toMatch(/ann-typed|hunter2/);
  });

  test("snapshots are masked by their columns, and tokens go only to listed origins", async () => {
    const config = ["--config", folderWith({ "c.yaml": "masking: true" })("c.yaml")];
    const { page, agent } = await openPage(CUSTOMERS, config);
    const tokenIn = ({ first }) => /<EMAIL_\w+>/.exec(first)[0];
    expect(page.first).toMatch(/row "<NAME_1_\w+> \| <EMAIL_1_\w+>"/);
    expect(await page.snapshot({ find: tokenIn(page) })).toContain("- row");
    await page.read({ what: "text" });
    expect(await page.act("fill", page.ref("To"), tokenIn(page))).toMatch(/^PERMISSION_REQUIRED.*--allow-origin/);
    expect(await page.act("navigate", undefined, `/?q=${tokenIn(page)}`)).toMatch(/^PERMISSION_REQUIRED/);
    expect(await agent.call("connect", { url: `http://127.0.0.1:1/${tokenIn(page)}` })).toMatch(/^PERMISSION_REQUIRED/);
    expect((await page.screenshot()).text).toMatch(/^PERMISSION_REQUIRED.*--allow-screenshots/);

    const listed = await openPage(CUSTOMERS, (url) => [...config, "--allow-origin", url, "--allow-screenshots"]);
    expect((await listed.page.screenshot()).content[0].type).toBe("image");
    await listed.page.steps(["fill", listed.page.ref("To"), tokenIn(listed.page)], ["click", listed.page.ref("Send")]);
    expect(listed.site.requests.find(({ path }) => path === "/sent").query).toEqual([["to", "xqz@example.com"]]);
    expect([...agent.replies, ...listed.agent.replies, agent.stderr()].join()).not.toMatch(/xqz/i);
  });
});

test("a config's API is served only on request, and sessions never get its credentials", async () => {
  const api = await startUpstream();
  const upstream = { baseUrl: api.url, auth: { type: "bearer", tokenEnv: "API_TOKEN" } };
  const path = folderWith({
    "spec.json": specOf({ "/a": { get: { operationId: "getA" }, post: { operationId: "postA" } } }),
    "c.json": { spec: "spec.json", upstream },
  });
  const others = async ({ client }) =>
    (await client.listTools()).tools.map(({ name }) => name).filter((name) => !name.startsWith("surface_"));
  expect(await others(await startAgent(["--config", path("c.json")]))).toEqual([]);

  const agent = await startAgent(["--config", path("c.json"), "--with-api"], { env: { API_TOKEN: "upstream-token" } });
  expect(await others(agent)).toEqual(["getA"]);
  await agent.tool("getA");
  await (await agent.open({ api: api.url })).request({ method: "GET", path: "/a" });
  expect(api.requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer upstream-token", undefined]);
});
