import { addAbortListener } from "node:events";
import type { Call, Caller, CallResult, Confirmer, JsonObject, PendingCall, ToolDefinition } from "@yamkit/core";
import { formatQuestion, unwrapCall, isObject, isSearchTool } from "@yamkit/core/internal";
import type { Masker } from "@yamkit/masking";
import type { ToolMessage, ToolRequest } from "./llm/llm-client.ts";

/** What an agent needs of a server. `buildServer` gives one. */
export interface AgentServer {
  readonly masker?: Masker | undefined;
  readonly contextTokens?: number | undefined;
  listTools(caller: Caller): readonly ToolDefinition[];
  callTool(call: Call): Promise<CallResult | PendingCall>;
}

/** A call as a person sees it, with real values. In search mode it names the tool that was really called. */
export interface ToolCall {
  readonly id: string;
  readonly name: string;
  /** The model's text, if that was no JSON object. */
  readonly arguments: unknown;
}

/** A call that has ended. */
export interface FinishedToolCall extends ToolCall {
  /** The text that the model was given, with real values. */
  readonly result: string;
  readonly isError: boolean;
  /** As in the audit log. */
  readonly decision: string;
}

/** Asks a person whether a call may run. `question` is ready to show. Only `true` is a yes. */
export type Confirm = (
  request: ToolCall & { question: string; caller: Caller; signal: AbortSignal },
) => boolean | Promise<boolean>;

/** What the calls of one run share. */
export interface RunContext {
  readonly server: AgentServer;
  readonly tools: readonly ToolDefinition[];
  readonly caller: Caller;
  readonly masker: Masker;
  readonly confirm: Confirm | undefined;
  readonly signal: AbortSignal | undefined;
  readonly onStart: (call: ToolCall) => void;
  readonly onEnd: (call: FinishedToolCall) => void;
}

/** A request's arguments, if they are a JSON object. Models write nothing at all for none. */
export function parseArguments(request: ToolRequest): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(request.arguments.trim() || "{}");
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a name is that of a tool which only reads. An unknown name counts as a write. */
export function isReadTool(name: string, tools: readonly ToolDefinition[]): boolean {
  return tools.find((tool) => tool.name === name)?.annotations.readOnlyHint === true;
}

/**
 * Runs a reply's calls. Reads that stand together run together, and each write runs alone, in order.
 * @param fault Why none of them may run. Each then gets this as its result.
 */
export async function runToolCalls(
  toolCalls: readonly ToolRequest[],
  fault: string | undefined,
  context: RunContext,
): Promise<ToolMessage[]> {
  const running: Promise<ToolMessage>[] = [];
  for (const request of toolCalls) {
    const runsAlone = !isReadTool(request.name, context.tools);
    if (runsAlone) await Promise.all(running);
    running.push(runOne(request, fault, context));
    if (runsAlone) await Promise.all(running);
  }
  return Promise.all(running);
}

async function runOne(request: ToolRequest, fault: string | undefined, context: RunContext): Promise<ToolMessage> {
  const { server, caller, masker, signal } = context;
  const { id, name } = request;
  const args = parseArguments(request);
  const call = describeCall(request, args, context);
  const end = (text: string, isError: boolean, decision: string): ToolMessage => {
    context.onEnd({ ...call, result: masker.restore(text), isError, decision });
    return { role: "tool", id, name, text, isError };
  };
  context.onStart(call);
  if (signal?.aborted) return end("The run was cancelled, so this call was not made.", true, "error");
  if (fault) return end(fault, true, "invalid");
  if (!args)
    return end(
      "The arguments were not a JSON object, so the call was not made. Try again with valid JSON.",
      true,
      "invalid",
    );

  const answer = server.callTool({
    name,
    arguments: args,
    caller,
    signal,
    vault: masker,
    confirmer: createConfirmer(call, context),
  });
  const result = await unlessAborted(answer, signal);
  if (!result) return end("The run was cancelled during this call, which may have been carried out.", true, "unknown");
  // Masking cannot see into a file, so none reaches the model.
  const texts = result.content.map((content) =>
    content.type === "text" ? content.text : "[A file, which cannot be shown.]",
  );
  const message = end(texts.join("\n"), result.isError === true, result.decision);
  return result.decision !== "pending" && result.hasOwnMasking ? { ...message, hasOwnMasking: true } : message;
}

/** The work's value, or nothing once the signal aborts: a hand-written tool may ignore its signal. */
async function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal | undefined): Promise<Value | undefined> {
  if (!signal) return work;
  let listener: Disposable | undefined;
  const aborted = new Promise<undefined>((resolve) => {
    listener = addAbortListener(signal, () => resolve(undefined));
  });
  return Promise.race([work, aborted]).finally(() => listener?.[Symbol.dispose]());
}

function describeCall(
  { id, name, arguments: text }: ToolRequest,
  args: JsonObject | undefined,
  { caller, masker }: RunContext,
): ToolCall {
  const outer = { name, arguments: args ?? text, caller };
  const inner = isSearchTool(name) ? unwrapCall(outer) : undefined;
  const call = inner ?? outer;
  return { id, name: call.name, arguments: masker.restore(call.arguments ?? {}) };
}

function createConfirmer(call: ToolCall, { confirm, caller }: RunContext): Confirmer | undefined {
  if (!confirm) return undefined;
  return {
    kind: "ask",
    // The pipeline's own question holds tokens, and the person must see the real values.
    async ask(_maskedQuestion, signal) {
      const question = formatQuestion(call.name, call.arguments);
      const answer = await confirm({ ...call, question, caller, signal });
      return answer === true;
    },
  };
}
