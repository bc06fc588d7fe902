import { setTimeout as sleep } from "node:timers/promises";
import { SurfaceError } from "@yamkit/core";
import { findConditionFault, type Finding, isAboutTarget, judge, searchesContent } from "../scene/judge.ts";
import { quote } from "../scene/quote.ts";
import type { SceneNode, Scene } from "../scene/scene.ts";
import { Explained } from "./failure.ts";
import type { Answer, Turn } from "./turn.ts";

const DEFAULT_WAIT_MS = 5000;
const MAX_PAUSE_MS = 200;

const DRAFT_NOTE = " What is only in an editable field counts only in a check of that field.";

/** `surface_check`. */
export async function check(turn: Turn<"check">): Promise<Answer> {
  const { session, signal } = turn;
  const { args } = turn.call;
  const { that, ref, expected, not = false, timeoutMs = DEFAULT_WAIT_MS } = args;
  const fault = findConditionFault(args, Boolean(ref));
  if (fault) throw new SurfaceError("INVALID_ARGUMENT", `${fault.replace("an element", "a ref")}.`);
  if (ref && isAboutTarget(args))
    throw new SurfaceError("INVALID_ARGUMENT", `${that} is the whole target's, so it takes no ref.`);
  const claim = [not ? "not" : [], that, expected === undefined ? [] : quote(session.secrets.inData(String(expected)))]
    .flat()
    .join(" ");
  turn.deeds.push(`check ${claim}`);

  const deadline = Date.now() + timeoutMs;
  for (let pause = 10; ; pause = Math.min(pause * 2, MAX_PAUSE_MS)) {
    const { holds, seen, doubt, isOnlyInDraft } = await session.inTurn(() => attempt(turn));
    const note = isOnlyInDraft ? DRAFT_NOTE : "";
    if (holds !== not && doubt === undefined) return { text: `Holds: ${claim}.${note}` };
    const hasExited = session.scene.view.exitCode !== undefined;
    if (Date.now() >= deadline || hasExited) {
      throw doubt === undefined
        ? new Explained("CHECK_FAILED", `Expected ${claim}, but ${seen}.${note}`)
        : new Explained(
            "INCONCLUSIVE",
            `Cannot tell whether ${claim} holds, since some content was not read. ${doubt}`,
          );
    }
    await sleep(Math.min(pause, deadline - Date.now()), undefined, { signal });
  }
}

/** Judges the check once. It looks at the whole target if what the usual look left out could change the answer. */
async function attempt(turn: Turn<"check">): Promise<Finding> {
  const { session } = turn;
  const { args } = turn.call;
  const { that, ref } = args;
  const usual = await session.look();
  turn.traces.length = 0;
  if (ref && that === "visible" && session.refs.isGone(ref, usual)) return judgeAbsence(ref, usual, turn);

  const isRefLeftOut = ref && usual.leavesOut && !usual.get(session.refs.elementOf(ref));
  const scene = isRefLeftOut ? await session.lookAtWhole() : usual;
  const part = ref ? session.refs.resolve(ref, scene, { isRead: true }) : undefined;
  turn.trace(scene, part);
  const finding = await judgeIn(scene, part, turn);
  const isFound = finding.holds && that !== "count";
  const couldBeBehindModal = !part && searchesContent(args) && !isFound && scene.withState("modal") !== undefined;
  if (finding.doubt === undefined && !couldBeBehindModal) return finding;

  const whole = await session.lookAtWhole();
  const samePart = part && whole.get(part.id);
  return part && !samePart ? finding : judgeIn(whole, samePart, turn);
}

/** An element that the usual look lacks may only be behind a modal, or past a limit. */
async function judgeAbsence(ref: string, scene: Scene, turn: Turn): Promise<Finding> {
  const { session } = turn;
  turn.trace(scene).goneElement = session.refs.elementOf(ref);
  const whole = scene.leavesOut ? await session.lookAtWhole() : scene;
  if (!session.refs.isGone(ref, whole)) return { holds: true, seen: `${ref} is still there` };
  // What a target has lost from its scrollback would not be visible anyway.
  const hasScrollback = session.connection.text !== undefined;
  return { holds: false, seen: `${ref} is gone`, doubt: hasScrollback ? undefined : whole.view.unread };
}

async function judgeIn(scene: Scene, part: SceneNode | undefined, { session, call: { args } }: Turn<"check">) {
  const text = searchesContent(args) && !part ? await session.text() : undefined;
  const background = { text, edited: session.editedFields };
  const finding = judge(args, scene, part, background);
  // The scene hides secrets, so one that is expected is looked for as hidden too.
  const expected = typeof args.expected === "string" ? session.secrets.inData(args.expected) : args.expected;
  return finding.holds || expected === args.expected ? finding : judge({ ...args, expected }, scene, part, background);
}
