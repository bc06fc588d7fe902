import { startSite } from "@yamkit/testing";
import { lacksChromium } from "@yamkit/testing/agent";
import { expect, test } from "vitest";
import { createProject } from "./project.ts";

const PAGE = `<button onclick="document.title += [event.shiftKey, event.offsetX < 9]">Pick</button><textarea aria-label=Note>a b</textarea>
  <button onmousedown="from = event.x; window.onmouseup = ({ x }) => (document.title += ' ' + Math.round(x - from))">Grip</button>`;

test.skipIf(lacksChromium)("pointer options, selectText and paste are recorded, proposed and replayed", async () => {
  const site = await startSite({ "/": PAGE });
  const project = createProject({ baseUrl: site.url });
  const agent = await project.startExplorer();
  const page = await agent.open({ url: site.url });
  const steps = [
    { action: "click", ref: page.ref("Pick"), modifiers: ["Shift"], at: [4, 4], by: [] },
    { action: "selectText", ref: page.ref("Note"), value: "b" },
    { action: "paste", value: "c" },
    { action: "drag", ref: page.ref("Grip"), by: [-40, 0] },
  ];
  await agent.call("act", { session: page.id, steps });
  expect(await page.check({ that: "title", expected: "true,true -40" })).toMatch(/^Holds/);
  expect(await page.check({ that: "value", ref: page.ref("Note"), expected: "a c" })).toMatch(/^Holds/);
  await page.trajectory({ propose: "pick" });
  await project.proposals.accept("pick");
  expect(project.read("flows/pick.yaml")).toMatch(
    /modifiers: \[ Shift \]\s+at: \[ 4, 4 \][^]*paste: c[^]*by: \[ -40, 0 \]/,
  );
  expect((await project.run()).text).toMatch(/^passed/);
});

test.each([
  ["{ fill: name, with: Ann, at: [1, 2] }", 'fill takes no "at"'],
  ["{ check: { that: exit }, modifiers: [Shift] }", 'check takes no "modifiers"'],
  ["{ click: row, modifiers: [Hyper] }", "only Control, Alt, Shift and Meta"],
  ["{ drag: card }", 'either "to" or "by"'],
  ["{ drag: card, to: bin, by: [1, 2] }", 'either "to" or "by"'],
  ["{ hover: card, with: x }", 'hover takes no "with"'],
  ["{ paste: password field, with: hunter2 }", "a literal secret"],
])("lint refuses %s", async (step, said) => {
  const files = { "flows/a.yaml": `story: A\nopen: { url: / }\nsteps:\n- ${step}` };
  const { text } = await createProject({ files, baseUrl: "http://127.0.0.1:1" }).workbench.lint();
  expect(text).toContain(said);
});
