import { SurfaceError } from "@yamkit/core";
import { mapTexts } from "@yamkit/core/internal";
import type { SessionEvent } from "../broker/protocol.ts";
import { takeWithinBytes } from "../scene/byte-budget.ts";
import { oneLine, quote } from "../scene/quote.ts";
import { CHECKS, READS, type Verb } from "../tools/arguments.ts";
import { act, actionsOf } from "./act.ts";
import { check } from "./check.ts";
import { nameOf } from "./control.ts";
import { within } from "./deadline.ts";
import { describe, read } from "./read.ts";
import { headOf, show, snapshot } from "./snapshot.ts";
import type { Answer, Turn } from "./turn.ts";

const SCREENSHOT_MS = 20_000;

/** The verbs that are about one session. */
export type SessionVerb = Exclude<Verb, "targets" | "sessions">;

/** What each of those verbs does. */
export const VERBS: { [Name in SessionVerb]: (turn: Turn<Name>) => Promise<Answer> | Answer } = {
  snapshot,
  act,
  check,
  read,
  describe,

  connect(turn) {
    const { session } = turn;
    turn.deeds.push(`open ${quote(session.summary.target)}`);
    return session.inTurn(async () => {
      await session.open();
      return { text: show(turn, [`session: ${session.id}`, ...headOf(await session.look())]) };
    });
  },

  request(turn) {
    const { session } = turn;
    const { method, path, headers, body } = turn.call.args;
    turn.drive();
    return session.inTurn(async () => {
      const { connection, scene } = session;
      if (!connection.request) throw unsupported(turn, "takes no requests. Open one with surface_connect and api");
      turn.drive();
      turn.deeds.push(`${oneLine(method, 10)} ${quote(path.replace(/\?.*/s, ""))}`);
      turn.trace(scene);
      const filled = mapTexts({ path, headers, body }, (text) => turn.outgoing(text, scene.view.origin));
      const answer = await session.deliver(async () => connection.request?.({ method, ...filled }));
      return { text: show(turn, [], answer && session.scene.get(answer.element)) };
    });
  },

  control({ session, call: { actor, args, grants } }) {
    const { control } = session;
    if (args.to !== undefined && args.action !== "release")
      throw new SurfaceError("INVALID_ARGUMENT", "to goes with release.");
    if (args.action === "take") control.take(actor);
    if (args.action === "take") session.drivenWith(actor, grants);
    if (args.action === "release") control.release(actor, args.to);
    if (args.action !== "status") {
      const text = args.action === "take" ? "took control" : `released control to ${nameOf(control.driver)}`;
      session.timeline.add({ kind: "control", text, actor });
      session.changed();
    }
    return { text: `driver: ${control.isDrivenBy(actor) ? "you" : nameOf(control.driver)}` };
  },

  screenshot(turn) {
    const { session } = turn;
    const { ref } = turn.call.args;
    return session.inTurn(async () => {
      const { connection } = session;
      if (!connection.screenshot) throw unsupported(turn, "has no screenshots. Its snapshot shows all there is");
      const scene = await session.look();
      const part = ref ? session.refs.resolve(ref, scene, { isRead: true }) : undefined;
      if (session.showsSecret)
        throw new SurfaceError(
          "PERMISSION_REQUIRED",
          "A password is on show, so no picture is taken. Hide it, or use the snapshot.",
        );
      const image = await within(
        SCREENSHOT_MS,
        connection.screenshot(part?.id),
        "TIMEOUT",
        "The target drew no picture in time.",
      );
      return { text: "", image };
    });
  },

  events(turn) {
    const { cursor } = turn.call.args;
    if (cursor && !/^\d+$/.test(cursor))
      throw new SurfaceError("INVALID_ARGUMENT", "The cursor is the number of the last event that you have.");
    const events = turn.session.timeline.after(Number(cursor ?? 0));
    const shown = takeWithinBytes(cursor ? events : events.reverse(), turn.roomAfter([]), lineOfEvent);
    const leftOut = events.length - shown.length;
    const note =
      leftOut > 0
        ? [
            `[${leftOut} ${cursor ? "later" : "earlier"} events are left out. With a number as cursor, you get those after it.]`,
          ]
        : [];
    return { text: [...(cursor ? shown : shown.reverse()), ...note].join("\n") || "No events." };
  },

  capabilities({ session, call }) {
    const { connection, adapter } = session;
    const secrets = call.grants.secrets.map(
      ({ name, destinations }) => `{{secret:${name}}} for ${destinations.join(" ")}`,
    );
    const lines = {
      adapter: [adapter.name],
      actions: actionsOf(session),
      reads: READS,
      checks: CHECKS,
      also: (["request", "screenshot"] as const).filter((verb) => verb in connection).map((verb) => `surface_${verb}`),
      secrets,
    };
    return {
      text: Object.entries(lines)
        .flatMap(([name, items]) => (items.length > 0 ? `${name}: ${items.join(", ")}` : []))
        .join("\n"),
    };
  },

  async close({ session, call: { actor } }) {
    if (actor.kind === "agent") session.control.claim(actor);
    await session.close(`${nameOf(actor)} closed it`);
    return { text: "Closed." };
  },
};

function unsupported({ session }: Turn, lack: string): SurfaceError {
  return new SurfaceError("UNSUPPORTED_OPERATION", `This ${session.adapter.name} session ${lack}.`);
}

function lineOfEvent({ number, kind, text, actor, outcome }: SessionEvent): string {
  if (!actor) return `${number} ${oneLine(kind, 20)}: ${quote(text, 1000)}`;
  return `${number} ${actor.kind}: ${oneLine(text)}${outcome && outcome !== "ok" ? ` (${outcome})` : ""}`;
}
