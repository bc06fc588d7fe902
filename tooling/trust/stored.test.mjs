// The files in stored/1 were written by a release, in format version 1. Every later release must open them whole.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import {
  Agent,
  buildServer,
  ConfigMasker,
  FetchTransport,
  MaskingProfile,
  OpenApiSpecSource,
  ScriptedLlmClient,
} from "@yamkit/mcp-anyapi";
import { BrokerClient } from "@yamkit/surface";
import { folderWith, lacksProgram, readJsonLines, startUpstream } from "@yamkit/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { parse as parseYaml } from "yaml";
import { BINS, run } from "./commands.mjs";

const STORED = fileURLToPath(new URL("stored/1", import.meta.url));

/** The server that the files name. Tests send nothing to it, since anything may be on that port. */
const STORED_ORIGIN = "http://127.0.0.1:8089";

/** A copy of the stored files, which is also the home folder of the commands that run in it. */
function copyStored() {
  const path = folderWith();
  cpSync(STORED, path(), { recursive: true });
  onTestFinished(() => new BrokerClient(path()).stop());
  const env = { HOME: path(), YAM_HOME: path() };
  const read = (name) => readFileSync(path(name), "utf8");

  /** Runs a command that must succeed, and gives its output. */
  const command = async (...argv) => {
    const result = await run(argv, path(), env);
    if (result.code !== 0) throw new Error(`${argv.join(" ")} gave ${result.code}:\n${result.stdout}${result.stderr}`);
    return result.stdout;
  };
  const inProject = (...args) => command("yam", ...args, "--project", "project");
  return { path, env, read, command, inProject };
}

/** Starts an API, and makes it the server of the copy's spec. */
async function startOrders({ path, read }) {
  const orders = await startUpstream();
  writeFileSync(path("openapi.json"), read("openapi.json").replace(STORED_ORIGIN, orders.url));
  return orders;
}

/** Serves the page that the flows were recorded on. */
function startShop({ read }) {
  return startUpstream({ headers: { "content-type": "text/html" }, body: read("address.html") });
}

describe("a gateway's files", () => {
  test("the config and its spec are valid", async () => {
    const { command } = copyStored();
    expect(await command("yamcp", "validate")).toContain("3 of 3 tools allowed (2 writes)");
  });

  test.each([
    ["updateOrder", "PUT"],
    ["deleteOrder", "DELETE"],
  ])("%s runs only after a yes", async (name, method) => {
    const stored = copyStored();
    const orders = await startOrders(stored);
    const answer = vi.fn();
    const client = new Client({ name: "test", version: "1" }, { capabilities: { elicitation: {} } });
    client.setRequestHandler("elicitation/create", answer);
    onTestFinished(() => client.close());
    const server = { command: process.execPath, args: [BINS.yamcp, "serve"], cwd: stored.path(), env: stored.env };
    await client.connect(new StdioClientTransport(server));

    answer.mockReturnValue({ action: "decline" });
    expect((await client.callTool({ name, arguments: { id: "1" } })).isError).toBe(true);
    expect(orders.requests).toEqual([]);

    answer.mockReturnValue({ action: "accept", content: { confirm: true } });
    await client.callTool({ name, arguments: { id: "1" } });
    expect(orders.requests).toMatchObject([{ method, path: "/orders/1" }]);
    expect(answer).toHaveBeenCalledTimes(2);
  });

  test("the audit log verifies, shows its six lines, and takes more", async () => {
    const stored = copyStored();
    const { path, read, command } = stored;
    const oldText = read("audit.jsonl");
    const oldLines = readJsonLines(path("audit.jsonl"));
    expect(await command("yamcp", "audit", "verify")).toContain("6 lines");
    const shown = await command("yamcp", "audit", "show", "--json");
    const shownLines = shown.trim().split("\n");
    expect(shownLines.map((line) => JSON.parse(line))).toEqual(oldLines);

    await startOrders(stored);
    await command("yamcp", "call", "getOrder", "--args", '{"id":"2"}');
    expect(read("audit.jsonl").slice(0, oldText.length)).toBe(oldText);
    expect(readJsonLines(path("audit.jsonl")).slice(6)).toMatchObject([
      { tool: "getOrder", args: { id: "2" }, decision: "ok", after: oldLines.at(-1).hash },
    ]);
    expect(await command("yamcp", "audit", "verify")).toContain("7 lines");
  });
});

describe("an agent's files", () => {
  test("the vault restores its values with their types, and gives no token out twice", () => {
    const vault = JSON.parse(copyStored().read("vault.json"));
    const masker = new ConfigMasker(MaskingProfile.builtIn()).fork({ vault });
    expect(masker.restore(["<NAME_1>", "<EMAIL_1>", "<PHONE_1>"])).toEqual(["Ida", "ida@pottery.example", 14155550132]);
    expect(masker.mask(["bo@pottery.example", "ida@pottery.example"])).toEqual(["<EMAIL_2>", "<EMAIL_1>"]);
  });

  test("the history continues for its caller, and for nobody else", async () => {
    const { path, read } = copyStored();
    const history = JSON.parse(read("history.json"));
    const orders = await startUpstream();
    const server = await buildServer({
      specSource: new OpenApiSpecSource({ path: path("openapi.json") }),
      transport: new FetchTransport({ baseUrl: orders.url }),
      masker: new ConfigMasker(MaskingProfile.builtIn()),
      audit: { destination: path("agent-audit.jsonl") },
    });
    onTestFinished(() => server.close());
    const llm = new ScriptedLlmClient([
      { toolCalls: [{ name: "getOrder", arguments: { id: "2", email: "<EMAIL_1>" } }] },
      "That one is for <NAME_1> too.",
    ]);
    const agent = new Agent({ llm, server });
    const question = "And order 2?";

    await expect(agent.run({ question, history, caller: { subject: "user-43" } })).rejects.toThrow(/caller/);
    const { finalText } = await agent.run({ question, history, caller: { subject: "user-42" } });

    expect(finalText).toBe("That one is for Ida Moss too.");
    expect(orders.requests).toMatchObject([{ path: "/orders/2", query: [["email", "ida@pottery.example"]] }]);
    expect(llm.requests[0].messages).toMatchObject([...history.messages, { role: "user", text: question }]);
    expect(JSON.stringify(llm.requests)).not.toMatch(/Ida Moss|ida@pottery/);
  });
});

describe("a project", () => {
  test("its run is listed, with every step", async () => {
    const { read, inProject } = copyStored();
    const id = "20270101-071520-616-2088";
    expect(await inProject("results")).toMatch(new RegExp(`${id}.*passed`));
    const results = JSON.parse(read(`project/runs/${id}/results.json`));
    expect(JSON.parse(await inProject("results", id, "--json"))).toMatchObject(results);
  });

  test("its terminal story passes", async () => {
    const { stories } = JSON.parse(await copyStored().inProject("run", "Sample", "--json"));
    expect(stories).toMatchObject([{ name: "Sample", status: "passed" }]);
  });
});

describe.skipIf(lacksProgram("chromium", "apt install chromium"))("in a browser", () => {
  const INTENTS = ["Enter the city", "Save it", "It is saved"];

  /** Runs a story against the stored page, and gives the intents of the steps that passed. */
  async function runStory(stored, name) {
    const shop = await startShop(stored);
    const { stories } = JSON.parse(await stored.inProject("run", name, "--base-url", shop.url, "--json"));
    const passed = stories[0].steps.filter(({ status }) => status === "passed");
    return passed.flatMap(({ intent }) => intent ?? []);
  }

  test("the story Address passes", async () => {
    expect(await runStory(copyStored(), "Address")).toEqual(INTENTS);
  });

  test("the proposal is accepted, and its story passes", async () => {
    const stored = copyStored();
    const proposed = parseYaml(stored.read("project/proposals/waiting/flow.yaml"));
    await stored.inProject("proposal", "accept", "waiting");
    expect(parseYaml(stored.read("project/flows/waiting.yaml")).steps).toEqual(proposed.steps);
    expect(await runStory(stored, "Waiting")).toEqual(INTENTS);
  });

  test("the trajectory compiles to a story that passes", async () => {
    const stored = copyStored();
    await stored.inProject("trajectory", "compile", "s3e8c837d", "--name", "Again");
    await stored.inProject("proposal", "accept", "again");
    const { steps } = parseYaml(stored.read("project/flows/again.yaml"));
    expect(steps).toContainEqual(expect.objectContaining({ fill: "city field", with: "Oslo" }));
    expect(await runStory(stored, "Again")).toEqual(INTENTS);
  });

  test("a session that starts from the saved sign-in sends its cookie", async () => {
    const stored = copyStored();
    const shop = await startShop(stored);
    const snapshot = await stored.command("yam", "surface", "connect", "--url", shop.url, "--state", "shop");
    expect(snapshot).toContain("Save address");
    expect(shop.requests[0].headers.cookie).toBe("seen=1");
  });
});
