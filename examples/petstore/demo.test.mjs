import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";

test("the demo audits its three calls, and the set-up that it prints starts a server", async () => {
  const output = execFileSync(process.execPath, [fileURLToPath(new URL("demo.mjs", import.meta.url))], {
    encoding: "utf8",
  });
  const lines = output.match(/\{"(v|mcpServers)".*/g).map((line) => JSON.parse(line));

  expect(lines.slice(0, 3)).toMatchObject([
    { tool: "addPet", decision: "ok", upstreamStatus: 201, args: { body: { ownerPhone: "[REDACTED]" } } },
    { tool: "deletePet", decision: "denied" },
    { tool: "listPets", decision: "invalid" },
  ]);

  const client = new Client({ name: "test", version: "1" });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport(lines[3].mcpServers.petstore));
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["listPets", "addPet", "getPet"]);
});
