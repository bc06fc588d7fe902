import { ConfigError } from "@yamkit/core";
import { didYouMean, formatLocation, mapValues } from "@yamkit/core/internal";
import { normalizeText } from "@yamkit/surface/scene";
import { bindingsPath, loadBindings } from "../binding/store.ts";
import { entriesOf } from "../project/files.ts";
import type { Project } from "../project/project.ts";
import { flowSchema } from "./schema.ts";
import { type Input, type Step, type Story, stepOf } from "./story.ts";

/** Something wrong in a project's file. */
export interface Finding {
  /** A story with a `fault` cannot run. One with an `error` may, and a `warning` does not fail the linter. */
  readonly level: "fault" | "error" | "warning";
  /** The id of the story that it is about. */
  readonly story: string;
  /** A file and a line. */
  readonly place: string;
  readonly message: string;
}

/** A project's stories, as they are on disk now. */
export class Library {
  readonly stories: readonly Story[];
  /** What kept files or steps from being read. */
  readonly faults: readonly Finding[];

  static async load(project: Project): Promise<Library> {
    const faults: Finding[] = [];
    const stories: Story[] = [];
    for (const entry of entriesOf(project.path("flows"), { recursive: true }).filter((name) =>
      /\.ya?ml$/i.test(name),
    )) {
      const id = entry.replace(/\.\w+$/, "");
      const story = await loadStory(project, id, `flows/${entry}`, bindingsPath(id), faults);
      const twin =
        story && stories.find((other) => other.id === id || normalizeText(other.name) === normalizeText(story.name));
      if (twin)
        faults.push({
          level: "fault",
          story: id,
          place: story.context.at("story").place ?? "",
          message: `${twin.file} has the same name.`,
        });
      if (story) stories.push(story);
    }
    return new Library(stories, faults);
  }

  constructor(stories: readonly Story[], faults: readonly Finding[]) {
    this.stories = stories;
    this.faults = faults;
  }

  withBindings(changed: ReadonlyMap<Story, Story["bindings"]>): Library {
    const stories = this.stories.map((story) => ({ ...story, bindings: changed.get(story) ?? story.bindings }));
    return new Library(stories, this.faults);
  }

  /** A story by its name, its file's name or its path. */
  find(name: string): Story | undefined {
    const wanted = normalizeText(name);
    return (
      this.stories.find(({ id }) => normalizeText(id) === idIn(wanted)) ??
      this.stories.find((story) => normalizeText(story.name) === wanted)
    );
  }

  require(name: string): Story {
    const story = this.find(name);
    if (story) return story;
    const fault = this.faults.find(
      (each) => normalizeText(each.story) === idIn(normalizeText(name)).replaceAll(" ", "-"),
    );
    const names = this.stories.flatMap(({ id, name: title }) => [id, title]);
    throw new ConfigError(
      fault
        ? `${fault.place} ${fault.message}`
        : `there is no story "${name}".${didYouMean(name, names) || " yam compile lists those there are."}`,
    );
  }

  /** A story, and those that it uses, directly or not. */
  closureOf(story: Story): Story[] {
    const found = new Set([story]);
    for (const { steps } of found) for (const used of steps.map((step) => this.usedBy(step))) if (used) found.add(used);
    return [...found];
  }

  usedBy(step: Step | undefined): Story | undefined {
    return step?.kind === "use" ? this.find(step.story) : undefined;
  }

  /** A story's own inputs, and those of used stories that it does not give them. */
  inputsOf(story: Story, around: readonly Story[] = []): Record<string, Input> {
    const inherited = story.steps.flatMap((step) => {
      const used = this.usedBy(step);
      if (step.kind !== "use" || !used || around.includes(used)) return [];
      return Object.entries(this.inputsOf(used, [...around, story])).filter(
        ([name]) => !Object.hasOwn(step.with, name),
      );
    });
    return { ...Object.fromEntries(inherited), ...story.inputs };
  }

  /** What a story and those that it uses read, with the type of each. */
  outputsOf(story: Story): Story["outputs"] {
    const reads = this.closureOf(story).flatMap(({ steps, outputs }) =>
      steps.flatMap((step) =>
        step.kind === "read" ? [[step.into, story.outputs[step.into] ?? outputs[step.into] ?? "string"] as const] : [],
      ),
    );
    return Object.fromEntries(reads);
  }
}

function idIn(path: string): string {
  return path
    .replaceAll("\\", "/")
    .replace(/^(?:.*\/)?flows\//, "")
    .replace(/\.ya?ml$/, "");
}

/** Reads a flow and its bindings. What is wrong with them is added to `faults`. */
export async function loadStory(
  project: Project,
  id: string,
  file: string,
  bindingsFile: string,
  faults: Finding[],
): Promise<Story | undefined> {
  try {
    const { settings: flow, context } = await project.load(file, flowSchema);
    const steps = flow.steps.flatMap((written, index) => {
      const place = context.at("steps", index).place ?? file;
      const step = stepOf(typeof written === "string" ? { [written]: true } : written, place);
      if (typeof step !== "string") return [step];
      faults.push({ level: "fault", story: id, place, message: step });
      return [];
    });
    const { story: name, description, baseUrl, open, tags = [], outputs = {} } = flow;
    const inputs = mapValues(
      flow.inputs ?? {},
      (input): Input => (typeof input === "string" ? { type: input } : { ...input, type: input.type ?? "string" }),
    );
    const bindings = await loadBindings(project, bindingsFile);
    return { name, id, file, description, baseUrl, open, tags, inputs, outputs, steps, bindings, context };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    faults.push({
      level: "fault",
      story: id,
      place: formatLocation(error.location ?? { file }),
      message: error.problem,
    });
    return undefined;
  }
}
