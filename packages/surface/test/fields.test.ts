import { lacksChromium } from "@yamkit/testing/agent";
import { describe, expect, test } from "vitest";
import { openPage } from "./harness.ts";
import { openSamples } from "./sample-pages.ts";

describe.skipIf(lacksChromium)("a field", () => {
  test("keeps its old value when a fill fails, and the error names the cause", async () => {
    const { page, visit } = await openSamples({
      limits: `<input aria-label=Short maxlength=3 value=ab><input aria-label=Count type=number value=7><input aria-label=Level type=range value=20 step=10>
        <input aria-label=Digits value=12 oninput="value = value.replace(/\\D/g, '')">`,
      code: `<input aria-label=First oninput="[...value].forEach((digit, index) => { const box = document.querySelectorAll('input')[index]; box.value = digit; box.focus(); })"><input><input>`,
    });
    const readValue = (name) => page.read({ what: "value", ref: page.ref(name) });
    await visit("date-wiped");
    expect(await page.act("fill", page.ref("Day"), "03/10/2027")).toMatch(/^NOT_ACTIONABLE.*YYYY-MM-DD/);
    expect(await readValue("Day")).toBe("> 2027-03-09");
    await visit("limits");
    for (const [name, value, cause, old] of [
      ["Short", "abcdef", "3 characters, of 6", "ab"],
      ["Count", "many", "takes a number", "7"],
      ["Level", "25", "in steps of 10", "20"],
      ["Digits", "a3b", "It has its old value", "12"],
    ]) {
      expect(await page.act("fill", page.ref(name), value)).toContain(cause);
      expect(await readValue(name)).toBe(`> ${old}`);
    }
    await visit("fill-interrupted");
    expect(await page.act("fill", page.ref("City"), "Porto")).toMatch(
      /^NOT_ACTIONABLE.*became disabled[^]*Someone else/,
    );
    await visit("code");
    expect(await page.act("fill", page.ref("First"), "123")).toMatch(/^~[^]*"3"/);
  });

  test("takes keys, pastes and selections wherever it can have the keyboard", async () => {
    const { page, visit, find } = await openSamples({
      rich: `<div contenteditable aria-label=Body><p>One <b>two</b></p><p><br></p><p>three</p></div>`,
      pasting: `<iframe srcdoc="<textarea aria-label=Code onkeydown='return false' onpaste='top.document.title = event.clipboardData.getData(&quot;text&quot;).length'>a b c</textarea>"></iframe>`,
    });
    const readValue = (name) => page.read({ what: "value", ref: page.ref(name) });
    await visit("long-type");
    expect(await page.act("type", page.ref("Tag"), `${"x".repeat(201)}\n`)).toContain("1 added");
    await visit("covered-editor");
    await page.steps(["fill", page.ref("Editor content"), "one"], ["type", page.ref("Editor content"), " two"]);
    expect(await readValue("Editor content")).toBe("> one two");
    await visit("slider-handle");
    expect(await page.act("press", page.ref("knob"), "ArrowRight")).toContain('"3"');

    await visit("select-text");
    const sentence = await find("The owner pays");
    expect(await page.act("selectText", sentence, "tenant")).toMatch(/^NOT_ACTIONABLE.*does not hold/);
    const quoted = await page.steps(["selectText", sentence, "The owner pays"], ["click", page.ref("Quote")]);
    expect(quoted).toContain('"Quoted: The owner pays"');

    await visit("rich");
    await page.steps(["selectText", page.ref("Body"), "ne tw"], ["paste", page.ref("Body"), "-"]);
    expect(await readValue("Body")).toBe("> O-o\n> \n> three");
    await page.act("fill", page.ref("Body"), "a\n\n  b");
    expect(await readValue("Body")).toBe("> a\n> \n>   b");
    await visit("pasting");
    expect(await page.steps(["selectText", page.ref("Code"), "b"], ["paste", undefined, "(\n)"])).toContain(
      'title: "3"',
    );
    expect(await readValue("Code")).toBe("> a (\n> ) c");
  });

  test("that is a code editor is filled exactly, and read and checked past the lines that it draws", async () => {
    const { page, visit } = await openSamples();
    await visit("model-editor");
    const code = "if a:\n    b(\n\n\tc)\nlast";
    await page.act("fill", page.ref("Source"), code);
    const ref = page.ref("Source");
    expect(await page.read({ what: "value", ref })).toBe(code.replace(/^/gm, "> "));
    expect(await page.check({ that: "value", ref, expected: code })).toMatch(/^Holds/);
    expect(await page.check({ that: "text", ref, expected: "last", not: true, timeoutMs: 0 })).toMatch(/^CHECK_FAILED/);
    expect(await page.act("fill", ref, "x".repeat(101))).toMatch(/^NOT_ACTIONABLE.*It has its old value/);
  });

  test("keeps its ref through the session's own keys, and a frame's content through changes beside the frame", async () => {
    const { page, visit } = await openSamples({
      recycled: `<input value=Ann onkeydown="value = 'Bob'; return false"><input value=Cy>`,
    });
    await visit("own-keys-stale");
    const draft = page.ref("first draft");
    const keys = ["Backspace", "Backspace", "w", "Enter", "s"].map((key) => ["press", draft, key]);
    expect(await page.steps(...keys)).toContain("first draw\\ns");
    await visit("recycled");
    const ann = page.ref("Ann");
    expect(await page.steps(["press", ann, "Delete"], ["press", ann, "Delete"])).toMatch(/^STALE_REFERENCE: Step 2/);
    await visit("twin-in-frame");
    const inner = page.ref("Go", "iframe");
    await page.act("click", page.ref("Mute"));
    expect(await page.act("click", inner)).toContain("Inner done");
  });

  test("that is chosen from by its wrapper is not opened again", async () => {
    const { page } = await openPage(`<div style="cursor: pointer" onclick="show(list.hidden)">Fruit
        <input id=field role=combobox aria-expanded=false aria-controls=list readonly> <span id=chosen></span></div>
      <div id=list role=listbox hidden><div role=option onclick="chosen.innerText = 'Pear'; show(false)">Pear</div></div>
      <script>function show(isOpen) { list.hidden = !isOpen; field.ariaExpanded = isOpen }</script>`);
    expect(await page.act("select", page.ref("clickable"), "Pear")).toContain("Pear");
    expect(await page.snapshot()).toMatch(/combobox.* collapsed/);
  });

  test("that a page draws itself is set in one call", async () => {
    const { page, visit } = await openSamples({
      reveals: `<button onclick="list.hidden = !list.hidden">Repeat</button> <p id=more hidden>Every 5 minutes</p>
        <div id=list hidden onclick="list.hidden = true; more.hidden = false"><div>Never</div><div>Interval</div></div>`,
    });
    await visit("reveals");
    const changes = await page.act("select", page.ref("Repeat"), "Interval");
    expect(changes).toContain("Every 5 minutes");
    expect(changes).not.toContain("Never");

    await visit("dropdowns");
    const [fruit, room, city] = [page.ref("Pick a fruit"), page.ref("Room"), page.ref("City")];
    expect(await page.act("select", fruit, "pear")).toContain('title: "Pear"');
    expect(await page.act("select", fruit, "Plum")).toMatch(/^NOT_ACTIONABLE.*disabled/);
    expect(await page.act("select", fruit, "Fig")).toMatch(/^NOT_ACTIONABLE.*"Pear tart \| Pear \| Plum"/);
    expect(await page.act("select", room, "Room 27")).toContain('title: "Room 27"');
    expect(await page.act("select", room, "Room 2")).toContain('title: "Room 2"');
    expect(await page.act("select", city, "Porto")).toContain('title: "Porto"');
    expect(await page.act("select", page.ref("Days"), ["Mon", "Tue"])).toContain('title: "Mon,Tue"');

    await visit("sliders");
    expect(await page.act("fill", page.ref("Volume"), 35)).toContain('"35"');
    expect(await page.act("fill", page.ref("Volume"), 12)).toMatch(/^NOT_ACTIONABLE.*came to 10. It has its old value/);
    expect(await page.act("fill", page.ref("Volume"), 60)).toMatch(/^NOT_ACTIONABLE.*from 0 to 50/);
    expect(await page.act("fill", page.ref("Price"), 1235)).toContain('"1235"');
  });
});
