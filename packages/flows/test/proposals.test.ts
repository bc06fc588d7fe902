import { readdirSync } from "node:fs";
import { ConfigError } from "@yamkit/core";
import { startSite } from "@yamkit/testing";
import { lacksChromium } from "@yamkit/testing/agent";
import { describe, expect, test } from "vitest";
import { createProject } from "./project.ts";

async function explore(kind, pages, config) {
  const { url } = await startSite(pages);
  const project = createProject({ baseUrl: url });
  const session = await (await project.startExplorer(config)).open({ [kind]: url });
  return { session, project };
}

const exploreApi = (pages) => explore("api", pages, {});
const explorePage = (pages, config = {}) => explore("url", pages, config);

test("a check that was never made good stays in the flow, and each step of the way says so", async () => {
  let state = "queued";
  const { session, project } = await exploreApi({ "/": () => ({ body: { state } }) });
  await session.request({ method: "GET", path: "/" });
  for (const timeoutMs of [0, 10]) await session.check({ that: "text", expected: "done", timeoutMs });
  await session.check({ that: "status", expected: 200 });

  const warning = /flow.yaml:\d+ warning: This check failed with CHECK_FAILED/;
  const reply = await session.trajectory({ propose: "job" });
  expect(reply).toMatch(warning);
  expect(reply.match(/# WARNING: This check failed.*\n +- check: \{.*expected: done/g)).toHaveLength(1);
  expect((await project.proposals.findings("job")).join("\n")).toMatch(warning);
  expect((await project.proposals.accept("job")).findings.join("\n")).toMatch(
    /^flows\/job.yaml:\d+ warning: This check failed/,
  );
  expect((await project.run()).isFailure).toBe(true);
  state = "done";
  expect((await project.run()).isFailure).toBe(false);
});

test("a check that holds later is made good, and lint's findings are shown", async () => {
  let state = "queued";
  const { session, project } = await exploreApi({ "/": () => ({ body: { state } }) });
  await session.request({ method: "GET", path: "/" });
  expect(await session.trajectory({ propose: "bare" })).toContain("warning: this story has no check");
  expect((await project.proposals.accept("bare")).findings.join("\n")).toContain("warning: this story has no check");

  await session.check({ that: "text", expected: "done", timeoutMs: 0 });
  state = "done";
  await session.request({ method: "GET", path: "/" });
  await session.check({ that: "text", expected: "done" });
  const reply = await session.trajectory({ propose: "job" });
  expect(reply).not.toMatch(/warning/i);
  expect(reply.match(/check:/g)).toHaveLength(1);

  for (state of ["queued", "done"]) {
    await session.request({ method: "GET", path: "/" });
    await session.check({ that: "text", expected: "done", timeoutMs: 0 });
  }
  expect(await session.trajectory({ propose: "relapse" })).toContain("warning: A check that had held failed here");

  await session.request({ method: "SEND", path: "/" });
  expect(await session.trajectory({ propose: "cut" })).toMatch(/last action failed.*left out/);
});

test.each([
  ["their first 60 characters", `${"A long story ".repeat(5)}about cats`, `${"A long story ".repeat(5)}about dogs`],
  ["all their letters", "Build C++", "Build C#"],
])("stories whose names share %s are kept apart", async (_what, first, second) => {
  const { session, project } = await exploreApi({ "/": () => ({ body: {} }) });
  await session.request({ method: "GET", path: "/" });
  const propose = async (title) => /accept (\S+)$/.exec(await session.trajectory({ propose: title }))[1];
  const stories = () =>
    readdirSync(project.path("flows")).map((file) => /^story: (.*)/m.exec(project.read(`flows/${file}`))[1]);

  const name = await propose(first);
  expect(await propose(second)).toBe(`${name}-2`);
  const { proposals } = project;
  expect(proposals.get(second).flow).toContain(`story: ${second}\n`);
  expect(() => proposals.reject(`${name}-2`)).not.toThrow();
  expect(() => proposals.reject(`${name}-2`)).toThrow(ConfigError);
  expect((await proposals.accept(name)).file).toBe(`flows/${name}.yaml`);

  expect((await proposals.accept(await propose(second))).command).toContain(`yam run ${name}-2`);
  await expect(proposals.accept(await propose(second))).rejects.toThrow(`${name}-2.yaml is already there`);
  expect((await proposals.accept(second, { force: true })).file).toBe(`flows/${name}-2.yaml`);
  expect(stories()).toEqual([second, first]);
});

describe.skipIf(lacksChromium)("in a browser", () => {
  test("a flow fails against an application that drops a comment", async () => {
    const form = (onclick) =>
      `<ul id=l></ul><label>Comment <textarea id=t></textarea></label><button onclick="${onclick}">Post</button>`;
    const pages = { "/": form("l.innerHTML += '<li>' + t.value; t.value = ''") };
    const { session, project } = await explorePage(pages, { allowStates: ["qa"] });
    await session.steps(
      ["fill", session.ref("Comment"), "Me too"],
      ["click", session.ref("Post")],
      ["saveState", undefined, "qa"],
    );
    await session.check({ that: "text", expected: "Me too" });
    expect(await session.trajectory({ propose: "comment" })).toContain("- saveState: qa");
    await project.proposals.accept("comment");
    expect((await project.run()).isFailure).toBe(false);
    pages["/"] = form("");
    expect((await project.run()).text).toContain("CHECK_FAILED");
  });

  test("a last action that the application did not take stays in the flow", async () => {
    const pages = { "/": "<input aria-label=Name><button disabled>Save</button>" };
    const { session, project } = await explorePage(pages);
    await session.steps(["fill", session.ref("Name"), "Ann"], ["click", session.ref("Save")]);
    expect(await session.trajectory({ propose: "save" })).toMatch(/# WARNING: .*last action.*\n +- click: save button/);
    await session.act("press", undefined, "Tab");
    expect(await session.trajectory({ propose: "went on" })).toContain("An action here failed with NOT_ACTIONABLE");
    await project.proposals.accept("save");
    expect((await project.run()).isFailure).toBe(true);
    pages["/"] = pages["/"].replace(" disabled", "");
    expect((await project.run()).isFailure).toBe(false);
  });

  test("a flow does not take an element behind a modal for gone", async () => {
    const page = (onclick) => `<h2>Bob</h2><button onclick="${onclick}">Delete</button><dialog id=d>Sure?</dialog>`;
    const pages = { "/": page("document.querySelector('h2').remove()") };
    const { session, project } = await explorePage(pages);
    await session.act("click", session.ref("Delete"));
    await session.check({ that: "visible", ref: /"Bob" \[(r\d+)/.exec(session.first)[1], not: true });
    await session.trajectory({ propose: "delete" });
    await project.proposals.accept("delete");
    expect((await project.run()).isFailure).toBe(false);
    pages["/"] = page("d.showModal()");
    expect((await project.run()).text).toContain("is still visible");
  });
});

test.skipIf(lacksChromium)("a proposal keeps a session's device, locale, zone, clock and sign-in", async () => {
  const html =
    "<script>document.write([screen.width, navigator.language, new Date().getFullYear(), new Date().getTimezoneOffset()])</script>";
  const { url } = await startSite({
    "/": ({ headers }) =>
      headers.authorization === `Basic ${btoa("ann:Tr0ub4dor/3")}`
        ? { headers: { "content-type": "text/html" }, body: html }
        : { status: 401, headers: { "www-authenticate": "Basic" } },
  });
  const project = createProject({ baseUrl: url, env: { YAM_INPUT_PASSWORD: "Tr0ub4dor/3" } });
  const settings = { device: "Pixel 7", locale: "fr-FR", timeZone: "Asia/Tokyo", clock: "2031-06-01" };
  const session = await (await project.startExplorer({})).open({
    url: url.replace("//", "//ann:Tr0ub4dor%2F3@"),
    ...settings,
  });
  expect(await session.check({ that: "text", expected: "412,fr-FR,2031,-540" })).toMatch(/^Holds/);
  const proposal = await session.trajectory({ propose: "abroad" });
  expect(proposal).not.toContain("Tr0ub4dor");
  await project.proposals.accept("abroad");
  expect((await project.run()).isFailure).toBe(false);
});
