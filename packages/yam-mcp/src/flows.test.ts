import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { validatorFor } from "@yamkit/core/internal";
import { folderWith, readJsonLines, startProcess, startSite, startUpstream, textOf } from "@yamkit/testing";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { binOf, env as usualEnv, lacksChromium, startAgent, yam } from "../test/fixtures.ts";
import { startShop } from "../test/shop.ts";

const env = { YAM_INPUT_PASSWORD: "open-sesame-1" };

function projectWith(files, baseUrl = "http://127.0.0.1:1") {
  const path = folderWith({ "yam.config.yaml": `baseUrl: ${baseUrl}\ntimeouts: { stepMs: 400 }`, ...files });
  return { path, read: (name) => readFileSync(path(name), "utf8"), yam: (...args) => yam(args, { cwd: path(), env }) };
}

const SIGN_IN = `story: Sign in
open: { url: /login }
inputs: { username: string, password: secret }
outputs: { account: number }
steps:
  - intent: Say who is signing in
    fill: username field
    with: \${username}
  - { fill: password field, with: "\${password}" }
  - click: sign in button
  - check: { element: dashboard heading, that: visible }
  - read: { element: account number, into: account }
`;

const echo = (name, more = "") =>
  `story: ${name}\n${more}\nopen: { command: [echo, hello] }\nsteps: [{ check: { that: text, expected: hello } }]`;

test("yam init makes a project whose sample passes, and overwrites nothing", async () => {
  const path = folderWith();
  expect((await yam(["init"], { cwd: path() })).code).toBe(0);
  const run = await yam(["run", "--input", "name=Zoë"], { cwd: path("flows") });
  expect(run).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^passed Sample/),
    stderr: expect.stringContaining("Sample: ok Give a name"),
  });
  expect(await yam(["init"], { cwd: path() })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("already there"),
  });

  const validate = await validatorFor(JSON.parse(readFileSync(path("flow.schema.json"), "utf8")));
  for (const flow of [readFileSync(path("flows/sample.yaml"), "utf8"), SIGN_IN])
    expect(validate([{ value: parse(flow), path: [] }])).toEqual([]);
  expect(validate([{ value: parse(SIGN_IN.replace("click", "clik")), path: [] }])).not.toEqual([]);
});

test("yam lint reports each fault with its file and line", async () => {
  const project = projectWith({
    "flows/a.yaml": `story: A\nopen: { url: / }\nsteps:\n  - clik: save button\n  - fill: password field\n    with: hunter2\n  - type: \${nmae}\n  - use: Nobody\ninputs: { name: string }`,
    "flows/b.yaml": `story: B\nopen: { command: [sh, -c, "echo \${x}"] }\ninputs: { x: string }\nsteps: [{ use: B }, { check: { that: text } }]`,
    "flows/c.yaml": "story: C\nsteps:\n  - { type: ${x} }",
    "flows/d.yaml": "version: 2\nstory: D\nsteps: [{ back: true }]",
  });
  const { code, stdout } = await project.yam("lint");
  expect(code).toBe(1);
  expect(
    stdout
      .replace(/ Bind it.*| Pass it.*|, so it proves.*/g, "")
      .trim()
      .split("\n"),
  ).toEqual([
    "flows/a.yaml:1 warning: this story has no check",
    'flows/a.yaml:4 error: unknown step "clik". Did you mean "click"?',
    'flows/a.yaml:5 error: the element "password field" is unbound.',
    "flows/a.yaml:5 error: a literal secret. Make it an input of type secret.",
    'flows/a.yaml:7 error: the input "nmae" is undefined. Did you mean "name"?',
    'flows/a.yaml:8 error: there is no story "Nobody".',
    "flows/b.yaml:1 warning: this story has no check",
    "flows/b.yaml:2 error: an input inside a script would run as code.",
    "flows/b.yaml:4 error: text needs expected.",
    'flows/b.yaml:4 error: "B" leads back to this story.',
    "flows/c.yaml:3 error: inside { } or [ ], text with ${…} must be in quotes.",
    "flows/d.yaml:1 error: version: this release reads format version 1. A higher one needs a newer yam.",
  ]);
  expect(await project.yam("run", "a")).toMatchObject({ code: 2, stderr: expect.stringContaining("flows/a.yaml:4") });
});

test.each([
  ["- back: false", "back can only be true"],
  ["- accept: no", "use dismiss"],
  ["- type: Order #12", "start of a comment"],
  ["- check: { that: text, expected: Hello, world }", "text after a comma"],
  ["- check: { that: exit }\n  not: true", "belongs inside check"],
  ["- press: ${unique}", "cannot choose a key"],
  [
    "- reload\n- request: { method: GET, path: /, body: [01234, 12345678901234567890] }",
    '"01234",\n            "12345678901234567890"',
  ],
])("the step %j is not misread", async (step, said) => {
  const { stdout } = await projectWith({ "flows/a.yaml": `story: A\nopen: { url: / }\nsteps:\n${step}` }).yam(
    "compile",
    "--json",
  );
  expect(stdout).toContain(said);
});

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
  const { stdout } = await project.yam("run", "--workers", "3", "--input", "pin=sunshine");
  expect(stdout).toMatch(/^FAILED S0[^]*11 passed, 1 failed/);
  expect(stdout + project.read(/Report: (\S+)/.exec(stdout)[1])).not.toContain("sunshine");
});

test("the plan is the same bytes wherever and however its files are saved", async () => {
  const plans = [
    SIGN_IN,
    `\uFEFF# A comment\n${SIGN_IN}`.replaceAll("\n", "\r\n"),
    SIGN_IN.replace("/login", "/in"),
  ].map(async (flow) => {
    const project = projectWith({ "flows/sign-in.yaml": flow });
    return [(await project.yam("compile")).stdout, project.read("runs/plan.json")];
  });
  const [plain, windows, other] = await Promise.all(plans);
  expect(windows).toEqual(plain);
  expect(other[0]).not.toBe(plain[0]);
});

test("tags, shards and workers choose and share the stories, and the reports hold them", async () => {
  const failing = echo('"<b>&\\u0007"', "tags: [slow]").replace("expected: hello", "expected: </pre><script>");
  const project = projectWith({
    "flows/a.yaml": echo("A", "tags: [smoke]"),
    "flows/b.yml": failing,
    "flows/more/c.yaml": echo("C", "tags: [smoke]"),
  });
  const run = async (...args) => JSON.parse((await project.yam("run", "--json", ...args)).stdout);
  const ids = async (...args) => (await run(...args)).stories.map(({ id }) => id);
  expect(await ids("--tag", "smoke")).toEqual(["a", "more/c"]);
  expect([await ids("--shard", "1/2"), await ids("--shard", "2/2")]).toEqual([["a", "more/c"], ["b"]]);
  expect(await ids("flows/more/c.yaml")).toEqual(["more/c"]);

  const { id, status } = await run("--workers", "3");
  expect(status).toBe("failed");
  expect(project.read(`runs/${id}/junit.xml`)).toMatch(
    /tests="3" failures="1"[^]*<testcase name="&lt;b&gt;&amp;\ufffd".*<failure type="CHECK_FAILED"/,
  );
  expect(project.read(`runs/${id}/report.html`)).not.toMatch(/<script|<b>/);
  for (const args of [["--shard", "3/2"], ["--tag", "none"], ["nothing"], ["--input", "typo=1"]])
    expect((await project.yam("run", ...args)).code).toBe(2);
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
  const run = (story, value = text) => project.yam("run", story, "--input", `text=${value}`);
  await run("api");
  await run("api");
  const [first, second, third] = api.requests;
  expect([decodeURIComponent(first.path), first.query]).toEqual([`/a/${text}`, [["q", text]]]);
  expect([JSON.parse(first.text), JSON.parse(second.text)]).toMatchObject([{ text, count: 2 }, { text }]);
  expect(JSON.parse(third.text).user).not.toBe(JSON.parse(first.text).user);
  expect((await run("api", "..")).stdout).toContain("would change the URL's path");
  expect((await run("argument")).stdout).toContain(`said: ${JSON.stringify(text)}`);
  expect((await run("argument", "--help")).stderr).toContain("would take for an option");
  expect((await run("shell")).stdout).toContain("characters that a shell would run");
  expect(existsSync(project.path("hacked"))).toBe(false);
});

test("each tool and its command give the same output", async () => {
  const bindings = "elements:\n  save button: { find: [{ role: button, name: Save }], fingerprint: { role: button } }";
  const project = projectWith({
    "flows/a.yaml": echo("A"),
    "flows/b.yaml": echo("B").replace(/steps.*/, "steps: [{ click: it }]"),
    "bindings/a.yaml": bindings,
  });
  const agent = await startAgent([project.path(), "--allow-program", "echo"]);
  const { id: session } = await agent.open({ command: ["echo", "hi"] });
  const fronts = [
    ["yam_compile", {}, "compile"],
    ["yam_lint", {}, "lint"],
    ["yam_run", { stories: ["a"] }, "run a"],
    ["yam_heal", {}, "heal"],
    ["yam_record", { story: "a" }, "record a"],
    ["yam_bindings", {}, "bindings"],
    ["yam_bindings", { element: "save button" }, "bindings", "save button"],
    ["yam_results", {}, "results"],
    ["yam_results", { run: "latest" }, "results latest"],
    ["surface_trajectory", { session }, "trajectory show"],
  ];
  const steady = (text) => text.trim().replace(/\(\d+\.\d s\)|runs\/[\w-]+\/report/g, "");
  for (const [tool, args, command, ...rest] of fronts) {
    const { text, isError } = await agent.tool(tool, args);
    const { stdout, code } = await project.yam(...command.split(" "), ...rest);
    expect([steady(stdout), code]).toEqual([steady(text), Number(isError)]);
  }
  expect((await (await startAgent([project.path()])).tool("surface_trajectory", { session })).text).toMatch(
    /^SESSION_NOT_FOUND/,
  );
});

test("a flow that an agent runs has the agent's rights, and no more", async () => {
  const api = await startUpstream();
  const project = projectWith(
    {
      "flows/a.yaml": echo("A"),
      "flows/api.yaml": "story: API\nopen: { api: / }\nsteps: [{ request: { method: DELETE, path: / } }]",
    },
    api.url,
  );
  const run = async (story, args, options) =>
    (await (await startAgent([project.path(), ...args], options)).tool("yam_run", { stories: [story] })).text;
  expect(await run("a", [])).toMatch(/^PERMISSION_REQUIRED.*--allow-program echo/);
  expect(
    await run("a", [], { protocol: "2026-07-28", answer: () => ({ action: "accept", content: { confirm: true } }) }),
  ).toMatch(/^passed/);
  expect(await run("api", ["--allow-origin", "https://example.com"])).toMatch(
    /PERMISSION_REQUIRED.*not an allowed origin/,
  );

  const config = folderWith({
    "c.json": { policy: { deny: ["surface_request"] }, audit: { destination: "audit.jsonl" } },
  });
  expect(await run("api", ["--config", config("c.json")])).toMatch(/^FAILED/);
  expect(readJsonLines(config("audit.jsonl")).map(({ tool, decision }) => `${tool} ${decision}`)).toContain(
    "surface_request denied",
  );
  expect(api.requests).toEqual([]);
  expect((await yam(["surface", "sessions"])).stdout).toBe("No sessions.\n");
});

test("a config may be nothing but a banner", async () => {
  const project = projectWith({ "yam.config.yaml": `${"#".repeat(80)}\nversion: 1`, "flows/a.yaml": echo("A") });
  expect((await project.yam("lint")).code).toBe(0);
});

describe("a story that is served as a tool", () => {
  const served = (project, config, ...stories) => [
    "tool",
    "serve",
    "--project",
    project.path(),
    "-c",
    folderWith({ "c.json": config })("c.json"),
    "--expose",
    ...stories,
  ];

  test("waits for the rate limit, and leaves no personal data in its results", async () => {
    const api = await startUpstream();
    const steps = Array(6).fill('{ request: { method: POST, path: /, body: "${to}" } }').join();
    const project = projectWith(
      { "flows/a.yaml": `story: A\nopen: { api: / }\ninputs: { to: string }\nsteps: [${steps}]` },
      api.url,
    );
    const config = { rateLimit: { global: { rps: 10, burst: 1 } }, masking: true };
    const { text } = await (await startAgent(served(project, config, "a"), { command: "yam" })).tool("a", {
      to: "ines@example.org",
    });
    expect(api.requests).toHaveLength(6);
    expect(project.read(`runs/${/run (\S+)\./.exec(text)[1]}/results.json`)).not.toContain("ines");
  });

  test("can be called over HTTP, with the token", async () => {
    const project = projectWith({ "flows/a.yaml": echo("A") });
    const argv = [
      process.execPath,
      binOf("yam"),
      ...served(project, {}, "a"),
      "--allow-program",
      "echo",
      "--http",
      "--port",
      "0",
    ];
    const [, url, token] = (await startProcess(argv, /at (\S+)\n.*: (\S{40,})\n/, { env: usualEnv })).match;
    expect((await fetch(url, { method: "POST" })).status).toBe(401);
    const client = new Client({ name: "remote", version: "1" });
    const requestInit = { headers: { authorization: `Bearer ${token}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
    expect(textOf(await client.callTool({ name: "a", arguments: {} }))).toMatch(/passed/i);
    await client.close();
    expect((await project.yam("results")).stdout).toContain("passed");
  });

  test("has a name of its own in any script", async () => {
    const project = projectWith({ "flows/注文.yaml": echo("注文"), "flows/返金.yaml": echo("返金") });
    const { client } = await startAgent(served(project, {}, "注文", "返金"), { command: "yam" });
    expect((await client.listTools()).tools.map(({ name }) => name).join()).toMatch(/^story_\w{8},story_\w{8}$/);
  });

  test("is not silently hidden by the policy", async () => {
    const project = projectWith({ "flows/a.yaml": echo("A") });
    expect(await project.yam(...served(project, { policy: { readOnly: true } }, "a"))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("hides the story a (readOnly)"),
    });
  });
});

test("accept overwrites nothing unasked, and reject deletes", async () => {
  const project = projectWith({
    "flows/a.yaml": echo("Old"),
    "proposals/a/flow.yaml": echo("New"),
    "proposals/b/flow.yaml": "story: B",
  });
  expect(await project.yam("proposal", "accept", "a")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--force"),
  });
  expect(project.read("flows/a.yaml")).toContain("Old");
  expect((await project.yam("proposal", "accept", "a", "--force")).stdout).toContain("yam run a");
  expect(project.read("flows/a.yaml")).toContain("New");
  expect((await project.yam("proposal", "accept", "b")).stderr).toContain("proposals/b/flow.yaml:1");
  expect((await project.yam("proposal", "reject", "../flows")).code).toBe(2);
  await project.yam("proposal", "reject", "b");
  expect((await project.yam("proposal", "list")).stdout).toBe("No proposals.\n");
});

describe.skipIf(lacksChromium)("in a browser", () => {
  test("yam record binds a hand-written flow, which another story can use", async () => {
    const shop = await startShop();
    const ship = `story: Ship\ninputs: { item: string }\nsteps:
      - { use: Sign in, with: { username: bobby } }
      - { type: new item field, with: "\${item} \${account}\\n" }
      - { click: ship button, within: "\${item}" }
      - check: { element: count, that: text, expected: "Shipped \${item} 4705" }
      - check: { element: ship button, within: "\${item}", that: visible, not: true }`;
    const project = projectWith({ "flows/sign-in.yaml": SIGN_IN, "flows/ship.yaml": ship }, shop.url);
    expect((await project.yam("run", "ship", "--input", "item=Hat")).stdout).toContain("yam record sign-in");
    expect((await project.yam("record", "ship", "--input", "item=Hat")).stdout).toMatch(
      /"account number" is definition "4705"[^]*The story passes/,
    );
    expect((await project.yam("run", "ship", "--input", "item=Cap")).stdout).toMatch(/^passed.*\n {2}account: 4705\n/);
  });

  test("yam record lists the candidates for an ambiguous element, and never binds by position", async () => {
    const section = (name) =>
      `<section><h2>${name}</h2><button onclick="document.title = '${name}'">Save</button></section>`;
    const pages = {
      "/": section("Billing") + section("Shipping"),
      "/twins": "<button>Save</button><button>Save</button>",
    };
    const flow = (url) =>
      `story: At ${url}\nopen: { url: ${url} }\nsteps: [{ click: save button }, { check: { that: title, expected: Shipping } }]`;
    const project = projectWith(
      { "flows/a.yaml": flow("/"), "flows/b.yaml": flow("/twins") },
      (await startSite(pages)).url,
    );
    expect((await project.yam("record", "a")).stdout).toMatch(
      /1\. button "Save" in "Billing"\n +2\. button "Save" in "Shipping"/,
    );
    expect((await project.yam("record", "a", "--choose", "save button=2")).code).toBe(0);
    pages["/"] = section("Shipping") + section("Billing");
    expect((await project.yam("run", "a")).code).toBe(0);
    pages["/"] = section("Shipping") + section("Shipping");
    expect((await project.yam("run", "a")).stdout).toContain('"save button" is ambiguous');
    expect((await project.yam("record", "b", "--choose", "save button=2")).stdout).toContain("Only its position");
  });

  /** Records a story on one page, and heals it on another. */
  async function healed(steps, before, after) {
    const pages = { "/": before };
    const project = projectWith(
      { "flows/a.yaml": `story: A\nopen: { url: / }\ninputs: { who: { default: Bob } }\nsteps: ${steps}` },
      (await startSite(pages)).url,
    );
    expect((await project.yam("record", "a")).code).toBe(0);
    const bindings = `# Reviewed\n${project.read("bindings/a.yaml")}`;
    writeFileSync(project.path("bindings/a.yaml"), bindings);
    pages["/"] = after;
    expect((await project.yam("run")).code).toBe(1);
    const { stdout } = await project.yam("heal", "--apply");
    return { stdout, isWritten: project.read("bindings/a.yaml") !== bindings, project };
  }

  const CLICK = "[{ click: save button }, { check: { that: title, expected: done } }]";
  const buttons = (...names) =>
    `<body onclick="document.title = 'done'"><p>Your text</p>${names.map((name) => `<button class=btn>${name}</button>`).join("")}`;

  test.each([
    [
      "the button was removed, and a similar one remains",
      buttons("Save", "Save draft"),
      buttons("Save draft"),
      "is gone",
    ],
    ["two candidates are close", buttons("Save"), buttons("Store", "Keep"), "two candidates are close"],
    ["the button now means something else", buttons("Save"), buttons("Delete"), "is gone"],
    [
      "only its id is the same",
      buttons("Save").replace("class", "id"),
      buttons("Delete account").replace("class", "id"),
      "is gone",
    ],
    ["the replay fails", buttons("Save"), buttons("Store").replace("done", "other"), "CHECK_FAILED"],
  ])("healing refuses when %s", async (_case, before, after, reason) => {
    expect(await healed(CLICK, before, after)).toMatchObject({
      isWritten: false,
      stdout: expect.stringContaining(reason),
    });
  });

  test("healing takes the renamed one of two like inputs, and never its neighbour", async () => {
    const form = (...names) =>
      names.map((name, index) => `<input placeholder="${name}" oninput="document.title = 'field ${index}'">`).join("");
    const steps = "[{ fill: first name field, with: Ann }, { check: { that: title, expected: field } }]";
    expect((await healed(steps, form("First name", "Last name"), form("Given name", "Last name"))).stdout).toContain(
      'is now textbox "Given name"',
    );
  });

  test("a check is never healed", async () => {
    const { stdout, isWritten } = await healed(
      "[{ check: { element: dashboard heading, that: visible } }]",
      "<h1 id=top>Dashboard</h1>",
      "<h1 id=top>Dashboard failed</h1>",
    );
    expect([stdout, isWritten]).toEqual([expect.stringContaining("a check is never healed"), false]);
  });

  test("nor does a check of the repaired element prove the repair", async () => {
    const steps = "[{ click: save button }, { check: { element: save button, that: enabled } }]";
    expect((await healed(steps, buttons("Save"), buttons("Store"))).stdout).toContain("No check of anything else");
  });

  test("an element that an input names is never another, and one that is only reworded is not gone", async () => {
    const pages = {
      "/": `<button data-testid=del onclick="note.remove()">Delete Ann</button><p id=note>Name is required</p>`,
    };
    const steps = `[{ check: { element: note, that: visible } }, { click: delete button }, { check: { element: note, that: visible, not: true } }]`;
    const project = projectWith(
      { "flows/a.yaml": `story: A\nopen: { url: / }\ninputs: { who: string }\nsteps: ${steps}` },
      (await startSite(pages)).url,
    );
    expect((await project.yam("record", "a", "--input", "who=Ann")).code).toBe(0);
    expect((await project.yam("run", "--input", "who=Bob")).stdout).toContain('"delete button" was not found');
    pages["/"] = pages["/"].replace("note.remove()", "note.append('.')");
    expect((await project.yam("run", "--input", "who=Ann")).stdout).toContain("still visible");
  });

  test("healing keeps to the row that the input names", async () => {
    const list = (label, ...names) =>
      `<ul>${names.map((name) => `<li>${name} <button onclick="document.title = 'done'">${label}</button>`).join("")}</ul>`;
    const steps = '[{ click: edit button, within: "${who}" }, { check: { that: title, expected: done } }]';
    expect((await healed(steps, list("Edit", "Ann", "Bob"), list("Change", "Ann", "Bob Two"))).isWritten).toBe(false);
    const { project, isWritten } = await healed(steps, list("Edit", "Ann", "Bob"), list("Change", "Bob", "Ann"));
    expect(isWritten).toBe(true);
    expect(project.read("bindings/a.yaml")).toMatch(/^# Reviewed(?![^]*Bob)/);
    writeFileSync(project.path("flows/a.yaml"), project.read("flows/a.yaml").replace("Bob", "Ann"));
    expect((await project.yam("run")).code).toBe(0);
  });
});
