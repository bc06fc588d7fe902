import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { BrokerClient } from "@yamkit/surface";
import { connectAgent, createHome, createPageOpener } from "@yamkit/testing/agent";

export const { home, env } = createHome(BrokerClient);

export const findBin = (name) => fileURLToPath(new URL(`../bin/${name}.js`, import.meta.url));

/** Runs a built command to its end. */
export function run(name, args, options = {}) {
  return new Promise((resolve) => {
    const all = { cwd: home, ...options, env: { ...env, ...options.env } };
    const child = execFile(process.execPath, [findBin(name), ...args], all, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end();
  });
}

export const yam = (args, options) => run("yam", args, options);

/** An MCP client of a built command, which runs in a process of its own. */
export async function startAgent(args = [], { cwd = home, command = "yam-mcp", ...options } = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [findBin(command), ...args],
    cwd,
    env: { ...env, ...options.env },
    stderr: "pipe",
  });
  let stderr = "";
  transport.stderr.on("data", (chunk) => (stderr += chunk));
  return { ...(await connectAgent(transport, options)), stderr: () => stderr };
}

export const openPage = createPageOpener(startAgent);
