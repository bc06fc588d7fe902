import { ConfigError } from "@yamkit/core";
import { excerpt } from "@yamkit/core/internal";
import type { LlmRequest, Message } from "./llm/llm-client.ts";

/** Tokenizers differ, and JSON is dense. This errs toward too many tokens. */
const BYTES_PER_TOKEN = 3;

const MAX_TOKENS_FOR_REPLY = 8192;
const DROPPED = "[This result was dropped to make room. If it came from a read, read again what you need.]";

const sizeOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/**
 * A request that fits a context window, with room for the reply. What goes first is the oldest results, then whole
 * earlier exchanges, then the oldest steps of this one, whose writes leave a line. The history itself keeps everything.
 */
export function fitted(request: LlmRequest, contextTokens: number): LlmRequest {
  const room = (contextTokens - Math.min(MAX_TOKENS_FOR_REPLY, contextTokens / 5)) * BYTES_PER_TOKEN;
  const messages = [...request.messages];
  let excess = sizeOf(request) - room;
  const replace = (start: number, count: number, ...others: Message[]) => {
    const sizeOfAll = (list: Message[]) => list.reduce((sum, message) => sum + sizeOf(message) + 1, 0);
    excess -= sizeOfAll(messages.splice(start, count, ...others)) - sizeOfAll(others);
  };
  const next = (role: Message["role"], after: number) =>
    messages.findIndex((message, index) => index > after && message.role === role);
  const dropResults = (end: number, text: string) => {
    for (const [index, message] of messages.slice(0, Math.max(0, end)).entries())
      if (excess > 0 && message.role === "tool" && message.text.length > text.length)
        replace(index, 1, { ...message, text });
  };

  dropResults(
    messages.at(-1)?.role === "tool" ? messages.findLastIndex(({ role }) => role === "assistant") : messages.length,
    DROPPED,
  );
  while (excess > 0 && next("user", 0) > 0) replace(0, next("user", 0));
  for (let end = next("assistant", 1); excess > 0 && end > 0; end = next("assistant", 1)) {
    const text = [messages[0]?.text, ...writesIn(messages.slice(1, end), request)].join("\n");
    replace(0, end, { role: "user", text });
  }
  dropResults(
    messages.length,
    "[The call was made, but its result does not fit beside the others. Ask for less at a time.]",
  );
  if (excess <= 0) return { ...request, messages };
  throw new ConfigError(
    `The question, its writes and the list of tools do not fit in ${contextTokens} tokens. Shorten the question, or give the server the same contextTokens.`,
  );
}

/** A model that forgot a write would make it again. */
function writesIn([reply, ...results]: readonly Message[], { tools }: LlmRequest): string[] {
  if (reply?.role !== "assistant") return [];
  return reply.toolCalls.flatMap(({ name, arguments: args }, index) => {
    if (tools.find((tool) => tool.name === name)?.annotations.readOnlyHint) return [];
    const result = results[index];
    const outcome =
      result?.role === "tool" && result.isError ? `it gave: ${excerpt(result.text, 150)}` : "it succeeded";
    return `[You have already called ${name} ${excerpt(args, 200)}, and ${outcome}]`;
  });
}
