import { readdirSync, readFileSync } from "node:fs";
import { folderWith, startSite } from "@yamkit/testing";
import { describe, expect, test } from "vitest";
import { lacksChromium, startAgent, yam } from "../test/fixtures.ts";

async function explore(pages, targetAt, args = []) {
  const site = await startSite(pages);
  const path = folderWith({ "yam.config.yaml": `baseUrl: ${site.url}\ntimeouts: { stepMs: 300 }` });
  const session = await (await startAgent([path(), ...args])).open(targetAt(site.url));
  return { session, path, inProject: (...words) => yam(words, { cwd: path() }) };
}

const exploreApi = (pages) => explore(pages, (api) => ({ api }));
const explorePage = (pages, args?) => explore(pages, (url) => ({ url }), args);

test("a check that was never made good stays in the flow, and each step of the way says so", async () => {
  let state = "queued";
  const { session, inProject } = await exploreApi({ "/": () => ({ body: { state } }) });
  await session.request({ method: "GET", path: "/" });
  for (const timeoutMs of [0, 10]) await session.check({ that: "text", expected: "done", timeoutMs });
  await session.check({ that: "status", expected: 200 });

  const warning = /flow.yaml:\d+ warning: This check failed with CHECK_FAILED/;
  const reply = await session.trajectory({ propose: "job" });
  expect(reply).toMatch(warning);
  expect(reply.match(/# WARNING: This check failed.*\n +- check: \{.*expected: done/g)).toHaveLength(1);
  expect((await inProject("proposal", "show", "job")).stderr).toMatch(warning);
  expect((await inProject("proposal", "accept", "job")).stdout).toMatch(
    /^flows\/job.yaml:\d+ warning: This check failed/,
  );
  expect((await inProject("run")).code).toBe(1);
  state = "done";
  expect((await inProject("run")).code).toBe(0);
});

test("a check that holds later is made good, and lint's findings are shown", async () => {
  let state = "queued";
  const { session, inProject } = await exploreApi({ "/": () => ({ body: { state } }) });
  await session.request({ method: "GET", path: "/" });
  expect(await session.trajectory({ propose: "bare" })).toContain("warning: this story has no check");
  expect((await inProject("proposal", "accept", "bare")).stdout).toContain("warning: this story has no check");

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
  const { session, path, inProject } = await exploreApi({ "/": () => ({ body: {} }) });
  await session.request({ method: "GET", path: "/" });
  const propose = async (title) => /accept (\S+)$/.exec(await session.trajectory({ propose: title }))[1];
  const stories = () =>
    readdirSync(path("flows")).map((file) => /^story: (.*)/m.exec(readFileSync(path(`flows/${file}`), "utf8"))[1]);

  const name = await propose(first);
  expect(await propose(second)).toBe(`${name}-2`);
  expect((await inProject("proposal", "show", second)).stdout).toContain(`story: ${second}\n`);
  expect((await inProject("proposal", "reject", `${name}-2`)).code).toBe(0);
  expect((await inProject("proposal", "reject", `${name}-2`)).code).toBe(2);
  expect((await inProject("proposal", "accept", name)).code).toBe(0);

  expect((await inProject("proposal", "accept", await propose(second))).stdout).toContain(`yam run ${name}-2`);
  expect((await inProject("proposal", "accept", await propose(second))).stderr).toContain(
    `${name}-2.yaml is already there`,
  );
  expect((await inProject("proposal", "accept", second, "--force")).code).toBe(0);
  expect(stories()).toEqual([second, first]);
});

describe.skipIf(lacksChromium)("in a browser", () => {
  test("a flow fails against an application that drops a comment", async () => {
    const form = (onclick) =>
      `<ul id=l></ul><label>Comment <textarea id=t></textarea></label><button onclick="${onclick}">Post</button>`;
    const pages = { "/": form("l.innerHTML += '<li>' + t.value; t.value = ''") };
    const { session, inProject } = await explorePage(pages, ["--allow-state", "qa"]);
    await session.steps(
      ["fill", session.ref("Comment"), "Me too"],
      ["click", session.ref("Post")],
      ["saveState", undefined, "qa"],
    );
    await session.check({ that: "text", expected: "Me too" });
    expect(await session.trajectory({ propose: "comment" })).toContain("- saveState: qa");
    await inProject("proposal", "accept", "comment");
    expect((await inProject("run")).code).toBe(0);
    pages["/"] = form("");
    expect((await inProject("run")).stdout).toContain("CHECK_FAILED");
  });

  test("a last action that the application did not take stays in the flow", async () => {
    const pages = { "/": "<input aria-label=Name><button disabled>Save</button>" };
    const { session, inProject } = await explorePage(pages);
    await session.steps(["fill", session.ref("Name"), "Ann"], ["click", session.ref("Save")]);
    expect(await session.trajectory({ propose: "save" })).toMatch(/# WARNING: .*last action.*\n +- click: save button/);
    await session.act("press", undefined, "Tab");
    expect(await session.trajectory({ propose: "went on" })).toContain("An action here failed with NOT_ACTIONABLE");
    await inProject("proposal", "accept", "save");
    expect((await inProject("run")).code).toBe(1);
    pages["/"] = pages["/"].replace(" disabled", "");
    expect((await inProject("run")).code).toBe(0);
  });

  test("a flow does not take an element behind a modal for gone", async () => {
    const page = (onclick) => `<h2>Bob</h2><button onclick="${onclick}">Delete</button><dialog id=d>Sure?</dialog>`;
    const pages = { "/": page("document.querySelector('h2').remove()") };
    const { session, inProject } = await explorePage(pages);
    await session.act("click", session.ref("Delete"));
    await session.check({ that: "visible", ref: /"Bob" \[(r\d+)/.exec(session.first)[1], not: true });
    await session.trajectory({ propose: "delete" });
    await inProject("proposal", "accept", "delete");
    expect((await inProject("run")).code).toBe(0);
    pages["/"] = page("d.showModal()");
    expect((await inProject("run")).stdout).toContain("is still visible");
  });
});
