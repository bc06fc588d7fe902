import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { folderWith, specOf, startUpstream, textOf } from "@yamkit/testing";
import { expect, onTestFinished, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));

// A user's shell has none of the variables that npm and pnpm give to scripts.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(p?npm_|NODE_PATH$)/i.test(name)));
const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 });

/** Uses an installed command as a new user would, and gives the API's answer to one tool call. */
async function firstCall(command) {
  const upstream = await startUpstream({ body: "pong" });
  const path = folderWith({ "api.json": specOf({ "/ping": { get: { operationId: "ping" } } }) });
  await run(path(), command, "init", "--spec", "api.json", "--base-url", upstream.url);
  await run(path(), command, "validate");
  const client = new Client({ name: "test", version: "1" });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command, args: ["serve"], cwd: path() }));
  return textOf(await client.callTool({ name: "ping" }));
}

/** Needs the word lists, which are data beside the code. */
async function maskedName(command) {
  return (await run(folderWith({ "a.txt": "Ask Maria Garcia." })(), command, "mask", "a.txt")).stdout;
}

test("the packed tarballs install together, with install scripts off", async () => {
  const path = folderWith({ "package.json": {} });
  await run(root, process.execPath, "tooling/pnpm.mjs", "--filter=./packages/*", "pack", "--pack-destination", path());
  const tarballs = readdirSync(path()).filter((name) => name.endsWith(".tgz"));
  await run(path(), "npm", "install", "--ignore-scripts", ...tarballs.map((name) => `./${name}`));
  expect(await firstCall(path("node_modules/.bin/yamcp"))).toBe("pong");
  expect(await maskedName(path("node_modules/.bin/mcp-anyapi"))).toBe("Ask <NAME_1>.");
});

test("the last commit installs from its git URL", async () => {
  const path = folderWith();
  await run(
    path(),
    "npm",
    "install",
    "--global",
    "--install-links",
    "--prefix",
    path(),
    `git+${pathToFileURL(root).href}`,
  );
  expect(await firstCall(path("bin/yamcp"))).toBe("pong");
  expect(await maskedName(path("bin/mcp-anyapi"))).toBe("Ask <NAME_1>.");
});
