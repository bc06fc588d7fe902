import { setTimeout as sleep } from "node:timers/promises";
import { describeError, getErrorCode } from "@yamkit/core/internal";
import { BrokerClient } from "@yamkit/surface";
import pLimit from "p-limit";
import type { WebSocket } from "ws";
import { z } from "zod";
import type { AppMessage, ServerMessage } from "./messages.ts";

const RETRY_MS = 500;

/** A page that reads too slowly is cut off, and starts again from the present when it reconnects. */
const MAX_BYTES_WAITING = 16 * 2 ** 20;

const point = { x: z.number(), y: z.number() };

const appMessage: z.ZodType<AppMessage> = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("watch"), session: z.string().optional() }),
  z.object({
    kind: z.literal("input"),
    session: z.string(),
    input: z.discriminatedUnion("kind", [
      z.object({
        kind: z.literal("pointer"),
        ...point,
        phase: z.enum(["move", "down", "up"]),
        button: z.enum(["left", "middle", "right"]),
        clicks: z.int(),
      }),
      z.object({ kind: z.literal("wheel"), ...point, dx: z.number(), dy: z.number() }),
      z.object({ kind: z.literal("key"), key: z.string() }),
      z.object({ kind: z.literal("text"), text: z.string() }),
    ]),
  }),
]);

/** Repeats a stream from the broker until the signal aborts, since a broker may stop and another start. */
export async function keepUp(
  stream: () => Promise<unknown>,
  signal: AbortSignal,
  report: (error: unknown) => void = () => {},
): Promise<void> {
  while (!signal.aborted) {
    await stream().catch(report);
    await sleep(RETRY_MS, undefined, { signal }).catch(() => {});
  }
}

/** Passes the broker's news to one page, and that page's input to the broker. */
export function feed(socket: WebSocket, home: string): void {
  const broker = new BrokerClient(home);
  const gone = new AbortController();
  let watching = new AbortController();
  const inOrder = pLimit(1);
  const send = (message: ServerMessage) =>
    socket.bufferedAmount > MAX_BYTES_WAITING ? socket.terminate() : socket.send(JSON.stringify(message));
  const report = (error: unknown) => send({ kind: "problem", text: describeError(error) });

  function watch(session: string | undefined): void {
    watching.abort();
    const current = (watching = new AbortController());
    if (session === undefined) return;
    const stream = () => {
      send({ kind: "reset", session });
      return broker.request("watch", { session }, current.signal);
    };
    void keepUp(stream, current.signal, (error) => getErrorCode(error) === "SESSION_NOT_FOUND" && current.abort());
  }

  broker.listeners.add(send);
  void keepUp(
    () => broker.request("follow", undefined, gone.signal),
    gone.signal,
    (error) => getErrorCode(error) === "ADAPTER_UNAVAILABLE" && report(error),
  );
  socket.on("message", (data: Buffer) => {
    let message: AppMessage;
    try {
      message = appMessage.parse(JSON.parse(data.toString()));
    } catch {
      return socket.close();
    }
    if (message.kind === "watch") return watch(message.session);
    const { session, input } = message;
    // Keys keep their order, and a pointer that has moved on need not be followed.
    if (inOrder.activeCount > 0 && input.kind === "pointer" && input.phase === "move") return;
    inOrder(() => broker.request("input", { session, input })).catch(report);
  });
  socket.on("error", () => socket.terminate());
  socket.on("close", () => {
    gone.abort();
    watching.abort();
    void inOrder(() => broker.close());
  });
}
