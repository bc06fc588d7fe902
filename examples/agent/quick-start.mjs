// Runs offline, with a scripted model. For a real one, set LLM_MODEL, and LLM_BASE_URL or LLM_API_KEY or both.
import { fileURLToPath } from "node:url";
import {
  Agent,
  AllowAllFilter,
  buildServer,
  ConfigMasker,
  FetchTransport,
  MaskingProfile,
  OpenAiCompatClient,
  OpenApiSpecSource,
  ScriptedLlmClient,
  StaticBearerAuth,
} from "@yamkit/mcp-anyapi";
import { startCrm } from "./crm.mjs";

const baseUrl = await startCrm();
const server = await buildServer({
  specSource: new OpenApiSpecSource({ url: `${baseUrl}/openapi.json` }),
  transport: new FetchTransport({ baseUrl }),
  auth: new StaticBearerAuth({ token: "demo-token" }),
  visibility: new AllowAllFilter(),
  masker: new ConfigMasker(await MaskingProfile.fromYaml(fileURLToPath(new URL("masking.yml", import.meta.url)))),
});

const { LLM_MODEL, LLM_BASE_URL, LLM_API_KEY } = process.env;
const llm = LLM_MODEL
  ? new OpenAiCompatClient({ baseUrl: LLM_BASE_URL, apiKey: LLM_API_KEY, model: LLM_MODEL })
  : new ScriptedLlmClient([
      { toolCalls: [{ name: "findCustomers", arguments: { email: "<EMAIL_1>" } }] },
      { toolCalls: [{ name: "updateCustomer", arguments: { id: 7, body: { phone: "<PHONE_1>" } } }] },
      "<NAME_1> now has the phone <PHONE_1>.",
    ]);

const agent = new Agent({ llm, server, masker: server.masker, systemPrompt: "You help a support team." });
const question = "Change the phone of mara@example.com to (415) 555-0132.";
const { finalText, history } = await agent.run({ question, caller: { subject: "user-42" } });

console.log("The model saw:");
for (const { role, text } of history.messages) if (text) console.log(`  ${role}: ${text}`);
console.log(`You see:\n  ${finalText}`);
await server.close();
