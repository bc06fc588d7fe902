import type { Bindings } from "../binding/binding.ts";
import type { Story } from "../flow/story.ts";
import { describeFailure } from "../report/text.ts";
import type { Asker } from "./driver.ts";
import { Finder } from "./finder.ts";
import { HealingFinder } from "./healing-finder.ts";
import { type Conditions, Replay } from "./replay.ts";

/** What came of healing one story. */
export interface Healing {
  readonly story: string;
  readonly status: "healed" | "refused" | "passes";
  /** The repairs, or why there are none. */
  readonly details: readonly string[];
  /** The bindings that a replay has proved. */
  readonly changed: ReadonlyMap<Story, Bindings>;
}

/** Replays a story, repairing its bindings on the way. A repair counts only if the story then passes, with a check after it. */
export async function heal(replay: Replay, conditions: Conditions, asker: Asker): Promise<Healing> {
  const { story } = replay;
  const ended = (status: Healing["status"], details: readonly string[]): Healing => ({
    story: story.name,
    status,
    details,
    changed: status === "healed" ? finder.changed : new Map(),
  });
  const finder = new HealingFinder(() => replay.checks.length);
  let outcome = await replay.run(asker, finder);
  if (!outcome.failure && finder.needsAnotherReplay) {
    const strict = new Finder();
    for (const [each, bindings] of finder.changed) strict.changed.set(each, bindings);
    outcome = await new Replay(story, conditions).run(asker, strict);
  }

  const tried = finder.repairs.map((repair) => `Tried: ${repair}.`);
  if (outcome.failure) return ended("refused", [...tried, ...describeFailure(outcome.failure)]);
  if (finder.repairs.length === 0) return ended("passes", []);
  if (replay.checks.slice(finder.checksBeforeRepair).every(({ element = "" }) => finder.repaired.has(element)))
    return ended("refused", [
      ...tried,
      "No check of anything else comes after that step, so a replay cannot prove the repair. Add one.",
    ]);
  return ended(
    "healed",
    finder.repairs.map((repair) => `${repair}.`),
  );
}
