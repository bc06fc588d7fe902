// What a snapshot lists, and what the changes after an action say, on widgets that declare little about themselves.
import { findRef, lacksChromium } from "@yamkit/testing/agent";
import { describe, expect, test } from "vitest";
import { openPage } from "./harness.ts";

const BOX = "display: inline-block; width: 20px; height: 20px";
const icon = (name, more = "") =>
  `<svg class="octicon-${name}" aria-hidden=true width=16 height=16 ${more}><circle r=6 /></svg>`;

/** The element lines of a reply, with a star for each ref. */
const listLines = (reply) =>
  reply
    .split("\n")
    .filter((line) => /^ *- /.test(line))
    .map((line) => line.replace("- ", "").replace(/\[r\d+\]$/, "*"));

/** Shows samples in one browser, and gives each with the lines that it got. A sample is its kind, its HTML and its lines. */
async function showSamples(samples) {
  const pages = samples.map(([, html], index) => [`/${index}`, `<!doctype html><meta charset=utf-8>${html}`]);
  const { page } = await openPage({ "/": "", ...Object.fromEntries(pages) });
  const shown = [];
  for (const [index, [kind, html]] of samples.entries())
    shown.push([kind, html, listLines(await page.act("navigate", undefined, `/${index}`))]);
  return shown;
}

describe.skipIf(lacksChromium)("a snapshot", () => {
  test("gives each item of a pressable container a ref, and keeps a tile whole", async () => {
    const samples = [
      [
        "rows under one cursor",
        `<div style="cursor: pointer"><div>North yard</div><div>North shed</div></div>`,
        ["group clickable *", '  clickable "North yard" *', '  clickable "North shed" *'],
      ],
      [
        "words under one listener, in a wrapper",
        `<div onclick=";"><div><span class=size>S</span> <span class="size on">M</span></div></div>`,
        ['clickable "S" *', 'clickable "M" on *'],
      ],
      [
        "a list under its title",
        `<div onclick=";"><b>Fruit</b><ul><li>Fig<li>Pear<li>Plum</ul></div>`,
        ['text "Fruit"', "list *", ...["Fig", "Pear", "Plum"].map((name) => `  listitem "${name}" clickable *`)],
      ],
      [
        "days under a table's listener",
        `<table onclick=";"><tr><td>1<td>2<td>3</table>`,
        ["table *", '  row "1 | 2 | 3" *', ...[1, 2, 3].map((day) => `    cell "${day}" clickable *`)],
      ],
      [
        "sortable headers",
        `<table><tr><th onclick=";">Name<th aria-sort=descending>Age<th>Note</table>`,
        [
          "table *",
          '  row "Name | Age | Note" *',
          '    columnheader "Name" clickable *',
          '    columnheader "Age" descending *',
        ],
      ],
      [
        "a tile",
        `<div onclick=";"><div class=title>Lamp</div><div class=note>In stock</div></div><p onclick=";"><span>Save</span> <span>all</span>`,
        ['clickable "Lamp In stock" *', 'clickable "Save all" *'],
      ],
      [
        "a folder, by its own label",
        "<ul role=tree><li role=treeitem>Archive<ul role=group><li role=treeitem>May<li role=treeitem>June</ul></ul>",
        ["tree *", '  treeitem "Archive" *', '    treeitem "May" *', '    treeitem "June" *'],
      ],
      [
        "chips that are plain inline elements",
        "<p>Tags: <span>red <button>Remove</button></span> <span>blue <button>Remove</button></span>",
        ['text "Tags:"', 'group "red" *', '  button "Remove" *', 'group "blue" *', '  button "Remove" *'],
      ],
      [
        "a framework's root",
        `<div id=root><div>One</div><div>Two</div></div><script>for (const key in root) if (key.startsWith("on")) root.addEventListener(key.slice(2), () => {})</script>`,
        ['text "One"', 'text "Two"'],
      ],
    ];
    expect(await showSamples(samples)).toEqual(samples);
  });

  test("lists controls that have no words", async () => {
    const samples = [
      [
        "a menu in a heading",
        `<h3>Ann <div role=menu aria-expanded=false style="cursor: pointer">${icon("kebab")}</div></h3>`,
        ['heading "Ann" *', "  menu collapsed hint=kebab clickable *"],
      ],
      ["an icon that is hidden from screen readers", icon("trash", 'onclick=";"'), ["clickable hint=trash *"]],
      [
        "shapes",
        `<svg width=99 height=99><rect id=seat width=20 height=20 fill=red onclick=";" /><circle cx=50 cy=50 r=9 onclick=";"><title>Stage</title></circle></svg>`,
        ["clickable hint=seat color=#ff0000 *", 'clickable "Stage" *'],
      ],
      [
        "a slider's track and handle",
        `<div id=track onmousedown=";" style="position: relative; height: 9px"><span id=knob tabindex=0 style="position: absolute; ${BOX}"></span></div>`,
        ["clickable hint=track *", "  clickable hint=knob *"],
      ],
      [
        "a grip",
        `Sidebar <div id=grip style="${BOX}; cursor: col-resize"></div>`,
        ['text "Sidebar"', "clickable hint=grip col-resize *"],
      ],
      [
        "swatches under one listener",
        `<div onclick=";"><span class=chip style="${BOX}; background: #c00"></span><span class=chip style="${BOX}; background: #0a0"></span></div>`,
        ["clickable hint=chip color=#cc0000 *", "clickable hint=chip color=#00aa00 *"],
      ],
      [
        "long ids that differ at their ends",
        `<div class=app-sidebar-outline><button id=app-sidebar-outline-item-show style="${BOX}"></button><button id=app-sidebar-outline-item-delete style="${BOX}"></button>
        <button id=delete-row-5f0c9a7e-1b2d-4c3e style="${BOX}"></button></div>`,
        [
          "button hint=outline-item-show *",
          "button hint=outline-item-delete *",
          "button hint=delete-row-5f0c9a7e-1b2d *",
        ],
      ],
    ];
    expect(await showSamples(samples)).toEqual(samples);
  });

  test("shows the state that classes, icons and colours give, and no text that cannot be seen", async () => {
    const samples = [
      [
        "classes",
        `<button class="tab tab--active">A</button><button class="not-active active:red">B</button><div class=is-selected><a href=#>C</a></div>`,
        ['button "A" active *', 'button "B" *', 'link "C" selected *'],
      ],
      [
        "icons and dots beside text",
        `<p>alpha <i class="icon icon-check" style="${BOX}"></i><p><i style="${BOX}; background: red"></i> beta<ul><li>gamma ${icon("alert")}</ul>`,
        ['text "alpha" icon=check', 'text "beta" color=#ff0000', "list *", '  listitem "gamma" icon=alert *'],
      ],
      [
        "icons in columns",
        `<table><tr><td>Pro<td><td>${icon("check")}</table>`,
        ["table *", '  row "Pro |  | (icon=check)" *'],
      ],
      [
        "ticks in controls",
        `<style>.yes::after { content: "✓" }</style><a href=#>${icon("check")} bug</a> <a href=#>${icon("check", "visibility=hidden")} docs</a>
        <button>${icon("pencil")} Edit</button><div role=option class=yes>Red</div>`,
        ['link "bug" icon=check *', 'link "docs" *', 'button "Edit" *', 'option "Red" icon=check *'],
      ],
      [
        "rows that are sorted on the screen alone",
        "<div role=grid><div role=row aria-rowindex=2><i role=gridcell>Kia</i></div><div role=row aria-rowindex=1><i role=gridcell>Audi</i></div></div>",
        ["grid *", '  row "Audi" *', '  row "Kia" *'],
      ],
      [
        "hidden text",
        `<p style="font-size: 0">Lisbon <b style="font-size: 9px">Porto</b></p><div contenteditable style="position: absolute; left: -100000px"></div>
        <span style="position: absolute; top: -1000px">Ruler <input type=password></span>`,
        ['text "Porto"'],
      ],
    ];
    expect(await showSamples(samples)).toEqual(samples);
  });

  test("lists an editor as one text box", async () => {
    const samples = [
      [
        "fields",
        "<input aria-label=Summary><textarea aria-label=Details></textarea><div contenteditable><p>a</p><p><br></p><p>b</p></div>",
        ['textbox "Summary" *', 'textbox "Details" multiline *', String.raw`textbox: "a\n\nb" multiline *`],
      ],
      [
        "lines that are drawn out of order",
        `<div class=monaco-editor style="position: relative"><div>1</div><textarea class=inputarea aria-label=Code>x</textarea><div class=lines-content><div class=view-lines>
        <div class=view-line style="position: absolute; top: 20px">&nbsp;&nbsp;b</div><div class=view-line style="position: absolute; top: 0">a</div>`,
        [String.raw`textbox "Code": "a\n  b" multiline *`],
      ],
      [
        "an editor of no known make",
        `<div><textarea aria-label=Code style="position: absolute; width: 1px; padding: 0"></textarea><div><div>a</div><div>b</div></div></div>`,
        [String.raw`textbox "Code": "a\nb" multiline *`],
      ],
    ];
    expect(await showSamples(samples)).toEqual(samples);
  });

  test("reaches closed shadow roots that the HTML declares", async () => {
    const host = (tag, inside) => `<${tag}><template shadowrootmode=closed>${inside}</template></${tag}>`;
    const button = (name) => `<button onclick="this.textContent = 'Did ${name}'">${name}</button>`;
    const { page } = await openPage({
      "/": `${host("div", button("Accept") + host("x-inner", button("Nested")))}<iframe src=/frame></iframe>`,
      "/frame": host("span", button("Framed")),
    });
    for (const name of ["Accept", "Nested", "Framed"])
      expect(await page.act("click", page.ref(`button "${name}"`))).toContain(`button "Did ${name}"`);
  });
});

describe.skipIf(lacksChromium)("the changes after an action", () => {
  test("follow a click on one of a container's items", async () => {
    const { page } = await openPage(`<div onclick="document.title = event.target.textContent">
      <div>North yard</div><div>North shed</div><div>North gate</div></div>`);
    expect(await page.act("click", findRef(await page.snapshot({ find: "North yard" }), "North yard"))).toBe(
      'title: "North yard"',
    );
  });

  test.each([
    ["fills it but for the padding", "display: block"],
    ["is at one end", "display: inline"],
  ])("follow a click on a header that sorts by a title that %s", async (_, style) => {
    const { page } = await openPage(`<div role=grid><div role=row>
      <div role=columnheader aria-sort=none style="width: 200px; padding: 16px">
      <div style="${style}" onclick="this.parentNode.ariaSort = 'ascending'">Price</div></div></div></div>`);
    expect(await page.act("click", page.ref("columnheader"))).toContain('~ columnheader "Price" ascending');
  });

  test("tell a new state from a new look, and both from nothing", async () => {
    const { page } = await openPage(`<button onclick="this.classList.toggle('selected')">Monthly</button>
      <button onclick="this.style.color = 'red'">Paint</button> <button onclick="document.body.className = 'dark'">Theme</button>
      <button onclick="this.className = 'busy'; this.className = ''">Blink</button> <canvas></canvas>`);
    expect(await page.act("click", page.ref("Monthly"))).toMatch(/^~ button "Monthly" selected \[r\d+\]$/);
    expect(await page.act("click", page.ref("Paint"))).toBe('button "Paint": only its look changed.');
    expect(await page.act("click", page.ref("Theme"))).toBe("Only the look of the page changed.");
    expect(await page.act("click", page.ref("Blink"))).toBe("Nothing changed.");
    expect(await page.act("click", page.ref("canvas"))).toContain("A screenshot shows");
  });

  test("say which column a card has gone to", async () => {
    const column = (title, cards) =>
      `<div class=column><div>${title}</div><div id=${title} ondrop=";" style="min-height: 30px">${cards}</div></div>`;
    const card = `<a href=# onclick="Done.append(this); return false">Crash</a>`;
    const { page } = await openPage(column("Todo", card) + column("Done", ""));
    expect(listLines(page.first)).toEqual([
      'group "Todo" *',
      "  group droppable *",
      '    link "Crash" *',
      'group "Done" *',
      "  group droppable *",
    ]);
    expect(await page.act("click", page.ref("Crash"))).toMatch(/~ link "Crash" \[r\d+\] in "Done"/);
  });
});
