import { join } from "node:path";
import { writeAtomically } from "../project/files.ts";
import type { Project } from "../project/project.ts";
import type { StoryResult } from "../run/results.ts";
import type { FinishedRun } from "../run/run.ts";
import { htmlReport } from "./html.ts";
import { junitReport } from "./junit.ts";

type Mask = (value: unknown) => unknown;

/** Writes a run's results, reports and pictures to its folder. What a masked agent's run leaves there is masked too. */
export function saveRun(project: Project, { result, pictures }: FinishedRun, mask: Mask | undefined): void {
  const folder = project.runFolder(result.id);
  const stored = mask ? { ...result, stories: result.stories.map((story) => maskStory(story, mask)) } : result;
  for (const [name, picture] of pictures) writeAtomically(join(folder, name), picture);
  writeAtomically(join(folder, "junit.xml"), junitReport(stored));
  writeAtomically(join(folder, "report.html"), htmlReport(stored, pictures));
  writeAtomically(join(folder, "results.json"), `${JSON.stringify(stored, null, 2)}\n`);
}

function maskStory({ inputs, outputs, failure, ...story }: StoryResult, mask: Mask): StoryResult {
  const shown = {
    outputs,
    said: [failure?.message ?? "", ...(failure?.tried ?? [])],
    // A screen is masked line by line, as a snapshot is.
    screen: failure?.screen?.split("\n") ?? [],
  };
  const masked = mask(shown) as typeof shown;
  const [message = "", ...tried] = masked.said;
  return {
    ...story,
    outputs: masked.outputs,
    inputs: dropMasked(inputs, mask),
    failure: failure && { ...failure, message, tried, screen: masked.screen.join("\n") },
  };
}

/** Healing gives the stored inputs again, where a token would not do, so one that needs masking is not stored. */
function dropMasked(inputs: StoryResult["inputs"], mask: Mask): StoryResult["inputs"] {
  const masked = mask(inputs) as typeof inputs;
  return Object.fromEntries(Object.entries(inputs).filter(([name, value]) => masked[name] === value));
}
