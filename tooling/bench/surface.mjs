// yam-mcp beside Playwright MCP. Both start cold in every round: the server, the browser, and our broker.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { installOutside } from "@yamkit/acceptance/outside";
import { BrokerClient, findBrowser } from "@yamkit/surface";
import { medians, report } from "./figures.mjs";
import { expectIn, folderWith } from "./harness.mjs";
import { startSite } from "./site.mjs";
import { launchStdio } from "./stdio-client.mjs";

const TODOS = ["Buy milk", "Walk the dog", "Write a letter"];

const row = (n) => `<tr><td>${n}<td>Customer ${n}<td>user${n}@example.com<td>${n * 3}.00<td><button>Edit</button>`;
const TABLE = `<!doctype html><table>${Array.from({ length: 1000 }, (_, n) => row(n)).join("")}</table>`;

/** Starts a contender, and gives the bytes and the time of its replies to some work. */
async function using(name, work) {
  const cwd = folderWith({});
  const env = { PATH: process.env.PATH, HOME: cwd, YAM_HOME: cwd };
  const browser = {
    launchOptions: {
      args: ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    },
  };
  const peer = () => [
    join(installOutside("@playwright/mcp", "0.0.86"), "cli.js"),
    "--headless",
    "--isolated",
    `--executable-path=${findBrowser({ env, cwd })}`,
    `--config=${join(folderWith({ "c.json": { browser } }), "c.json")}`,
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const server = await launchStdio({
    args: name === "yam-mcp" ? [fileURLToPath(import.meta.resolve("@yamkit/yam-mcp/yam-mcp"))] : peer(),
    cwd,
    env,
  });
  const list = Buffer.byteLength(JSON.stringify(await server.request("tools/list")));
  const figures = { list, bytes: 0, ms: 0 };
  await work(async (tool, values, { isCounted = true } = {}) => {
    const start = performance.now();
    const text = (await server.call(tool, values)).content.map((part) => part.text).join("");
    if (isCounted)
      Object.assign(figures, {
        ms: figures.ms + performance.now() - start,
        bytes: figures.bytes + Buffer.byteLength(text),
      });
    return text;
  });
  if (name !== "yam-mcp") await server.call("browser_close", {});
  await server.stop();
  await new BrokerClient(cwd).stop();
  return figures;
}

async function ourTodos(call, url) {
  const first = await call("surface_connect", { url });
  const session = expectIn(first, /session: (\w+)/);
  const ref = expectIn(first, /textbox.*\[(\w+)\]/);
  const added = await call("surface_act", {
    session,
    steps: TODOS.map((todo) => ({ action: "type", ref, value: `${todo}\n` })),
  });
  const steps = [/Buy milk.*\n.*checkbox \[(\w+)\]/, /"Active" \[(\w+)\]/].map((pattern) => ({
    action: "click",
    ref: expectIn(added, pattern),
  }));
  expectIn(await call("surface_act", { session, steps }), /- listitem "Buy milk"[^]*2 items left/);
}

/** Its actions show no refs, so it looks three times: with whole snapshots, or with searches. */
async function peerTodos(call, url, searches) {
  const look = (regex) => (searches ? call("browser_find", { regex }) : call("browser_snapshot", {}));
  await call("browser_navigate", { url });
  const target = expectIn(await look("textbox"), /textbox.*\[ref=(\w+)\]/);
  for (const text of TODOS) await call("browser_type", { target, text, submit: true });
  const added = await look('Buy milk|"Active"');
  for (const pattern of [/checkbox \[ref=(\w+)\].*\n.*Buy milk/, /"Active" \[ref=(\w+)\]/])
    await call("browser_click", { target: expectIn(added, pattern) });
  const last = await look("Buy milk|items left");
  if (last.includes(": Buy milk")) throw new Error("The filter did not work.");
  expectIn(last, /items left/);
}

export async function measureSurface() {
  const site = await startSite((url) => (url === "/table" ? TABLE : undefined));
  const url = `${site}/vanillajs/`;
  const names = ["yam-mcp", "Playwright MCP with snapshots", "with searches"];
  const todos = await medians(names, 5, (name) =>
    using(name, (call) => (name === "yam-mcp" ? ourTodos(call, url) : peerTodos(call, url, name === "with searches"))),
  );
  report(
    "TodoMVC task, replies",
    "bytes",
    names,
    todos.map(({ bytes }) => bytes),
    0.333,
  );
  report(
    "TodoMVC task, time",
    "ms",
    names,
    todos.map(({ ms }) => ms),
    0.5,
  );

  const both = ["yam-mcp", "Playwright MCP"];
  report(
    "Tool list",
    "bytes",
    both,
    todos.slice(0, 2).map(({ list }) => list),
  );
  const tables = await medians(both, 5, (name) =>
    using(name, async (call) => {
      const opened = await call(
        name === "yam-mcp" ? "surface_connect" : "browser_navigate",
        { url: `${site}/table` },
        { isCounted: false },
      );
      expectIn(
        await (name === "yam-mcp"
          ? call("surface_snapshot", { session: expectIn(opened, /session: (\w+)/) })
          : call("browser_snapshot", {})),
        /Customer 7/,
      );
    }),
  );
  report(
    "Snapshot of 1,000 rows",
    "ms",
    both,
    tables.map(({ ms }) => ms),
    1,
  );
  report(
    "Its size",
    "bytes",
    both,
    tables.map(({ bytes }) => bytes),
  );
}
