import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startSite } from "@yamkit/testing";
import { lacksChromium } from "@yamkit/testing/agent";
import { describe, expect, test } from "vitest";
import { home, openPage, startPerson } from "./harness.ts";

const LOGIN = `<h2>Save your work</h2><form action=/in><input aria-label=User><input id=pw name=pw type=password aria-label=Password oninput="this.setAttribute('value', this.value)">
  <button type=button onclick="pw.type = 'text'">Show</button>
  <button type=button onclick="console.log('got', pw.value); localStorage.last = pw.value; out.textContent = 'You typed ' + pw.value">Save</button><button>Enter</button></form><p id=out></p>`;

describe.skipIf(lacksChromium)("a password", () => {
  test("that a person typed is in no reply, event or file, even after show password", async () => {
    const { page, agent } = await openPage(LOGIN, { allowStates: ["s"] });
    const [field, show, save, enter] = ["Password", "Show", '"Save"', "Enter"].map((line) => page.ref(line));
    const person = startPerson();
    await person.call("surface_control", { session: page.id, action: "take" });
    await person.call("surface_act", { session: page.id, action: "type", ref: field, value: "tr0ub&dor 3" });
    await person.call("surface_control", { session: page.id, action: "release" });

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
    const { page, agent } = await openPage(LOGIN, (url) => ({ secrets: { PW: [url] } }), { env: { PW: value } });
    const before = await page.snapshot();
    await page.act("fill", page.ref("Password"), "{{secret:PW}}");
    expect((await page.snapshot()).replace(': "[REDACTED]"', "")).toBe(before);
    expect(await page.act("click", page.ref('"Save"'))).toBe('+ text "You typed [REDACTED]"');
    expect(await page.events()).toContain('"log: got [REDACTED]"');
    expect(await page.capabilities()).toContain("{{secret:PW}} for http://127.0.0.1");
    expect(agent.auditLog()).not.toContain("{{secret");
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
        (url) => ({ secrets: { PW: [url] } }),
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
      (url) => ({ secrets: { PW: [url] } }),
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
