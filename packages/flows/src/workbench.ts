import { join } from "node:path";
import { ConfigError } from "@yamkit/core";
import { didYouMean } from "@yamkit/core/internal";
import type { Need, Surface } from "@yamkit/surface";
import { normalizeText } from "@yamkit/surface/scene";
import type { Bindings } from "./binding/binding.ts";
import { describeLocator } from "./binding/locate.ts";
import { bindingsPath, type Edit, planEdit, formatBindings } from "./binding/store.ts";
import { Library } from "./flow/library.ts";
import { describeFinding, lint } from "./flow/lint.ts";
import { planOf } from "./flow/plan.ts";
import type { Story } from "./flow/story.ts";
import { writeWhole } from "./project/files.ts";
import type { Project } from "./project/project.ts";
import {
  describeFailure,
  describeHealings,
  describePlan,
  describeRun,
  describeTrajectory,
  type HealingReport,
  tallyOf,
} from "./report/text.ts";
import type { Asker } from "./run/driver.ts";
import { heal } from "./run/heal.ts";
import { RecordingFinder } from "./run/recording-finder.ts";
import { latestRuns, loadRun } from "./run/results.ts";
import { type Batch, prepare, type RunOptions, run } from "./run/run.ts";
import { Proposals } from "./trajectory/proposals.ts";
import { loadTrajectory, recordedSessions, trajectoryFileOf } from "./trajectory/trajectory.ts";

const MAX_RUNS_LISTED = 20;

/** What a tool returns and its command prints. */
export interface Outcome {
  readonly text: string;
  readonly isFailure?: boolean;
  /** The same for another program. */
  readonly json: unknown;
}

/** Work that opens targets. What it needs permission for is known before any of it is done. */
export interface Job {
  readonly needs: readonly Need[];
  run(asker: Asker): Promise<Outcome>;
}

type ReplayOptions = Pick<RunOptions, "inputs" | "baseUrl" | "onStep">;

/** All that can be done in a project. The tools and the commands are two fronts on these methods. */
export class Workbench {
  readonly project: Project;
  readonly #surface: Surface;

  constructor(project: Project, surface: Surface) {
    this.project = project;
    this.#surface = surface;
  }

  async compile(): Promise<Outcome> {
    const library = await Library.load(this.project);
    const faults = lint(library).filter(({ level }) => level === "fault");
    if (faults.length > 0)
      return {
        text: faults.map(({ place, message }) => `${place} ${message}`).join("\n"),
        isFailure: true,
        json: { faults },
      };
    const { json, hash } = planOf(library, await this.project.settings());
    writeWhole(join(this.project.runFolder(), "plan.json"), json);
    return { text: describePlan(library, hash), json: JSON.parse(json) };
  }

  async lint(): Promise<Outcome> {
    await this.project.settings();
    const findings = lint(await Library.load(this.project));
    const json = findings.map((each) => ({ ...each, level: each.level === "warning" ? "warning" : "error" }));
    const text = findings.map(describeFinding).join("\n") || "No findings.";
    return { text, isFailure: json.some(({ level }) => level === "error"), json };
  }

  async run(options: RunOptions): Promise<Job> {
    const batch = await prepare(this.project, this.#surface, await Library.load(this.project), options);
    return jobOf([batch], async (asker) => {
      const result = await run(batch, asker, options.workers);
      return { text: describeRun(result), isFailure: result.status === "failed", json: result };
    });
  }

  /** Performs a story, and binds the elements that it names. What is bound before a failure is kept. */
  async record(
    story: string,
    options: ReplayOptions & { readonly choices?: Readonly<Record<string, number>> | undefined },
  ): Promise<Job> {
    const batch = await prepare(this.project, this.#surface, await Library.load(this.project), {
      ...options,
      stories: [story],
    });
    return jobOf([batch], async (asker) => {
      const finder = new RecordingFinder(options.choices ?? {});
      const { failure } = (await batch.replays[0]?.run(asker, finder)) ?? {};
      const files = this.#save(this.#editsOf(finder.changed));
      const lines = [
        ...finder.bound.map((line) => `${line}.`),
        ...files.map((file) => `Wrote ${file}.`),
        ...(failure ? describeFailure(failure) : ["The story passes."]),
      ];
      return {
        text: lines.join("\n"),
        isFailure: failure !== undefined,
        json: { bound: finder.bound, files, failure },
      };
    });
  }

  /** Repairs the bindings of the stories that failed in a run. Only `apply` writes them. */
  async heal(
    options: ReplayOptions & { readonly run?: string | undefined; readonly apply?: boolean | undefined },
  ): Promise<Job> {
    const past = await loadRun(this.project, options.run);
    // The flows are read once, since permission is asked for what they say now.
    let library = await Library.load(this.project);
    const batchOf = ({ id, inputs }: (typeof past.stories)[number]) => {
      const names = Object.keys(library.inputsOf(library.require(id)));
      const given = Object.entries({ ...inputs, ...options.inputs }).filter(([name]) => names.includes(name));
      const baseUrl = options.baseUrl ?? past.baseUrl;
      return prepare(this.project, this.#surface, library, {
        ...options,
        baseUrl,
        stories: [id],
        inputs: Object.fromEntries(given),
      });
    };
    const failed = past.stories.filter(({ failure }) => failure);

    return jobOf(await Promise.all(failed.map(batchOf)), async (asker) => {
      const healings: HealingReport[] = [];
      for (const story of failed) {
        const { conditions, replays } = await batchOf(story);
        for (const replay of replays) {
          const { changed, ...healing } = await heal(replay, conditions, asker);
          const edits = this.#editsOf(changed);
          healings.push({ ...healing, diffs: edits.map(({ diff }) => diff) });
          if (!options.apply) continue;
          this.#save(edits);
          // A later story may use the one that was mended.
          library = library.withBindings(changed);
        }
      }
      return {
        text: describeHealings(healings, options.apply === true) || `Nothing failed in the run ${past.id}.`,
        isFailure: healings.some(({ status }) => status === "refused"),
        json: healings,
      };
    });
  }

  async bindings(element?: string): Promise<Outcome> {
    const { stories, faults } = await Library.load(this.project);
    const unread = faults.find(({ story }) => !stories.some(({ id }) => id === story));
    if (unread) throw new ConfigError(`${unread.place} ${unread.message}`);
    const all = stories.flatMap(({ id, bindings }) =>
      [...bindings].map(([name, binding]) => ({ story: id, element: name, binding })),
    );
    const json = all.filter((each) => element === undefined || normalizeText(each.element) === normalizeText(element));
    if (element !== undefined && json.length === 0)
      throw new ConfigError(
        `no story has a binding for "${element}".${didYouMean(
          element,
          all.map((each) => each.element),
        )}`,
      );
    const lines = json.map(({ story, element: name, binding }) =>
      element === undefined
        ? `${story}: "${name}" by ${binding.find.map(describeLocator).join("; ")}`
        : `# ${bindingsPath(story)}\n${formatBindings(new Map([[name, binding]])).trimEnd()}`,
    );
    return { text: lines.join("\n") || "No bindings.", json };
  }

  async results(id?: string): Promise<Outcome> {
    if (id !== undefined) {
      const result = await loadRun(this.project, id);
      return { text: `Run ${result.id}, by ${result.by}\n${describeRun(result)}`, json: result };
    }
    const { runs, more } = await latestRuns(this.project, MAX_RUNS_LISTED);
    const lines = runs.map((each) => `${each.id} ${each.status}: ${tallyOf(each)}, by ${each.by}`);
    if (more > 0) lines.push(`And ${more} more, in runs/.`);
    return { text: lines.join("\n") || "No runs.", json: runs };
  }

  /** Says what a session's trajectory holds, or with `propose`, compiles it. The default is the latest session. */
  async trajectory(given: string | undefined, propose?: string): Promise<Outcome> {
    const isOpened = (each: string) => loadTrajectory(this.project, each).some(({ outcome }) => outcome === "ok");
    const session = given ?? recordedSessions(this.project).find(isOpened);
    if (session === undefined)
      throw new ConfigError(
        'there is no trajectory yet. Let an agent work through "yam explore" or "yam-mcp PROJECT".',
      );
    if (propose !== undefined) {
      const proposals = new Proposals(this.project);
      const proposal = await proposals.propose(session, propose || session);
      const { name, flow } = proposal;
      const findings = await proposals.findings(name);
      const next = `Proposed in proposals/${name}. A person can keep it with: yam proposal accept ${name}`;
      // A long reply loses its end, so the findings come first.
      return { text: [...findings, flow, next].join("\n"), json: { ...proposal, findings } };
    }
    const entries = loadTrajectory(this.project, session);
    return { text: describeTrajectory(trajectoryFileOf(session), entries), json: entries };
  }

  #editsOf(changed: ReadonlyMap<Story, Bindings>): Edit[] {
    return [...changed].map(([story, bindings]) => planEdit(this.project, story, bindings));
  }

  #save(edits: readonly Edit[]): string[] {
    return edits.map(({ file, text }) => {
      writeWhole(this.project.path(file), text);
      return file;
    });
  }
}

function jobOf(batches: readonly Batch[], work: Job["run"]): Job {
  return { needs: batches.flatMap(({ replays }) => replays.flatMap(({ needs }) => needs)), run: work };
}
