import { createHash } from "node:crypto";
import { ConfigError, type Tool } from "@yamkit/core";
import { mapValues } from "@yamkit/core/internal";
import type { Surface } from "@yamkit/surface";
import { Library } from "../flow/library.ts";
import { lint } from "../flow/lint.ts";
import type { Input } from "../flow/story.ts";
import { namesIn } from "../flow/template.ts";
import type { Project } from "../project/project.ts";
import { parseScalar, valuesOf } from "../run/inputs.ts";
import type { RunResult } from "../run/results.ts";
import { Workbench } from "../workbench.ts";
import { jobTool, resultOf } from "./project-tools.ts";

/** Which stories to publish. */
export interface Exposure {
  readonly stories: readonly string[];
  readonly baseUrl?: string | undefined;
  /** With masking, any output may arrive as a token, which is text. */
  readonly isMasked?: boolean | undefined;
}

/** A tool for each of some stories, and the surface tools that they call and that no one else can. */
export async function storyTools(
  project: Project,
  surface: Surface,
  { stories, baseUrl, isMasked }: Exposure,
): Promise<Tool[]> {
  const library = await Library.load(project);
  const workbench = new Workbench(project, surface);
  const tools = [...new Set(stories.map((name) => library.require(name)))].map((story): Tool => {
    const fault = lint(library, library.closureOf(story)).find(({ level }) => level === "fault");
    if (fault) throw new ConfigError(`${fault.place} ${fault.message}`);
    const inputs = Object.entries(library.inputsOf(story));
    const open = inputs.filter(([, { type }]) => type !== "secret");
    valuesOf(Object.fromEntries(inputs.filter(([, { type }]) => type === "secret")), {}, project.env, "");

    return {
      name: toolNameOf(story.id),
      originalNames: [story.id, story.name],
      description: [story.name, story.description].filter(Boolean).join(". "),
      effect: "destructive",
      tags: ["story", ...story.tags],
      hasOwnGuard: true,
      inputSchema: {
        type: "object",
        properties: Object.fromEntries(open.map(([name, input]) => [name, propertyOf(input)])),
        required: open.filter(([, input]) => input.default === undefined).map(([name]) => name),
        additionalProperties: false,
      },
      outputSchema: {
        type: "object",
        properties: mapValues(library.outputsOf(story), (type) => ({
          type: isMasked && type !== "string" ? [type, "string"] : type,
        })),
      },
      ...jobTool(
        (args) => workbench.run({ stories: [story.id], inputs: args, baseUrl }),
        (outcome) => {
          const {
            id,
            stories: [result],
          } = outcome.json as RunResult;
          if (outcome.isFailure) return resultOf(outcome);
          return {
            content: [
              { type: "text", text: JSON.stringify(result?.outputs) },
              { type: "text", text: `Passed, as the run ${id}.`, isNote: true },
            ],
          };
        },
      ),
    };
  });
  return [...tools, ...surface.tools().map((tool) => ({ ...tool, isInner: true }))];
}

/** A tool's name is short and in ASCII. If that loses letters, a hash keeps it apart from another story's. */
function toolNameOf(id: string): string {
  const letters = id.normalize("NFD").replace(/\p{M}/gu, "");
  const name = letters.replace(/\W+/g, "_").replace(/^(?=\d)/, "_");
  if (name.length <= 64 && !/(?![a-z])\p{L}/iu.test(letters)) return name;
  const hash = createHash("sha256").update(id.normalize()).digest("hex").slice(0, 8);
  return `${name.slice(0, 55).replace(/_$/, "") || "story"}_${hash}`;
}

function propertyOf({ type, description, default: fallback }: Input): object {
  const isFixed = fallback !== undefined && namesIn(fallback).length === 0;
  return { type, ...(description && { description }), ...(isFixed && { default: parseScalar(fallback, type) }) };
}
