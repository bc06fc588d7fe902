import { join } from "node:path";
import { ConfigError } from "@yamkit/core";
import type { Surface } from "@yamkit/surface";
import pLimit from "p-limit";
import type { Library } from "../flow/library.ts";
import { lint } from "../flow/lint.ts";
import { planOf } from "../flow/plan.ts";
import type { Story } from "../flow/story.ts";
import { VERSION, writeWhole } from "../project/files.ts";
import { checkBaseUrl, type Project } from "../project/project.ts";
import { htmlReport } from "../report/html.ts";
import { junitReport } from "../report/junit.ts";
import type { Asker } from "./driver.ts";
import { Finder } from "./finder.ts";
import { checkNames } from "./inputs.ts";
import { type Conditions, Replay } from "./replay.ts";
import { newRunId, type RunResult, type StoryResult } from "./results.ts";

/** Which stories to replay, and how. */
export interface RunOptions extends Partial<Pick<Conditions, "inputs" | "baseUrl" | "onStep">> {
  /** The default is all. */
  readonly stories?: readonly string[] | undefined;
  /** Only stories with one of these. */
  readonly tags?: readonly string[] | undefined;
  /** Such as `[1, 4]`, for the first quarter. */
  readonly shard?: readonly [number, number] | undefined;
  readonly workers?: number | undefined;
}

/** Stories that are ready to be replayed. */
export interface Batch {
  readonly conditions: Conditions;
  readonly replays: readonly Replay[];
}

/** Chooses stories and checks their inputs. Whatever would stop one from starting throws here, before any has started. */
export async function prepare(
  project: Project,
  surface: Surface,
  library: Library,
  options: RunOptions,
): Promise<Batch> {
  const { stories: names = [], tags = [], shard: [index, count] = [1, 1], inputs = {}, baseUrl } = options;
  checkBaseUrl(baseUrl);
  const settings = await project.settings();
  const named = names.length > 0 ? [...new Set(names.map((name) => library.require(name)))] : library.stories;
  const chosen = named.filter((story) => tags.length === 0 || story.tags.some((tag) => tags.includes(tag)));

  const involved = (stories: readonly Story[]) => [...new Set(stories.flatMap((story) => library.closureOf(story)))];
  const fault = lint(library, names.length > 0 ? involved(chosen) : undefined).find(({ level }) => level === "fault");
  if (fault) throw new ConfigError(`${fault.place} ${fault.message}`);
  if (chosen.length === 0)
    throw new ConfigError(
      tags.length > 0 ? `no story has the tag ${tags.join(" or ")}.` : "there is no story in flows/.",
    );
  checkNames(
    inputs,
    chosen.flatMap((story) => Object.keys(library.inputsOf(story))),
  );

  const conditions = { ...options, project, settings, library, surface, inputs };
  return {
    conditions,
    replays: chosen
      .filter((_, position) => position % count === index - 1)
      .map((story) => new Replay(story, conditions)),
  };
}

/** Replays stories, and writes the results and reports to a folder under `runs/`. */
export async function run({ conditions, replays }: Batch, asker: Asker, workers = 1): Promise<RunResult> {
  const { project, library, settings, surface, baseUrl } = conditions;
  const started = new Date();
  const id = newRunId(started);
  const folder = project.runFolder(id);
  const outcomes = await pLimit(workers).map(replays, (replay) => replay.run(asker, new Finder()));

  const pictures = new Map<string, Buffer>();
  const stories = outcomes.map(({ picture, ...story }, index) => {
    if (!picture || !story.failure) return story;
    const screenshot = `failure-${index + 1}.png`;
    pictures.set(screenshot, picture);
    return { ...story, failure: { ...story.failure, screenshot } };
  });
  const actor = surface.getActor(asker);
  const result: RunResult = {
    version: VERSION,
    id,
    startedAt: started.toISOString(),
    by: actor.kind === "agent" ? actor.name : "person",
    plan: planOf(library, settings).hash,
    baseUrl,
    status: stories.every(({ status }) => status === "passed") ? "passed" : "failed",
    ms: Date.now() - started.getTime(),
    stories,
  };
  for (const [name, picture] of pictures) writeWhole(join(folder, name), picture);
  const { mask } = asker.masking ?? {};
  const stored = mask ? { ...result, stories: stories.map((story) => withTokens(story, mask)) } : result;
  writeWhole(join(folder, "junit.xml"), junitReport(stored));
  writeWhole(join(folder, "report.html"), htmlReport(stored, pictures));
  writeWhole(join(folder, "results.json"), `${JSON.stringify(stored, null, 2)}\n`);
  return result;
}

/** What a masked agent's run leaves on disk is masked too. A screen goes in by its lines, as a snapshot does. */
function withTokens(
  { inputs, outputs, failure, ...story }: StoryResult,
  mask: (value: unknown) => unknown,
): StoryResult {
  const shown = {
    outputs,
    said: [failure?.message ?? "", ...(failure?.tried ?? [])],
    screen: failure?.screen?.split("\n") ?? [],
  };
  const {
    said: [message = "", ...tried],
    screen,
    ...rest
  } = mask(shown) as typeof shown;
  // Healing gives the stored inputs again, and a token would not do.
  const masked = mask(inputs) as typeof inputs;
  const harmless = Object.entries(inputs).filter(([name, value]) => masked[name] === value);
  return {
    ...story,
    ...rest,
    inputs: Object.fromEntries(harmless),
    failure: failure && { ...failure, message, tried, screen: screen.join("\n") },
  };
}
