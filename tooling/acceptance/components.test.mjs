// An agent works real Ant Design, AG Grid and CodeMirror components, through an MCP client of `yam-mcp` alone.
import { findRef, lacksChromium } from "@yamkit/testing/agent";
import { beforeAll, describe, expect, test } from "vitest";
import { buildComponents, serveComponents } from "./components/site.mjs";
import { eventually, openAsAgent } from "./surface-agent.mjs";

const INSTALL_TIMEOUT_MS = 600_000;

/** Longer than the editor draws at once, with what it would indent or close by itself. */
const SCRIPT = Array.from(
  { length: 60 },
  (_, index) => `def step_${index}(rows):\n    for row in rows:\n\t\tprint("é", [row])  \n\n`,
).join("");

describe.skipIf(lacksChromium)("on a page of real components, an agent", () => {
  let files;
  beforeAll(async () => {
    files = await buildComponents();
  }, INSTALL_TIMEOUT_MS);

  async function openComponents() {
    const { url, saved } = await serveComponents(files);
    return { saved, ...(await openAsAgent(url)) };
  }

  test("fills in a form with a virtual list, a date picker and a slider, and confirms it in a modal", async () => {
    const { saved, find, act, click, fill, waitFor } = await openComponents();
    // These refs must outlast the changes to the fields around them.
    const warehouse = await find('combobox "Warehouse"');
    const carrierWrapper = await find("group clickable", 'combobox "Warehouse"');
    const discount = await find('slider "Discount"');

    await fill('textbox "Customer"', "Ann Lee");
    expect(await act("select", warehouse, "Warehouse 150")).toContain("Warehouse 150");
    expect(await act("select", carrierWrapper, "Rail")).toContain("Rail");
    await find('combobox "Carrier" readonly collapsed');
    await click('textbox "Delivery"');
    expect(await click('cell "14"')).toContain('textbox "Delivery": "2030-03-14"');
    expect(await act("fill", discount, 35)).toContain('slider "Discount": "35"');

    await click('button "Place order"');
    await find('dialog "Confirm the order" modal');
    await fill('textbox "Note"', "Ring twice");
    await click('button "OK"');
    await waitFor({ that: "visible", find: "Confirm the order", not: true });

    const order = { customer: "Ann Lee", warehouse: 150, carrier: "Rail", delivery: "2030-03-14", discount: 35 };
    await eventually(() => expect(saved).toEqual([{ ...order, note: "Ring twice" }]));
  });

  test("sorts a grid by a header, and edits a cell", async () => {
    const { saved, page, find, act, click } = await openComponents();
    const header = await find('columnheader "Price"');
    await act("click", header);
    await find('columnheader "Price" ascending');
    await act("click", header);
    await find('columnheader "Price" descending');

    await find('row "Part 54 | 1199 | S54"');
    await act("doubleClick", findRef(await page.snapshot({ find: "S54" }), 'gridcell "S54"'));
    const input = await find('textbox "Input Editor"');
    await act("fill", input, "B7");
    await act("press", input, "Enter");
    await find('row "Part 54 | 1199 | B7"');
    await click('button "Save stock"');

    await eventually(() => expect(saved).toHaveLength(1));
    const [rows] = saved;
    const prices = rows.map(({ price }) => price);
    expect(prices).toEqual(prices.toSorted((a, b) => b - a));
    expect(rows.filter(({ shelf }) => !shelf.startsWith("S"))).toEqual([{ part: "Part 54", price: 1199, shelf: "B7" }]);
  });

  test("fills a code editor with exact text, and reads all of it back", async () => {
    const { saved, page, find, act, click } = await openComponents();
    const editor = await find("print('draft')");
    await act("fill", editor, SCRIPT);
    await click('button "Save script"');
    await eventually(() => expect(saved).toEqual([SCRIPT]));

    const reply = await page.read({ what: "value", ref: editor });
    expect(reply.replace(/^> ?/gm, "")).toBe(SCRIPT);
  });
});
