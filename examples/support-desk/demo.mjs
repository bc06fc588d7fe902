// One agent works through an API and a browser, under one policy, one vault and one audit log. It runs offline.
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Agent, ScriptedLlmClient } from "@yamkit/agent";
import { Project, Proposals, projectTools, Recorder, storyTools } from "@yamkit/flows";
import { defineGatewayConfig, Gateway } from "@yamkit/gateway";
import { Surface } from "@yamkit/surface";
import { firstCase, secondCase } from "./script.mjs";
import { PASSWORD, startShop, TOKEN } from "./shop.mjs";

const shop = await startShop();
const folder = process.argv[2] ?? mkdtempSync(join(tmpdir(), "support-desk-"));
const env = {
  ...process.env,
  YAM_HOME: join(folder, "home"),
  API_TOKEN: TOKEN,
  ADMIN_PASSWORD: PASSWORD,
  YAM_INPUT_ADMIN_PASSWORD: PASSWORD,
};

// As a file, this is what `yam-mcp PROJECT --config FILE --with-api` serves to any MCP host.
const settings = {
  spec: fileURLToPath(new URL("openapi.yaml", import.meta.url)),
  upstream: { baseUrl: `${shop.url}/api`, auth: { type: "bearer", tokenEnv: "API_TOKEN" } },
  policy: {
    allow: ["*"],
    deny: ["surface_request"],
    confirm: ["refundOrder"],
    arguments: { refundOrder: { "body.cents": { maximum: 5000 } } },
  },
  masking: true,
  audit: { destination: join(folder, "audit.jsonl") },
  surface: { allowOrigins: [shop.url], secrets: { ADMIN_PASSWORD: [shop.url] } },
};
const config = defineGatewayConfig(settings, env);
const project = new Project(folder, env);
const recorder = new Recorder(project);
const surface = new Surface({ config: settings.surface, context: config.context, record: recorder.record });

async function ask(question, script, otherTools) {
  const server = await (await Gateway.load(config, { otherTools })).openServer();
  const confirm = ({ name, arguments: values }) => {
    console.log(`You are asked to allow ${name} ${JSON.stringify(values)}, and say yes.`);
    return true;
  };
  console.log(`\nYou ask: ${question}`);
  const { finalText, history } = await new Agent({ llm: new ScriptedLlmClient(script), server, confirm }).run({
    question,
    caller: { subject: "desk" },
  });
  for (const { text } of history.messages) if (text) console.log(text.replace(/^/gm, "  model | "));
  console.log(`You read: ${finalText}`);
  await server.close();
}

try {
  const exploring = [...surface.tools(), ...projectTools(project, surface, recorder)];
  await ask("The teapot of mara@example.com arrived broken. Refund it, and note that.", firstCase(shop.url), exploring);

  const { file } = await new Proposals(project).accept("add-note");
  console.log(`\nYou accept the proposal as ${file}. It is now one tool, with no model in its steps.`);
  await ask(
    "Note that jonas@example.com is home after six.",
    secondCase,
    await storyTools(project, surface, { stories: ["add-note"] }),
  );

  const lines = readFileSync(settings.audit.destination, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  console.log(
    `\nThe audit log: ${lines.map(({ tool, confirmed }) => tool + (confirmed ? " (confirmed)" : "")).join(", ")}`,
  );
  console.log(`The shop: ${shop.orders.map(({ id, state, note }) => `${id} ${state} "${note}"`).join(", ")}`);
  console.log(`The flow, its run and the log are in ${folder}`);
} finally {
  await surface.broker.stop();
  shop.close();
}
