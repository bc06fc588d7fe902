import {
  type CallContext,
  type Effect,
  errorResult,
  type JsonObject,
  textResult,
  type Tool,
  type ToolResult,
} from "@yamkit/core";
import { toInputSchema, permissionFor, type Surface } from "@yamkit/surface";
import { takeWithinBytes } from "@yamkit/surface/scene";
import { z } from "zod";
import type { Project } from "../project/project.ts";
import type { Recorder } from "../trajectory/recorder.ts";
import { type Job, type Outcome, Workbench } from "../workbench.ts";

const MAX_BYTES = 11_800;

const inputs = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional();

/** An outcome as a tool's result, within the cap that the surface tools have. */
export function resultOf({ text, isFailure }: Pick<Outcome, "text" | "isFailure">): ToolResult {
  const lines = text.split("\n");
  const shown = takeWithinBytes(lines, MAX_BYTES, String);
  const note =
    shown.length < lines.length
      ? [`[${lines.length - shown.length} more lines are left out. The last is: ${lines.at(-1)?.slice(0, 150)}]`]
      : [];
  return { ...(isFailure ? errorResult : textResult)([...shown, ...note].join("\n")), records: [] };
}

/** The two halves of a tool that opens targets. The job that permission was asked for is the one that runs. */
export function jobTool(
  jobOf: (args: JsonObject) => Promise<Job>,
  present: (outcome: Outcome) => ToolResult = resultOf,
): Pick<Tool, "permission" | "run"> {
  const jobs = new WeakMap<JsonObject, Promise<Job>>();
  const jobFor = (args: JsonObject) => {
    const job = jobs.get(args) ?? jobOf(args);
    jobs.set(args, job);
    return job;
  };
  return {
    permission: async (args) => permissionFor((await jobFor(args)).needs),
    run: async (args, context) => present(await (await jobFor(args)).run(context)),
  };
}

/** The eight tools of a project. None of them writes to `flows/`. */
export function projectTools(project: Project, surface: Surface, recorder: Recorder): Tool[] {
  const workbench = new Workbench(project, surface);
  const about = (name: string, effect: Effect, description: string, schema: z.ZodType) =>
    ({
      name,
      effect,
      description,
      inputSchema: toInputSchema(schema),
      tags: ["project"],
      hasOwnGuard: true,
      secretArguments: ["inputs"],
    }) as const;
  const plain = <Shape extends z.ZodRawShape>(
    name: string,
    effect: Effect,
    description: string,
    shape: Shape,
    work: (args: z.infer<z.ZodObject<Shape>>, context: CallContext) => Promise<Outcome>,
  ): Tool => ({
    ...about(name, effect, description, z.strictObject(shape)),
    run: async (args, context) => resultOf(await work(args as never, context)),
  });
  const opening = <Shape extends z.ZodRawShape>(
    name: string,
    description: string,
    shape: Shape,
    jobOf: (args: z.infer<z.ZodObject<Shape>>) => Promise<Job>,
  ): Tool => ({
    ...about(name, "destructive", description, z.strictObject(shape)),
    ...jobTool((args) => jobOf(args as never)),
  });

  /** A trajectory is no more public than its session. */
  const isOwn = async (session: string, context: CallContext) =>
    recorder.isBy(session, surface.getActor(context)) ||
    !(await context.call("surface_control", { session, action: "status" }, {})).isError;

  return [
    plain(
      "yam_compile",
      "read",
      "Lists the project's stories with their inputs and outputs, and gives the plan's hash.",
      {},
      () => workbench.compile(),
    ),
    plain("yam_lint", "read", "Lists what is wrong in the project's flows, by file and line.", {}, () =>
      workbench.lint(),
    ),
    opening(
      "yam_run",
      "Replays stories (default: all) on their real targets, with no model. Secret inputs come from the environment.",
      { stories: z.array(z.string()).optional(), inputs },
      (args) => workbench.run(args),
    ),
    opening(
      "yam_record",
      "Performs a hand-written story, and binds the elements that it names. If one is ambiguous, call again with its candidate's number in choices.",
      { story: z.string(), inputs, choices: z.record(z.string(), z.int().min(1).max(100)).optional() },
      ({ story, ...options }) => workbench.record(story, options),
    ),
    opening(
      "yam_heal",
      "Finds the elements that a failed run (default: the latest) missed, proves the repair by a replay, and shows a diff. Only apply writes it.",
      { run: z.string().optional(), apply: z.boolean().optional(), inputs },
      (args) => workbench.heal(args),
    ),
    plain(
      "yam_bindings",
      "read",
      "Lists how each named element is found, or shows one binding whole.",
      { element: z.string().optional() },
      ({ element }) => workbench.bindings(element),
    ),
    plain(
      "yam_results",
      "read",
      'Lists past runs, or shows one. run may be "latest".',
      { run: z.string().optional() },
      ({ run }) => workbench.results(run),
    ),
    plain(
      "surface_trajectory",
      "write",
      "Shows what has been recorded of a session. With propose (a name), compiles it to a flow for a person to accept. Give your calls an intent, and end with a check.",
      { session: z.string(), propose: z.string().optional(), intent: z.string().optional() },
      async ({ session, propose }, context) =>
        (await isOwn(session, context))
          ? workbench.trajectory(session, propose)
          : { text: `SESSION_NOT_FOUND: You have no session ${JSON.stringify(session)}.`, isFailure: true, json: null },
    ),
  ];
}
