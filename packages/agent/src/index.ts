export { Agent, type AgentOptions } from "./agent.ts";
export type { History } from "./conversation.ts";
export { AnthropicClient } from "./llm/anthropic-client.ts";
export type { HttpClientOptions } from "./llm/http-client.ts";
export type {
  AssistantMessage,
  CompleteOptions,
  LlmClient,
  LlmReply,
  LlmRequest,
  Message,
  ToolMessage,
  ToolRequest,
  Usage,
} from "./llm/llm-client.ts";
export { type LlmConfig, llmConfig, openLlm } from "./llm/llm-config.ts";
export { LlmError, type LlmErrorCode } from "./llm/llm-error.ts";
export { OpenAiCompatClient } from "./llm/openai-compat-client.ts";
export { ScriptedLlmClient, type ScriptedReply, type ScriptStep } from "./llm/scripted-llm-client.ts";
export { type AgentEvent, type Progress, RunError, type RunInput, type RunResult } from "./run.ts";
export type { AgentServer, Confirm, FinishedToolCall, ToolCall } from "./tool-calls.ts";
