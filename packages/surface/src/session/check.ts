import { setTimeout as sleep } from "node:timers/promises";
import { SurfaceError } from "@yamkit/core";
import { FormattedError } from "../reply-error.ts";
import { findConditionFault, type Finding, isAboutTarget, judge, searchesContent } from "../scene/judge.ts";
import { quote } from "../scene/quote.ts";
import { Scene, type SceneNode } from "../scene/scene.ts";
import type { CallScope, VerbResult } from "./call-scope.ts";
import { readEditor } from "./editor-text.ts";

const DEFAULT_WAIT_MS = 5000;
const FIRST_PAUSE_MS = 10;
const MAX_PAUSE_MS = 200;

/** However short its own wait, a check gives a busy target this long to answer. */
const MIN_BUSY_MS = 5000;

const DRAFT_NOTE = " What is only in an editable field counts only in a check of that field.";

/** `surface_check`. */
export async function check(scope: CallScope<"check">): Promise<VerbResult> {
  const { session, signal } = scope;
  const { args } = scope.call;
  const { that, ref, expected, not = false, timeoutMs = DEFAULT_WAIT_MS } = args;
  const fault = findConditionFault(args, Boolean(ref), "a ref");
  if (fault) throw new SurfaceError("INVALID_ARGUMENT", `${fault}.`);
  if (ref && isAboutTarget(args))
    throw new SurfaceError("INVALID_ARGUMENT", `${that} is the whole target's, so it takes no ref.`);
  const words: string[] = not ? ["not", that] : [that];
  if (expected !== undefined) words.push(quote(session.secrets.inData(String(expected))));
  const claim = words.join(" ");
  scope.log.push({ text: `check ${claim}` });

  const deadline = Date.now() + timeoutMs;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, MAX_PAUSE_MS)) {
    const { holds, seen, doubt, isOnlyInDraft } = await session.enqueue(() => attempt(scope, deadline));
    const note = isOnlyInDraft ? DRAFT_NOTE : "";
    const isAsClaimed = not ? !holds : holds;
    if (isAsClaimed && doubt === undefined) return { text: `Holds: ${claim}.${note}` };
    const hasExited = session.scene.view.exitCode !== undefined;
    if (Date.now() >= deadline || hasExited) {
      if (doubt === undefined) throw new FormattedError("CHECK_FAILED", `Expected ${claim}, but ${seen}.${note}`);
      throw new FormattedError(
        "INCONCLUSIVE",
        `Cannot tell whether ${claim} holds, since some content was not read. ${doubt}`,
      );
    }
    await sleep(Math.min(pause, deadline - Date.now()), undefined, { signal });
  }
}

/** Judges the check once. It looks at the whole target if what the usual look left out could change the answer. */
async function attempt(scope: CallScope<"check">, deadline: number): Promise<Finding> {
  const { session } = scope;
  const { args } = scope.call;
  const { that, ref } = args;
  const usual = await session.look({ maxBusyMs: Math.max(deadline - Date.now(), MIN_BUSY_MS) });
  scope.traces.length = 0;
  if (ref && that === "visible" && session.refs.isGone(ref, usual)) return judgeAbsence(ref, usual, scope);

  const isRefLeftOut = ref && usual.leavesOut && !usual.get(session.refs.getElementId(ref));
  const scene = isRefLeftOut ? await session.lookAtWhole() : usual;
  const node = ref ? session.refs.resolve(ref, scene, { isRead: true }) : undefined;
  scope.addTrace(scene, node);
  const editor = node && (that === "text" || that === "value") ? await readWholeEditor(node, scene, scope) : undefined;
  if (editor) return judgeIn(editor, editor.roots[0], scope);
  const finding = await judgeIn(scene, node, scope);
  // What was found stays found, whatever else there is. A count may still grow.
  const isFound = finding.holds && that !== "count";
  const couldBeBehindModal = !node && searchesContent(args) && !isFound && scene.withState("modal") !== undefined;
  if (finding.doubt === undefined && !couldBeBehindModal) return finding;

  const whole = await session.lookAtWhole();
  const sameNode = node && whole.get(node.id);
  if (node && !sameNode) return finding;
  return judgeIn(whole, sameNode, scope);
}

/** A scene of just an editor, with the lines that it has not drawn too. */
async function readWholeEditor(node: SceneNode, { view }: Scene, { session }: CallScope): Promise<Scene | undefined> {
  const value = await readEditor(node, session);
  if (value === undefined) return undefined;
  const { id, role, name, states, attributes } = node;
  return new Scene({ ...view, elements: [{ id, role, name, states, attributes, value }] });
}

/** An element that the usual look lacks may only be behind a modal, or past a limit. */
async function judgeAbsence(ref: string, scene: Scene, scope: CallScope): Promise<Finding> {
  const { session } = scope;
  scope.addTrace(scene).goneElement = session.refs.getElementId(ref);
  const whole = scene.leavesOut ? await session.lookAtWhole() : scene;
  if (!session.refs.isGone(ref, whole)) return { holds: true, seen: `${ref} is still there` };
  // What a target has lost from its scrollback would not be visible anyway.
  const hasScrollback = session.connection.text !== undefined;
  return { holds: false, seen: `${ref} is gone`, doubt: hasScrollback ? undefined : whole.view.unread };
}

async function judgeIn(scene: Scene, node: SceneNode | undefined, { session, call, quoted }: CallScope<"check">) {
  const { args } = call;
  const text = searchesContent(args) && !node ? await session.text() : undefined;
  // Only the last finding is reported.
  quoted.clear();
  quoted.add(scene).add(text);
  const background = { text, edited: session.editedFields };
  const finding = judge(args, scene, node, background);
  // The scene hides secrets, so one that is expected is looked for as hidden too.
  const expected = typeof args.expected === "string" ? session.secrets.inData(args.expected) : args.expected;
  if (finding.holds || expected === args.expected) return finding;
  return judge({ ...args, expected }, scene, node, background);
}
