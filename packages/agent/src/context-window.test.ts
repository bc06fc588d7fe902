import { textResult } from "@yamkit/core";
import { expect, test } from "vitest";
import { calls, scripted, tool } from "../test/fixtures.ts";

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
