import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { ConfigError } from "@yamkit/core";
import { z } from "zod";
import { listEntries, versionKey } from "../project/files.ts";
import type { Project } from "../project/project.ts";

const values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

const storyResult = z.object({
  name: z.string(),
  id: z.string(),
  file: z.string(),
  status: z.enum(["passed", "failed"]),
  ms: z.number(),
  /** Those that were given, apart from secrets and masked values. */
  inputs: values,
  outputs: values,
  steps: z.array(
    z.object({
      label: z.string(),
      intent: z.string().optional(),
      place: z.string(),
      status: z.enum(["passed", "failed"]),
      ms: z.number(),
    }),
  ),
  failure: z
    .object({
      code: z.string(),
      message: z.string(),
      place: z.string(),
      tried: z.array(z.string()),
      /** The snapshot at the time. */
      screen: z.string().optional(),
      /** A file in the run's folder. */
      screenshot: z.string().optional(),
    })
    .optional(),
});

const runResult = z.object({
  version: versionKey,
  id: z.string(),
  startedAt: z.string(),
  /** `person`, or the agent that asked for it. */
  by: z.string(),
  plan: z.string(),
  /** What `--base-url` gave. */
  baseUrl: z.string().optional(),
  status: z.enum(["passed", "failed"]),
  ms: z.number(),
  stories: z.array(storyResult),
});

/** How one story went. */
export type StoryResult = z.infer<typeof storyResult>;

/** What `results.json` holds. */
export type RunResult = z.infer<typeof runResult>;

/** An id that sorts by time: `20270101-071520-616-2088`. */
export function newRunId(now: Date): string {
  const time = now.toISOString().replace(/[-:Z]/g, "").replace(/[T.]/g, "-");
  return `${time}-${randomBytes(2).toString("hex")}`;
}

/** The ids of a project's runs, from the latest. */
function listRunIds(project: Project): string[] {
  return listEntries(project.path("runs"))
    .filter((id) => existsSync(project.path("runs", id, "results.json")))
    .reverse();
}

async function readRun(project: Project, id: string): Promise<RunResult> {
  return (await project.load(`runs/${id}/results.json`, runResult)).settings;
}

/** A run's results. The default is the latest. */
export async function loadRun(project: Project, id?: string): Promise<RunResult> {
  const found = listRunIds(project).find((each) => id === undefined || id === "latest" || each === id);
  if (found === undefined)
    throw new ConfigError(id === undefined ? "there is no run yet." : `there is no run "${id}".`);
  return readRun(project, found);
}

/** The latest runs, and how many more there are. One whose file cannot be read is among those. */
export async function latestRuns(project: Project, max: number): Promise<{ runs: RunResult[]; more: number }> {
  const ids = listRunIds(project);
  const read = await Promise.all(ids.slice(0, max).map((id) => readRun(project, id).catch(() => [])));
  const runs = read.flat();
  return { runs, more: ids.length - runs.length };
}

/** Where and why a story failed, and what was tried. */
export function describeFailure({ place, code, message, tried }: NonNullable<StoryResult["failure"]>): string[] {
  return [`${place} ${code}: ${message}`, ...tried.map((line) => `  ${line}`)];
}
