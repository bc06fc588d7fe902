import type { RunResult, StoryResult } from "../run/results.ts";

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
  const mayHeal = run.stories.some(
    ({ failure }) => failure?.code === "ELEMENT_NOT_FOUND" && !failure.tried[0]?.includes("no binding"),
  );
  return [
    ...lines,
    `${tallyOf(run)}. Report: runs/${run.id}/report.html`,
    ...(mayHeal ? ["If the application has changed, try: yam heal"] : []),
  ].join("\n");
}
