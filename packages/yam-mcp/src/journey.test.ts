import { existsSync, readdirSync, readFileSync } from "node:fs";
import { bodyOf, folderWith, readJsonLines, specOf, startSite } from "@yamkit/testing";
import { expect, test } from "vitest";
import { lacksChromium, refIn, startAgent, yam } from "../test/fixtures.ts";
import { startShop } from "../test/shop.ts";

const PASSWORD = { YAM_INPUT_PASSWORD: "open-sesame-1" };

function projectWith(config = "") {
  const path = folderWith({ "yam.config.yaml": `${config}\ntimeouts: { stepMs: 500 }` });
  const everything = () =>
    readdirSync(path(), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(`${entry.parentPath}/${entry.name}`, "utf8"))
      .join("\n");
  return {
    path,
    everything,
    read: (name) => readFileSync(path(name), "utf8"),
    yam: (args, env) => yam(args, { cwd: path(), env }),
  };
}

test.skipIf(lacksChromium)(
  "an exploration becomes a flow, breaks, is healed, and is called as a tool",
  async () => {
    const shop = await startShop();
    const project = projectWith(`baseUrl: ${shop.url}`);
    const agent = await startAgent([project.path()]);
    expect((await agent.client.listTools()).tools).toHaveLength(22);

    const page = await agent.open({ url: `${shop.url}/login`, intent: "Open the shop" });
    await page.act("fill", page.ref("Username"), "ann", "Say who is signing in");
    await page.act("click", "r99", undefined, "Try something");
    await page.snapshot({ intent: "Look around" });
    await page.act("fill", page.ref("Password"), "open-sesame-1");
    await page.act("click", page.ref("Sign in"), undefined, "Sign in");
    await page.check({ that: "visible", ref: page.ref("Dashboard"), intent: "We are in" });
    await page.read({
      what: "text",
      ref: refIn(await page.snapshot({ find: "4703" }), "4703"),
      intent: "Note the account",
    });
    await page.steps(["fill", page.ref("New item"), "Red hat"], ["press", page.ref("New item"), "Enter"]);
    await page.act("click", page.ref("Ship", "Red hat"), undefined, "Ship it");
    await page.check({ that: "text", expected: "Shipped Red hat" });

    const lines = readJsonLines(project.path(`runs/${page.id}/trajectory.jsonl`));
    expect(lines.map(({ outcome }) => outcome).slice(0, 4)).toEqual(["ok", "ok", "STALE_REFERENCE", "ok"]);
    expect(lines.at(-2).steps[0].element).toMatchObject({
      within: "Red hat",
      fingerprint: { role: "button", name: "Ship" },
    });
    expect(await page.trajectory({ propose: "Ship an item" })).toContain("yam proposal accept ship-an-item");
    expect(existsSync(project.path("flows"))).toBe(false);
    expect((await project.yam(["proposal", "show", "ship-an-item"])).stdout).toBe(`version: 1
story: Ship an item
open: { url: /login }
inputs:
  password: secret
  newItem: { type: string, default: Red hat }
steps:
  - intent: Say who is signing in
    fill: username field
    with: ann
  - fill: password field
    with: \${password}
  - intent: Sign in
    click: sign in button
  - intent: We are in
    check: { element: dashboard heading, that: visible }
  - intent: Note the account
    read: { element: account number, into: accountNumber }
  - fill: new item field
    with: \${newItem}
  - press: new item field
    with: Enter
  - intent: Ship it
    click: ship button
    within: \${newItem}
  - check: { that: text, expected: "Shipped \${newItem}" }
`);
    expect((await project.yam(["proposal", "accept", "ship-an-item"])).stdout).toContain(
      "YAM_INPUT_PASSWORD=… yam run ship-an-item",
    );
    expect(await project.yam(["lint"])).toMatchObject({ code: 0, stdout: "No findings.\n" });
    expect(await project.yam(["run", "--input", "newItem=Blue scarf"], PASSWORD)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('accountNumber: "4703"'),
    });

    shop.look.signIn = `<span><button id=enter class="primary wide">Log in</button></span>`;
    const failed = await project.yam(["run"], PASSWORD);
    expect(failed.code).toBe(1);
    expect(failed.stdout).toMatch(
      /flows\/ship-an-item.yaml:13 ELEMENT_NOT_FOUND: "sign in button" was not found.\n.*name "Sign in": no match/,
    );
    const report = project.read(/Report: (\S+)/.exec(failed.stdout)[1]);
    expect(report).toMatch(/What was tried[^]*data:image\/png;base64[^]*button &quot;Log in&quot;/);

    const bindings = project.read("bindings/ship-an-item.yaml");
    expect((await project.yam(["heal"], PASSWORD)).stdout).toMatch(
      /^Healed[^]*\n- +- { role: button, name: Sign in }[^]*\n\+ +- { role: button, name: Log in }/,
    );
    expect(project.read("bindings/ship-an-item.yaml")).toBe(bindings);
    expect((await project.yam(["heal", "--apply"], PASSWORD)).code).toBe(0);

    const server = await startAgent(["tool", "serve", "--expose", "Ship an item"], {
      command: "yam",
      cwd: project.path(),
      name: "caller",
      env: PASSWORD,
    });
    const { tools } = await server.client.listTools();
    expect(tools).toMatchObject([
      { name: "ship_an_item", outputSchema: { properties: { accountNumber: { type: "string" } } } },
    ]);
    expect(tools[0].inputSchema.properties).toEqual({ newItem: { type: "string", default: "Red hat" } });
    expect(
      (await server.client.callTool({ name: "ship_an_item", arguments: { newItem: "Gloves" } })).structuredContent,
    ).toEqual({ accountNumber: "4703" });
    expect((await server.tool("surface_sessions")).text).toMatch(/^Unknown tool/);
    expect(JSON.parse((await project.yam(["results", "latest", "--json"])).stdout)).toMatchObject({
      version: 1,
      status: "passed",
      by: expect.stringMatching(/^caller in /),
    });
    expect(project.everything() + agent.stderr() + server.stderr()).not.toContain("sesame");
  },
  120_000,
);

test("a terminal session makes the trip, through yam explore", async () => {
  const project = projectWith();
  const script = `printf 'Name: '; read name; stty -echo; printf 'Key> '; read key; echo "Hello $name, \${#key}"`;
  const agent = await startAgent(["explore", "--name", "Greet", "--allow-program", "sh"], {
    command: "yam",
    cwd: project.path(),
  });
  const terminal = await agent.open({ command: ["sh", "-c", script] });
  await terminal.act("type", undefined, "Ann\n", "Give a name");
  await terminal.act("type", undefined, "open-sesame-1\n", "Unlock with open-sesame-1");
  await terminal.check({ that: "text", expected: "Hello Ann, 13" });
  await terminal.check({ that: "exit", expected: 0 });
  await agent.client.close();

  expect((await project.yam(["proposal", "list"])).stdout).toBe("greet\n");
  await project.yam(["proposal", "accept", "greet"]);
  expect(project.read("flows/greet.yaml")).toContain('type: "${password}\\n"');
  expect((await project.yam(["run"], PASSWORD)).code).toBe(0);
  expect((await project.yam(["run"], { YAM_INPUT_PASSWORD: "short-1" })).stdout).toMatch(/CHECK_FAILED.*Hello Ann, 7/);
  expect(await project.yam(["run"])).toMatchObject({
    code: 2,
    stderr: "yam: the input password is missing. Set YAM_INPUT_PASSWORD.\n",
  });
  expect(project.everything()).not.toContain("sesame");
});

test("an HTTP session makes the trip, and uses anew what it read", async () => {
  let count = 0;
  const spec = specOf({ "/pets": { post: { operationId: "addPet", requestBody: bodyOf({ type: "object" }) } } });
  const pages = {
    "/spec": () => ({ body: spec }),
    "/login": ({ text }) => ({
      status: text.includes("open-sesame-1") ? 200 : 401,
      body: { token: `ticket-${++count}000` },
    }),
    "/me": ({ headers }) => ({
      status: headers.authorization === `Bearer ticket-${count}000` ? 200 : 401,
      body: { id: 1, boss: { id: 2 } },
    }),
    "/pets": ({ text }) => ({ status: 201, body: JSON.parse(text) }),
  };
  const [site, other] = [await startSite(pages), await startSite(pages)];
  const project = projectWith();
  const api = await (await startAgent([project.path()])).open({ api: site.url, spec: `${site.url}/spec` });
  await api.request({
    method: "POST",
    path: "/login",
    body: { user: "ann", password: "open-sesame-1" },
    intent: "Sign in",
  });
  await api.request({ method: "GET", path: "/me", headers: { Authorization: "Bearer ticket-1000" } });
  await api.check({ that: "status", expected: 200 });
  await api.check({ that: "value", ref: api.ref('"id"', "boss"), expected: 2 });
  await api.act("call", api.ref("addPet"), { body: { name: "Rex", age: 3 } });
  await api.check({ that: "value", ref: api.ref('"age"'), expected: 3 });

  await project.yam(["trajectory", "compile", "--name", "pets"]);
  await project.yam(["proposal", "accept", "pets"]);
  expect(project.read("flows/pets.yaml")).toContain("Authorization: Bearer ${token}");
  expect(project.everything()).not.toMatch(/sesame|ticket/);
  expect((await project.yam(["run", "--base-url", other.url], PASSWORD)).stdout).toMatch(/^passed/);
  expect(other.requests.at(-1).text).toBe('{"name":"Rex","age":3}');
});

test("a trajectory holds no credential of a refused request, and takes no mark for a password", async () => {
  const [site, project] = [await startSite({ "/": () => ({ body: {} }) }), projectWith()];
  const api = await (await startAgent([project.path()])).open({ api: site.url });
  await api.request({
    method: "SEND",
    path: "/?key=Refused-1",
    headers: { Authorization: "Refused-2" },
    body: { password: "Refused-3" },
  });
  await api.request({ method: "POST", path: "/", body: { password: "open-sesame-1", note: "it said [REDACTED]" } });
  expect(await api.trajectory({ propose: "a" })).toContain("it said [REDACTED]");
  expect(project.read(`runs/${api.id}/trajectory.jsonl`)).not.toMatch(/Refused|sesame/);
});

test("a check of what was just read stays a check", async () => {
  const site = await startSite({ "/": () => ({ body: { total: "$42.50" } }) });
  const api = await (await startAgent([projectWith().path()])).open({ api: site.url });
  await api.request({ method: "GET", path: "/?api_key=Query-key-7781" });
  await api.read({ what: "value", ref: api.ref("total"), intent: "Note the total" });
  await api.check({ that: "value", ref: api.ref("total"), expected: "$42.50" });
  expect(await api.trajectory({ propose: "total" })).toMatch(/api_key=\$\{password\}[^]*expected: \$42\.50/);
});

test.skipIf(lacksChromium)("masked values become inputs, and a takeover is pointed out", async () => {
  const site = await startSite({
    "/": `<table><tr><th>Email<th>Do${["ann", "bob"].map((name) => `<tr><td>${name}@example.com<td><button onclick="document.title = '${name}'">Mail</button>`).join("")}</table><input aria-label=Search>`,
  });
  const project = projectWith(`baseUrl: ${site.url}`);
  const config = folderWith({ "c.yaml": "masking: true" })("c.yaml");
  const page = await (await startAgent([project.path(), "--config", config, "--allow-origin", site.url])).open({
    url: site.url,
  });
  const token = /<EMAIL_2_\w+>/.exec(page.first)[0];
  for (const args of [
    ["control", "take"],
    ["act", "fill", "--ref", page.ref("Search"), "--value", "private words"],
    ["control", "release"],
  ])
    await yam(["surface", ...args, "--session", page.id]);
  await page.act("fill", page.ref("Search"), token, `Look for ${token}`);
  await page.act("click", page.ref("Mail", token));
  await page.check({ that: "title", expected: "bob" });

  const proposal = await page.trajectory({ propose: "mail" });
  expect(proposal).toMatch(/# A person took over here[^]*saveState[^]*with: \$\{search\}[^]*within: \$\{search\}/);
  expect(project.everything()).not.toMatch(/@example|private words/);
  await project.yam(["proposal", "accept", "mail"]);
  expect((await project.yam(["run", "--input", "search=bob@example.com"])).code).toBe(0);
  expect((await project.yam(["run", "--input", "search=ann@example.com"])).stdout).toContain('the title is "ann"');
});
