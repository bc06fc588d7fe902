import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { textResult } from "@yamkit/core";
import { describe, expect, test } from "vitest";
import { caller, calls, crm, scripted, tool } from "../test/fixtures.ts";
import { Agent, ScriptedLlmClient } from "./index.ts";

describe("tool calls", () => {
  test("reads run together, and writes in order", async () => {
    const log = [];
    const run = async ({ n }) => {
      log.push(`+${n}`);
      // A turn of the event loop, in which a call that runs beside this one starts.
      await setImmediate();
      log.push(`-${n}`);
      return textResult("ok");
    };
    const batch = ["get", "get", "put", "put", "get"].map((name, n) => [name, { n }]);
    await scripted([calls(...batch), "Done"], {
      tools: [tool("get", "read", run), tool("put", "write", run)],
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
      listing: { mode: "search" },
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

test("a cancelled run does not wait for a tool that ignores its signal", async () => {
  const stop = new AbortController();
  const released = new AbortController();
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

test("a person is shown the arguments that the pipeline takes from a search-mode call", async () => {
  const update = { name: "updateCustomer", arguments: '{"body":{"vip":true}}', id: 7 };
  const { api, result } = await scripted([calls(["call_write_tool", update]), "Done"], {
    listing: { mode: "search" },
  });
  expect(result.toolCalls).toMatchObject([{ name: "updateCustomer", arguments: { id: 7, body: { vip: true } } }]);
  expect(api.requests).toMatchObject([{ url: "/customers/7", text: '{"vip":true}' }]);
});
