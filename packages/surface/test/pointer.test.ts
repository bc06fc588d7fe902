import { lacksChromium } from "@yamkit/testing/agent";
import { describe, expect, test } from "vitest";
import { startAgent } from "./harness.ts";
import { openSamples } from "./sample-pages.ts";

const SAY = "<script>const say = (text) => (document.title = text)</script>";
const repeat = (count, toHtml) => Array.from({ length: count }, (_, index) => toHtml(index)).join("");

describe.skipIf(lacksChromium)("the pointer", () => {
  test("presses on its own target, and never on a control inside that", async () => {
    const { page, visit } = await openSamples({
      tall: `${SAY}<ul role=tree onclick="say(event.target.closest('li').firstChild.data)"><li role=treeitem>Archive<ul role=group style="padding: 0">${repeat(90, (n) => `<li role=treeitem>Week ${n}`)}</ul></ul>`,
      hover: `${SAY}<style>button { display: none; position: absolute; left: 40%; width: 20%; top: 0 } div:hover button { display: block }</style>
        <div role=option style="position: relative" onclick="say('opened')">Mail <button onclick="say('deleted'); event.stopPropagation()">Delete</button></div>`,
      diagram: `${SAY}<svg width=600 height=300><g style="cursor: move"><rect width=120 height=30 onclick="say('body')" />
        <text x=30 y=20 pointer-events=none>Timer</text><rect id=port x=115 y=10 width=10 height=10 onclick="say('port')" /></g>
        <path id=wire d="M 10 50 H 200 V 290 H 590" fill=none stroke=red stroke-width=3 onclick="say('wire')" /></svg>`,
      full: `<div role=option aria-label=Outer style="width: 80px"><button style="display: block; width: 100%">Inner</button></div>`,
    });
    await visit("parent-click");
    expect(await page.act("click", page.ref("clickable"))).toContain("Opened Reports");
    await visit("tall");
    const archive = page.ref('treeitem "Archive');
    expect(await page.act("click", page.ref('treeitem "Week 89"'))).toContain('title: "Week 89"');
    expect(await page.act("click", archive)).toContain('title: "Archive"');
    await visit("hover");
    expect(await page.act("click", page.ref("Mail"))).toContain('title: "opened"');
    await visit("diagram");
    const [timer, wire] = [page.ref("Timer"), page.ref("hint=wire")];
    expect(await page.act("click", timer)).toContain('title: "body"');
    expect(await page.act("click", wire)).toContain('title: "wire"');
    await visit("full");
    expect(await page.act("click", page.ref("Outer"))).toMatch(/^NOT_ACTIONABLE.*control inside it/);
  });

  test("holds keys and goes to a point, in a frame too, and refuses what it would not use", async () => {
    const { page, visit, act, find } = await openSamples({
      large: `${SAY}<canvas aria-label=Plan width=3000 height=3000 onclick="say([event.offsetX, event.offsetY, event.shiftKey])"></canvas>`,
      framed: `<div style="height: 2000px"></div><iframe src=/canvas style="border: 9px solid; padding: 7px; width: 700px; height: 300px; scale: 0.5"></iframe>`,
    });
    await visit("modifier-click");
    const [glaze, clay] = [page.ref("glaze"), page.ref("clay")];
    const steps = [
      { action: "click", ref: glaze, modifiers: [], at: [] },
      { action: "click", ref: clay, modifiers: ["ctrl"] },
    ];
    expect(await act({ steps })).toContain("Chosen: glaze.txt, clay.txt");
    expect(await page.act("click", page.ref("kiln"))).toContain('"Chosen: kiln.txt"');
    for (const args of [
      { action: "click", ref: clay, modifiers: ["Hyper"] },
      { action: "click", ref: clay, at: [1] },
      { action: "click", ref: clay, by: [1, 1] },
      { action: "fill", ref: clay, value: "x", at: [1, 1] },
      { action: "drag", ref: clay },
      { action: "drag", ref: clay, value: glaze, by: [1, 1] },
      { steps, modifiers: ["Shift"] },
    ])
      expect(await act(args)).toMatch(/^INVALID_ARGUMENT/);

    await visit("canvas");
    const map = await find("Seat map");
    expect(await act({ action: "click", ref: map, at: [100, 100] })).toContain("Seat A");
    expect(await act({ action: "click", ref: map, at: [100, 205] })).toMatch(/^NOT_ACTIONABLE.*600 by 200/);
    await visit("large");
    const far = { action: "click", ref: await find("Plan"), at: [2500, 2200], modifiers: ["Shift"] };
    expect(await act(far)).toContain('"2500,2200,true"');
    await visit("framed");
    expect(await act({ action: "click", ref: await find("Seat map"), at: [405, 5] })).toContain("Seat C");
  });

  test("drags as a hand does", async () => {
    const { page, visit, act, find } = await openSamples({
      board: `${SAY}<div draggable=true ondragstart="event.dataTransfer.setData('text', 'card')">Card</div><div style="height: 2000px"></div>
        <h2 ondragover="return false" ondrop="say('got ' + event.dataTransfer.getData('text'))">Done</h2>`,
      grip: `${SAY}<div role=option><b style="cursor: grab" onpointerdown="held = true">::</b> Row</div><h2 onpointerup="say(window.held)">Bin</h2>`,
    });
    await visit("sort-drag");
    expect(await page.act("drag", await find("Build"), await find("Test"))).toContain("Test Build Ship");
    expect(await page.act("drag", await find("Ship"), await find("Test"))).toContain("Ship Test Build");
    await visit("board");
    expect(await page.act("drag", page.ref("Card"), page.ref("Done"))).toContain("got card");
    await visit("grip");
    expect(await page.act("drag", page.ref("Row"), page.ref("Bin"))).toContain('title: "true"');
    await visit("drag-by-offset");
    expect(await act({ action: "drag", ref: page.ref("grip"), by: [80, 0] })).toMatch(/title: "20\d"/);
  });

  test("turns the wheel over the area that is meant", async () => {
    const { page, visit } = await openSamples({
      aside: `${SAY}<nav style="width: 200px; height: 500px; overflow: auto" onscroll="say(this.scrollTop)"><div style="height: 3000px">Long</div></nav>`,
      map: `${SAY}<body style="height: 4000px"><canvas style="margin: 200px 400px" width=500 height=400 onwheel="say('zoomed'); return false"></canvas>
        <script>onscroll = () => say("scrolled")</script>`,
    });
    await visit("wheel-list");
    expect(await page.act("scroll", page.ref("Item 1"), "down")).toMatch(/Item 4[^]*Item 7/);
    expect(await page.act("scroll")).toMatch(/Item 8[^]*Item 11/);
    await visit("aside");
    expect(await page.act("scroll", undefined, "down")).toContain('title: "400"');
    expect(await page.act("scroll", undefined, "bottom")).toContain('title: "2500"');
    await visit("map");
    expect(await page.act("scroll", undefined, "down")).toContain('title: "scrolled"');
  });
});

test("a terminal's keys take no pointer options", async () => {
  const agent = await startAgent({ allowPrograms: ["cat"] });
  const { id } = await agent.open({ command: ["cat"] });
  const args = { session: id, action: "press", value: "a", modifiers: ["Control"] };
  expect(await agent.call("act", args)).toBe('INVALID_ARGUMENT: press takes no "modifiers".');
});
