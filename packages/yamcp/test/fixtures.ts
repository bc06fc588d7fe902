import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OlderClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OlderTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { bodyOf, specOf } from "@yamkit/testing";
import { onTestFinished } from "vitest";

const BIN = fileURLToPath(new URL("../bin/yamcp.js", import.meta.url));

const id = { name: "id", in: "path", required: true, schema: { type: "integer" } };

export const shop = specOf(
  {
    "/orders": { post: { operationId: "createOrder", requestBody: bodyOf({ type: "object" }) } },
    "/orders/{id}": { parameters: [id], get: { operationId: "getOrder" }, delete: { operationId: "deleteOrder" } },
  },
  {
    info: { title: "Corner Shop API", version: "1" },
    components: { securitySchemes: { key: { type: "apiKey", in: "header", name: "X-Key" } } },
  },
);

/** Runs the built command to its end. */
export function yamcp(args, { cwd, env = {} } = {}) {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [BIN, ...args], { cwd, env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end();
  });
}

const info = { name: "test", version: "1" };

/** The official clients, by the protocol that each is made to speak. */
export const CLIENTS = {
  "2.x on 2026-07-28": (options) => [
    new Client(info, { ...options, versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    StdioClientTransport,
  ],
  "2.x on 2025": (options) => [new Client(info, options), StdioClientTransport],
  "1.x": (options) => [new OlderClient(info, options), OlderTransport],
};

/** Connects a client to a server process. `errors` collects what the client could not read. */
export async function connect({
  args = ["serve"],
  kind = "2.x on 2026-07-28",
  command = [process.execPath, BIN],
  clientOptions,
  ...options
}) {
  const [client, Transport] = CLIENTS[kind](clientOptions);
  const errors = [];
  client.onerror = (error) => errors.push(error);
  const transport = new Transport({
    command: command[0],
    args: [...command.slice(1), ...args],
    stderr: "pipe",
    ...options,
  });
  let stderr = "";
  transport.stderr.on("data", (chunk) => (stderr += chunk));
  onTestFinished(() => client.close());
  await client.connect(transport);
  const call = (name, args = {}, requestOptions?) =>
    kind === "1.x"
      ? client.callTool({ name, arguments: args }, undefined, requestOptions)
      : client.callTool({ name, arguments: args }, requestOptions);
  return { client, transport, call, errors, stderr: () => stderr };
}
