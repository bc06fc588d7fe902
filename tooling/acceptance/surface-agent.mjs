import { fileURLToPath } from "node:url";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { BrokerClient } from "@yamkit/surface";
import { connectAgent, createHome, findRef } from "@yamkit/testing/agent";
import { expect, vi } from "vitest";

const YAM_MCP = fileURLToPath(import.meta.resolve("@yamkit/yam-mcp/yam-mcp"));

/** A reply such as `STALE_REFERENCE: r3 was…`. */
const ERROR_REPLY = /^[A-Z_]+: /;

/** A wait ends as soon as it can, so only a busy machine uses much of this. */
const WAIT = { timeout: 30_000, interval: 100 };

const { home, env } = createHome(BrokerClient);

/** Repeats an assertion until it holds, and gives its result. */
export function eventually(assertion) {
  return vi.waitFor(assertion, WAIT);
}

/** Starts `yam-mcp` under an MCP client, and opens a page. The agent may type each of `secrets` there. */
export async function openAsAgent(url, secrets = {}) {
  const flags = Object.keys(secrets).flatMap((name) => ["--secret", `${name}@${new URL(url).origin}`]);
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [YAM_MCP, ...flags],
    cwd: home,
    env: { ...env, ...secrets },
    stderr: "ignore",
  });
  const agent = await connectAgent(transport);
  const page = await agent.open({ url });

  /** Waits for a line that holds `text`, and gives its ref. With `after`, it is the first from the line that holds that. */
  const find = (text, after) =>
    eventually(async () => {
      const reply = await page.snapshot(after ? {} : { find: text });
      const ref = findRef(reply, text, after);
      if (!ref) throw new Error(`No line holds ${text} in:\n${await page.snapshot()}`);
      return ref;
    });

  /** Acts once, and gives the reply. An action that is refused fails the test. */
  const act = async (action, ref, value) => {
    const reply = await page.act(action, ref, value);
    expect(reply).not.toMatch(ERROR_REPLY);
    return reply;
  };

  return {
    page,
    find,
    act,
    click: async (text, after) => act("click", await find(text, after)),
    fill: async (text, value) => act("fill", await find(text), value),
    select: async (text, value) => act("select", await find(text), value),
    waitFor: async (condition) => expect(await page.check({ ...condition, timeoutMs: WAIT.timeout })).toMatch(/^Holds/),
  };
}
