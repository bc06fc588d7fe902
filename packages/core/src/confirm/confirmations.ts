import { randomUUID } from "node:crypto";
import type { AuditTrail } from "../audit/audit-trail.ts";
import { recordOf } from "../audit/record.ts";
import type { CallState, PendingCall } from "../call.ts";
import { Refusal } from "../errors.ts";
import type { JsonObject } from "../json.ts";
import type { Policy } from "../policy/policy.ts";
import { type Tool, textResult } from "../tool.ts";
import { type ConfirmationStore, MemoryConfirmationStore } from "./confirmation-store.ts";
import { keyOf, questionOf } from "./question.ts";

const LONGEST_SWEEP_INTERVAL_MS = 5000;
const UNANSWERED = "not answered";

/** The reason given for an answer that no call is waiting for. */
export const INVALID_TICKET = "invalid ticket";

/** Ends the first half of a call, which goes on when its answer comes. */
export class AwaitingAnswer extends Error {
  readonly pending: PendingCall;

  constructor(question: string, ticket: string) {
    super(question);
    this.pending = { ...textResult(question), decision: "pending", question, ticket };
  }
}

interface ConfirmationParts {
  readonly tools: readonly Tool[];
  readonly confirmations?: ConfirmationStore | undefined;
  readonly audit?: AuditTrail | undefined;
}

/** The stage that waits for a person's yes. However many messages that takes, it is one call with one audit line. */
export class Confirmations {
  readonly #policy: Policy;
  readonly #store: ConfirmationStore;
  readonly #audit: AuditTrail | undefined;
  readonly #sweeper: NodeJS.Timeout | undefined;
  #sweeping: Promise<void> = Promise.resolve();

  constructor(policy: Policy, { tools, confirmations: store, audit }: ConfirmationParts) {
    this.#policy = policy;
    this.#store = store ?? new MemoryConfirmationStore();
    this.#audit = audit;
    if (!policy.confirmsAny && !tools.some((tool) => "permission" in tool)) return;
    const interval = Math.min(policy.confirmTimeoutMs, LONGEST_SWEEP_INTERVAL_MS);
    this.#sweeper = setInterval(() => this.#sweep(0), interval).unref();
  }

  /** Uses up the ticket that a call carries. Gives whether it is the second half of a call that was already admitted. */
  async resume(tool: Tool, state: CallState): Promise<boolean> {
    const { confirmer } = state.call;
    if (confirmer?.kind !== "deferred" || !confirmer.answer) return false;
    const record = await this.#store.take(this.#keyOf(confirmer.answer.ticket, tool, state));
    if (!record) return false;
    state.resume(record);
    if (confirmer.answer.isYes === undefined) throw unanswered(tool, state);
    state.isConfirmed = confirmer.answer.isYes;
    return true;
  }

  /** Returns only if the call needs no yes, or has one. */
  async obtain(tool: Tool, args: JsonObject, state: CallState, twin = tool): Promise<void> {
    if (tool.permission && !state.call.outer?.permission) state.permission = await tool.permission(args);
    const isListed = this.#policy.needsConfirmation(tool) || this.#policy.needsConfirmation(twin);
    if (state.isConfirmed === undefined && !state.permission && !isListed) return;
    state.isConfirmed ??= await this.#ask(tool, state);
    if (!state.isConfirmed)
      throw declined(
        `The person said no to ${tool.name}. Do not try again unless they ask.`,
        "the answer was no",
        state,
      );
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    if (!this.#store.isShared) this.#sweep(Infinity);
    await this.#sweeping;
  }

  async #ask(tool: Tool, state: CallState): Promise<boolean> {
    const { name } = tool;
    const { confirmer = { kind: "unable", why: "nobody can be asked here" }, signal } = state.call;
    const { confirmTimeoutMs } = this.#policy;
    if (confirmer.kind === "unable")
      throw declined(`${name} needs a person's yes, but ${confirmer.why}. It was not run.`, "cannot be asked", state);

    if (confirmer.kind === "ask") {
      const done = new AbortController();
      const timer = setTimeout(() => done.abort(), confirmTimeoutMs);
      const givenUp = new Promise<never>((_resolve, reject) => done.signal.addEventListener("abort", reject));
      signal?.addEventListener("abort", () => done.abort(), { signal: done.signal });
      const answer = await Promise.race([givenUp, confirmer.ask(questionOf(state), done.signal)]).catch(
        () => undefined,
      );
      clearTimeout(timer);
      if (answer === undefined) throw unanswered(tool, state);
      return answer;
    }

    if (confirmer.answer) {
      throw declined(
        `That answer has expired, was already used, or was for another call. Call ${name} again to ask anew.`,
        INVALID_TICKET,
      );
    }
    const ticket = randomUUID();
    const record = recordOf(state, { decision: "declined", reason: UNANSWERED }, this.#audit?.redactor);
    if (!(await this.#store.put(this.#keyOf(ticket, tool, state), record, confirmTimeoutMs))) {
      throw declined("Too many calls are waiting for a yes. Try again later.", "too many waiting");
    }
    throw new AwaitingAnswer(questionOf(state), ticket);
  }

  #keyOf(ticket: string, tool: Tool, { call }: CallState): string {
    return keyOf(ticket, call, this.#policy.argumentRules.pinnedValues(tool, call.caller));
  }

  /** Gives abandoned calls their audit lines. A store that is down keeps them for the next sweep. */
  #sweep(withinMs: number): void {
    this.#sweeping = this.#sweeping
      .then(async () => {
        for (const record of await this.#store.takeExpired(withinMs)) {
          // The trail holds a record that it cannot store yet, so each one must reach it.
          await this.#audit?.write({ ...record, latencyMs: Date.now() - Date.parse(record.ts) }).catch(() => {});
        }
      })
      .catch(() => {});
  }
}

function unanswered({ name }: Tool, state: CallState): Refusal {
  return declined(`${name} needs a person's yes, and no answer came. It was not run.`, UNANSWERED, state);
}

function declined(message: string, reason: string, state?: CallState): Refusal {
  const { permission } = state ?? {};
  if (!permission) return new Refusal("declined", message, reason);
  return new Refusal("declined", `${permission.refusal} ${message}`, reason, permission.code);
}
