import type { AuditTrail } from "./audit/audit-trail.ts";
import { type Budget, budgetFor } from "./budget.ts";
import { type Call, type CallResult, CallState, type PendingCall } from "./call.ts";
import { contextOf } from "./call-context.ts";
import { Catalog } from "./catalog/catalog.ts";
import { Listing, type ListingOptions } from "./catalog/listing.ts";
import type { ConfirmationStore } from "./confirm/confirmation-store.ts";
import { AwaitingAnswer, Confirmations } from "./confirm/confirmations.ts";
import { describeError, Refusal } from "./errors.ts";
import { Masking } from "./masking/masking.ts";
import { Policy } from "./policy/policy.ts";
import type { RateLimits } from "./rate-limit/rate-limits.ts";
import { splitFields } from "./reply/fields-argument.ts";
import { shapeResult } from "./reply/shape-result.ts";
import { Finder } from "./catalog/finder.ts";
import { innerCall, isSearchTool, standInFor } from "./catalog/search-tools.ts";
import { Scrubber } from "./secrets/scrubber.ts";
import { traced } from "./telemetry.ts";
import { errorResult, type Tool, type ToolResult, type VisibilityFilter } from "./tool.ts";
import { normalizeArguments } from "./validation/normalize.ts";
import { validateArguments } from "./validation/validate.ts";

/** The parts that a pipeline is made of. With neither `policy` nor `visibility`, only reads exist. */
export interface PipelineOptions {
  readonly tools: readonly Tool[];
  readonly policy?: Policy | undefined;
  /** Narrows the tools for each caller. */
  readonly visibility?: VisibilityFilter | undefined;
  readonly rateLimits?: RateLimits | undefined;
  /** Where calls wait for a yes. The default is this process's memory. */
  readonly confirmations?: ConfirmationStore | undefined;
  readonly audit?: AuditTrail | undefined;
  readonly masking?: Masking | undefined;
  readonly listing?: ListingOptions | undefined;
  /** How much of a model's context the list and each result may take. See `budgetFor`. */
  readonly budget?: Budget | undefined;
  /** Credentials to remove from everything that leaves, beside those that tools name with `hide`. */
  readonly secrets?: readonly string[] | undefined;
}

type TraceHeaders = Readonly<Record<string, string>>;

/** The one way to a tool. Calls never throw: every failure is a result. */
export class Pipeline {
  readonly catalog: Catalog;
  readonly listing: Listing;
  readonly finder: Finder;
  readonly audit: AuditTrail | undefined;
  readonly #budget: Budget;
  readonly #options: PipelineOptions;
  readonly #policy: Policy;
  readonly #confirmations: Confirmations;
  readonly #inFlight = new Set<Promise<unknown>>();

  constructor(options: PipelineOptions) {
    this.#options = options;
    this.#policy = options.policy ?? new Policy(options.visibility ? { mode: "denylist" } : {});
    this.#confirmations = new Confirmations(this.#policy, options);
    this.audit = options.audit;
    this.catalog = new Catalog(options.tools, this.#policy, options.visibility, new Scrubber(options.secrets));
    this.#budget = options.budget ?? budgetFor();
    this.listing = new Listing(this.catalog, options.listing, this.#budget);
    this.finder = new Finder(this.catalog, this.#budget);
  }

  /** Checks a call, runs it, and records it. */
  call(call: Call): Promise<CallResult | PendingCall> {
    const { name, caller } = call;
    const isSearchCall = isSearchTool(name) && this.listing.searches(caller);
    const real = isSearchCall ? innerCall(call) : call;
    if (real)
      return this.#handle(real, this.catalog.find(real.name), (state, traceHeaders) => this.#run(state, traceHeaders));
    // Searching reaches no API, so it is audited but not limited.
    return this.#handle(call, standInFor(name), ({ args }) => this.finder.answer(name, args, caller));
  }

  /** Records a call that its transport had to refuse, such as one too large to read. */
  async refuse(call: Call, refusal: Refusal): Promise<void> {
    await this.#handle(call, this.catalog.find(call.name), () => Promise.reject(refusal));
  }

  /** Resolves once every call that has begun has its audit line. */
  async idle(): Promise<void> {
    while (this.#inFlight.size > 0) await Promise.all(this.#inFlight);
  }

  /** Waits for the calls in flight, and declines those whose yes only this process could have received. */
  async close(): Promise<void> {
    await this.idle();
    await this.#confirmations.close();
  }

  async #run(state: CallState, traceHeaders: TraceHeaders): Promise<ToolResult> {
    const { name, caller, signal, dryRun, onlyReads, outer } = state.call;
    const { argumentRules } = this.#policy;

    const tool = this.catalog.require(name, caller, { byTool: outer !== undefined });
    if (onlyReads && tool.effect !== "read")
      throw new Refusal("denied", `${name} is not a read. Use call_write_tool.`, "not a read");
    const wasCharged = await this.#confirmations.resume(tool, state);
    if (!wasCharged) await this.#options.rateLimits?.admit(tool, state.call);
    const prepare = (args: unknown) => argumentRules.pin(tool, normalizeArguments(tool, args), caller);
    const given = prepare(state.args);
    state.args = given;
    const { args: sent, fields } = splitFields(tool, given);
    state.fields = fields;
    const args = state.masking ? prepare(await state.masking.restore(tool, sent, state.call)) : sent;
    await validateArguments(tool, args);
    await argumentRules.check(tool, args);
    const twin = this.catalog.twinOf(tool, args);
    const context = contextOf(state, traceHeaders, (call) => this.call(call));
    if (dryRun) return tool.preview?.(args, context) ?? errorResult(`${tool.name} has no dry run.`);
    await this.#confirmations.obtain(tool, args, state, twin);
    await this.audit?.begin(tool, state);
    signal?.throwIfAborted();
    state.hasRun = true;
    return tool.run(args, context);
  }

  #handle(
    call: Call,
    tool: Tool | undefined,
    work: (state: CallState, traceHeaders: TraceHeaders) => Promise<ToolResult>,
  ): Promise<CallResult | PendingCall> {
    const { vault } = call;
    const masking = this.#options.masking ?? (vault && new Masking(() => vault));
    const state = new CallState(call, tool, this.#options.secrets, masking);
    const handled = traced(state, (traceHeaders) => this.#settle(state, work(state, traceHeaders)));
    const tracked = handled.finally(() => this.#inFlight.delete(tracked));
    this.#inFlight.add(tracked);
    return tracked;
  }

  async #settle(state: CallState, work: Promise<ToolResult>): Promise<CallResult | PendingCall> {
    let outcome: CallResult;
    let tool: Tool | undefined;
    try {
      const reply = await work;
      outcome = { ...reply, decision: reply.isError ? "error" : "ok" };
      if (state.hasRun) tool = state.tool;
    } catch (error) {
      if (error instanceof AwaitingAnswer) return error.pending;
      outcome = failure(error, state);
    }
    const result = await this.#present(state, outcome, tool).catch((error: unknown) => ({
      ...outcome,
      ...fault(`The reply was withheld (${describeError(error)}).`, state),
      reason: "reply withheld",
    }));
    try {
      await this.audit?.record(state, result);
      return result;
    } catch (error) {
      return fault(`The audit log cannot be written (${describeError(error)}).`, state);
    }
  }

  /** Makes a result fit for its caller. Masking comes before picking and cutting, which would take away its context. */
  async #present(state: CallState, outcome: CallResult, tool: Tool | undefined): Promise<CallResult> {
    const { call, fields, hasRun, scrubber } = state;
    // What is left out is the answer to a search, which holds only the tools' own descriptions.
    const masking = hasRun || call.dryRun || outcome.isError ? state.masking : undefined;
    const scrubbed = scrubber.result(outcome);
    const masked = masking?.mask(scrubbed, state) ?? scrubbed;
    const result = shapeResult(masked, {
      tool,
      fields,
      maxChars: call.isUncapped ? Infinity : this.#budget.resultChars,
    });
    // A refusal quotes only tokens that the caller already has, and must go out though Redis is down.
    await masking?.share(result, call).catch((error: unknown) => {
      if (hasRun) throw error;
    });
    return result;
  }
}

function fault(message: string, { hasRun }: CallState): CallResult {
  const consequence = hasRun ? "The tool has already run, so do not repeat the call." : "The tool was not run.";
  return { ...errorResult(`${message} ${consequence}`), decision: "error" };
}

function failure(error: unknown, { call: { signal }, hasRun }: CallState): CallResult {
  if (error instanceof Refusal) {
    const text = error.toolCode === undefined ? error.message : `${error.toolCode}: ${error.message}`;
    return { ...errorResult(text), decision: error.code, reason: error.reason, cause: error };
  }
  if (signal?.aborted) return { ...errorResult("The call was cancelled."), decision: "error", reason: "cancelled" };
  return {
    ...errorResult(describeError(error)),
    decision: "error",
    reason: hasRun ? undefined : "not run",
    cause: error,
  };
}
