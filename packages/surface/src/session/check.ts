import { setTimeout as sleep } from "node:timers/promises";
import { SurfaceError } from "@yamkit/core";
import { faultOf, type Finding, judge } from "../scene/judge.ts";
import { quote } from "../scene/quote.ts";
import { Explained } from "./failure.ts";
import type { Answer, Turn } from "./turn.ts";

const DEFAULT_WAIT_MS = 5000;
const LONGEST_PAUSE_MS = 200;

/** `surface_check`. */
export async function check(turn: Turn<"check">): Promise<Answer> {
  const { session, signal } = turn;
  const { args } = turn.call;
  const { that, ref, expected, not = false, timeoutMs = DEFAULT_WAIT_MS } = args;
  const fault = faultOf(args, Boolean(ref));
  if (fault) throw new SurfaceError("INVALID_ARGUMENT", `${fault.replace("an element", "a ref")}.`);
  const claim = [not ? "not" : [], that, expected === undefined ? [] : quote(session.secrets.inData(String(expected)))]
    .flat()
    .join(" ");
  turn.deeds.push(`check ${claim}`);

  const attempt = async (): Promise<Finding> => {
    const scene = await session.look();
    turn.traces.length = 0;
    if (ref && that === "visible" && session.refs.isGone(ref, scene)) {
      turn.trace(scene).goneElement = session.refs.elementOf(ref);
      return { holds: false, seen: `${ref} is gone` };
    }
    const part = ref ? session.refs.resolve(ref, scene, { isRead: true }) : undefined;
    turn.trace(scene, part);
    const text = that === "text" && !part ? await wholeText(turn) : undefined;
    // The scene hides secrets, so one that is expected is looked for as hidden too.
    const hidden = { ...args, expected: typeof expected === "string" ? session.secrets.inData(expected) : expected };
    const finding = judge(args, scene, part, text);
    return finding.holds || hidden.expected === expected ? finding : judge(hidden, scene, part, text);
  };

  const deadline = Date.now() + timeoutMs;
  for (let pause = 10; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const { holds, seen } = await session.inTurn(attempt);
    if (holds !== not) return { text: `Holds: ${claim}.` };
    const isOver = session.scene.view.exitCode !== undefined;
    if (Date.now() >= deadline || isOver) throw new Explained("CHECK_FAILED", `Expected ${claim}, but ${seen}.`);
    await sleep(Math.min(pause, deadline - Date.now()), undefined, { signal });
  }
}

/** The text of a target that has more than it shows, without secrets. */
export async function wholeText({ session }: Turn): Promise<string | undefined> {
  return (await session.connection.text?.())?.split("\n").map(session.secrets.inText).join("\n");
}
