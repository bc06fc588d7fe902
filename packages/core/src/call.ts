import { randomUUID } from "node:crypto";
import type { Decision } from "./audit/audit-sink.ts";
import type { Confirmer } from "./confirm/confirmer.ts";
import type { Masking } from "./masking/masking.ts";
import type { Vault } from "./masking/vaults.ts";
import { Scrubber } from "./secrets/scrubber.ts";
import type { Caller, Permission, Tool, ToolResult } from "./tool.ts";

/** One request to run a tool. */
export interface Call {
  readonly name: string;
  readonly arguments?: unknown;
  readonly caller: Caller;
  readonly signal?: AbortSignal | undefined;
  /** Passes every check but confirmation, then shows what the tool would do. */
  readonly dryRun?: boolean | undefined;
  /** How to ask a person. Without it, a call that needs a yes is declined. */
  readonly confirmer?: Confirmer | undefined;
  /** Refuses any tool but a read. */
  readonly onlyReads?: boolean | undefined;
  /** Lifts the cap on the result's size, for a caller that is no model. */
  readonly isUncapped?: boolean | undefined;
  /** Masks this call in place of the caller's own vault, as an agent's conversation does. */
  readonly vault?: Vault | undefined;
  /** The W3C trace context that the call belongs to. */
  readonly traceparent?: string | undefined;
  /** What the MCP client calls itself. */
  readonly client?: string | undefined;
  /** The call of the tool that makes this one. */
  readonly outer?: CallState | undefined;
  /** Reaches the tool's context. Only code can set it. */
  readonly inner?: unknown;
}

/** A result, with the decision that the audit log holds for it. */
export interface CallResult extends ToolResult {
  readonly decision: Decision;
  /** Why the call was refused, for the audit log. It holds no argument values. */
  readonly reason?: string | undefined;
}

/** A call that waits for a yes. The caller sends the same call again, with the ticket and the answer. */
export interface PendingCall extends ToolResult {
  readonly decision: "pending";
  readonly question: string;
  readonly ticket: string;
}

/** What is known of a call so far. The stages fill it in, and its audit line is made from it. */
export class CallState {
  readonly call: Call;
  /** The tool of that name, whether or not the caller may see it. */
  readonly tool: Tool | undefined;
  readonly scrubber: Scrubber;
  readonly masking: Masking | undefined;
  id: string = randomUUID();
  startedAt = Date.now();
  /** With masking, they keep their tokens. */
  args: unknown;
  /** The call's `_fields`. */
  fields: readonly string[] | undefined;
  /** A person's answer, once there is one. */
  isConfirmed: boolean | undefined;
  /** What the tool wants a yes for. */
  permission: Permission | undefined;
  hasRun = false;
  #start = performance.now();

  constructor(call: Call, tool: Tool | undefined, secrets?: readonly string[], masking?: Masking) {
    this.call = call;
    this.tool = tool;
    this.scrubber = call.outer?.scrubber ?? new Scrubber(secrets);
    this.masking = masking;
    this.args = call.arguments ?? {};
  }

  get latencyMs(): number {
    return performance.now() - this.#start;
  }

  /** Makes this the second half of an earlier call, which may have begun in another process. */
  resume({ id, ts }: { id: string; ts: string }): void {
    this.id = id;
    this.#start -= this.startedAt - Date.parse(ts);
    this.startedAt = Date.parse(ts);
  }
}
