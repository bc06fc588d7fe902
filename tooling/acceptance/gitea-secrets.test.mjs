// Secrets, files and the audit log under masking, with the config as `yamcp init --masking` writes it.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { lacksGitea, startGitea, textOf } from "@yamkit/testing";
import { describe, expect, test } from "vitest";
import { initGateway, parseSuccess, YES } from "./gitea-gateway.mjs";

const REPO = { owner: "ada", repo: "handbook" };
const SECRET = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
const TEXT = `Ask mara@example.com.\nDeploy with ${SECRET} on Monday.\n`;

describe.skipIf(lacksGitea())("on a real Gitea with masking", () => {
  test("an issue that holds a secret can be edited, the secret goes nowhere else, and a person can see what was sent", async () => {
    const gitea = await startGitea();
    const gateway = await initGateway(gitea, { flags: ["--masking"], variables: { YAMCP_MASKING_KEY: randomUUID() } });
    const { read, write } = await gateway.connect(() => YES);
    await write("createCurrentUserRepo", { body: { name: REPO.repo, auto_init: true } });
    await write("issueCreateIssue", { ...REPO, body: { title: "Deploy", body: TEXT } });
    const issue = { ...REPO, index: 1 };

    const shown = parseSuccess(await read("issueGetIssue", issue)).body;
    expect(shown).toMatch(/<EMAIL_\w+>[^]*<SECRET_\w+>/);
    const body = shown.replace("Monday", "Friday");
    await write("issueEditIssue", { ...issue, body: { body } });
    const stored = await (await gitea.get("/repos/ada/handbook/issues/1")).json();
    expect(stored.body).toBe(TEXT.replace("Monday", "Friday"));

    await read("issueListIssues", REPO);
    const moves = {
      issueCreateComment: { ...issue, body: { body } },
      issueCreateIssue: { ...REPO, body: { title: "Copy", body } },
      issueEditIssue: { ...issue, body: { title: body } },
      updateUserSettings: { body: { description: body } },
    };
    for (const [name, args] of Object.entries(moves))
      expect(textOf(await write(name, args))).toContain(`adding "${name}" to masking.restoreSecretsTo`);

    expect(textOf(await read("repoGetArchive", { ...REPO, archive: "main.zip" }))).toMatch(/withheld.*allowBinary/);

    await write("userAddEmail", { body: { emails: [/<EMAIL_\w+>/.exec(shown)[0]] } });
    expect(readFileSync(gateway.path("audit.jsonl"), "utf8")).not.toMatch(/mara@|ghp_/);
    const { stdout } = await gateway.yamcp("audit", "show", "--reveal");
    expect(stdout).toMatch(/userAddEmail.*mara@example.com/);
    expect(stdout).not.toContain(SECRET);
    expect((await gateway.yamcp("audit", "verify")).stdout).toContain("Intact");
  });

  test("a file that holds a secret can be edited in base64, and the secret reaches no other file or message", async () => {
    const gitea = await startGitea();
    const { admin, send } = gitea;
    await send(admin, "POST", "/user/repos", { name: REPO.repo, auto_init: true });
    await send(admin, "POST", "/repos/ada/handbook/contents/ops/deploy.md", { content: btoa(TEXT) });
    const gateway = await initGateway(gitea, { flags: ["--masking"], variables: { YAMCP_MASKING_KEY: randomUUID() } });
    const { read, write } = await gateway.connect(() => YES);
    const file = { ...REPO, filepath: "ops/deploy.md" };

    const { content: shown, sha } = parseSuccess(await read("repoGetContents", { ...file, ref: "main" }));
    const text = atob(shown).replace("Monday", "Friday");
    const content = btoa(text);
    const refusals = [
      await write("repoCreateFile", { ...REPO, filepath: "copy.md", body: { content } }),
      await write("repoUpdateFile", { ...file, body: { sha, content, message: text } }),
    ];
    for (const refusal of refusals) expect(textOf(refusal)).toContain("masking.restoreSecretsTo");
    const inHex = await write("repoUpdateFile", { ...file, body: { sha, content: Buffer.from(text).toString("hex") } });
    expect(textOf(inHex)).toContain("is written in hex");

    parseSuccess(await write("repoUpdateFile", { ...file, body: { sha, content } }));
    const stored = await gitea.get("/repos/ada/handbook/raw/ops/deploy.md");
    expect(await stored.text()).toBe(TEXT.replace("Monday", "Friday"));
    const { stdout } = await gateway.yamcp("audit", "show", "--reveal", "--decision", "ok");
    expect(stdout).toMatch(/repoUpdateFile.*<EMAIL_\w+>="mara@example.com"/);
  });
});
