import { SurfaceError } from "@yamkit/core";
import { adapterFor, availabilityOf } from "../adapters/registry.ts";
import { takeWithinBytes } from "../scene/byte-budget.ts";
import { quote } from "../scene/quote.ts";
import { answer } from "../session/answer.ts";
import { nameOf } from "../session/control.ts";
import { failure } from "../session/failure.ts";
import { Session, type SessionHost, sessionEnded } from "../session/session.ts";
import { guardRestored } from "../session/turn.ts";
import type { SessionVerb } from "../session/verbs.ts";
import { AgentNames } from "./agent-names.ts";
import type { Actor, Reply, SessionSummary, VerbCall } from "./protocol.ts";

const MAX_SESSIONS_FOR_AN_AGENT = 16;
const MAX_ENDINGS_KEPT = 200;

/** The sessions of one user. */
export class Broker implements SessionHost {
  readonly home: string;
  readonly closedPorts = new Set<number>();
  readonly own: SessionHost["own"];
  /** The agents that have called, to which a person may want to release a session. */
  readonly agents = new Set<string>();
  readonly names = new AgentNames((name) => this.summaries({ kind: "agent", name }).length > 0);
  readonly listeners = new Set<() => void>();
  readonly #open = new Map<string, Session>();
  readonly #ended = new Map<string, Pick<Session, "control" | "ending">>();

  constructor(home: string, own: SessionHost["own"]) {
    this.home = home;
    this.own = own;
  }

  summaries(actor: Actor): SessionSummary[] {
    return [...this.#open.values()].filter(({ control }) => control.shows(actor)).map(({ summary }) => summary);
  }

  /** A session that an actor may see. Another agent's is refused in the same words as one that never was. */
  session(id: string, actor: Actor): Session {
    const session = this.#open.get(id);
    if (session?.control.shows(actor)) return session;
    const ended = this.#ended.get(id);
    if (ended?.control.shows(actor)) throw sessionEnded(id, ended.ending ?? "");
    throw new SurfaceError(
      "SESSION_NOT_FOUND",
      `You have no session ${quote(id, 40)}. surface_sessions lists yours, and surface_connect opens one.`,
    );
  }

  async call(call: VerbCall, signal: AbortSignal): Promise<Reply> {
    const { verb, actor, grants } = call;
    if (actor.kind === "agent" && this.agents.size !== this.agents.add(actor.name).size) this.#announce();
    try {
      if (verb === "targets") return { text: await targets(call) };
      if (verb === "sessions") return { text: listed(this.summaries(actor), actor, grants.maxReplyBytes) };
      if (verb === "connect") return await this.#connect(call as VerbCall<"connect">, signal);
      const about = call as VerbCall<Exclude<SessionVerb, "connect">>;
      return await answer(this.session(about.args.session, actor), about, signal);
    } catch (error) {
      return failure(error);
    }
  }

  changed(session: Session): void {
    const { id, control, ending } = session;
    if (ending !== undefined && this.#open.delete(id)) {
      this.#ended.set(id, { control, ending });
      for (const old of [...this.#ended.keys()].slice(0, -MAX_ENDINGS_KEPT)) this.#ended.delete(old);
    }
    this.#announce();
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map((session) => session.close("the broker stopped")));
  }

  async #connect(call: VerbCall<"connect">, signal: AbortSignal): Promise<Reply> {
    const { actor, args, grants, restored = [] } = call;
    const adapter = await adapterFor(args, grants);
    for (const text of [args.url, args.api, args.spec, args.command, args.app].flat())
      if (text)
        guardRestored(text, args.command || args.app ? undefined : URL.parse(text)?.origin, restored, grants.origins);
    if (actor.kind === "agent" && this.summaries(actor).length >= MAX_SESSIONS_FOR_AN_AGENT)
      throw new SurfaceError(
        "ADAPTER_UNAVAILABLE",
        `You have ${MAX_SESSIONS_FOR_AN_AGENT} sessions, which is the limit. Close one first.`,
      );

    const session = new Session(adapter, args, actor, grants, this);
    this.#open.set(session.id, session);
    const reply = await answer(session, call, signal);
    if (reply.error ?? signal.aborted) await session.close("it did not open");
    this.#announce();
    return reply;
  }

  #announce(): void {
    for (const listener of this.listeners) listener();
  }
}

async function targets({ grants }: VerbCall): Promise<string> {
  const lines = (await availabilityOf(grants)).flatMap(({ adapter, isAvailable, detail, running = [] }) => [
    `${adapter}: ${isAvailable ? "ready" : "unavailable"}. ${detail}`,
    ...running.slice(0, 50).map((name) => `  running: ${quote(name, 60)}`),
  ]);
  return lines.join("\n");
}

function listed(sessions: readonly SessionSummary[], actor: Actor, bytes: number): string {
  const lines = takeWithinBytes(sessions, bytes - 100, ({ id, adapter, target, driver }) => {
    return `${id} ${adapter} ${quote(target)} driver: ${nameOf(driver) === nameOf(actor) ? "you" : nameOf(driver)}`;
  });
  const note = lines.length < sessions.length ? [`[And ${sessions.length - lines.length} more.]`] : [];
  return [...lines, ...note].join("\n") || "No sessions.";
}
