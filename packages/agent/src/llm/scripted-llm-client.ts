import type { CompleteOptions, LlmClient, LlmReply, LlmRequest } from "./llm-client.ts";

/** One reply: its text, or its parts. Arguments that are a string are sent as they are, so they may be malformed. */
export type ScriptedReply =
  | string
  | {
      readonly text?: string;
      readonly toolCalls?: readonly { readonly name: string; readonly arguments?: unknown }[];
      readonly stop?: LlmReply["stop"];
    };

type MakeReply = (request: LlmRequest) => ScriptedReply | Promise<ScriptedReply>;

/** A reply, or a function that makes one from what the model was given. */
export type ScriptStep = ScriptedReply | MakeReply;

/** A model for tests, which follows a script and keeps what it was sent. */
export class ScriptedLlmClient implements LlmClient {
  /** All that a real model would have seen. */
  readonly requests: LlmRequest[] = [];
  readonly #script: readonly ScriptStep[] | MakeReply;

  /** @param script Steps that are used up in order, or one function that answers every request. */
  constructor(script: readonly ScriptStep[] | MakeReply) {
    this.#script = script;
  }

  async complete(request: LlmRequest, { signal, onText }: CompleteOptions = {}): Promise<LlmReply> {
    this.requests.push(request);
    const number = this.requests.length;
    const step = typeof this.#script === "function" ? this.#script : this.#script[number - 1];
    if (step === undefined) throw new Error(`The script has no reply for request ${number}.`);
    const reply = typeof step === "function" ? await step(request) : step;
    signal?.throwIfAborted();
    const { text = "", toolCalls = [], stop = "end" } = typeof reply === "string" ? { text: reply } : reply;
    // Small pieces split tokens, as a real stream does.
    for (const piece of text.match(/[^]{1,5}/gu) ?? []) onText?.(piece);
    const calls = toolCalls.map(({ name, arguments: args = {} }, index) => ({
      id: `call_${number}_${index}`,
      name,
      arguments: typeof args === "string" ? args : JSON.stringify(args),
    }));
    return { text, toolCalls: calls, stop };
  }
}
