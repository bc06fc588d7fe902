import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { folderWith } from "@yamkit/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { crmSpec, startCrm, startModel, tokenIn } from "../test/fixtures.ts";
import {
  Agent,
  AllowAllFilter,
  AnthropicClient,
  buildServer,
  ConfigMasker,
  FetchTransport,
  Masker,
  MaskingProfile,
  OpenAiCompatClient,
  OpenApiSpecSource,
  ScriptedLlmClient,
  StaticBearerAuth,
  textResult,
} from "./index.ts";

const caller = { subject: "user-42" };
const calls = (...list) => ({ toolCalls: list.map(([name, args]) => ({ name, arguments: args })) });
const tool = (name, effect, run) => ({ name, effect, description: name, inputSchema: { type: "object" }, run });

async function crm(options = {}) {
  const api = await startCrm();
  const server = await buildServer({
    specSource: new OpenApiSpecSource({ document: crmSpec }),
    transport: new FetchTransport({ baseUrl: api.url }),
    auth: new StaticBearerAuth({ token: "the-token" }),
    visibility: new AllowAllFilter(),
    masker: new ConfigMasker(
      await MaskingProfile.fromYaml(folderWith({ "m.yml": "kinds: [NAME, EMAIL, PHONE]" })("m.yml")),
    ),
    ...options,
  });
  onTestFinished(() => server.close());
  return { api, server };
}

/** Runs a script against the CRM. */
async function scripted(script, { question = "Go", agent: own = {}, ...options } = {}) {
  const { api, server } = await crm(options);
  const llm = new ScriptedLlmClient(script);
  const agent = new Agent({ llm, server, ...own });
  return { api, llm, agent, server, result: await agent.run({ question, caller }) };
}

test.each([
  [OpenAiCompatClient, "/v1"],
  [AnthropicClient, ""],
])("a customer is found and updated, and the model sees none of their data (client %#)", async (Client, path) => {
  const [{ api, server }, model] = [await crm(), await startModel()];
  const llm = new Client({ baseUrl: model.url + path, apiKey: "k", model: "m" });
  const agent = new Agent({ llm, server, masker: server.masker, systemPrompt: "Escalate to boss@example.com." });
  const events = [];
  for await (const event of agent.stream({ question: "Set the phone of mara@example.com to (415) 555-0132.", caller }))
    events.push(event);
  const { result } = events.at(-1);

  expect(model.traffic()).toContain("<NAME_1>");
  expect(model.traffic()).not.toMatch(/mara|okafor|555-0132|7946|boss@|the-token/i);
  expect(api.requests).toMatchObject([
    { url: "/customers?email=mara%40example.com", headers: { authorization: "Bearer the-token" } },
    { method: "PATCH", text: '{"phone":"(415) 555-0132"}' },
  ]);
  expect(result).toMatchObject({
    finalText: "Mara Okafor has (415) 555-0132.",
    outcome: "answered",
    toolCalls: [{ name: "findCustomer", arguments: { email: "mara@example.com" } }, { decision: "ok" }],
    maskingStats: { EMAIL: 2, NAME: 1, PHONE: 2 },
  });
  expect(events.slice(0, 5).map(({ type }) => type)).toEqual([
    "tool_call",
    "tool_result",
    "tool_call",
    "tool_result",
    "text",
  ]);
  expect(events.map(({ text }) => text ?? "").join("")).toBe(result.finalText);
});

test("50 users at once on one agent each get their own", async () => {
  const [{ api, server }, model] = [await crm(), await startModel()];
  const agent = new Agent({ llm: new OpenAiCompatClient({ baseUrl: `${model.url}/v1`, model: "m" }), server });
  const phones = Array.from({ length: 50 }, (_, user) => `(415) 555-01${user + 10}`);
  const results = await Promise.all(
    phones.map((phone, user) =>
      agent.run({ question: `Give u${user}@example.com the phone ${phone}.`, caller: { subject: `user-${user % 5}` } }),
    ),
  );
  expect(results.map(({ finalText }) => finalText)).toEqual(phones.map((phone, user) => `Zqu${user} has ${phone}.`));
  expect(results.map(({ history }) => JSON.stringify(history).match(/u\d+@/g))).toEqual(
    phones.map((_, user) => [`u${user}@`]),
  );
  expect([api.requests.length, /@example|555-01/.test(model.traffic())]).toEqual([100, false]);
});

describe("history", () => {
  test("is continued from JSON by another agent, for its own caller only", async () => {
    const { result } = await scripted([calls(["findCustomer", {}]), "Found <NAME_1>."]);
    const history = JSON.parse(JSON.stringify(result.history));
    const { api, server } = await crm();
    const llm = new ScriptedLlmClient([calls(["findCustomer", { email: "<EMAIL_1>" }]), "Still <NAME_1>."]);
    const agent = new Agent({ llm, server });
    expect((await agent.run({ question: "And OKAFOR now?", caller, history })).finalText).toBe("Still Mara Okafor.");
    expect([api.requests[0].url, /okafor/i.test(JSON.stringify(llm.requests))]).toEqual([
      "/customers?email=mara%40example.com",
      false,
    ]);
    await expect(agent.run({ question: "Hi", caller: { subject: "other" }, history })).rejects.toThrow(
      "another caller",
    );
    const unmasked = new Agent({ llm, server: (await crm({ masker: undefined })).server });
    await expect(unmasked.run({ question: "Hi", caller, history })).rejects.toThrow("Masking is off");
  });

  test("of version 1 opens", async () => {
    const vault = {
      version: 1,
      counters: { NAME: 1 },
      entries: [{ token: "<NAME_1>", kind: "NAME", text: "Zorv", type: "string" }],
    };
    const messages = [
      { role: "user", text: "I am <NAME_1>" },
      { role: "assistant", text: "Hello", toolCalls: [] },
    ];
    const agent = new Agent({
      llm: new ScriptedLlmClient([(request) => request.messages[0].text]),
      server: (await crm()).server,
    });
    const history = { version: 1, caller: "user-42", messages, vault };
    expect((await agent.run({ question: "Who?", caller, history })).finalText).toBe("I am Zorv");
  });

  test("hides a name in the question once a field has shown it", async () => {
    const { llm } = await scripted([calls(["findCustomer", { email: "<EMAIL_1>" }]), "Done"], {
      question: "is zqab ab@example.com?",
    });
    expect(llm.requests[1].messages[0].text).toMatch(/^is <NAME_\d> <EMAIL_1>\?$/);
  });
});

describe("tool calls", () => {
  test("reads run together, and writes in order", async () => {
    const log = [];
    const run = async ({ n }) => {
      log.push(`+${n}`);
      await setTimeout(5);
      log.push(`-${n}`);
      return textResult("ok");
    };
    const batch = ["get", "get", "put", "put", "get"].map((name, n) => [name, { n }]);
    await scripted([calls(...batch), "Done"], {
      tools: [tool("get", "read", run), { tools: () => [tool("put", "write", run)] }],
    });
    expect(log.join(" ")).toBe("+0 +1 -0 -1 +2 -2 +3 -3 +4 -4");
  });

  test("malformed or cut-off arguments, and made-up tokens, run nothing, and the model is told", async () => {
    const script = [
      calls(["findCustomer", '{"email": "a'], ["findCustomer", "[]"]),
      { ...calls(["findCustomer", {}]), stop: "length" },
      calls(["findCustomer", { email: "<EMAIL_9>" }]),
      "Sorry",
    ];
    const { api, llm } = await scripted(script);
    const { messages } = llm.requests[3];
    expect(api.requests).toEqual([]);
    expect(messages[1].toolCalls.map((call) => call.arguments)).toEqual(["{}", "{}"]);
    expect(
      messages.filter(({ isError }) => isError).map(({ text }) => /JSON object|cut off|unknown/.exec(text)[0]),
    ).toEqual(["JSON object", "JSON object", "cut off", "unknown"]);
  });

  test("an error is masked, and a file stays away from the model", async () => {
    const tools = [
      tool("fail", "read", () => Promise.reject(new Error("no user mara@example.com"))),
      tool("photo", "read", async () => ({ content: [{ type: "image", data: "AAAA", mimeType: "image/png" }] })),
    ];
    const { llm } = await scripted([calls(["fail"], ["photo"]), "Done"], { tools });
    expect(llm.requests[1].messages.slice(2).map(({ text }) => text)).toEqual([
      "no user <EMAIL_1>",
      "[A file, which cannot be shown.]",
    ]);
  });

  test.each([
    [undefined, "declined", 0],
    [false, "declined", 0],
    [true, "ok", 1],
  ])("confirmation by a callback that gives %s, in search mode", async (answer, decision, sent) => {
    const asked = [];
    const confirm = answer === undefined ? undefined : ({ question }) => asked.push(question) && answer;
    const update = { name: "updateCustomer", arguments: { id: 7, body: { email: "<EMAIL_1>" } } };
    const options = {
      policy: { confirmWrites: true },
      toolSettings: { mode: "search" },
      agent: { confirm },
      question: "Use new@example.com",
    };
    const { api, result, llm } = await scripted(
      [calls(["describe_tool", { name: "findCustomer" }]), calls(["call_write_tool", update]), "Done"],
      options,
    );
    expect([result.toolCalls[1].decision, api.requests.length]).toEqual([decision, sent]);
    expect(asked.filter((question) => /^Allow updateCustomer[^]*new@example.com/.test(question))).toHaveLength(
      confirm ? 1 : 0,
    );
    expect(llm.requests[2].messages[2].text).toContain('"email":{"type":"string"}');
  });
});

describe("a run ends", () => {
  test.each([
    [
      [calls(["updateCustomer", { id: 7 }], ["ask_user", { question: "Is it <EMAIL_1>?" }])],
      "needs_clarification",
      "Is it a@example.com?",
    ],
    [[{ text: "No.", stop: "refusal" }], "refused", "No."],
    [() => calls(["missing"]), "step_limit", ""],
  ])("with outcome %#", async (script, outcome, finalText) => {
    const { result, api } = await scripted(script, { question: "a@example.com", agent: { maxSteps: 3 } });
    expect([result.outcome, result.finalText, api.requests]).toEqual([outcome, finalText, []]);
  });

  test("with what was done, if the model fails after a write", async () => {
    const error = await scripted([calls(["updateCustomer", { id: 7, body: {} }])]).catch((thrown) => thrown);
    expect([error.name, error.progress.toolCalls.length, error.progress.history.messages.length]).toEqual([
      "RunError",
      1,
      3,
    ]);
  });

  test("when its stream is left", async () => {
    const { server, api } = await crm();
    const llm = new ScriptedLlmClient(() => calls(["findCustomer"], ["updateCustomer", { id: 7, body: {} }]));
    for await (const { type } of new Agent({ llm, server }).stream({ question: "Go", caller }))
      if (type === "tool_call") break;
    expect([llm.requests.length, api.requests.filter(({ method }) => method === "PATCH")]).toEqual([1, []]);
  });
});

test("a long run stays inside contextTokens, and keeps its question and its newest result", async () => {
  let step = 0;
  const tools = [tool("page", "read", async () => textResult(`page ${step} ${"word ".repeat(380)}`))];
  const script = () => (++step < 60 ? { text: "thinking ".repeat(20), ...calls(["page"]) } : "Done");
  const { llm, result } = await scripted(script, {
    tools,
    contextTokens: 4000,
    question: "Read all",
    agent: { maxSteps: 99 },
  });
  const { messages } = llm.requests.at(-1);
  expect(Math.max(...llm.requests.map((request) => JSON.stringify(request).length))).toBeLessThanOrEqual(3200 * 3);
  expect([messages[0].text, messages[1].role, messages.at(-1).text.slice(0, 7)]).toEqual([
    "Read all",
    "assistant",
    "page 59",
  ]);
  expect(result.history.messages).toHaveLength(120);
});

test("the model is told the date in the person's time zone", async () => {
  const dateIn = async (timeZone) =>
    /Today is \w+, (\d{4}-\d\d-\d\d), in the time zone (.*)\./.exec(
      (await scripted(["Hi"], { agent: { timeZone } })).llm.requests[0].system,
    );
  const [west, east] = [await dateIn("Pacific/Pago_Pago"), await dateIn("Pacific/Kiritimati")];
  expect([west[1] < east[1], east[2]]).toEqual([true, "Pacific/Kiritimati"]);
});

test("a masker of your own needs only mask, restore and fork", async () => {
  const swap = (value, from, to) => JSON.parse(JSON.stringify(value).replaceAll(from, to));
  class Swapping extends Masker {
    mask = (value) => swap(value, "mara@example.com", "<EMAIL_1>");
    restore = (value) => swap(value, "<EMAIL_1>", "mara@example.com");
    fork = () => this;
  }
  const script = [
    ({ messages }) => calls(["findCustomer", { email: tokenIn(messages[0].text, "EMAIL") }]),
    "It is <EMAIL_1>",
  ];
  const { api, llm, result } = await scripted(script, { masker: new Swapping(), question: "mara@example.com" });
  expect([api.requests[0].query, result.finalText]).toEqual([
    [["email", "mara@example.com"]],
    "It is mara@example.com",
  ]);
  expect(JSON.stringify(llm.requests)).not.toContain("mara@");
});

test("a masker's subclass keeps its vault, whatever its constructor takes", async () => {
  class Own extends ConfigMasker {
    constructor() {
      super(MaskingProfile.builtIn());
    }
  }
  const script = ["Hello", calls(["findCustomer", { email: "<EMAIL_1>" }]), "Done"];
  const { api, agent, result } = await scripted(script, { masker: new Own(), question: "I am ann@example.com" });
  await agent.run({ question: "Find me, not bob@example.com", caller, history: result.history });
  expect(api.requests[0].query).toEqual([["email", "ann@example.com"]]);
});

test("a write is not forgotten when its step is dropped", async () => {
  let step = 0;
  const script = ({ messages }) => {
    if (++step === 15) return "Done";
    const knows = JSON.stringify(messages).includes("updateCustomer");
    return knows
      ? { text: "hm ".repeat(250), ...calls(["findCustomer"]) }
      : calls(["updateCustomer", { id: 7, body: {} }]);
  };
  const { api, llm } = await scripted(script, { contextTokens: 2000 });
  expect(api.requests.filter(({ method }) => method === "PATCH")).toHaveLength(1);
  expect(llm.requests.at(-1).messages[0].text).toMatch(/^Go\n.*already called updateCustomer.*succeeded/);
});

test("a malformed question to the person still holds back the calls beside it", async () => {
  const { api, llm } = await scripted([
    calls(["ask_user", { text: "Which?" }], ["updateCustomer", { id: 7, body: {} }], ["a.b c"]),
    "Done",
  ]);
  expect([api.requests, llm.requests[1].messages[1].toolCalls[2].name]).toEqual([[], "a_b_c"]);
});

test("a cancelled run does not wait for a tool that ignores its signal", async () => {
  const [stop, released] = [new AbortController(), new AbortController()];
  const hang = async () => {
    stop.abort();
    await once(released.signal, "abort");
    return textResult("late");
  };
  const { server } = await crm({ tools: [tool("hang", "write", hang)] });
  const agent = new Agent({ llm: new ScriptedLlmClient([calls(["hang"])]), server });
  const error = await agent.run({ question: "Go", caller, signal: stop.signal }).catch((thrown) => thrown);
  released.abort();
  expect(error.progress.toolCalls).toMatchObject([{ decision: "unknown" }]);
});

test("a client of your own need not stream, and its usage is added up", async () => {
  const usage = { inputTokens: 10, outputTokens: 2 };
  const replies = [
    { text: "", toolCalls: [{ id: "a", name: "findCustomer", arguments: "" }], stop: "end", usage },
    { text: "It is <NAME_1>.", toolCalls: [], stop: "end", usage },
  ];
  const agent = new Agent({ llm: { complete: async () => replies.shift() }, server: (await crm()).server });
  const events = [];
  for await (const event of agent.stream({ question: "Who?", caller })) events.push(event);
  expect(events.map(({ text }) => text ?? "").join("")).toBe("It is Mara Okafor.");
  expect(events.at(-1).result.usage).toEqual({ inputTokens: 20, outputTokens: 4 });
});

test("a person is shown the arguments that the pipeline takes from a search-mode call", async () => {
  const update = { name: "updateCustomer", arguments: '{"body":{"vip":true}}', id: 7 };
  const { api, result } = await scripted([calls(["call_write_tool", update]), "Done"], {
    toolSettings: { mode: "search" },
  });
  expect(result.toolCalls).toMatchObject([{ name: "updateCustomer", arguments: { id: 7, body: { vip: true } } }]);
  expect(api.requests).toMatchObject([{ url: "/customers/7", text: '{"vip":true}' }]);
});
