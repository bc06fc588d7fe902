import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { BrokerClient } from "@yamkit/surface";
import { lacksProgram, startSite } from "@yamkit/testing";
import { afterAll, onTestFinished } from "vitest";

export const binOf = (name) => fileURLToPath(new URL(`../bin/${name}.js`, import.meta.url));

export const lacksChromium = lacksProgram("chromium", "apt install chromium");

/** Each test file has a broker of its own. */
export const home = realpathSync(mkdtempSync(join(tmpdir(), "yam hôme ")));
export const env = { PATH: process.env.PATH, HOME: home, YAM_HOME: home };

afterAll(async () => {
  await new BrokerClient(home).stop();
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

/** Runs a built command to its end. */
export function run(name, args, options = {}) {
  return new Promise((resolve) => {
    const all = { cwd: home, ...options, env: { ...env, ...options.env } };
    const child = execFile(process.execPath, [binOf(name), ...args], all, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end();
  });
}

export const yam = (args, options) => run("yam", args, options);

let agents = 0;

/** An MCP client of a server process. With `answer`, it can be asked for a yes. Its sessions close with the test. */
export async function startAgent(
  args = [],
  { name = `agent ${++agents}`, answer, protocol, cwd = home, command = "yam-mcp", ...options } = {},
) {
  const versionNegotiation = protocol && { mode: { pin: protocol } };
  const client = new Client(
    { name, version: "1" },
    { versionNegotiation, capabilities: answer ? { elicitation: {} } : {} },
  );
  if (answer) client.setRequestHandler("elicitation/create", ({ params }) => answer(params));
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [binOf(command), ...args],
    cwd,
    env: { ...env, ...options.env },
    stderr: "pipe",
  });
  let stderr = "";
  transport.stderr.on("data", (chunk) => (stderr += chunk));
  await client.connect(transport);

  const replies = [];
  const opened = [];
  const tool = async (name, values = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: values }, { timeout: 120_000 });
    const text = content.map((part) => part.text ?? "").join("\n");
    replies.push(text);
    return { text, content, isError: isError === true };
  };
  const call = async (verb, values) => (await tool(`surface_${verb}`, values)).text;
  onTestFinished(async () => {
    for (const session of opened) await call("close", { session }).catch(() => {});
    await client.close();
  });

  const open = async (target) => {
    const first = await call("connect", target);
    const id = /^session: (\w+)/.exec(first)?.[1];
    if (!id) throw new Error(first);
    opened.push(id);
    const on = (verb) => (values) => call(verb, { session: id, ...values });
    return {
      id,
      first,
      /** The latest ref that was shown for a line, in the row that shows `row`. */
      ref: (line, row) =>
        refIn(replies.findLast((reply) => refIn(reply, line, row)) ?? "", line, row) ?? missing(line, replies),
      act: (action, ref, value, intent) => on("act")({ action, ref, value, intent }),
      steps: (...steps) => on("act")({ steps: steps.map(([action, ref, value]) => ({ action, ref, value })) }),
      ...Object.fromEntries(
        [
          "snapshot",
          "read",
          "check",
          "request",
          "control",
          "describe",
          "events",
          "capabilities",
          "close",
          "trajectory",
        ].map((verb) => [verb, on(verb)]),
      ),
      screenshot: (ref) => tool("surface_screenshot", { session: id, ref }),
    };
  };
  return { client, tool, call, open, replies, stderr: () => stderr };
}

/** The ref on the first line that holds a text, from the first line that holds `row`. */
export function refIn(reply, line, row = "") {
  const lines = reply.split("\n").filter((each) => /^ *[-+~] /.test(each));
  const from = lines.findIndex((each) => each.includes(row));
  const found =
    from === -1 ? undefined : lines.slice(from).find((each) => each.includes(line) && / \[r\d+\]/.test(each));
  return found?.match(/ \[(r\d+)\]/)[1];
}

function missing(line, replies) {
  throw new Error(`No ref for ${line} in:\n${replies.join("\n---\n")}`);
}

/** An agent with a session on a page, which may be one of several. */
export async function openPage(pages, args, options) {
  const site = await startSite(typeof pages === "string" ? { "/": pages } : pages);
  const agent = await startAgent(typeof args === "function" ? args(site.url) : args, options);
  return { site, agent, page: await agent.open({ url: site.url }) };
}

/** Whether a process runs. One that has ended may still wait for its parent. */
export function isRunning(pid) {
  try {
    return process.platform === "linux"
      ? !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "latin1"))
      : process.kill(pid, 0);
  } catch {
    return false;
  }
}
