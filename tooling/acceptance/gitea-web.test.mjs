// An agent works Gitea's web app, through an MCP client of `yam-mcp` alone. Gitea itself is asked for each result.
import { lacksGitea, startGitea } from "@yamkit/testing";
import { lacksChromium } from "@yamkit/testing/agent";
import { describe, expect, test } from "vitest";
import { eventually, openAsAgent } from "./surface-agent.mjs";

const REPO = "/repos/ada/handbook";
const TIMEOUT_MS = 400_000;

/** An editor that is typed into would indent these lines again, and close their brackets and quotes. */
const PYTHON = `class Greeter:
    """Says héllo."""

    def greet(self, names):
        for name in names:
            if name:
                print(f"Hello, {name}!", [
                    len(name),
                ])
        return None
`;

describe.skipIf(lacksChromium || lacksGitea())("on a real Gitea's web app", () => {
  test("an agent takes a repository from a commit to its deletion", { timeout: TIMEOUT_MS }, async () => {
    const gitea = await startGitea();
    await createRepository(gitea);
    const agent = await openAsAgent(`${gitea.url}/ada/handbook`, { GITEA_PASSWORD: gitea.admin.password });

    await signIn(agent);
    await commitFile(agent, gitea);
    await createProject(agent);
    await openIssue(agent, gitea);
    await reactToAndEditComment(agent, gitea);
    await moveCard(agent, gitea);
    await deleteRepository(agent);
    await eventually(async () => expect((await gitea.get(REPO)).status).toBe(404));
  });
});

async function createRepository({ admin, createUser, send }) {
  await createUser("grace");
  await send(admin, "POST", "/user/repos", { name: "handbook", auto_init: true });
  await send(admin, "PUT", `${REPO}/collaborators/grace`, { permission: "write" });
  for (const name of ["bug", "docs"]) await send(admin, "POST", `${REPO}/labels`, { name, color: "#cc0000" });
}

/** Waits until a part of the repository, as the API gives it, matches. */
function expectStored(gitea, route, expected) {
  return eventually(async () => expect(await (await gitea.get(REPO + route)).json()).toMatchObject(expected));
}

async function signIn({ click, fill, waitFor }) {
  await click('link "Sign In"');
  await fill('textbox "Username or Email Address"', "ada");
  await fill('textbox "Password"', "{{secret:GITEA_PASSWORD}}");
  await click('button "Sign In"');
  await waitFor({ that: "visible", find: "Profile and Settings" });
}

async function commitFile({ click, fill, waitFor }, gitea) {
  await click('menu "Add File"');
  await click('menuitem "New File"');
  await fill('textbox "Editor content"', PYTHON);
  await fill('textbox "Name your file…"', "greeter.py");
  await click('button "Commit Changes"');
  await waitFor({ that: "url", expected: "/src/branch/main/greeter.py" });
  await expectStored(gitea, "/contents/greeter.py", { content: Buffer.from(PYTHON).toString("base64") });
}

async function createProject({ click, fill, select, waitFor }) {
  await click('link "Projects"');
  await click('link "New Project"');
  await fill('textbox "Title"', "Roadmap");
  await select('combobox "Select a project template', "Basic Kanban");
  await click('button "Create Project"');
  await waitFor({ that: "text", expected: 'The project "Roadmap" has been created.' });
}

async function openIssue({ click, fill, select, waitFor }, gitea) {
  await click('link "Issues"', 'link "Code"');
  await click('"New Issue"');
  await fill('textbox "Title"', "Greet in French");
  await fill('textbox "Leave a comment"', "It only speaks English.");
  await select('combobox "Labels"', "bug");
  await select('combobox "Assignees"', "grace");
  await select('combobox "Projects"', "Roadmap");
  await click('button "Create Issue"');
  await waitFor({ that: "url", expected: "/issues/1" });
  await expectStored(gitea, "/issues/1", {
    title: "Greet in French",
    body: "It only speaks English.",
    user: { login: "ada" },
    labels: [{ name: "bug" }],
    assignees: [{ login: "grace" }],
  });
}

async function reactToAndEditComment({ click, fill, waitFor }, gitea) {
  await fill('textbox "Leave a comment"', "Due on Monday.");
  await click('button "Comment"');
  await waitFor({ that: "url", expected: "#issuecomment-" });
  const [{ id }] = await (await gitea.get(`${REPO}/issues/1/comments`)).json();

  // The issue's own text has the same two menus. Only the comment's heading has the badge "Author".
  await click("hint=smiley", "Author");
  await click('menuitem "heart"');
  await expectStored(gitea, `/issues/comments/${id}/reactions`, [{ content: "heart", user: { login: "ada" } }]);
  await waitFor({ that: "text", expected: "❤️" });

  await click("hint=kebab-horizontal", "Author");
  await click('menuitem "Edit"');
  await fill('textbox: "Due on Monday."', "Due on Friday.");
  await click('button "Save"');
  await expectStored(gitea, `/issues/comments/${id}`, { body: "Due on Friday." });
  await waitFor({ that: "text", expected: "Due on Friday." });
}

async function moveCard({ act, click, find }, gitea) {
  await click('link "Projects 1"');
  await click('link "Roadmap" icon=project', 'link "New Project"');
  const card = await find('link "Greet in French"');
  expect(await readCardColumn(gitea)).toBe("Backlog");
  await act("drag", card, await find('In Progress"'));
  await eventually(async () => expect(await readCardColumn(gitea)).toBe("In Progress"));
}

/** The API has no projects, so this reads the board as Gitea serves it: the last column's title before the card. */
async function readCardColumn({ url }) {
  const html = await (await fetch(`${url}/ada/handbook/projects/1`)).text();
  const beforeCard = html.slice(0, html.indexOf("Greet in French"));
  return beforeCard.match(/Backlog|To Do|In Progress|Done/g).at(-1);
}

async function deleteRepository({ act, click, find }) {
  await click('link "Settings"');
  await click('button "Delete This Repository"');
  // The settings behind the dialog have a field of the same name.
  await act("fill", await find('textbox "Repository Name"', "CANNOT be undone"), "handbook");
  await click('button "Delete Repository"');
}
