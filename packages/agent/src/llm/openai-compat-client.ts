import { randomUUID } from "node:crypto";
import type { ToolDefinition } from "@yamkit/core";
import { asArray, getMember, isObject } from "@yamkit/core/internal";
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
    const body: OpenAI.ChatCompletionCreateParamsStreaming = {
      ...extraBody,
      model: this.model,
      messages: [{ role: "system", content: system }, ...messages.map(toParam)],
      stream: true,
      stream_options: { include_usage: true },
    };
    if (tools.length > 0) body.tools = tools.map(toFunctionTool);
    if (maxOutputTokens !== undefined) body.max_completion_tokens = maxOutputTokens;
    const sdk = await this.#sdk;
    const stream = await sdk.chat.completions.create(body, { signal });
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

/** Joins a stream's chunks into a reply. */
class StreamedReply {
  readonly #calls: PartialCall[] = [];
  readonly #reasoningTexts: Record<string, string> = {};
  readonly #reasoningDetails: unknown[] = [];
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
      const piece = getMember(delta, key);
      if (typeof piece === "string") this.#reasoningTexts[key] = (this.#reasoningTexts[key] ?? "") + piece;
    }
    this.#reasoningDetails.push(...asArray(getMember(delta, "reasoning_details")));
    for (const piece of delta.tool_calls ?? []) this.#addToCall(piece);
    const text = delta.content || delta.refusal || "";
    this.#text += text;
    return text;
  }

  whole(): LlmReply | undefined {
    if (this.#finish === undefined) return undefined;
    return {
      text: this.#text,
      toolCalls: this.#calls.map(({ id, name, arguments: args }) => ({ id, name, arguments: args })),
      providerData: this.#collectProviderData(),
      stop: this.#chooseStop(),
      usage: this.#usage,
    };
  }

  #chooseStop(): LlmReply["stop"] {
    if (this.#isRefusal || this.#finish === "content_filter") return "refusal";
    return this.#finish === "length" ? "length" : "end";
  }

  /** What the server wants back with this message: its reasoning, and an extra for each call. */
  #collectProviderData(): LlmReply["providerData"] {
    const reasoning: Record<string, unknown> = { ...this.#reasoningTexts };
    if (this.#reasoningDetails.length > 0) reasoning.reasoning_details = this.#reasoningDetails;
    const extras = this.#calls.map(({ extra }) => extra ?? null);
    const hasData = Object.keys(reasoning).length > 0 || extras.some(Boolean);
    return hasData ? { openai: { reasoning, extras } } : undefined;
  }

  /** Some servers give every call the same index, or none, so a new id starts a new call too. */
  #addToCall(piece: OpenAI.ChatCompletionChunk.Choice.Delta.ToolCall): void {
    let call = this.#calls.findLast(({ index, id }) => index === piece.index && (!piece.id || id === piece.id));
    if (!call) {
      call = { index: piece.index, id: piece.id || `call_${randomUUID().slice(0, 8)}`, name: "", arguments: "" };
      this.#calls.push(call);
    }
    call.name ||= piece.function?.name ?? "";
    call.arguments += piece.function?.arguments ?? "";
    call.extra ??= getMember(piece, "extra_content");
  }
}

function toFunctionTool({ name, description, inputSchema }: ToolDefinition): OpenAI.ChatCompletionTool {
  return { type: "function", function: { name, description, parameters: inputSchema } };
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
  const reasoning = getMember(own, "reasoning");
  const extras = asArray(getMember(own, "extras"));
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
