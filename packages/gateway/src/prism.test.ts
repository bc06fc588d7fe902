import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { folderWith, freePort } from "@yamkit/testing";
import { expect, onTestFinished, test } from "vitest";
import { open } from "../test/fixtures.ts";

const require = createRequire(import.meta.url);

async function startPrism(spec) {
  const port = await freePort();
  const args = [
    require.resolve("@stoplight/prism-cli/dist/index.js"),
    "mock",
    "--multiprocess=false",
    "-h",
    "127.0.0.1",
    "-p",
    String(port),
    spec,
  ];
  const prism = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void prism.kill());
  let log = "";
  await new Promise((resolve, reject) => {
    prism.once("exit", () => reject(new Error(`Prism stopped: ${log}`)));
    prism.stdout.on("data", (chunk) => {
      log += chunk;
      if (log.includes("Prism is listening")) resolve(undefined);
    });
  });
  return {
    url: `http://127.0.0.1:${port}`,
    passed: () => log.split("The request passed the validation rules").length - 1,
  };
}

/** A value that fills in every property of a schema. */
function sample(schema, root) {
  if (schema.$ref) return sample(root.$defs[schema.$ref.split("/").at(-1)], root);
  if (schema.enum) return schema.enum[0];
  if (schema.properties?.base64) return { filename: "a.png", base64: "aGVsbG8=" };
  switch ([schema.type].flat()[0]) {
    case "array":
      return [sample(schema.items, root), sample(schema.items, root)];
    case "integer":
      return schema.minimum ?? 3;
    case "boolean":
      return true;
    case "string":
      return schema.format === "date-time" ? "2024-01-31T12:00:00Z" : "a b&é";
    default:
      return Object.fromEntries(
        Object.entries(schema.properties ?? {}).map(([name, property]) => [name, sample(property, root)]),
      );
  }
}

test.each([
  "2.0/json/petstore.json",
  "2.0/json/petstore-expanded.json",
  "2.0/json/petstore-minimal.json",
  "2.0/yaml/petstore-simple.yaml",
  "2.0/json/petstore-with-external-docs.json",
  "3.0/yaml/petstore.yaml",
  "3.0/json/petstore-expanded.json",
  "3.0/json/petstore-simple.json",
  "3.0/json/petstore-simple-no-tags.json",
  "3.1/json/petstore.json",
  "3.1/json/petstore-simple.json",
])("Prism accepts a request for every operation of %s", { timeout: 60_000 }, async (name) => {
  const spec = require.resolve(`@readme/oas-examples/${name}`);
  // Prism refuses every body for a Swagger 2 operation that has no `consumes`, so its own copy gets a default.
  const forPrism =
    name === "2.0/json/petstore.json"
      ? folderWith({ "s.json": { consumes: ["application/json"], ...require(spec) } })("s.json")
      : spec;
  const prism = await startPrism(forPrism);
  const auth = /^3.*simple/.test(name)
    ? { type: "basic", usernameEnv: "KEY", passwordEnv: "KEY" }
    : { type: "bearer", tokenEnv: "KEY" };
  const upstream = { baseUrl: prism.url, auth, headers: { api_key: { env: "KEY" } } };
  const { gateway, call } = await open(
    { spec, upstream, policy: { mode: "denylist" } },
    { env: { KEY: "loopback-key" } },
  );
  expect(gateway.warnings).toEqual([]);

  // Some operations document only failures, which Prism then answers with. Its log holds the verdict.
  for (const [index, { name: tool, inputSchema }] of gateway.tools.entries()) {
    const { text } = await call(tool, sample(inputSchema, inputSchema));
    await expect.poll(prism.passed, { message: `${tool}: ${text}`, timeout: 10_000 }).toBe(index + 1);
  }
});
