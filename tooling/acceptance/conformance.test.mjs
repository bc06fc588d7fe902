import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { folderWith, specOf, startProcess, startUpstream } from "@yamkit/testing";
import { expect, onTestFinished, test } from "vitest";
import { installOutside, node24 } from "./outside.mjs";

// The suite needs Node 22 or later. The gateway runs on the Node that runs this test.
const node = node24();

const TOOLS = [
  "tools-list",
  "tools-call-simple-text",
  "tools-call-image",
  "tools-call-embedded-resource",
  "tools-call-error",
];

/** The scenarios that apply to a server with its own tools. The rest need resources, prompts, sessions or scripted tools. */
const SUITES = [
  {
    era: "2025-11-25",
    version: "0.1.16",
    scenarios: ["server-initialize", "ping", ...TOOLS, "dns-rebinding-protection"],
  },
  {
    era: "2026-07-28",
    version: "0.2.0-alpha.12",
    scenarios: [
      ...TOOLS,
      "dns-rebinding-protection",
      "server-sse-multiple-streams",
      "server-stateless",
      "http-header-validation",
      "caching",
      "input-required-result-result-type",
      "input-required-result-unsupported-methods",
      "input-required-result-tampered-state",
      "input-required-result-missing-input-response",
    ],
  },
];

/** Single checks within those scenarios that need a tool that samples, prompts or resources. */
const NOT_APPLICABLE = [
  "sep-2575-server-rejects-undeclared-capability",
  "sep-2575-missing-capability-http-400",
  "sep-2549-prompts-list-caching-hints",
  "sep-2549-resources-list-caching-hints",
  "sep-2549-resources-templates-list-caching-hints",
];

/** The suite's fixture tools, as far as an API can play them. */
const REPLIES = {
  test_simple_text: { body: "This is a simple text response for testing." },
  test_image_content: { headers: { "content-type": "image/png" }, body: Buffer.from([0x89, 0x50, 0x4e, 0x47]) },
  test_embedded_resource: { headers: { "content-type": "application/pdf" }, body: Buffer.from("%PDF-1.4") },
  test_error_handling: { status: 500, body: "This tool intentionally returns an error for testing" },
  test_input_required_result_elicitation: { body: "done" },
  test_input_required_result_tampered_state: { body: "done" },
};

/** Starts the gateway behind a proxy that adds a token, since the suite cannot send one. */
async function startGateway() {
  const upstream = await startUpstream(({ path }) => REPLIES[path.slice(1)]);
  const path = folderWith({
    "spec.json": specOf(
      Object.fromEntries(Object.keys(REPLIES).map((name) => [`/${name}`, { get: { operationId: name } }])),
    ),
    "yamcp.config.json": {
      spec: "spec.json",
      upstream: { baseUrl: upstream.url },
      policy: { confirm: ["test_input_required_*"] },
      auth: { http: { tokens: [{ tokenEnv: "TOKEN" }] } },
    },
  });
  const command = [
    process.execPath,
    fileURLToPath(import.meta.resolve("@yamkit/yamcp/bin")),
    "serve",
    "--http",
    "--port",
    "0",
  ];
  const { match } = await startProcess(command, /http:\S+/, { cwd: path(), env: { TOKEN: "conformance" } });
  const proxy = createServer((incoming, response) => {
    const headers = { ...incoming.headers, authorization: "Bearer conformance" };
    const forwarded = request(match[0], { method: incoming.method, headers }, (answer) => {
      answer.on("error", () => response.destroy()).pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(forwarded.on("error", () => response.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}/mcp`;
}

const cases = SUITES.flatMap(({ era, version, scenarios }) => {
  const suite = join(installOutside("@modelcontextprotocol/conformance", version), "dist", "index.js");
  return scenarios.map((scenario) => [era, scenario, suite]);
});

test.each(cases)("%s: %s", async (era, scenario, suite) => {
  const output = folderWith();
  const args = [
    suite,
    "server",
    "--url",
    await startGateway(),
    "--scenario",
    scenario,
    "--spec-version",
    era,
    "--output-dir",
    output(),
  ];
  await new Promise((resolve) => execFile(node, args, resolve));
  const checks = JSON.parse(readFileSync(output(join(readdirSync(output())[0], "checks.json")), "utf8"));
  const failures = checks.filter(({ id, status }) => status === "FAILURE" && !NOT_APPLICABLE.includes(id));
  expect(failures.map(({ id, errorMessage }) => `${id}: ${errorMessage}`)).toEqual([]);
  expect(checks.map(({ status }) => status)).toContain("SUCCESS");
});
