import { randomUUID } from "node:crypto";
import type { Decision } from "./audit/audit-sink.ts";
import type { AuditTrail } from "./audit/audit-trail.ts";
import { Catalog } from "./catalog.ts";
import { causeOf, Refusal } from "./errors.ts";
import type { RateLimits } from "./rate-limit/rate-limits.ts";
import { Scrubber } from "./secrets/scrubber.ts";
import {
  type CallContext,
  type Caller,
  errorResult,
  type Tool,
  type ToolResult,
  type VisibilityFilter,
} from "./tool.ts";
import { normalizeArguments } from "./validation/normalize.ts";
import { validateArguments } from "./validation/validate.ts";

/** The parts that a pipeline is made of. */
export interface PipelineOptions {
  readonly tools: readonly Tool[];
  /** The default shows reads only. */
  readonly visibility?: VisibilityFilter;
  readonly rateLimits?: RateLimits;
  readonly audit?: AuditTrail;
  /** Credentials to remove from everything that leaves, beside those that tools name with `hide`. */
  readonly secrets?: readonly string[];
}

/** One request to run a tool. */
export interface Call {
  readonly name: string;
  readonly arguments?: unknown;
  readonly caller: Caller;
  readonly signal?: AbortSignal | undefined;
  /** Passes every check, then shows what the tool would do. */
  readonly dryRun?: boolean | undefined;
}

/** A result, with the decision that the audit log holds for it. */
export interface CallResult extends ToolResult {
  readonly decision: Decision;
}

/** What is known of a call so far. The stages fill it in, and the audit line is made from it. */
interface Progress {
  args: unknown;
  hasRun: boolean;
}

/** The one way to a tool. Calls never throw: every failure is a result. */
export class Pipeline {
  readonly catalog: Catalog;
  readonly #options: PipelineOptions;
  readonly #inFlight = new Set<Promise<unknown>>();

  constructor(options: PipelineOptions) {
    this.#options = options;
    this.catalog = new Catalog(options.tools, options.visibility, new Scrubber(options.secrets));
  }

  /** Checks a call, runs it, and records it. */
  call(call: Call): Promise<CallResult> {
    return this.#record(call, (progress, context) => this.#run(call, progress, context));
  }

  /** Records a call that its transport had to refuse, such as one too large to read. */
  refuse(call: Call, refusal: Refusal): Promise<CallResult> {
    return this.#record(call, () => Promise.reject(refusal));
  }

  /** Resolves once every call that has begun has its audit line. */
  async idle(): Promise<void> {
    while (this.#inFlight.size > 0) await Promise.all(this.#inFlight);
  }

  async #run(call: Call, progress: Progress, context: CallContext): Promise<ToolResult> {
    const { rateLimits, audit } = this.#options;
    const tool = this.catalog.require(call.name, call.caller);
    await rateLimits?.admit(tool, call.caller);
    const args = normalizeArguments(tool, call.arguments ?? {});
    progress.args = args;
    await validateArguments(tool, args);
    if (call.dryRun) return tool.preview?.(args, context) ?? errorResult(`${tool.name} has no dry run.`);
    audit?.assertWritable();
    call.signal?.throwIfAborted();
    progress.hasRun = true;
    return tool.run(args, context);
  }

  #record(call: Call, work: (progress: Progress, context: CallContext) => Promise<ToolResult>): Promise<CallResult> {
    const pending = this.#settle(call, work).finally(() => this.#inFlight.delete(pending));
    this.#inFlight.add(pending);
    return pending;
  }

  async #settle(
    call: Call,
    work: (progress: Progress, context: CallContext) => Promise<ToolResult>,
  ): Promise<CallResult> {
    const [id, startedAt, start] = [randomUUID(), new Date(), performance.now()];
    const progress: Progress = { args: call.arguments ?? {}, hasRun: false };
    const scrubber = new Scrubber(this.#options.secrets);
    const context: CallContext = { caller: call.caller, signal: call.signal, hide: (secret) => scrubber.add(secret) };

    const scrubbed = (result: ToolResult, decision: Decision): CallResult => ({
      ...result,
      content: result.content.map((content) => scrubber.content(content)),
      decision,
    });
    const result = await work(progress, context)
      .then((result) => scrubbed(result, result.isError ? "error" : "ok"))
      .catch((error: unknown) => {
        const message = call.signal?.aborted ? "The call was cancelled." : causeOf(error);
        return scrubbed(errorResult(message), error instanceof Refusal ? error.code : "error");
      });

    try {
      const tool = this.catalog.find(call.name);
      const latencyMs = performance.now() - start;
      await this.#options.audit?.record({
        id,
        startedAt,
        latencyMs,
        call,
        tool,
        args: progress.args,
        result,
        scrubber,
      });
      return result;
    } catch (error) {
      const consequence = progress.hasRun
        ? "The tool has already run, so do not repeat the call."
        : "The tool was not run.";
      return {
        ...errorResult(`The audit log cannot be written (${causeOf(error)}). ${consequence}`),
        decision: "error",
      };
    }
  }
}
