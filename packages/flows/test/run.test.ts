import { existsSync } from "node:fs";
import { folderWith, lacksDesktop, startDesktop, startUpstream } from "@yamkit/testing";
import { expect, test } from "vitest";
import { createProject } from "./project.ts";
import { echo } from "./stories.ts";

const projectWith = (files, baseUrl = "") => createProject({ files, baseUrl });

test("a check sees a secret on the screen, though no file shows it, and exit codes are never lost", async () => {
  const flow = (
    name,
    check,
  ) => `story: ${name}\nopen: { command: [sh, -c, 'echo "pin $0"; exec touch x', "\${pin}"] }\ninputs: { pin: secret }
steps: [{ check: { that: exit, expected: 0 } }, { check: { that: text, expected: "pin \${pin}"${check} } }]`;
  const flows = Array.from({ length: 12 }, (_, index) => [
    `flows/${index}.yaml`,
    flow(`S${index}`, index === 0 ? ", not: true" : ""),
  ]);
  const project = projectWith(Object.fromEntries(flows));
  const { text } = await project.run({ workers: 3, inputs: { pin: "sunshine" } });
  expect(text).toMatch(/^FAILED S0[^]*11 passed, 1 failed/);
  expect(text + project.read(/Report: (\S+)/.exec(text)[1])).not.toContain("sunshine");
});

test("inputs stay data in a URL, a body and a command, and unique is new each time", async () => {
  const api = await startUpstream();
  const project = projectWith(
    {
      "flows/api.yaml": `story: API\nopen: { api: / }\ninputs: { text: string, count: { type: number, default: 2 } }\nsteps:
        - request: { method: POST, path: "/a/\${text}?q=\${text}", body: { text: "\${text}", count: "\${count}", user: "\${unique}" } }
        - request: { method: POST, path: /b, body: '{"text": "\${text}"}' }`,
      "flows/argument.yaml": `story: Argument\nopen: { command: [echo, "\${text}"] }\ninputs: { text: string }\nsteps: [{ read: { into: said } }]`,
      "flows/shell.yaml": `story: Shell\nopen: { command: [sh] }\ninputs: { text: string }\nsteps: [{ type: "echo \${text}\\n" }]`,
    },
    api.url,
  );
  const text = '../x?y=1&z#", "admin": true; $(touch hacked) ${count} {{secret:A}}';
  const run = (story, value = text) => project.run({ stories: [story], inputs: { text: value } });
  await run("api");
  await run("api");
  const [first, second, third] = api.requests;
  expect([decodeURIComponent(first.path), first.query]).toEqual([`/a/${text}`, [["q", text]]]);
  expect([JSON.parse(first.text), JSON.parse(second.text)]).toMatchObject([{ text, count: 2 }, { text }]);
  expect(JSON.parse(third.text).user).not.toBe(JSON.parse(first.text).user);
  expect((await run("api", "..")).text).toContain("would change the URL's path");
  expect((await run("argument")).text).toContain(`said: ${JSON.stringify(text)}`);
  await expect(run("argument", "--help")).rejects.toThrow("would take for an option");
  expect((await run("shell")).text).toContain("characters that a shell would run");
  expect(existsSync(project.path("hacked"))).toBe(false);
});

test("a story that is served as a tool has a name of its own in any script", async () => {
  const project = projectWith({ "flows/注文.yaml": echo("注文"), "flows/返金.yaml": echo("返金") });
  const { client } = await project.startCaller(["注文", "返金"]);
  expect((await client.listTools()).tools.map(({ name }) => name).join()).toMatch(/^story_\w{8},story_\w{8}$/);
});

test.skipIf(lacksDesktop())("a desktop session compiles to a flow, which replays", async () => {
  const env = { ...(await startDesktop(folderWith()())), YAM_INPUT_PASSWORD: "another-1" };
  const project = createProject({ env });
  const agent = await project.startExplorer({ allowPrograms: ["sh"] });
  const dialog = await agent.open({ app: ["sh", "-c", "zenity --password --username > out.txt"] });
  await dialog.steps(["type", dialog.ref("Username"), "Zoë\thunter2é"], ["click", dialog.ref("OK")]);
  await dialog.check({ that: "exit", expected: 0 });
  await dialog.trajectory({ propose: "unlock" });
  await project.proposals.accept("unlock");
  expect((await project.run()).text).toMatch(/^passed/);
  expect(project.read("out.txt")).toBe("Zoë|another-1\n");
});
