import type { Actor } from "../protocol/messages.ts";

/** One of the names that agents with the same default name are given: `NAME`, `NAME (2)` and so on. */
interface Slot {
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
  readonly #slots = new Map<string, Slot[]>();
  readonly #hasSessions: (name: string) => boolean;

  constructor(hasSessions: (name: string) => boolean) {
    this.#hasSessions = hasSessions;
  }

  /** Gives a function that replaces one client's default names with the names that it holds until it disconnects. */
  forClient(disconnected: AbortSignal): (actor: Actor) => Actor {
    const taken = new Map<string, Slot>();
    disconnected.addEventListener("abort", () => {
      for (const slot of taken.values()) slot.leftAt = performance.now();
    });
    return (actor) => {
      if (actor.kind === "person" || actor.hostPid === undefined) return actor;
      disconnected.throwIfAborted();
      const slot = taken.get(actor.name) ?? this.#take(actor.name, actor.hostPid);
      taken.set(actor.name, slot);
      return { kind: "agent", name: slot.name };
    };
  }

  /** A restarted agent most likely has the same host as before. Otherwise it is the one that left sessions behind last. */
  #take(defaultName: string, hostPid: number): Slot {
    const slots = this.#slots.get(defaultName) ?? [];
    const free = slots.filter(({ leftAt }) => leftAt !== undefined);
    const waiting = free
      .filter(({ name }) => this.#hasSessions(name))
      .sort((a, b) => (b.leftAt ?? 0) - (a.leftAt ?? 0));
    const withSameHost = [...waiting, ...free].find((each) => each.hostPid === hostPid);
    const slot = withSameHost ?? waiting[0] ?? free[0];
    if (slot) {
      slot.hostPid = hostPid;
      slot.leftAt = undefined;
      return slot;
    }

    const name = slots.length === 0 ? defaultName : `${defaultName} (${slots.length + 1})`;
    const added = { name, hostPid, leftAt: undefined };
    this.#slots.set(defaultName, [...slots, added]);
    return added;
  }
}
