import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { textOf } from "@yamkit/core";
import { Project, projectTools, Recorder } from "@yamkit/flows";
import { defineGatewayConfig, Gateway } from "@yamkit/gateway";
import { BrokerClient, Surface } from "@yamkit/surface";
import { folderWith, specOf, startUpstream } from "@yamkit/testing";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { SEEDED } from "./commands.mjs";

/** A secret that escaping changes, with a core of letters and digits that it does not. */
const secrets = fc
  .tuple(fc.stringMatching(/^[a-z]{3}\d{3}[A-Z]{4}$/), fc.stringMatching(/^[&<>"'/+=%$\\.*?#-]{0,3}$/))
  .map(([core, signs]) => ({ core, value: `x${signs}${core}${signs}y` }));

const SPELLINGS = [
  (text) => text,
  encodeURIComponent,
  (text) => JSON.stringify(text),
  (text) => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`),
];

test("no planted secret reaches a result, an error, an audit line, a trajectory or a report", async () => {
  let echo;
  const api = await startUpstream(() => echo);
  const home = folderWith()();
  onTestFinished(() => new BrokerClient(home).stop());
  const flow = `story: Sign in\nopen: { api: "${api.url}" }\ninputs: { password: secret }\nsteps:
    - request: { method: POST, path: "/in?key=\${password}", body: { note: "\${password}" } }
    - read: { into: answer }
    - check: { that: text, expected: "no \${password}", timeoutMs: 0 }`;
  const path = folderWith({
    "spec.json": specOf({ "/me": { get: { operationId: "me" } } }),
    "project/flows/in.yaml": "",
  });
  writeFileSync(path("project/flows/in.yaml"), flow);

  const property = fc.asyncProperty(
    fc.uniqueArray(secrets, { minLength: 4, maxLength: 4, selector: ({ core }) => core }),
    fc.constantFrom(...SPELLINGS),
    fc.constantFrom(200, 401, 500),
    fc.boolean(),
    async (planted, spell, status, isJson) => {
      const [token, named, typed, input] = planted.map(({ value }) => value);
      const env = { PATH: process.env.PATH, YAM_HOME: home, TOKEN: token, NAMED: named, YAM_INPUT_PASSWORD: input };
      const upstream = { baseUrl: api.url, auth: { type: "bearer", tokenEnv: "TOKEN" } };
      const config = defineGatewayConfig(
        { spec: path("spec.json"), upstream, audit: { destination: path("project/audit.jsonl") } },
        env,
      );
      const project = new Project(path("project"), env);
      const recorder = new Recorder(project);
      const surface = new Surface({
        config: { secrets: { NAMED: [api.url] } },
        context: config.context,
        record: recorder.record,
      });
      const gateway = await Gateway.load(config, {
        otherTools: [...surface.tools(), ...projectTools(project, surface, recorder)],
      });
      const pipeline = await gateway.open();

      const replies = [];
      const call = async (name, values, echoed = "") => {
        const said = `you sent ${spell(echoed)} to me`;
        echo = { status, headers: { "x-echo": said }, body: isJson ? { said } : said };
        const result = await pipeline.call({ name, arguments: values, caller: { subject: "me" } });
        replies.push(textOf(result));
        return result.data?.session?.id;
      };
      await call("me", {}, token);
      const session = await call("surface_connect", { api: api.url });
      await call(
        "surface_request",
        { session, method: "POST", path: "/", headers: { "x-key": "{{secret:NAMED}}" } },
        named,
      );
      await call(
        "surface_request",
        { session, method: "POST", path: "/", body: { password: typed }, intent: `Sign in with ${typed}` },
        typed,
      );
      await call("surface_check", { session, that: "text", expected: `no ${typed}`, timeoutMs: 0 });
      for (const verb of ["events", "snapshot"]) await call(`surface_${verb}`, { session });
      await call("surface_trajectory", { session, propose: "again" });
      await call("surface_close", { session });
      await call("yam_run", {}, input);
      await Promise.all([gateway.close(), surface.close()]);

      const sent = JSON.stringify(api.requests.splice(0).map(({ url, headers, text }) => [url, headers, text]));
      const files = readdirSync(path("project"), { recursive: true, withFileTypes: true }).filter((entry) =>
        entry.isFile(),
      );
      const kept = [
        ...replies,
        ...files.map(({ parentPath, name }) => `${name}\n${readFileSync(join(parentPath, name), "utf8")}`),
      ].join("\n");
      for (const name of ["runs", "proposals", "audit.jsonl"]) rmSync(path(`project/${name}`), { recursive: true });
      for (const name of ["report.html", "trajectory.jsonl", "flow.yaml"]) expect(kept).toContain(name);
      for (const { core } of planted)
        expect([sent.includes(core), kept.split("\n").filter((line) => line.includes(core))]).toEqual([true, []]);
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 40, endOnFailure: true });
});
