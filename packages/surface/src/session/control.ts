import { SurfaceError } from "@yamkit/core";
import type { Actor } from "../broker/protocol.ts";
import { quote } from "../scene/quote.ts";

/** An actor in words, which differ for any two actors. */
export function nameOf(actor: Actor | undefined): string {
  if (!actor) return "nobody";
  return actor.kind === "person" ? "a person" : `the agent ${quote(actor.name, 5000)}`;
}

/** Who may see a session, and who drives it. */
export class Control {
  driver: Actor | undefined;
  /** The agent that a person took it from. */
  returnsTo: string | undefined;
  takeovers = 0;
  readonly #agents = new Set<string>();

  constructor(opener: Actor) {
    this.driver = opener;
    if (opener.kind === "agent") this.#agents.add(opener.name);
  }

  shows(actor: Actor): boolean {
    return actor.kind === "person" || this.#agents.has(actor.name);
  }

  isDrivenBy(actor: Actor): boolean {
    return nameOf(this.driver) === nameOf(actor);
  }

  /** Lets an actor act. A session that nobody drives goes to the first who does. */
  claim(actor: Actor): void {
    this.driver ??= actor;
    if (this.isDrivenBy(actor)) return;
    const advice =
      actor.kind === "person"
        ? "Take control first: yam surface control take."
        : "You can still look, and act again once it is released.";
    throw new SurfaceError(
      "CONTROL_BUSY",
      `This session is driven by ${nameOf(this.driver)}. Nothing was done or queued. ${advice}`,
    );
  }

  take(actor: Actor): void {
    if (actor.kind === "agent" || this.driver?.kind === "person") return this.claim(actor);
    this.returnsTo = this.driver?.name;
    this.takeovers++;
    this.driver = actor;
  }

  release(actor: Actor, to: string | undefined): void {
    this.claim(actor);
    const name = to ?? this.returnsTo;
    this.returnsTo = undefined;
    this.driver = name === undefined ? undefined : { kind: "agent", name };
    if (name !== undefined) this.#agents.add(name);
  }
}
