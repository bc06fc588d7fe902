import type { Anthropic } from "@anthropic-ai/sdk";
import { ConfigError } from "@yamkit/core";
import { asArray, getErrorCode } from "@yamkit/core/internal";
import { type Exchange, type HttpClientOptions, HttpLlmClient } from "./http-client.ts";
import type { LlmReply, LlmRequest, Message } from "./llm-client.ts";

/** The API requires a limit. */
const MAX_OUTPUT_TOKENS = 8192;

const STOPS: Partial<Record<Anthropic.StopReason, LlmReply["stop"]>> = {
  max_tokens: "length",
  model_context_window_exceeded: "length",
  refusal: "refusal",
};

/** A model behind Anthropic's Messages API. It needs the package `@anthropic-ai/sdk`. */
export class AnthropicClient extends HttpLlmClient {
  #sdk: Promise<Anthropic> | undefined;

  constructor(options: HttpClientOptions) {
    super(options, "https://api.anthropic.com");
  }

  protected async exchange(
    { system, messages, tools }: LlmRequest,
    { signal, onText, touch }: Exchange,
  ): Promise<LlmReply | undefined> {
    this.#sdk ??= loadSdk().then((Client) => new Client({ ...this.sdkOptions(), authToken: null }));
    const { maxOutputTokens = MAX_OUTPUT_TOKENS, extraBody } = this.options;
    const body: Anthropic.MessageCreateParamsStreaming = {
      ...extraBody,
      model: this.model,
      max_tokens: maxOutputTokens,
      system,
      messages: toTurns(messages),
      tools: tools.map(({ name, description, inputSchema }) => ({ name, description, input_schema: inputSchema })),
      stream: true,
    };
    const sdk = await this.#sdk;
    const stream = await sdk.messages.create(body, { signal });
    touch();
    const reply = new StreamedReply();
    for await (const event of stream) {
      touch();
      reply.add(event);
      if (event.type === "content_block_delta" && event.delta.type === "text_delta") onText?.(event.delta.text);
    }
    return reply.whole();
  }
}

/** Joins a stream's events into a reply. The SDK's own helper completes cut-off JSON, which would make half a call look whole. */
class StreamedReply {
  readonly #blocks = new Map<number, Anthropic.ContentBlock & { json?: string }>();
  readonly #usage = { inputTokens: 0, outputTokens: 0 };
  #stop: Anthropic.StopReason | null = null;

  add(event: Anthropic.RawMessageStreamEvent): void {
    if (event.type === "message_start") {
      const { usage } = event.message;
      this.#usage.inputTokens =
        usage.input_tokens + (usage.cache_read_input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0);
    } else if (event.type === "message_delta") {
      this.#stop = event.delta.stop_reason;
      this.#usage.outputTokens = event.usage.output_tokens;
    } else if (event.type === "content_block_start") {
      this.#blocks.set(event.index, { ...event.content_block });
    } else if (event.type === "content_block_delta") {
      const block = this.#blocks.get(event.index);
      const { delta } = event;
      if (block?.type === "text" && delta.type === "text_delta") block.text += delta.text;
      if (block?.type === "thinking" && delta.type === "thinking_delta") block.thinking += delta.thinking;
      if (block?.type === "thinking" && delta.type === "signature_delta") block.signature = delta.signature;
      if (block && delta.type === "input_json_delta") block.json = (block.json ?? "") + delta.partial_json;
    }
  }

  whole(): LlmReply | undefined {
    if (this.#stop === null) return undefined;
    const blocks = [...this.#blocks.values()];
    const texts = blocks.filter((block) => block.type === "text");
    const calls = blocks.filter((block) => block.type === "tool_use");
    // The API takes back only reasoning that it has signed.
    const thoughts = blocks.filter(
      (block) => block.type === "redacted_thinking" || (block.type === "thinking" && block.signature),
    );
    return {
      text: texts.map(({ text }) => text).join(""),
      toolCalls: calls.map(({ id, name, json, input }) => ({ id, name, arguments: json || JSON.stringify(input) })),
      providerData: thoughts.length > 0 ? { anthropic: thoughts } : undefined,
      stop: STOPS[this.#stop] ?? "end",
      usage: this.#usage,
    };
  }
}

/** The results of one turn's calls must share a message, and no message may be empty. */
function toTurns(messages: readonly Message[]): Anthropic.MessageParam[] {
  const turns: { role: "user" | "assistant"; content: Anthropic.ContentBlockParam[] }[] = [];
  for (const message of messages) {
    const role = message.role === "assistant" ? "assistant" : "user";
    const content = toBlocks(message);
    const last = turns.at(-1);
    if (last?.role === role) last.content.push(...content);
    else if (content.length > 0) turns.push({ role, content });
  }
  return turns;
}

function toBlocks(message: Message): Anthropic.ContentBlockParam[] {
  const text = message.text.trim() === "" ? [] : [{ type: "text" as const, text: message.text }];
  if (message.role === "user") return text;
  if (message.role === "tool")
    return [{ type: "tool_result", tool_use_id: message.id, content: text, is_error: message.isError }];
  const calls = message.toolCalls.map(({ id, name, arguments: json }) => ({
    type: "tool_use" as const,
    id,
    name,
    input: JSON.parse(json) as unknown,
  }));
  if (text.length === 0 && calls.length === 0) return [];
  const thoughts = asArray(message.providerData?.anthropic) as Anthropic.ContentBlockParam[];
  return [...thoughts, ...text, ...calls];
}

async function loadSdk(): Promise<typeof Anthropic> {
  try {
    return (await import("@anthropic-ai/sdk")).Anthropic;
  } catch (error) {
    if (getErrorCode(error) !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new ConfigError("Anthropic's models need its SDK. Install it with: npm install @anthropic-ai/sdk@1");
  }
}
