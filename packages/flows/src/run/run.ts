import { ConfigError } from "@yamkit/core";
import type { Surface } from "@yamkit/surface";
import pLimit from "p-limit";
import { checkInputNames } from "../flow/inputs.ts";
import type { Library } from "../flow/library.ts";
import { lint, throwFirstFault } from "../flow/lint.ts";
import { makePlan } from "../flow/plan.ts";
import { VERSION } from "../project/files.ts";
import { checkBaseUrl, type Project } from "../project/project.ts";
import type { Asker } from "./driver.ts";
import { Finder } from "./finder.ts";
import { type Conditions, Replay } from "./replay.ts";
import { newRunId, type RunResult } from "./results.ts";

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
  const { stories: names = [], tags = [], shard = [1, 1], inputs = {}, baseUrl } = options;
  const [shardNumber, shardCount] = shard;
  checkBaseUrl(baseUrl);
  const settings = await project.settings();
  const named = names.length > 0 ? [...new Set(names.map((name) => library.require(name)))] : library.stories;
  const chosen = named.filter((story) => tags.length === 0 || story.tags.some((tag) => tags.includes(tag)));

  // When stories are named, a fault in one that they do not use is no obstacle.
  const involved = names.length > 0 ? [...new Set(chosen.flatMap((story) => library.withUsed(story)))] : undefined;
  throwFirstFault(lint(library, involved));
  if (chosen.length === 0 && tags.length > 0) throw new ConfigError(`no story has the tag ${tags.join(" or ")}.`);
  if (chosen.length === 0) throw new ConfigError("there is no story in flows/.");
  const knownInputs = chosen.flatMap((story) => Object.keys(library.listInputs(story)));
  checkInputNames(inputs, knownInputs);

  const conditions = { ...options, project, settings, library, surface, inputs };
  const inShard = chosen.filter((_, position) => position % shardCount === shardNumber - 1);
  return { conditions, replays: inShard.map((story) => new Replay(story, conditions)) };
}

/** A run's result, and the pictures that its failures name. */
export interface FinishedRun {
  readonly result: RunResult;
  readonly pictures: ReadonlyMap<string, Buffer>;
}

/** Replays stories, some at a time. */
export async function run({ conditions, replays }: Batch, asker: Asker, workers = 1): Promise<FinishedRun> {
  const { project, library, settings, surface, baseUrl } = conditions;
  const started = new Date();
  const id = newRunId(started);
  // A folder that cannot be made should stop the run before it has done anything.
  project.runFolder(id);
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
    plan: makePlan(library, settings).hash,
    baseUrl,
    status: stories.every(({ status }) => status === "passed") ? "passed" : "failed",
    ms: Date.now() - started.getTime(),
    stories,
  };
  return { result, pictures };
}
