import { createInterface } from "node:readline";
import { launch } from "./harness.mjs";

/** Starts a server and connects on the 2025 protocol, which every contender speaks. The client is thin, so that it takes little of the machine. */
export async function launchStdio({ args, ...options }) {
  const server = launch(args, options);
  const waiting = new Map();
  let nextId = 0;
  createInterface({ input: server.child.stdout }).on("line", (line) => {
    const { id, result, error } = JSON.parse(line);
    waiting.get(id)?.(result, error);
    waiting.delete(id);
  });
  const send = (message) => server.child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const request = (method, params) =>
    new Promise((resolve, reject) => {
      waiting.set(++nextId, (result, error) =>
        error || result.isError ? reject(new Error(JSON.stringify(error ?? result))) : resolve(result),
      );
      send({ id: nextId, method, params });
    });
  await request("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "bench", version: "1" },
  });
  send({ method: "notifications/initialized" });
  return { ...server, request, call: (name, values) => request("tools/call", { name, arguments: values }) };
}
