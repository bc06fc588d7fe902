import { Client, type ElicitRequest, type ElicitResult, type Transport } from "@modelcontextprotocol/client";
import { onTestFinished } from "vitest";
import { type Handler, startSite } from "../upstream.ts";
import { openSession } from "./session.ts";

const CALL_TIMEOUT_MS = 120_000;

/** How an agent's MCP client presents itself. */
export interface ClientOptions {
  /** The default is one that no other agent has. */
  readonly name?: string;
  /** With this, the client can be asked for a yes. */
  readonly answer?: (question: ElicitRequest["params"]) => ElicitResult;
  /** The version of MCP to insist on. */
  readonly protocol?: string;
}

let agentCount = 0;

/** An MCP client of the surface tools. It and the sessions that it opened close with the test. */
export async function connectAgent(transport: Transport, { name, answer, protocol }: ClientOptions = {}) {
  agentCount++;
  const client = new Client(
    { name: name ?? `agent ${agentCount}`, version: "1" },
    {
      versionNegotiation: protocol === undefined ? undefined : { mode: { pin: protocol } },
      capabilities: answer ? { elicitation: {} } : {},
    },
  );
  if (answer) client.setRequestHandler("elicitation/create", ({ params }) => answer(params));
  await client.connect(transport);

  const replies: string[] = [];
  const sessionIds: string[] = [];

  async function tool(toolName: string, args: object = {}) {
    const request = { name: toolName, arguments: { ...args } };
    const { content, isError } = await client.callTool(request, { timeout: CALL_TIMEOUT_MS });
    const text = content.map((block) => (block.type === "text" ? block.text : "")).join("\n");
    replies.push(text);
    return { text, content, isError: isError === true };
  }

  async function call(verb: string, args?: object) {
    return (await tool(`surface_${verb}`, args)).text;
  }

  async function open(target: object) {
    const session = await openSession(target, tool, replies);
    sessionIds.push(session.id);
    return session;
  }

  onTestFinished(async () => {
    // The test may have closed the client already.
    for (const session of sessionIds) await call("close", { session }).catch(() => {});
    await client.close();
  });
  return { client, tool, call, open, replies };
}

/**
 * Makes `openPage`, which serves a page or several, starts an agent, and opens a session on `/`.
 * Its settings may be a function of the site's URL.
 */
export function createPageOpener<Settings extends object, Options>(
  startAgent: (settings?: Settings, options?: Options) => ReturnType<typeof connectAgent>,
) {
  return async (
    pages: string | Record<string, string | Handler>,
    settings?: Settings | ((url: string) => Settings),
    options?: Options,
  ) => {
    const site = await startSite(typeof pages === "string" ? { "/": pages } : pages);
    const agent = await startAgent(typeof settings === "function" ? settings(site.url) : settings, options);
    return { site, agent, page: await agent.open({ url: site.url }) };
  };
}
