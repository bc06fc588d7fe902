import type { SessionSummary } from "@yamkit/surface";
import { useSyncExternalStore } from "react";
import type { AppMessage, ServerMessage } from "../src/messages.ts";
import { getToken, post, SignedOut } from "./api.ts";

const RETRY_MS = 1000;

/** What the app knows of the broker. */
export interface ConnectionState {
  readonly status: "connecting" | "connected" | "lost" | "signed out";
  readonly sessions: readonly SessionSummary[];
  readonly agents: readonly string[];
  /** The latest thing that went wrong. */
  readonly problem?: string | undefined;
}

/** The socket to the server, which opens again by itself. */
class Connection {
  state: ConnectionState = { status: "connecting", sessions: [], agents: [] };
  readonly #subscribers = new Set<() => void>();
  #socket: WebSocket | undefined;
  #watcher: { readonly session: string; readonly listener: (message: ServerMessage) => void } | undefined;

  open(): void {
    if (getToken() === "") return this.update({ status: "signed out" });
    const socket = new WebSocket(`ws://${location.host}`, ["yam", getToken()]);
    this.#socket = socket;
    socket.onopen = () => this.send({ kind: "watch", session: this.#watcher?.session });
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data as string) as ServerMessage);
    socket.onclose = async () => {
      // A socket does not say why it was refused, so a plain request finds out.
      const isSignedOut = await post("/api/project").then(
        () => false,
        (error: unknown) => error instanceof SignedOut,
      );
      this.update({ status: isSignedOut ? "signed out" : "lost" });
      if (!isSignedOut) setTimeout(() => this.open(), RETRY_MS);
    };
  }

  send(message: AppMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Follows one session, until the returned function is called. */
  watch(session: string, listener: (message: ServerMessage) => void): () => void {
    this.#watcher = { session, listener };
    this.send({ kind: "watch", session });
    return () => {
      this.#watcher = undefined;
      this.send({ kind: "watch" });
    };
  }

  update(change: Partial<ConnectionState>): void {
    this.state = { ...this.state, ...change };
    for (const subscriber of this.#subscribers) subscriber();
  }

  readonly subscribe = (subscriber: () => void): (() => void) => {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  };

  #receive(message: ServerMessage): void {
    if (message.kind === "sessions")
      this.update({ status: "connected", sessions: message.sessions, agents: message.agents });
    else if (message.kind === "problem") this.update({ problem: message.text });
    else if (message.session === this.#watcher?.session) this.#watcher.listener(message);
  }
}

export const connection = new Connection();

export function useConnection(): ConnectionState {
  return useSyncExternalStore(connection.subscribe, () => connection.state);
}

/** Shows an error in the banner. */
export function report(error: unknown): void {
  connection.update({ problem: error instanceof Error ? error.message : String(error) });
}
