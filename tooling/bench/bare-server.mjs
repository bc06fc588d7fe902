// The least that a gateway on the official SDK does over HTTP: one tool that passes on one upstream request.
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { request } from "undici";

const handler = toNodeHandler(
  createMcpHandler(() => {
    const server = new Server({ name: "bare", version: "1" }, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/call", async ({ params }) => {
      const { body } = await request(`${process.argv[2]}/kind0/${Number(params.arguments.id)}`);
      return { content: [{ type: "text", text: await body.text() }] };
    });
    return server;
  }),
);
const server = createServer((incoming, response) => void handler(incoming, response));
server.listen(0, "127.0.0.1", () => console.error(`http://127.0.0.1:${server.address().port}/mcp`));
