import { setTimeout as sleep } from "node:timers/promises";
import { SurfaceError, type SurfaceErrorCode } from "@yamkit/core";
import { isAboutTarget, judge, type SceneNode, type Scene } from "@yamkit/surface/scene";
import type { Search } from "../binding/locate.ts";
import type { Step } from "../flow/story.ts";
import { fill } from "../flow/template.ts";
import { requestOf, type Setting, valueOf } from "./arguments.ts";
import { type Driver, StepFailure } from "./driver.ts";
import type { Finder } from "./finder.ts";

const LONGEST_PAUSE_MS = 150;

const PASSING_FAULTS = new Set<SurfaceErrorCode>(["STALE_REFERENCE", "NOT_ACTIONABLE", "CHECK_FAILED", "INCONCLUSIVE"]);

/** What a step is performed with. */
export interface Stage {
  readonly driver: Driver;
  readonly finder: Finder;
  readonly setting: Setting;
  /** What the session's terminal runs, if it is one. */
  readonly command: readonly string[] | undefined;
  readonly timeoutMs: number;
  readonly signal: AbortSignal | undefined;
}

/** Performs a step as soon as it can be performed. Gives what it read, if it is a read. */
export async function perform(step: Exclude<Step, { kind: "use" }>, stage: Stage): Promise<string | undefined> {
  const { driver, setting, command } = stage;
  const { values } = setting;
  const { intent, timeoutMs = stage.timeoutMs } = step;
  if (step.kind === "request") {
    await driver.call("request", { ...requestOf(step, setting), intent });
    return undefined;
  }

  if (step.kind === "act") {
    const value = valueOf(step, setting, command);
    const isReady = ([part]: readonly SceneNode[]) => !part?.states.includes("disabled");
    await withElements(step, [step.element, step.to], stage, isReady, ([ref, onto]) =>
      driver.call("act", { action: step.action, ref, value: onto ?? value, intent }),
    );
    return undefined;
  }

  if (step.kind === "read") {
    const { what } = step;
    const name = what === "attribute" ? step.name : undefined;
    const isOfTarget = what === "title" || what === "url";
    const { value, unread } = await withElements(
      step,
      [step.element],
      stage,
      () => true,
      ([ref]) => driver.call("read", { what, name, ref: isOfTarget ? undefined : ref, intent }),
    );
    if (unread !== undefined) throw new StepFailure("INCONCLUSIVE", `Not all of the ${what} was read. ${unread}`);
    if (value === undefined) throw new StepFailure("CHECK_FAILED", `There is no such ${what} to read.`);
    return value;
  }

  const [expected, find] = [step.expected, step.find].map((text) => text && fill(text, values));
  const condition = { that: step.that, expected, find, not: step.not };
  if (step.element === undefined) await driver.call("check", { ...condition, timeoutMs, intent });
  else if (step.that === "visible" && step.not && find === undefined) await untilGone(step, step.element, stage);
  else {
    const holds = ([part]: readonly SceneNode[], scene: Scene) => {
      const finding = judge(condition, scene, part);
      return finding.doubt !== undefined || finding.holds !== (step.not === true);
    };
    await withElements(step, [step.element], stage, holds, ([ref]) =>
      // A check of the whole target only waits for its element.
      driver.call("check", { ...condition, ref: isAboutTarget(condition) ? undefined : ref, timeoutMs: 0, intent }),
    );
  }
  return undefined;
}

/** Yields until the time is up, and says so the last time. A pause only keeps polling from taking the target's processor. */
async function* attempts({ timeoutMs }: Step, stage: Stage): AsyncGenerator<boolean> {
  const deadline = Date.now() + (timeoutMs ?? stage.timeoutMs);
  for (let pause = 10; Date.now() < deadline; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    yield false;
    await sleep(Math.max(0, Math.min(pause, deadline - Date.now())), undefined, { signal: stage.signal });
  }
  yield true;
}

/** Waits until a step's elements are there and ready, and then does its work. At the end of the wait, the work says what is wrong. */
async function withElements<Result>(
  step: Step,
  names: readonly (string | undefined)[],
  stage: Stage,
  isReady: (parts: readonly SceneNode[], scene: Scene) => boolean,
  work: (refs: readonly string[]) => Promise<Result>,
): Promise<Result> {
  const { driver, finder, setting } = stage;
  const wanted = names.flatMap((name) => (name === undefined ? [] : [{ ...setting, step, name }]));
  if (wanted.length === 0) return work([]);

  let failure: unknown;
  for await (const isTimeUp of attempts(step, stage)) {
    const isLast = isTimeUp || !wanted.every((each) => finder.canFind(each));
    const scene = await driver.look();
    const searches = wanted.map((each) => finder.find(each, scene, isLast));
    const missing = searches.findIndex(({ node: part }) => !part);
    const parts = searches.flatMap(({ node: part }) => part ?? []);
    if (missing !== -1) failure = notFound(wanted[missing]?.name, searches[missing]);
    else if (isLast || isReady(parts, scene)) {
      try {
        return await work(await driver.refsOf(parts));
      } catch (error) {
        if (!mayPass(error)) throw error;
        failure = error;
      }
    }
    if (isLast) break;
  }
  throw failure;
}

/** Whether a step failed without doing anything, for a reason that may be gone in a moment. */
function mayPass(error: unknown): boolean {
  return error instanceof SurfaceError && error.delivered === "no" && PASSING_FAULTS.has(error.code);
}

function notFound(name: string | undefined, search: Search | undefined): StepFailure {
  return new StepFailure(
    search?.isUnbound ? "ELEMENT_UNBOUND" : "ELEMENT_NOT_FOUND",
    `"${name}" ${search?.isSeen ? "is ambiguous" : "was not found"}.`,
    search?.tried,
  );
}

async function untilGone(step: Step, name: string, stage: Stage): Promise<void> {
  const wanted = { ...stage.setting, step, name };
  for await (const isLast of attempts(step, stage)) {
    const usual = await stage.driver.look();
    const scene = usual.leavesOut ? await stage.driver.look({ isWhole: true }) : usual;
    const search = stage.finder.find(wanted, scene, false);
    if (!stage.finder.canFind(wanted)) throw notFound(name, search);
    const isMissing = !search.isSeen && !stage.finder.isReworded(wanted, scene);
    // What has left a terminal's scrollback is not visible.
    const unread = stage.command ? undefined : scene.view.unread;
    if (isMissing && unread === undefined) return;
    if (isLast && isMissing) throw new StepFailure("INCONCLUSIVE", `Cannot tell whether "${name}" is gone. ${unread}`);
    if (isLast)
      throw new StepFailure(
        "CHECK_FAILED",
        `"${name}" is still visible${search.isSeen ? "" : ", in slightly other words"}.`,
        search.tried,
      );
  }
}
