import { errorResult, type JsonObject, type Tool, type ToolResult, textResult } from "@yamkit/core";
import { permissionFor } from "@yamkit/surface";
import { takeWithinBytes } from "@yamkit/surface/scene";
import type { Job, Outcome } from "../workbench.ts";

/** The surface tools' cap of 12,000 bytes, less room for the note on what is left out. */
const MAX_BYTES = 11_800;
const MAX_LAST_LINE_LENGTH = 150;

/** An outcome as a tool's result. If it is too long, its last line is kept, since that sums it up. */
export function toResult({ text, isFailure }: Pick<Outcome, "text" | "isFailure">): ToolResult {
  const lines = text.split("\n");
  const shown = [...takeWithinBytes(lines, MAX_BYTES, String)];
  const leftOut = lines.length - shown.length;
  if (leftOut > 0)
    shown.push(`[${leftOut} more lines are left out. The last is: ${lines.at(-1)?.slice(0, MAX_LAST_LINE_LENGTH)}]`);
  const result = isFailure ? errorResult(shown.join("\n")) : textResult(shown.join("\n"));
  // With records, even none, masking takes the text a line at a time.
  return { ...result, records: [] };
}

/** The two halves of a tool that opens targets. The job that permission was asked for is the one that runs. */
export function jobTool<Json>(
  createJob: (args: JsonObject) => Promise<Job<Json>>,
  present: (outcome: Outcome<Json>) => ToolResult = toResult,
): Pick<Tool, "permission" | "run"> {
  const jobs = new WeakMap<JsonObject, Promise<Job<Json>>>();
  const getJob = (args: JsonObject) => {
    const job = jobs.get(args) ?? createJob(args);
    jobs.set(args, job);
    return job;
  };
  return {
    permission: async (args) => permissionFor((await getJob(args)).needs),
    async run(args, context) {
      const job = await getJob(args);
      // A replay masks what it quotes from a target.
      return { ...present(await job.run(context)), hasTokens: context.masking !== undefined };
    },
  };
}
