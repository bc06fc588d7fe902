import { Masking, Pipeline, Policy, textResult } from "@yamkit/core";
import { computeBudget } from "@yamkit/core/internal";
import { ConfigMasker, MaskingProfile } from "@yamkit/masking";
import { folderWith, startUpstream } from "@yamkit/testing";
import { onTestFinished } from "vitest";
import { Agent, ScriptedLlmClient } from "../src/index.ts";

export const caller = { subject: "user-42" };

/** A model's reply that makes some calls, each given as `[name, arguments]`. */
export const calls = (...list) => ({ toolCalls: list.map(([name, args]) => ({ name, arguments: args })) });

export const tool = (name, effect, run, schema = {}) => ({
  name,
  effect,
  description: name,
  inputSchema: { type: "object", ...schema },
  run,
});

/** An API that has a customer for any address. `mara@…` is Mara Okafor. */
function startCrm() {
  return startUpstream(({ query, text }) => {
    const email = query[0]?.[1] ?? "mara@example.com";
    const name = email.startsWith("mara") ? "Mara Okafor" : `Zq${email.split("@")[0]}`;
    return { body: { id: 7, name, email, phone: "+44 20 7946 0958", ...(text && JSON.parse(text)) } };
  });
}

function crmTools(url) {
  const send = async (path, init) => textResult(await (await fetch(url + path, init)).text());
  const find = (query, { signal }) => send(`/customers?${new URLSearchParams(query).toString()}`, { signal });
  const update = ({ id, body }, { signal }) =>
    send(`/customers/${id}`, { method: "PATCH", body: JSON.stringify(body), signal });
  return [
    tool("findCustomer", "read", find, { properties: { email: { type: "string" } } }),
    tool("updateCustomer", "write", update, {
      properties: { id: { type: "integer" }, body: { type: "object" } },
      required: ["id", "body"],
    }),
  ];
}

/** A pipeline with the CRM's tools and any others, as an agent's server. It masks unless `masker` is `undefined`. */
export async function crm(options = {}) {
  const api = await startCrm();
  const profile = await MaskingProfile.fromYaml(folderWith({ "m.yml": "kinds: [NAME, EMAIL, PHONE]" })("m.yml"));
  const { tools = [], policy, listing, contextTokens, masker } = { masker: new ConfigMasker(profile), ...options };
  const pipeline = new Pipeline({
    tools: [...crmTools(api.url), ...tools],
    policy: new Policy({ mode: "denylist", ...policy }),
    masking: masker && new Masking(() => masker.fork({ tagged: true })),
    listing,
    budget: computeBudget(contextTokens),
  });
  onTestFinished(() => pipeline.close());
  const server = {
    masker,
    contextTokens,
    listTools: (who) => pipeline.listing.of(who),
    callTool: (call) => pipeline.call(call),
  };
  return { api, server };
}

/** Runs a script against the CRM. */
export async function scripted(script, { question = "Go", agent: own = {}, ...options } = {}) {
  const { api, server } = await crm(options);
  const llm = new ScriptedLlmClient(script);
  const agent = new Agent({ llm, server, ...own });
  return { api, llm, agent, server, result: await agent.run({ question, caller }) };
}
