import type { Actor } from "./protocol.ts";

/** One of the names that agents with the same default name are given: `NAME`, `NAME (2)` and so on. */
interface Seat {
  readonly name: string;
  hostPid: number;
  /** When its client went away. While one is connected, there is no such time. */
  leftAt: number | undefined;
}

/**
 * Keeps apart the agents that have the same default name, such as two windows of one host in one folder.
 * A name is its client's for as long as that is connected, and then waits for it to come back.
 */
export class AgentNames {
  readonly #seats = new Map<string, Seat[]>();
  readonly #hasSessions: (name: string) => boolean;

  constructor(hasSessions: (name: string) => boolean) {
    this.#hasSessions = hasSessions;
  }

  /** For one client, until the signal aborts: gives the actor that each of its own stands for. */
  forClient(disconnected: AbortSignal): (actor: Actor) => Actor {
    const taken = new Map<string, Seat>();
    disconnected.addEventListener("abort", () => {
      for (const seat of taken.values()) seat.leftAt = performance.now();
    });
    return (actor) => {
      if (actor.kind === "person" || actor.hostPid === undefined) return actor;
      disconnected.throwIfAborted();
      const seat = taken.get(actor.name) ?? this.#take(actor.name, actor.hostPid);
      taken.set(actor.name, seat);
      return { kind: "agent", name: seat.name };
    };
  }

  /** A restarted agent most likely has the same host as before. Otherwise it is the one that left sessions behind last. */
  #take(defaultName: string, hostPid: number): Seat {
    const seats = this.#seats.get(defaultName) ?? [];
    const free = seats.filter(({ leftAt }) => leftAt !== undefined);
    const waiting = free
      .filter(({ name }) => this.#hasSessions(name))
      .sort((a, b) => (b.leftAt ?? 0) - (a.leftAt ?? 0));
    const seat = [...waiting, ...free].find((each) => each.hostPid === hostPid) ?? waiting[0] ?? free[0];
    if (seat) return Object.assign(seat, { hostPid, leftAt: undefined });

    const name = seats.length === 0 ? defaultName : `${defaultName} (${seats.length + 1})`;
    const added = { name, hostPid, leftAt: undefined };
    this.#seats.set(defaultName, [...seats, added]);
    return added;
  }
}
