import { readFileSync, writeFileSync } from "node:fs";
import { folderWith, lacksDesktop, startDesktop, startProcess, startSite } from "@yamkit/testing";
import { findRef, lacksChromium } from "@yamkit/testing/agent";
import { describe, expect, test } from "vitest";
import { startAgent } from "./harness.ts";
import { isRunning } from "./processes.ts";

const ALLOWED = { allowPrograms: ["zenity", "mousepad", "sh"] };

async function onDesktop(config = {}, files = {}) {
  const path = folderWith(files);
  const env = await startDesktop(path());
  return { path, env, agent: await startAgent({ ...ALLOWED, ...config }, { env, cwd: path() }) };
}

const entry = (text) => ({
  app: ["sh", "-c", `echo $$ > ${text}.pid; exec zenity --entry --text=${text} > ${text}.txt`],
});

test("a missing display or accessibility bus is explained", async () => {
  const none = await startAgent(ALLOWED);
  expect(await none.call("targets")).toMatch(/desktop: unavailable. There is no display.*DISPLAY/);
  expect(await none.call("connect", { app: ["sh"] })).toMatch(/^ADAPTER_UNAVAILABLE: There is no display/);
  const env = { WAYLAND_DISPLAY: "none", DBUS_SESSION_BUS_ADDRESS: "unix:path=/nonexistent/bus" };
  expect(await (await startAgent(ALLOWED, { env })).call("connect", { app: ["sh"] })).toMatch(
    /^ADAPTER_UNAVAILABLE.*(at-spi2-core|libxkbcommon)/,
  );
});

test.skipIf(lacksChromium || lacksDesktop())(
  "a browser has a window only with --headed, which needs a display",
  async () => {
    const { url } = await startSite({ "/": "<script>document.write(navigator.userAgent)</script>" });
    const shownWith = async (config) => (await (await onDesktop(config)).agent.open({ url })).first;
    expect(await shownWith({})).toContain(" HeadlessChrome/");
    expect(await shownWith({ headed: true })).toContain(" Chrome/");
    expect(await (await startAgent({ headed: true })).call("connect", { url })).toMatch(
      /^ADAPTER_UNAVAILABLE: --headed needs a display/,
    );
  },
);

describe.skipIf(lacksDesktop())("a desktop application", () => {
  test("has its form filled, in any script, and its password hidden", async () => {
    const { agent, path } = await onDesktop();
    const form = await agent.open({
      app: [
        "sh",
        "-c",
        "zenity --forms --title=Order --text=Details --add-entry=Name --add-password=Key --add-combo=Size '--combo-values=S|M' > out.txt",
      ],
    });
    expect(form.first.replace(/^session.*\n| \[r\d+\]/g, "")).toBe(`title: "Order"
- dialog "Order"
  - group "Details"
    - textbox "Name"
    - textbox "Key" password
    - combobox "Size"
      - options "S | M"
  - button "Cancel"
  - button "OK"`);
    const { ref } = form;
    const changes = await form.steps(
      ["fill", ref("Name"), "Zoë 😀"],
      ["type", ref("Name"), " 東京"],
      ["fill", ref("Key"), "hunter2!"],
      ["select", ref("Size"), "M"],
    );
    expect(changes).toMatch(/"Name": "Zoë 😀 東京".*\n.*"Key": "\[REDACTED\]".*\n.*"Size": "M"/);
    expect((await form.screenshot()).content[0]).toMatchObject({ type: "image", mimeType: "image/png" });
    expect(await form.act("click", ref("OK"))).toContain("exited: 0");
    expect(readFileSync(path("out.txt"), "utf8")).toBe("Zoë 😀 東京|hunter2!|M\n");
  });

  test("has its menus, toggles, chords and dialogs driven", async () => {
    const { agent, path } = await onDesktop({}, { "note.txt": "one" });
    const pad = await agent.open({ app: ["mousepad", "--disable-server", "note.txt"] });
    expect(pad.first).not.toContain("Save As");
    const text = pad.ref("textbox");
    await pad.steps(["fill", text, "café\nsecond"], ["press", text, "Control+S"]);
    await expect.poll(() => readFileSync(path("note.txt"), "utf8")).toBe("café\nsecond");

    expect(await pad.act("click", pad.ref('"Search"'))).toContain("Find and Replace");
    await pad.act("click", pad.ref("Find and Replace"));
    expect(await pad.act("check", pad.ref("Match case"))).toMatch(/checkbox "Match case" checked/);
    expect(await pad.act("uncheck", pad.ref("Match case"))).toMatch(/checkbox "Match case"(?! checked)/);
    await pad.act("click", pad.ref('button "Close"'));
    expect(await pad.act("rightClick", text)).toContain('menuitem "Select All"');
    expect(await pad.act("hover", pad.ref('menuitem "Convert"'))).toContain("Uppercase");
    await pad.steps(["press", undefined, "Escape"], ["press", undefined, "Escape"]);

    await pad.steps(["fill", text, "changed"], ["press", text, "Control+Q"]);
    expect(await pad.snapshot()).toMatch(/modal[^]*save the changes/);
    expect(await pad.act("fill", text, "behind")).toMatch(/^NOT_ACTIONABLE.*in the way/);
    await pad.act("click", pad.ref("Don't Save"));
    expect(await pad.check({ that: "exit", expected: 0 })).toMatch(/^Holds/);
  });

  test("shows the visible part of a long list, and scrolls", async () => {
    const { agent, path } = await onDesktop();
    const list = await agent.open({
      app: ["sh", "-c", "seq -f 'Row %g' 200 | zenity --list --height=400 --column=Name > out.txt"],
    });
    await list.check({ that: "text", expected: "Row 5" });
    const shown = await list.snapshot();
    expect(shown).toMatch(/note: A list shows only its visible rows[^]*row "Row 1"/);
    expect(shown).not.toContain("Row 100");
    const table = findRef(shown, "table");
    expect(await list.check({ that: "text", expected: "Row 199", not: true, timeoutMs: 0 })).toMatch(/^CHECK_FAILED/);
    expect(await list.check({ that: "count", ref: table, expected: 200, timeoutMs: 0 })).toMatch(/^Holds/);
    const first = findRef(shown, '"Row 1"');
    const [, row, ref] = /\+ row "(Row \d+)" \[(r\d+)\]\n.*\n.*row/.exec(await list.act("scroll", undefined, "down"));
    expect(await list.act("click", first)).toMatch(/^STALE_REFERENCE/);
    await list.act("doubleClick", ref);
    await list.check({ that: "exit" });
    expect(readFileSync(path("out.txt"), "utf8")).toBe(`${row}\n`);
  });

  test("is given a moment to enable a button", async () => {
    const { agent, path } = await onDesktop();
    const script = "(until [ -e go ]; do sleep 0.05; done; sleep 0.8; echo 100) | zenity --progress";
    const progress = await agent.open({ app: ["sh", "-c", script] });
    expect(progress.first).toContain('button "OK" disabled');
    writeFileSync(path("go"), "");
    expect(await progress.steps(["hover", progress.ref("Cancel")], ["click", progress.ref('"OK"')])).toContain(
      "exited: 0",
    );
  });

  test("gets its own keys, while another is in front", async () => {
    const { agent } = await onDesktop();
    const [back, front] = [await agent.open(entry("Back")), await agent.open(entry("Front"))];
    for (let round = 0; round < 3; round++)
      await Promise.all([front.act("press", undefined, "f"), back.act("press", undefined, "b")]);
    expect([await back.snapshot(), await front.snapshot()].map((text) => /textbox.*: "(.*)"/.exec(text)?.[1])).toEqual([
      "bbb",
      "fff",
    ]);
  });

  test("that is frozen gives TIMEOUT, and stalls no other session", async () => {
    const { agent, path } = await onDesktop();
    const [frozen, other] = [await agent.open(entry("Frozen")), await agent.open(entry("Other"))];
    const pid = Number(readFileSync(path("Frozen.pid"), "utf8"));
    process.kill(pid, "SIGSTOP");
    const order = [];
    await Promise.all(
      [frozen.snapshot(), other.act("fill", other.ref("textbox"), "alive")].map(async (reply) =>
        order.push(await reply),
      ),
    );
    expect(order).toEqual([expect.stringContaining('"alive"'), expect.stringMatching(/^TIMEOUT/)]);
    await frozen.close();
    await expect.poll(() => isRunning(pid)).toBe(false);
  });

  test("is attached to by name with permission, and left running", async () => {
    const { agent, env } = await onDesktop({ allowApps: ["zenity"] });
    const { child } = await startProcess(["sh", "-c", "echo started; exec zenity --info --text=Mine"], /started/, {
      env,
    });
    await expect.poll(() => agent.call("targets"), { timeout: 10_000 }).toContain('running: "zenity"');
    expect(await (await startAgent({}, { env })).call("connect", { app: "zenity" })).toMatch(
      /^PERMISSION_REQUIRED.*--allow-app zenity/,
    );
    const attached = await agent.open({ app: "zenity" });
    expect(await attached.check({ that: "text", expected: "Mine" })).toMatch(/^Holds/);
    await attached.close();
    expect(isRunning(child.pid)).toBe(true);
  });
});
