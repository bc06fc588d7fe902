// Masking on real software, with the config as `yamcp init --masking` writes it.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { lacksGitea, startGitea, textOf } from "@yamkit/testing";
import { describe, expect, test } from "vitest";
import { initGateway, parseSuccess, YES } from "./gitea-gateway.mjs";

const REPO = { owner: "platform", repo: "api" };
const ROUTE = "/repos/platform/api";
const WORKFLOW = ".gitea/workflows/docs.yml";
const PASSWORD = "s3cr3tpw";
const STAFF = [
  "id,full_name,email,ssn,team",
  "1,Ida Qwabe,imoss84@example.com,536224871,api",
  "2,Tobias Vollmer,tvollmer@example.com,536224872,docs",
  "",
].join("\r\n");
const REPORT = `Ida Qwabe (imoss84@example.com) says GET /api/v1/repos is slow.

It uses postgres://app:${PASSWORD}@db.internal/app. Ask @tvollmer.

Status: open`;

/** Every name, login and email on the server, and what else must not be seen. */
const PERSONAL = new RegExp(
  String.raw`\b(?:ada|Ida|Qwabe|imoss84|Tobias|Vollmer|tvollmer|53622487\d|${PASSWORD})\b|@example\.com`,
  "gi",
);

const encode = (text) => Buffer.from(text).toString("base64");
const decode = (base64) => Buffer.from(base64, "base64").toString();

/** A Gitea with two people who have worked in it, and a masking gateway before it. */
async function setUp() {
  const gitea = await startGitea();
  const { admin, send } = gitea;
  const ida = await gitea.createUser("imoss84");
  const tobias = await gitea.createUser("tvollmer");
  await send(ida, "PATCH", "/user/settings", { full_name: "Ida Qwabe" });
  await send(tobias, "PATCH", "/user/settings", { full_name: "Tobias Vollmer" });
  await send(tobias, "POST", "/user/repos", { name: "notes", auto_init: true });
  await send(admin, "POST", "/orgs", { username: "platform", full_name: "Platform Team" });
  for (const name of ["api", "docs"]) await send(admin, "POST", "/orgs/platform/repos", { name, auto_init: true });
  await send(admin, "PUT", `${ROUTE}/collaborators/imoss84`, { permission: "write" });
  await send(admin, "POST", `${ROUTE}/labels`, { name: "Needs Review", color: "#00aabb" });
  await send(ida, "POST", `${ROUTE}/contents/data/staff.csv`, { content: encode(STAFF), message: "Add the staff" });
  const workflow = { content: encode("name: docs\non: push\n"), message: "Build the docs", new_branch: "docs" };
  await send(ida, "POST", `${ROUTE}/contents/${WORKFLOW}`, workflow);
  await send(ida, "POST", `${ROUTE}/issues`, { title: "The api is slow", body: REPORT, assignees: ["imoss84"] });
  await send(tobias, "POST", `${ROUTE}/issues/1/comments`, { body: "Thanks Ida, I will look at the docs." });
  await send(ida, "POST", `${ROUTE}/pulls`, { title: "Build the docs", head: "docs", base: "main" });

  const gateway = await initGateway(gitea, { flags: ["--masking"], variables: { YAMCP_MASKING_KEY: randomUUID() } });
  return { gitea, gateway, ...(await gateway.connect(() => YES)) };
}

describe.skipIf(lacksGitea())("with masking, on a real Gitea", () => {
  test("no result has a user's name, login or email, and things keep their names", async () => {
    const { read } = await setUp();
    const results = {};
    for (const [name, values] of [
      ["issueGetIssue", { ...REPO, index: 1 }],
      ["issueGetComments", { ...REPO, index: 1 }],
      ["issueGetCommentsAndTimeline", { ...REPO, index: 1 }],
      ["issueListLabels", REPO],
      ["repoSearch", {}],
      ["userSearch", {}],
      ["userGetCurrent", {}],
      ["adminGetAllEmails", {}],
      ["orgGetAll", {}],
      ["orgListMembers", { org: "platform" }],
      ["repoListCollaborators", REPO],
      ["repoListBranches", REPO],
      ["repoGetAllCommits", REPO],
      ["repoListPullRequests", REPO],
      ["repoDownloadPullDiffOrPatch", { ...REPO, index: 2, diffType: "patch" }],
      ["repoListActivityFeeds", REPO],
      ["repoGetRawFile", { ...REPO, filepath: "data/staff.csv" }],
      ["repoGetContents", { ...REPO, filepath: WORKFLOW, ref: "docs" }],
    ]) {
      const result = await read(name, values);
      expect([name, result.isError, textOf(result).match(PERSONAL)]).toEqual([name, undefined, null]);
      results[name] = result;
    }

    const repositories = parseSuccess(results.repoSearch).data;
    expect(repositories.map(({ name }) => name)).toEqual(["api", "docs", "notes"]);
    expect(repositories.map(({ full_name }) => full_name)).toEqual([
      "platform/api",
      "platform/docs",
      expect.stringMatching(/^<USERNAME_\w+>\/notes$/),
    ]);
    expect(parseSuccess(results.repoListBranches).map(({ name }) => name)).toEqual(
      expect.arrayContaining(["docs", "main"]),
    );
    expect(parseSuccess(results.issueListLabels)).toMatchObject([{ name: "Needs Review" }]);
    expect(parseSuccess(results.repoGetContents)).toMatchObject({
      name: "docs.yml",
      path: WORKFLOW,
      url: expect.stringContaining(`/api/v1${ROUTE}/contents/${WORKFLOW}`),
      content: encode("name: docs\non: push\n"),
    });
    expect(parseSuccess(results.issueGetIssue)).toMatchObject({
      title: "The api is slow",
      body: expect.stringContaining("GET /api/v1/repos is slow"),
    });

    // A login's token works as the login does.
    const { login } = repositories[2].owner;
    expect(parseSuccess(await read("repoGet", { owner: login, repo: "notes" })).id).toBe(repositories[2].id);
  });

  test("editing a file and an issue changes only the edited line, and the audit log can show who was meant", async () => {
    const { gitea, gateway, read, write } = await setUp();
    const file = { ...REPO, filepath: "data/staff.csv" };
    const { content, sha } = parseSuccess(await read("repoGetContents", file));
    expect(decode(content).match(PERSONAL)).toBeNull();
    const edited = encode(decode(content).replace(",docs", ",design"));
    parseSuccess(await write("repoUpdateFile", { ...file, body: { sha, content: edited, message: "Move to design" } }));
    expect(await (await gitea.get(`${ROUTE}/raw/data/staff.csv`)).text()).toBe(STAFF.replace(",docs", ",design"));

    const issue = { ...REPO, index: 1 };
    const body = parseSuccess(await read("issueGetIssue", issue)).body.replace("Status: open", "Status: fixed");
    parseSuccess(await write("issueEditIssue", { ...issue, body: { body } }));
    expect((await (await gitea.get(`${ROUTE}/issues/1`)).json()).body).toBe(REPORT.replace("open", "fixed"));

    // The password may go back where it came from, and nowhere else.
    const comment = await write("issueCreateComment", { ...issue, body: { body } });
    expect([comment.isError, textOf(comment)]).toEqual([true, expect.stringContaining("restoreSecretsTo")]);
    expect(await (await gitea.get(`${ROUTE}/issues/1/comments`)).text()).not.toContain(PASSWORD);

    expect(readFileSync(gateway.path("audit.jsonl"), "utf8")).not.toMatch(/Qwabe|imoss84/);
    const { stdout } = await gateway.yamcp("audit", "show", "--reveal", "--json");
    expect(stdout).toContain("imoss84@example.com");
    expect(stdout).not.toContain(PASSWORD);
  });
});
