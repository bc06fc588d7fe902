import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { startSite } from "@yamkit/testing";
import { lacksChromium, makePdf } from "@yamkit/testing/agent";
import { describe, expect, test } from "vitest";
import { readPdf } from "../src/pdf/read-pdf.ts";
import { openPage, startAgent } from "./harness.ts";

const INVOICE = makePdf(["Total due 417 EUR"]);

const serve =
  (body, headers = {}) =>
  () => ({ headers: { "content-type": "application/pdf", ...headers }, body });
const readSaved = (reply) => readFileSync(/^download: "(.*)"$/m.exec(reply)?.[1] ?? reply);
const listPages = (count) =>
  Array.from({ length: count }, (_, page) =>
    Array.from({ length: 50 }, (_, line) => `Page ${page} line ${line} of the long report`),
  );

describe.skipIf(lacksChromium)("a PDF in a browser", () => {
  test("is saved and read when a page makes it", async () => {
    const { page } = await openPage(`<button onclick="window.open(pdf())">View</button>
      <button onclick="const url = pdf(); window.open(url); URL.revokeObjectURL(url)">Glance</button>
      <button onclick="Object.assign(document.createElement('a'), { href: pdf(), download: 'invoice.pdf' }).click()">Save</button>
      <button onclick="document.body.append(Object.assign(document.createElement('iframe'), { src: pdf() }))">Preview</button>
      <script>const pdf = () => URL.createObjectURL(new Blob([${JSON.stringify(String(INVOICE))}], { type: "application/pdf" }))</script>`);
    for (const button of ["View", "Glance", "Save", "Preview"]) {
      const reply = await page.act("click", page.ref(`button "${button}"`));
      expect(readSaved(reply)).toEqual(INVOICE);
      expect(reply).toContain("Total due 417 EUR");
      expect((await page.read({ what: "text" })).match(/Total due 417 EUR/g)).toHaveLength(1);
      await page.act(reply.includes("Browser tabs") ? "closeTab" : "reload");
    }
    expect(await page.read({ what: "text" })).not.toContain("Total");
  });

  test("is asked for once, by URL, in a pop-up or by a form, and a long or damaged one says what is missing", async () => {
    const site = await startSite({
      "/": "<a href=/tab target=_blank>Tab</a><form method=post action=/form><button>Print</button></form><button onclick=window.open(`/window`)>Window</button>",
      "/invoice.pdf": serve(INVOICE),
      "/tab": serve(makePdf(["In a tab"]), { "content-disposition": 'inline; filename="tab one.pdf"' }),
      "/window": serve(makePdf(["In a window"])),
      "/form": serve(makePdf(["From a form"])),
      "/long": serve(makePdf(...listPages(20))),
      "/damaged": serve(Buffer.from("%PDF-1.4 and no more")),
    });
    const page = await (await startAgent()).open({ url: `${site.url}/invoice.pdf` });
    expect(readSaved(page.first)).toEqual(INVOICE);
    expect(await page.read({ what: "text" })).toContain("Total due 417 EUR");

    await page.act("navigate", undefined, site.url);
    expect(await page.act("click", page.ref("Tab"))).toMatch(/tab one\.pdf[^]*In a tab/);
    expect(await page.act("click", page.ref("Window"))).toContain("In a window");
    expect(await page.act("click", page.ref("Print"))).toContain("From a form");
    expect(await page.read({ what: "text" })).not.toContain("In a tab");
    const requests = site.requests.map(({ method, path }) => `${method} ${path}`);
    expect(requests.filter((each) => /pdf|tab|form/.test(each))).toEqual([
      "GET /invoice.pdf",
      "GET /tab",
      "POST /form",
    ]);

    const long = await page.act("navigate", undefined, "/long");
    expect(long).toContain("Only the start of a PDF");
    expect(long).not.toContain("Page 2 ");
    expect(await page.check({ that: "text", expected: "Page 19 line 49" })).toMatch(/^Holds/);

    expect(await page.act("navigate", undefined, "/damaged")).toMatch(/download: .*\n.*it is damaged/);
    expect(await page.check({ that: "text", expected: "due", not: true, timeoutMs: 0 })).toMatch(/^INCONCLUSIVE/);
  });
});

test("an API's PDF is read", async () => {
  const api = await (await startAgent()).open({ api: (await startSite({ "/invoice": serve(INVOICE) })).url });
  expect(await api.request({ method: "GET", path: "/invoice" })).toContain('text "Total due 417 EUR"');
});

test("reading stops at the limit on text, and tells of a page that has none", async () => {
  const huge = await readPdf(() => Readable.from(makePdf(...listPages(600))));
  expect(huge.unread).toContain("more than 1000000 characters");
  expect(huge.text).toMatch(/^Page 0 line 0[^]{990000,}report$/);
  expect(await readPdf(() => Readable.from(makePdf(["Cover"], [])))).toEqual({
    text: "Cover",
    unread: expect.stringContaining("scan"),
  });
});
