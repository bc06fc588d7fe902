import { countNoun } from "@yamkit/core/internal";
import type { Library } from "../flow/library.ts";
import type { Healing } from "../run/heal.ts";
import type { RunResult, StoryResult } from "../run/results.ts";
import type { Entry } from "../trajectory/trajectory.ts";

const HEALING_TITLES = {
  healed: "Healed, and proved by a replay:",
  refused: "Not healed:",
  passes: "Passes as it is:",
};

/** A story's healing, with a diff for each file that it would change. */
export type HealingReport = Omit<Healing, "changed"> & { readonly diffs: readonly string[] };

/** `1.2 s`. */
export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

/** Where and why a story failed, and what was tried. */
export function describeFailure({ place, code, message, tried }: NonNullable<StoryResult["failure"]>): string[] {
  return [`${place} ${code}: ${message}`, ...tried.map((line) => `  ${line}`)];
}

/** `2 passed, 1 failed`. */
export function tallyOf({ stories }: RunResult): string {
  const failed = stories.filter(({ status }) => status === "failed").length;
  return `${stories.length - failed} passed, ${failed} failed`;
}

/** A run, for a person or a model. */
export function describeRun(run: RunResult): string {
  const lines = run.stories.flatMap(({ name, status, ms, outputs, failure }) => [
    `${status === "passed" ? "passed" : "FAILED"} ${name} (${seconds(ms)})`,
    ...Object.entries(outputs).map(([output, value]) => `  ${output}: ${JSON.stringify(value)}`),
    ...(failure ? describeFailure(failure).map((line) => `  ${line}`) : []),
  ]);
  const mayHeal = run.stories.some(({ failure }) => failure?.code === "ELEMENT_NOT_FOUND");
  return [
    ...lines,
    `${tallyOf(run)}. Report: runs/${run.id}/report.html`,
    ...(mayHeal ? ["If the application has changed, try: yam heal"] : []),
  ].join("\n");
}

/** Each story with what it takes and gives. */
export function describePlan(library: Library, hash: string): string {
  const lines = library.stories.map((story) => {
    const inputs = Object.entries(library.inputsOf(story)).map(([name, { type }]) => `${name} (${type})`);
    const lists = { inputs, outputs: Object.keys(library.outputsOf(story)), tags: story.tags };
    const details = Object.entries(lists).flatMap(([title, items]) =>
      items.length > 0 ? `; ${title}: ${items.join(", ")}` : [],
    );
    return `${story.id}: "${story.name}", ${countNoun(story.steps.length, "step")}${details.join("")}`;
  });
  return [...lines, `${countNoun(lines.length, "story", "stories")} in runs/plan.json, with the hash ${hash}`].join(
    "\n",
  );
}

/** What was repaired or refused, and whether it is kept. */
export function describeHealings(healings: readonly HealingReport[], isApplied: boolean): string {
  const lines = healings.flatMap(({ story, status, details, diffs }) => [
    `${HEALING_TITLES[status]} ${story}`,
    ...details.map((line) => `  ${line}`),
    ...diffs,
  ]);
  if (healings.some(({ status }) => status === "healed"))
    lines.push(isApplied ? "The bindings are written." : "Nothing is written yet. To keep this, give --apply.");
  return lines.join("\n");
}

/** A line for each call. */
export function describeTrajectory(file: string, entries: readonly Entry[]): string {
  const lines = entries.map(({ verb, intent, outcome, steps }) => {
    const deed = steps?.map(({ action }) => action).join(", ") ?? verb;
    return [deed, intent && JSON.stringify(intent), outcome !== "ok" && outcome].filter(Boolean).join(" ");
  });
  return [`${file} holds ${countNoun(entries.length, "call")}:`, ...lines].join("\n");
}
