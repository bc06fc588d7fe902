import { findRef, lacksChromium } from "@yamkit/testing/agent";
import { describe, expect, test } from "vitest";
import { openPage } from "./harness.ts";

/** A list that keeps its nodes and gives them other people to show, as one keyed by index does. */
const reusing = (wrapper, row, names = ["Ann", "Bob", "Cy"]) => `${wrapper}<script>
  const names = ${JSON.stringify(names)}, list = document.querySelector("#list");
  list.insertAdjacentHTML("beforeend", names.map(() => \`${row}\`).join(""));
  const rows = names.map((_, index) => ["[data-name]", "button.delete"].map((part) => list.querySelectorAll(part)[index]));
  function draw() {
    rows.forEach(([label, button], index) => {
      if (index >= names.length) for (const part of [label, button]) (part.closest("#list > *") ?? part).remove();
      label[label.localName === "input" ? "value" : "textContent"] = names[index];
      button.onclick = () => { names.splice(index, 1); draw(); };
    });
    document.title = names.join();
  }
  draw();
</script>`;

const DELETE = "<button class=delete>Delete</button>";

describe.skipIf(lacksChromium)("a ref", () => {
  test.each([
    ["list items", "<ul id=list></ul>", `<li><span data-name></span> ${DELETE}</li>`],
    [
      "numbered table rows",
      "<table><tbody id=list></tbody></table>",
      `<tr><td>Person</td><td data-name></td><td>${DELETE}</td></tr>`,
    ],
    [
      "cards",
      "<div id=list></div>",
      `<div><h3 data-name></h3><div><p>Member</p><ul><li>${DELETE}</li></ul></div></div>`,
    ],
    ["a grid with no rows", "<div id=list style='display: grid'></div>", `<span data-name></span>${DELETE}`],
    ["headings with toolbars", "<div id=list></div>", `<h3 data-name></h3><div><button>Edit</button>${DELETE}</div>`],
    [
      "records of two rows",
      "<table id=list></table>",
      `<tbody><tr><td data-name></tr><tr><td><button>Edit</button>${DELETE}</tr></tbody>`,
    ],
    ["editable rows", "<div id=list></div>", `<div><input data-name aria-label=Name>${DELETE}</div>`],
    ["rows named by a button", "<div id=list></div>", `<div><button data-name></button> Member ${DELETE}</div>`],
  ])("from before a shift of %s is refused, and nothing is deleted", async (_kind, wrapper, row) => {
    const { page } = await openPage(reusing(wrapper, row));
    const [ann, bob, cy] = ["Ann", "Bob", "Cy"].map((name) => page.ref('button "Delete"', name));
    expect(await page.act("click", ann)).toContain('title: "Bob,Cy"');

    const refusal = await page.act("click", bob);
    expect(refusal).toMatch(
      /^STALE_REFERENCE: r\d+ was button "Delete" in ".*Bob.*now button "Delete" \[r\d+\] in ".*Cy/,
    );
    for (const ref of [ann, cy]) expect(await page.act("click", ref)).toMatch(/^STALE_REFERENCE/);
    expect(await page.read({ what: "title" })).toBe("> Bob,Cy");
    expect(await page.act("click", findRef(await page.snapshot(), 'button "Delete"', "Bob"))).toContain('title: "Cy"');
  });

  test("is refused when the last two rows become one", async () => {
    const { page } = await openPage(
      reusing("<div id=list></div>", `<div><span data-name></span>${DELETE}</div>`, ["Ann", "Bob"]),
    );
    const ann = page.ref('button "Delete"', "Ann");
    await page.act("click", ann);
    expect(await page.act("click", ann)).toMatch(/^STALE_REFERENCE/);
    expect(await page.read({ what: "title" })).toBe("> Bob");
  });

  test.each([
    ["differ only at their ends", `<li>${"word ".repeat(70)}<span data-name></span>${DELETE}</li>`],
    ["read the same", `<li>Photo <span hidden data-name></span>${DELETE}</li>`],
  ])("is refused after a shift of rows that %s", async (_kind, row) => {
    const { page } = await openPage(reusing("<ul id=list></ul>", row));
    const [ann, bob] = page.first.match(/(?<="Delete" \[)r\d+/g);
    await page.act("click", ann);
    expect(await page.act("click", bob)).toMatch(/^STALE_REFERENCE/);
  });

  test.each([
    ["a pane", "<section><h2 id=who>Ann</h2><p>Member</p><div>$</div></section>", "Bob"],
    ["a card", "<div><span id=who>Ann</span>$</div>", "Bob"],
    ["a row with a timestamp", "<table><tr><td>Backup<td id=who>02:00:00<td>$</table>", "04:00:00"],
  ])("to the only button in %s is refused once that shows another record", async (_kind, html, next) => {
    const { page } = await openPage(
      `<a href=# onclick="who.textContent = '${next}'">Next</a>${html.replace("$", DELETE)}`,
    );
    expect(await page.steps(["click", page.ref("Next")], ["click", page.ref("Delete")])).toMatch(
      /^STALE_REFERENCE: Step 2/,
    );
  });

  test("to a row presses the row, and not a control in its middle", async () => {
    const { page } = await openPage(
      `<table width=300><tr style="cursor: pointer" onclick="document.title += 'row'"><td>Bob<td width=80%><div onclick="document.title += 'delete'" style="text-align: center">Delete</div><td>1</table>`,
    );
    expect(await page.act("click", page.ref("row"))).toBe('title: "row"');
  });

  test("is checked again for each step, and the reply shows the new refs", async () => {
    const { page } = await openPage(reusing("<ul id=list></ul>", `<li><span data-name></span>${DELETE}</li>`));
    const reply = await page.steps(...["Ann", "Bob"].map((name) => ["click", page.ref("Delete", name)]));
    expect(reply).toMatch(/^STALE_REFERENCE: Step 2 of 2 failed.*Only the 1 before it was done/);
    expect(reply).toContain('- listitem "Ann"');
    expect(await page.act("click", findRef(reply, "Delete", '~ listitem "Bob"'))).toContain('title: "Cy"');
  });

  test("is refused when the list shifts as the pointer arrives", async () => {
    const shift = `<script>rows[1][1].addEventListener("mouseover", () => { names.shift(); draw(); }, { once: true })</script>`;
    const { page } = await openPage(reusing("<ul id=list></ul>", `<li><span data-name></span>${DELETE}</li>`) + shift);
    expect(await page.act("click", page.ref("Delete", "Bob"))).toMatch(/^STALE_REFERENCE/);
    expect(await page.read({ what: "title" })).toBe("> Bob,Cy");
  });

  test("follows its row when a list is drawn anew", async () => {
    const { page } = await openPage(`<ul></ul><script>
      let names = ["Ann", "Bob", "Cy"];
      const drop = (name) => { names = names.filter((each) => each !== name); draw(); };
      const draw = () => { document.querySelector("ul").innerHTML = names.map((name) => \`<li>\${name} <button onclick="drop('\${name}')">Delete</button>\`).join(""); };
      draw();</script>`);
    const [ann, bob] = ["Ann", "Bob"].map((name) => page.ref("Delete", name));
    expect(await page.act("click", ann)).toBe('- listitem "Ann"');
    expect(await page.act("click", bob)).toBe('- listitem "Bob"');
    expect(await page.act("click", bob)).toMatch(/^STALE_REFERENCE.*is gone/);
  });

  test("survives clocks, its own edits and a button that shows on hover", async () => {
    const row = (name) =>
      `<li>${name} <time></time> <input aria-label=Note> <button>Save</button> <button class=more>More</button></li>`;
    const { page } = await openPage(`<style>li:not(:hover) .more { display: none }</style>
      <p id=ticks></p><input aria-label=First><input aria-label=Last><input aria-label=City><ul>${row("Ann")}${row("Bob")}</ul><script>
      let count = 0;
      (function tick() {
        ticks.textContent = "tick " + ++count;
        for (const time of document.querySelectorAll("time")) time.textContent = count + " seconds ago";
        setTimeout(tick, 30);
      })();
      onclick = ({ target }) => (document.title = [...document.querySelectorAll("input")].map(({ value }) => value) + " " + target.parentNode.firstChild.data)</script>`);
    const refs = [page.ref("First"), page.ref("Last"), page.ref("City"), page.ref("Note", "Bob")];
    const save = page.ref("Save", "Bob");
    for (const [index, ref] of refs.entries())
      expect(await page.act("fill", ref, `v${index}`)).toContain(`: "v${index}" [${ref}]`);
    await page.act("hover", save);
    expect(await page.act("click", save)).toContain('title: "v0,v1,v2,,v3 Bob"');
  });

  const [PEN, TRASH] = ["pen", "trash"].map(
    (icon) => `<button class=${icon === "trash" ? "delete" : "edit"}><i class="fa fa-${icon}"></i></button>`,
  );
  const DRAWN = ["edit", "delete"]
    .map((name) => `<button class=${name}><svg width=9 height=9></svg></button>`)
    .join("");
  const TABLE = "<table><tbody id=list></tbody></table>";

  test.each([
    ["one cell", TABLE, `<tr><td data-name><td>${PEN}${TRASH}</tr>`],
    ["a cell each", TABLE, `<tr><td>Person<td data-name><td>${PEN}<td>${TRASH}</tr>`],
    ["both ends of a row", TABLE, `<tr><td>${PEN}<td>Person<td data-name><td>${TRASH}</tr>`],
    ["a card", "<div id=list></div>", `<div><h3 data-name></h3><div>${PEN}${TRASH}</div></div>`],
    ["a card, with unknown pictures", "<div id=list></div>", `<div><h3 data-name></h3><div>${DRAWN}</div></div>`],
    ["a grid with no rows", "<div id=list style='display: grid'></div>", `<span data-name></span>${PEN}${TRASH}`],
  ])("to the last of two icons in %s belongs to its own row", async (_kind, wrapper, row) => {
    const { page } = await openPage(reusing(wrapper, row));
    const [ann, bob] = ["Ann", "Bob"].map((name) =>
      page.ref(row.includes("trash") ? "hint=trash" : "hint=delete", name),
    );
    expect(await page.act("click", ann)).toContain('title: "Bob,Cy"');
    const refusal = await page.act("click", bob);
    expect(refusal).toMatch(
      /^STALE_REFERENCE: r\d+ was button[^.]* in "(Person \| )?Bob"\. That element is now .* in "(Person \| )?Cy"/,
    );
  });

  test("to an icon outlives the removal of another row", async () => {
    const row = (name) => `<tr onclick="this.remove()"><td>${name}<td>${PEN}${TRASH}`;
    const { page } = await openPage(`<table>${["Ann", "Bob", "Cy"].map(row).join("")}</table>`);
    const [bob, cy] = ["Bob", "Cy"].map((name) => page.ref("hint=trash", name));
    await page.act("click", cy);
    expect(await page.act("click", bob)).toMatch(/^- .*Bob/);
  });

  test("to a button with no words stands for its icon, which the snapshot names", async () => {
    const icons = {
      trash: `<i class="fa-solid fa-fw fa-trash"></i>`,
      edit: `<svg class="icon icon-tabler icon-tabler-edit" width=9 height=9></svg>`,
      bold: `<span class=icon-box><i class="fa fa-spinner" hidden></i><i class="fa-sharp fa-bold"></i></span>`,
      copy: `<img src="/assets/copy-Bq3_xk9Z.svg" width=9 height=9>`,
      x: `<svg class="size-4 lucide lucide-x" width=9 height=9></svg>`,
      pencil: `<svg width=9 height=9><use href="/sprite.svg#icon-pencil"></use></svg>`,
      Share: `<svg data-testid=ShareIcon width=9 height=9></svg>`,
      more_vert: `<span class=material-icons aria-hidden=true>more_vert</span>`,
      print: `<img src="/images/print.gif?v=2" width=9 height=9>`,
      round: `<img src="/photos/ann-lee.jpg" width=9 height=9>`,
    };
    const buttons = Object.values(icons).map((icon) => `<button class=round>${icon}</button>`);
    const { page } = await openPage(`${buttons.join("")}
      <button onclick="this.firstChild.className = 'bi bi-pause'"><i class="bi bi-play"></i></button>
      <button onmouseover="this.firstChild.className = 'bi bi-star-fill'" onclick="document.title = 'Starred'"><i class="bi bi-star"></i></button>`);
    const refs = [...Object.keys(icons), "play", "star"].map((icon) => page.ref(`button hint=${icon} `));
    expect(new Set(refs).size).toBe(12);
    const [play, star] = refs.slice(-2);
    expect(await page.act("click", play)).toMatch(/button hint=pause .*\[r\d+\]/);
    expect(await page.act("click", play)).toMatch(/^STALE_REFERENCE.*icon "play".*now button with the icon "pause"/);
    await page.act("hover", star);
    expect(await page.act("click", star)).toContain('title: "Starred"');
  });

  test("does not carry over to another document, or to a renamed button", async () => {
    const { page } = await openPage({
      "/": `<button onclick="this.textContent = 'Unfollow'">Follow</button><button>Delete</button><a href=/next>Next</a>`,
      "/next": "<button>Follow</button><button>Delete</button>",
    });
    const [follow, remove] = [page.ref("Follow"), page.ref("Delete")];
    await page.act("click", follow);
    expect(await page.act("click", follow)).toMatch(/^STALE_REFERENCE.*now button "Unfollow"/);
    await page.act("click", page.ref("Next"));
    expect(await page.act("click", remove)).toMatch(/^STALE_REFERENCE/);
    expect(await page.act("click", "r999")).toMatch(/^STALE_REFERENCE: "r999" is no ref/);
  });
});
