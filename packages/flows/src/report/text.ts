import { countNoun } from "@yamkit/core/internal";
import type { Library } from "../flow/library.ts";
import type { Healing } from "../run/heal.ts";
import { describeFailure, type RunResult } from "../run/results.ts";

const HEALING_TITLES = {
  healed: "Healed, and proved by a replay:",
  refused: "Not healed:",
  passes: "Passes as it is:",
};

/** A story's healing, with a diff for each file that it would change. */
export type HealingReport = Omit<Healing, "changed"> & { readonly diffs: readonly string[] };

/** `1.2 s`. */
export function formatSeconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

/** `2 passed, 1 failed`. */
export function formatTally({ stories }: RunResult): string {
  const failed = stories.filter(({ status }) => status === "failed").length;
  return `${stories.length - failed} passed, ${failed} failed`;
}

/** A run, for a person or a model. */
export function describeRun(run: RunResult): string {
  const lines = run.stories.flatMap(({ name, status, ms, outputs, failure }) => [
    `${status === "passed" ? "passed" : "FAILED"} ${name} (${formatSeconds(ms)})`,
    ...Object.entries(outputs).map(([output, value]) => `  ${output}: ${JSON.stringify(value)}`),
    ...(failure ? describeFailure(failure).map((line) => `  ${line}`) : []),
  ]);
  const mayHeal = run.stories.some(({ failure }) => failure?.code === "ELEMENT_NOT_FOUND");
  return [
    ...lines,
    `${formatTally(run)}. Report: runs/${run.id}/report.html`,
    ...(mayHeal ? ["If the application has changed, try: yam heal"] : []),
  ].join("\n");
}

/** Each story with what it takes and gives. */
export function describePlan(library: Library, hash: string): string {
  const lines = library.stories.map((story) => {
    const inputs = Object.entries(library.listInputs(story)).map(([name, { type }]) => `${name} (${type})`);
    const lists = { inputs, outputs: Object.keys(library.listOutputs(story)), tags: story.tags };
    const details = Object.entries(lists)
      .filter(([, items]) => items.length > 0)
      .map(([title, items]) => `${title}: ${items.join(", ")}`);
    return [`${story.id}: "${story.name}", ${countNoun(story.steps.length, "step")}`, ...details].join("; ");
  });
  const total = `${countNoun(lines.length, "story", "stories")} in runs/plan.json, with the hash ${hash}`;
  return [...lines, total].join("\n");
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
