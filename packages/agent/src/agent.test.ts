import { describe, expect, test } from "vitest";
import { caller, calls, crm, scripted } from "../test/fixtures.ts";
import { Agent, ScriptedLlmClient } from "./index.ts";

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

test("the model is told the date in the person's time zone", async () => {
  const dateIn = async (timeZone) =>
    /Today is \w+, (\d{4}-\d\d-\d\d), in the time zone (.*)\./.exec(
      (await scripted(["Hi"], { agent: { timeZone } })).llm.requests[0].system,
    );
  const west = await dateIn("Pacific/Pago_Pago");
  const east = await dateIn("Pacific/Kiritimati");
  expect([west[1] < east[1], east[2]]).toEqual([true, "Pacific/Kiritimati"]);
});

test("a malformed question to the person still holds back the calls beside it", async () => {
  const { api, llm } = await scripted([
    calls(["ask_user", { text: "Which?" }], ["updateCustomer", { id: 7, body: {} }], ["a.b c"]),
    "Done",
  ]);
  expect([api.requests, llm.requests[1].messages[1].toolCalls[2].name]).toEqual([[], "a_b_c"]);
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
