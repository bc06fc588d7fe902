import { SurfaceError } from "@yamkit/core";
import type { Reply, Trace, VerbCall } from "../broker/protocol.ts";
import { isListed } from "../network/rules.ts";
import { quote } from "../scene/quote.ts";
import type { SceneNode, Scene } from "../scene/scene.ts";
import type { Verb } from "../tools/arguments.ts";
import { nameOf } from "./control.ts";
import type { Session } from "./session.ts";

const SECRET_NAME = /\{\{secret:(\w+)\}\}/g;

/** Kept free in every reply for the note on what was left out. */
const ROOM_FOR_NOTE = 200;

/** What a verb gives back. */
export type Answer = Pick<Reply, "text" | "image" | "value" | "unread">;

/** One call on one session. */
export class Turn<Name extends Verb = Verb> {
  readonly session: Session;
  readonly call: VerbCall<Name>;
  readonly signal: AbortSignal;
  readonly traces: Trace[] = [];
  /** What the timeline says that it did. */
  readonly deeds: string[] = [];

  constructor(session: Session, call: VerbCall<Name>, signal: AbortSignal) {
    this.session = session;
    this.call = call;
    this.signal = signal;
  }

  /** The key of the caller's baseline. */
  get reader(): string {
    return nameOf(this.call.actor);
  }

  /** The bytes that are left in the reply after some lines. */
  roomAfter(lines: readonly string[]): number {
    return this.call.grants.maxReplyBytes - ROOM_FOR_NOTE - Buffer.byteLength(lines.join("\n"));
  }

  /** Makes the caller the driver, under whose network rules the session then runs. */
  drive(): void {
    const { control } = this.session;
    const wasFree = control.driver === undefined;
    control.claim(this.call.actor);
    this.session.drivenWith(this.call.actor, this.call.grants);
    if (wasFree) this.session.changed();
  }

  trace({ view }: Scene, element?: SceneNode, onto?: SceneNode): Trace {
    const trace = { view, element: element?.id, onto: onto?.id };
    this.traces.push(trace);
    return trace;
  }

  /** Text on its way to an origin or a program, with secrets filled in. It throws if either may not go there. */
  outgoing(text: string, destination: string | undefined): string {
    const { grants, restored = [], isLiteral } = this.call;
    guardRestored(text, destination, restored, grants.origins);
    if (isLiteral) return text;
    return text.replace(SECRET_NAME, (_placeholder, name: string) => {
      const secret = grants.secrets.find((each) => each.name === name);
      if (!secret || !isListed(destination, secret.destinations)) {
        throw new SurfaceError(
          "PERMISSION_REQUIRED",
          `The secret ${name} is not listed for ${quote(destination ?? "this target")}. A person can add --secret ${name}@${destination ?? "ORIGIN"}.`,
        );
      }
      this.session.secrets.add(secret.value);
      return secret.value;
    });
  }
}

/** Whether a text names a secret. */
export function namesSecret(text: string): boolean {
  return text.search(SECRET_NAME) !== -1;
}

/** Refuses a text that would carry a masked value to an origin that the person has not listed. */
export function guardRestored(
  text: string,
  destination: string | undefined,
  restored: readonly string[],
  origins: readonly string[],
): void {
  const isCarried = restored.some((value) => text.includes(value) || text.includes(JSON.stringify(value).slice(1, -1)));
  if (!isCarried || isListed(destination, origins)) return;
  throw new SurfaceError(
    "PERMISSION_REQUIRED",
    "The value behind a token goes only to an origin that a person listed with --allow-origin. Nothing was sent.",
  );
}
