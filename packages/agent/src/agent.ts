import { ReadableStream } from "node:stream/web";
import { type Masker, NoopMasker } from "@yamkit/masking";
import { fitted } from "./context-window.ts";
import { Conversation } from "./conversation.ts";
import type { LlmClient, LlmReply, LlmRequest, ToolRequest } from "./llm/llm-client.ts";
import { type AgentEvent, type Progress, RunError, type RunInput, type RunResult } from "./run.ts";
import { ASK_USER, standingOrders } from "./system-prompt.ts";
import {
  type AgentServer,
  argumentsOf,
  type CallSetting,
  type Confirm,
  type FinishedToolCall,
  runToolCalls,
} from "./tool-calls.ts";

/** What an agent is made of. */
export interface AgentOptions {
  readonly llm: LlmClient;
  readonly server: AgentServer;
  /** The default is the server's. Each conversation gets a fork of it. */
  readonly masker?: Masker | undefined;
  /** Goes after the agent's own few lines. It is masked too. */
  readonly systemPrompt?: string | undefined;
  /** Without it, a call that needs a yes is refused. */
  readonly confirm?: Confirm | undefined;
  /** The most replies from the model in one run. The default is 20. */
  readonly maxSteps?: number | undefined;
  /** The model's context window. The default is the server's, or 128,000. */
  readonly contextTokens?: number | undefined;
  /** Such as `Europe/Oslo`. The default is the machine's. */
  readonly timeZone?: string | undefined;
}

type Emit = (event: AgentEvent) => void;

/** Has a model answer questions through a server's tools. It keeps no state, so any number of users can share one. */
export class Agent {
  readonly masker: Masker;
  readonly #options: AgentOptions;

  constructor(options: AgentOptions) {
    this.masker = options.masker ?? options.server.masker ?? new NoopMasker();
    this.#options = options;
  }

  /** Answers one question. If the model fails or the signal aborts, it throws a {@link RunError}. */
  run(input: RunInput): Promise<RunResult> {
    return this.#run(input, () => {});
  }

  /** Like `run`, with text and tool calls as they come. Leaving the loop early cancels the run. */
  async *stream(input: RunInput): AsyncGenerator<AgentEvent, void> {
    const left = new AbortController();
    const signal = AbortSignal.any([left.signal, ...(input.signal ? [input.signal] : [])]);
    let running: Promise<RunResult> | undefined;
    const events = new ReadableStream<AgentEvent>({
      start: (controller) => {
        running = this.#run({ ...input, signal }, (event) => controller.enqueue(event));
        // Failing the stream would drop the events that are still queued, so the failure is thrown after them.
        const close = () => controller.close();
        running.then(close, close);
      },
    });
    try {
      yield* events.values({ preventCancel: true });
      if (running) yield { type: "done", result: await running };
    } finally {
      left.abort();
      await running?.catch(() => {});
    }
  }

  async #run(input: RunInput, emit: Emit): Promise<RunResult> {
    const { question, caller, signal, confirm = this.#options.confirm } = input;
    const { server, maxSteps = 20, contextTokens = server.contextTokens ?? 128_000 } = this.#options;
    if (typeof question !== "string" || question.trim() === "") throw new TypeError("The question is empty.");
    if (!caller?.subject) throw new TypeError('A run needs a caller, such as { subject: "user-42" }.');

    const conversation = new Conversation(this.masker, caller.subject, input.history);
    const { masker } = conversation;
    const toolCalls: FinishedToolCall[] = [];
    const usage = { inputTokens: 0, outputTokens: 0 };
    const progress = (): Progress => ({
      toolCalls,
      usage,
      maskingStats: masker.stats(),
      history: conversation.history,
    });
    const own = server.listTools(caller);
    const canAsk = !own.some(({ name }) => name === ASK_USER.name);
    const tools = canAsk ? [...own, ASK_USER] : own;
    const setting: CallSetting = {
      server,
      tools: own,
      caller,
      masker,
      confirm,
      signal,
      onStart: (call) => emit({ type: "tool_call", call }),
      onEnd(call) {
        toolCalls.push(call);
        emit({ type: "tool_result", call });
      },
    };

    conversation.add({ role: "user", text: masker.mask(question) });
    try {
      for (let step = 1; step <= maxSteps; step++) {
        signal?.throwIfAborted();
        const request = { system: this.#systemPrompt(input, masker), messages: conversation.forModel(), tools };
        const reply = await this.#complete(fitted(request, contextTokens), masker, signal, emit);
        usage.inputTokens += reply.usage?.inputTokens ?? 0;
        usage.outputTokens += reply.usage?.outputTokens ?? 0;

        const asked = canAsk ? questionIn(reply) : undefined;
        if (asked === undefined && reply.toolCalls.length > 0 && reply.stop !== "refusal") {
          const results = await runToolCalls(reply.toolCalls, faultIn(reply, canAsk), setting);
          conversation.add(
            {
              role: "assistant",
              text: reply.text,
              toolCalls: reply.toolCalls.map(wellFormed),
              providerData: reply.providerData,
            },
            ...results,
          );
          continue;
        }
        const more = asked === undefined || reply.text.includes(asked) ? "" : `${reply.text && "\n\n"}${asked}`;
        if (more) emit({ type: "text", text: masker.restore(more) });
        conversation.add({
          role: "assistant",
          text: reply.text + more,
          toolCalls: [],
          providerData: reply.providerData,
        });
        const outcome = reply.stop === "refusal" ? "refused" : asked === undefined ? "answered" : "needs_clarification";
        return {
          finalText: String(masker.restore(reply.text + more)),
          outcome,
          isCutOff: reply.stop === "length",
          ...progress(),
        };
      }
      signal?.throwIfAborted();
      return { finalText: "", outcome: "step_limit", isCutOff: false, ...progress() };
    } catch (error) {
      throw new RunError(error, progress());
    }
  }

  #systemPrompt(input: RunInput, masker: Masker): string {
    const { systemPrompt, timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone } = this.#options;
    const orders = standingOrders({
      now: new Date(),
      timeZone: input.timeZone ?? timeZone,
      isMasked: !(masker instanceof NoopMasker),
    });
    return systemPrompt ? `${orders}\n\n${masker.mask(systemPrompt)}` : orders;
  }

  /** One reply, whose text is restored and passed on as it comes. */
  async #complete(request: LlmRequest, masker: Masker, signal: AbortSignal | undefined, emit: Emit): Promise<LlmReply> {
    const { readable, writable } = masker.restoreStream();
    const writer = writable.getWriter();
    const write = (text: string) => {
      if (text !== "") emit({ type: "text", text });
    };
    const passedOn = readable.pipeTo(new WritableStream({ write }));
    let hasStreamed = false;
    const onText = (text: string) => {
      hasStreamed = true;
      writer.write(text).catch(() => {});
    };
    try {
      const reply = await this.#options.llm.complete(request, { signal, onText });
      if (!hasStreamed) onText(reply.text);
      return reply;
    } finally {
      await Promise.all([writer.close(), passedOn]);
    }
  }
}

/** A question for the person ends the run before any call beside it, since the answer may change those. */
function questionIn({ toolCalls, stop }: LlmReply): string | undefined {
  const call = toolCalls.find(({ name }) => name === ASK_USER.name);
  const question = call && stop === "end" ? argumentsOf(call)?.question : undefined;
  return typeof question === "string" ? question : undefined;
}

/** Why none of a reply's calls may run. A sound question for the person has ended the run before this is asked. */
function faultIn({ toolCalls, stop }: LlmReply, canAsk: boolean): string | undefined {
  if (stop === "length") return "Your reply was cut off, so none of its calls was made. Try again with less at a time.";
  const asks = canAsk && toolCalls.some(({ name }) => name === ASK_USER.name);
  return asks ? 'ask_user needs a "question", so none of these calls was made.' : undefined;
}

/** Providers reject a history that holds a malformed name or malformed arguments. */
function wellFormed(call: ToolRequest): ToolRequest {
  const name = call.name.replace(/[^\w-]/g, "_").slice(0, 64) || "_";
  return { id: call.id, name, arguments: argumentsOf(call) && call.arguments.trim() ? call.arguments : "{}" };
}
