import { type SurfaceAnswer, SurfaceError, type SurfaceErrorCode } from "@yamkit/core";
import { getErrorCode, didYouMean, mapTexts } from "@yamkit/core/internal";
import { normalizeText } from "../scene/find.ts";
import { identityOf, getRowLabel } from "../scene/identity.ts";
import { describeNode, quote } from "../scene/quote.ts";
import { formatRowSuffix } from "../scene/refs.ts";
import { isChecked } from "../scene/roles.ts";
import type { SceneNode, Scene } from "../scene/scene.ts";
import { type Step, stepsOf, textOfValue } from "../tools/arguments.ts";
import { checkArguments, takesValue } from "./action-arguments.ts";
import { within } from "./deadline.ts";
import { Explained, toReplyError } from "./failure.ts";
import type { Session } from "./session.ts";
import { show, showChanges } from "./snapshot.ts";
import { type Answer, namesSecret, type Turn } from "./turn.ts";
import { nothingDone } from "../errors.ts";

const ACT_MS = 45_000;
const NO_ANSWER =
  "The target did not answer in time, so the action may or may not have landed. Look before you repeat it.";

/** How often a row may change at the last moment, and still be the same row, before the step is given up. */
const LAST_MOMENT_RETRIES = 4;

const LEAVES = new Set(["navigate", "back", "reload", "closeTab"]);
const EDITS = new Set(["fill", "type", "select"]);
const WORKS_WHEN_DISABLED = new Set(["hover", "scroll"]);

/** The actions that a session takes. */
export function actionsOf({ connection: { actions } }: Session): string[] {
  return [...new Set([...actions, ...(actions.includes("click") ? ["check", "uncheck"] : [])])];
}

/** `surface_act`. */
export async function act(turn: Turn<"act">): Promise<Answer> {
  const { session, call } = turn;
  const steps = stepsOf(call.args);
  if (steps.length === 0 || (call.args.steps && (call.args.action ?? call.args.ref ?? call.args.value) !== undefined))
    throw new SurfaceError("INVALID_ARGUMENT", "Give either action, with its ref and value, or steps.");
  turn.drive();
  for (const step of steps) checkStep(step, session);

  return session.inTurn(async () => {
    // Leaving must work though the page has frozen, or cannot be read.
    const isLeaving = LEAVES.has(steps[0]?.action ?? "") && !steps[0]?.ref && session.isStuck;
    const focus = (isLeaving ? session.scene : await session.look()).withState("focused");
    let answer: SurfaceAnswer | void = undefined;
    for (const [index, step] of steps.entries()) {
      try {
        turn.signal.throwIfAborted();
        turn.drive();
        answer = await perform(step, turn);
      } catch (error) {
        if (steps.length === 1) throw error;
        const { code, message, delivered } = toReplyError(error, session);
        const lead = `Step ${index + 1} of ${steps.length} failed: ${message} ${progressBefore(index, code)}`;
        if (index === 0) throw new Explained(code, lead, { delivered });
        throw new Explained(code, showChanges(turn, [lead]), { delivered: "yes" });
      }
    }
    const { scene, refs } = session;
    if (answer) return { text: show(turn, [], scene.get(answer.element)) };
    const focused = steps.at(-1)?.action === "press" ? scene.withState("focused") : undefined;
    return {
      text: showChanges(turn, focused && focused.id !== focus?.id ? [`focus: ${refs.describe(focused, scene)}`] : []),
    };
  });
}

/** Says how far a list of steps got before one failed. */
function progressBefore(done: number, code: SurfaceErrorCode): string {
  const earlier = `${done} before it ${done === 1 ? "was" : "were"} done.`;
  if (code === "OUTCOME_UNKNOWN") return done === 0 ? "No later step was tried." : `The ${earlier}`;
  return done === 0 ? "No step was done." : `Only the ${earlier}`;
}

function checkStep(step: Step, session: Session): void {
  const { action } = step;
  const actions = actionsOf(session);
  if (!actions.includes(action)) {
    throw new SurfaceError(
      "UNSUPPORTED_OPERATION",
      `This session has no action ${quote(action, 40)}.${didYouMean(action, actions)} It has: ${actions.join(", ")}.`,
    );
  }
  checkArguments(step);
}

/** Does one step on the last look, and looks again. */
async function perform(step: Step, turn: Turn): Promise<SurfaceAnswer | void> {
  const { session } = turn;
  const { action, ref } = step;
  const [deed, traced] = [turn.deeds.push(action) - 1, turn.traces.length];
  for (let retries = 0; ; retries++) {
    const { scene, refs } = session;
    const part = ref ? refs.resolve(ref, scene) : undefined;
    const onto = action === "drag" ? refs.resolve(textOfValue(step.value) ?? "", scene) : undefined;
    if (part) turn.deeds[deed] = `${action} ${describeNode(part)}${formatRowSuffix(getRowLabel(part, scene))}`;
    turn.traces.length = traced;
    const trace = turn.trace(scene, part, onto);
    const isTyping = EDITS.has(action) || (action === "press" && textOfValue(step.value)?.length === 1);
    trace.isSecret = isTyping && (part ?? scene.withState("focused"))?.isSecret;
    if (part?.states.includes("disabled") && !WORKS_WHEN_DISABLED.has(action))
      throw nothingDone("NOT_ACTIONABLE", `${describeNode(part)} is disabled.`);

    if (part?.states.includes("readonly") && EDITS.has(action))
      throw nothingDone("NOT_ACTIONABLE", `${describeNode(part)} is read-only.`);

    const isToggle = part !== undefined && (action === "check" || action === "uncheck");
    if (isToggle && isChecked(part) === (action === "check")) return void (trace.isDone = true);
    const value = await valueOf(step, part, turn);
    if (session.secrets.typing) session.secrets.typing.isUnderway = false;
    if (value && (isTyping || action === "navigate")) session.secrets.noteInput(value, trace.isSecret === true);
    const field = isTyping ? (part ?? scene.withState("focused")) : undefined;
    if (field) session.editedFields.add(field.id);
    const { group, isBinding } = part ? identityOf(part, scene) : {};
    const row = isBinding ? (group ?? part?.parent)?.id : undefined;
    try {
      const given = { name: isToggle ? "click" : action, element: part?.id, value, onto: onto?.id, row };
      const answer = await session.deliver((connection) =>
        within(ACT_MS, connection.act(given), "OUTCOME_UNKNOWN", NO_ANSWER),
      );
      const after = session.scene;
      if (isToggle) confirmToggle(part, action, after, ref ?? "", session);
      if (part && EDITS.has(action)) noteEdit(part, value ?? "", after, session);
      trace.isDone = true;
      return answer;
    } catch (error) {
      if (retries === LAST_MOMENT_RETRIES || getErrorCode(error) !== "STALE_REFERENCE") throw error;
      await session.look();
    }
  }
}

/** A step's value, once it is allowed to go where the step sends it. */
async function valueOf({ action, value }: Step, part: SceneNode | undefined, turn: Turn): Promise<string | undefined> {
  const { scene, guard } = turn.session;
  const text = textOfValue(value);
  if (text === undefined || (text === "" && !takesValue(action))) return undefined;
  if (action === "navigate") {
    const url = URL.parse(text, scene.view.url);
    if (!url) throw new SurfaceError("INVALID_ARGUMENT", "navigate needs a URL as its value.");
    const filled = new URL(turn.outgoing(text, url.origin), scene.view.url);
    await guard.check(filled);
    return filled.href;
  }
  const hasFrames = scene.nodes.some(({ origin }) => origin !== scene.view.origin);
  if (!part && hasFrames && namesSecret(text))
    throw new SurfaceError("INVALID_ARGUMENT", "This page has frames from other origins, so a secret needs a ref.");
  return textOfValue(mapTexts(value, (each) => turn.outgoing(each, part?.origin ?? scene.view.origin)));
}

/** A box whose row has gone, as in a filtered list, has plainly been hit. */
function confirmToggle(before: SceneNode, action: string, scene: Scene, ref: string, { refs }: Session): void {
  const part = scene.get(before.id);
  if (part && refs.standing(part, scene) === ref && isChecked(part) === isChecked(before))
    throw new Explained("NOT_ACTIONABLE", `${describeNode(part)} was clicked, but it is still not ${action}ed.`, {
      delivered: "yes",
    });
}

/** A field that holds something else than was typed may be showing another row. */
function noteEdit(before: SceneNode, typed: string, scene: Scene, { refs }: Session): void {
  const value = scene.get(before.id)?.value ?? "";
  const letters = (text: string) => normalizeText(text).replace(/[^\p{L}\p{N}]/gu, "");
  if (typed === "" ? value === "" : letters(value).includes(letters(typed))) refs.edited(before, value);
}
