import { once } from "node:events";
import { unlink } from "node:fs/promises";
import { connect, createServer, type Server, type Socket } from "node:net";
import { join } from "node:path";
import { type LiveFrame, SurfaceError } from "@yamkit/core";
import { lock } from "proper-lockfile";
import { availabilityOf } from "../adapters/registry.ts";
import type { Session } from "../session/session.ts";
import { version } from "../version.ts";
import type { Broker } from "./broker.ts";
import { Channel, type Handlers } from "./channel.ts";
import { socketOf } from "./home.ts";
import type { Actor, BrokerMethods, BrokerNews, SessionEvent } from "./protocol.ts";

const PERSON: Actor = { kind: "person" };

/** Frames are dropped while this much waits for a slow reader, who then starts again from the present. */
const MAX_BYTES_WAITING = 8 * 2 ** 20;

/** Listens on a home's socket, unless another broker already does. */
export async function listenAlone(home: string, serve: (socket: Socket) => void): Promise<Server | undefined> {
  const path = socketOf(home);
  const retries = { retries: 100, minTimeout: 20, maxTimeout: 200 };
  const unlock = await lock(join(home, "broker"), { lockfilePath: join(home, "broker", "lock"), stale: 5000, retries });
  try {
    const probe = connect(path);
    const isTaken = await once(probe, "connect").then(Boolean, () => false);
    probe.destroy();
    if (isTaken) return undefined;
    // The old socket must go without a stat, which `rm` would do. Node keeps its last stat in a shared buffer, and while
    // that is a socket's, realpathSync stops following links. Modules then load outside pnpm's store, without their dependencies.
    if (process.platform !== "win32") await unlink(path).catch(() => {});
    const server = createServer(serve);
    await once(server.listen(path), "listening");
    return server;
  } finally {
    await unlock();
  }
}

/** What a connection can do to the process. */
export interface Lifetime {
  /** Keeps the broker from leaving as idle until the signal aborts. */
  hold(signal: AbortSignal): void;
  isIdle(): boolean;
  stop(): void;
}

/** Answers one client. */
export function serveClient(socket: Socket, broker: Broker, lifetime: Lifetime): void {
  const channel = new Channel<BrokerMethods, BrokerNews>(socket, socket);
  const identify = broker.names.forClient(channel.closed);
  const until = (signal: AbortSignal) => (signal.aborted ? undefined : once(signal, "abort"));
  const handlers: Handlers<BrokerMethods> = {
    hello: () => ({ version, pid: process.pid, sessions: broker.summaries(PERSON).length }),

    stop({ onlyIfIdle }) {
      if (onlyIfIdle && !lifetime.isIdle()) return false;
      lifetime.stop();
      return true;
    },

    call(call, signal) {
      lifetime.hold(signal);
      return broker.call({ ...call, actor: identify(call.actor) }, signal);
    },

    sessions: () => broker.summaries(PERSON),
    availability: availabilityOf,

    view({ session: id, actor, isWhole }) {
      const session = broker.session(id, identify(actor));
      const look = () => (isWhole ? session.lookAtWhole() : session.look());
      return session.during(() => session.inTurn(async () => (await look()).view));
    },

    refs({ session: id, actor, elements }) {
      const { refs, scene } = broker.session(id, identify(actor));
      return elements.map((element) => {
        const part = scene.get(element);
        if (!part) throw new SurfaceError("STALE_REFERENCE", "The element is gone.");
        return refs.of(part, scene);
      });
    },

    async abandon({ session: id, actor: given }) {
      const actor = identify(given);
      const session = broker.session(id, actor);
      if (session.control.isDrivenBy(actor)) await session.close("its flow has ended");
    },

    async follow(_nothing, signal) {
      const tell = () =>
        channel.tell({ kind: "sessions", sessions: broker.summaries(PERSON), agents: [...broker.agents] });
      lifetime.hold(signal);
      broker.listeners.add(tell);
      tell();
      await until(signal);
      broker.listeners.delete(tell);
    },

    async closePort({ port }, signal) {
      lifetime.hold(signal);
      broker.closedPorts.add(port);
      await until(signal);
      broker.closedPorts.delete(port);
    },

    async watch({ session: id }, signal) {
      const session = broker.session(id, PERSON);
      const dropped = new AbortController();
      const over = AbortSignal.any([signal, session.ended, dropped.signal]);
      const tell = (event: SessionEvent) => channel.tell({ kind: "event", session: id, event });
      session.timeline.after(0).forEach(tell);
      session.timeline.listeners.add(tell);
      try {
        // The first turn is the session's opening.
        await session.inTurn(() => Promise.resolve());
        if (over.aborted) return;
        await session.connection.watch?.((frame) => {
          if (socket.writableLength > MAX_BYTES_WAITING) dropped.abort();
          else
            channel.tell({
              kind: "frame",
              session: id,
              frame: frame.kind === "exchange" ? withoutSecrets(frame, session) : frame,
            });
        }, over);
        await until(over);
      } finally {
        dropped.abort();
        session.timeline.listeners.delete(tell);
      }
    },

    input({ session: id, input }) {
      const session = broker.session(id, PERSON);
      session.control.claim(PERSON);
      return session.during(() => session.inTurn(async () => session.connection.input?.(input)));
    },
  };
  channel.serve(handlers);
}

function withoutSecrets(frame: LiveFrame & { kind: "exchange" }, { secrets }: Session): LiveFrame {
  return { ...frame, request: secrets.inData(frame.request), response: secrets.inData(frame.response) };
}
