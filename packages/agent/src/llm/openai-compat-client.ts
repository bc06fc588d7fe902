import { randomUUID } from "node:crypto";
import type { JsonObject } from "@yamkit/core";
import { isObject, asArray, getMember } from "@yamkit/core/internal";
import type { OpenAI } from "openai";
import { type Exchange, type HttpClientOptions, HttpLlmClient } from "./http-client.ts";
import type { LlmReply, LlmRequest, Message, Usage } from "./llm-client.ts";

/** Members in which servers stream a model's reasoning, and want it back. */
const REASONING_TEXTS = ["reasoning_content", "reasoning"];

interface PartialCall {
  readonly index: number | undefined;
  readonly id: string;
  name: string;
  arguments: string;
  /** Gemini's thought signature. */
  extra?: unknown;
}

/** A model behind the Chat Completions API: OpenAI, Ollama, vLLM, llama.cpp and others. */
export class OpenAiCompatClient extends HttpLlmClient {
  #sdk: Promise<OpenAI> | undefined;

  constructor(options: HttpClientOptions) {
    super(options, "https://api.openai.com/v1");
  }

  protected async exchange(
    { system, messages, tools }: LlmRequest,
    { signal, onText, touch }: Exchange,
  ): Promise<LlmReply | undefined> {
    this.#sdk ??= import("openai").then(
      (sdk) => new sdk.OpenAI({ ...this.sdkOptions(), adminAPIKey: null, organization: null, project: null }),
    );
    const { maxOutputTokens, extraBody } = this.options;
    const functions = tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      parameters: inputSchema,
    }));
    const body: OpenAI.ChatCompletionCreateParamsStreaming = {
      ...extraBody,
      model: this.model,
      messages: [{ role: "system", content: system }, ...messages.map(toParam)],
      ...(tools.length > 0 && { tools: functions.map((each) => ({ type: "function" as const, function: each })) }),
      ...(maxOutputTokens !== undefined && { max_completion_tokens: maxOutputTokens }),
      stream: true,
      stream_options: { include_usage: true },
    };
    const stream = await (await this.#sdk).chat.completions.create(body, { signal });
    touch();
    const reply = new StreamedReply();
    for await (const chunk of stream) {
      touch();
      const text = reply.add(chunk);
      if (text) onText?.(text);
    }
    return reply.whole();
  }
}

class StreamedReply {
  readonly #calls: PartialCall[] = [];
  readonly #reasoning: JsonObject = {};
  #text = "";
  #isRefusal = false;
  #finish: string | undefined;
  #usage: Usage | undefined;

  /** Gives the chunk's text. */
  add({ choices, usage }: OpenAI.ChatCompletionChunk): string {
    if (usage) this.#usage = { inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens };
    const { delta = {}, finish_reason: finish } = choices?.[0] ?? {};
    this.#finish = finish ?? this.#finish;
    this.#isRefusal ||= Boolean(delta.refusal);
    for (const key of REASONING_TEXTS) {
      const [before = "", more] = [this.#reasoning[key] as string | undefined, getMember(delta, key)];
      if (typeof more === "string") this.#reasoning[key] = before + more;
    }
    const details = asArray(getMember(delta, "reasoning_details"));
    if (details.length > 0)
      this.#reasoning.reasoning_details = [...asArray(this.#reasoning.reasoning_details), ...details];
    for (const part of delta.tool_calls ?? []) this.#addToCall(part);
    const text = delta.content || delta.refusal || "";
    this.#text += text;
    return text;
  }

  whole(): LlmReply | undefined {
    if (this.#finish === undefined) return undefined;
    const extras = this.#calls.map(({ extra }) => extra ?? null);
    const hasData = Object.keys(this.#reasoning).length > 0 || extras.some(Boolean);
    return {
      text: this.#text,
      toolCalls: this.#calls.map(({ id, name, arguments: args }) => ({ id, name, arguments: args })),
      providerData: hasData ? { openai: { reasoning: this.#reasoning, extras } } : undefined,
      stop:
        this.#isRefusal || this.#finish === "content_filter" ? "refusal" : this.#finish === "length" ? "length" : "end",
      usage: this.#usage,
    };
  }

  /** Some servers give every call the same index, or none, so a new id starts a new call too. */
  #addToCall(part: OpenAI.ChatCompletionChunk.Choice.Delta.ToolCall): void {
    let call = this.#calls.findLast(({ index, id }) => index === part.index && (!part.id || id === part.id));
    if (!call)
      this.#calls.push(
        (call = { index: part.index, id: part.id || `call_${randomUUID().slice(0, 8)}`, name: "", arguments: "" }),
      );
    call.name ||= part.function?.name ?? "";
    call.arguments += part.function?.arguments ?? "";
    call.extra ??= getMember(part, "extra_content");
  }
}

function toParam(message: Message): OpenAI.ChatCompletionMessageParam {
  if (message.role === "user") return { role: "user", content: message.text };
  if (message.role === "tool")
    return {
      role: "tool",
      tool_call_id: message.id,
      content: message.isError ? `Error: ${message.text}` : message.text,
    };
  const own = message.providerData?.openai;
  const [reasoning, extras] = [getMember(own, "reasoning"), asArray(getMember(own, "extras"))];
  const calls = message.toolCalls.map(({ id, name, arguments: args }, index) => ({
    id,
    type: "function" as const,
    function: { name, arguments: args },
    extra_content: extras[index] ?? undefined,
  }));
  return {
    ...(isObject(reasoning) && reasoning),
    role: "assistant",
    content: message.text,
    ...(calls.length > 0 && { tool_calls: calls }),
  };
}
