import { describeError } from "@yamkit/core/internal";
import { Proposals, Recorder, storyTools } from "@yamkit/flows";
import type { Command } from "commander";
import { type ServerFlags, serve, withServerFlags } from "../serve.ts";
import { voice } from "../voices.ts";
import { type ProjectFlags, projectCommand, projectOf } from "./project.ts";

const EXPLORING =
  "What you do is kept as a test. Give each call an intent, in a few words, and prove each outcome with surface_check.";

/** Adds the commands that are MCP servers. */
export function addServerCommands(program: Command): void {
  withServerFlags(
    projectCommand(
      program,
      "explore",
      "serve the surface tools, and leave a proposal when the agent disconnects",
      'explore --name "Sign in"',
    ),
  )
    .requiredOption("--name <name>", "the story's name")
    .action(explore);

  const tool = program.command("tool").description("publish stories as MCP tools");
  withServerFlags(
    projectCommand(
      tool,
      "serve",
      "serve stories as tools, over stdio or HTTP",
      "tool serve --expose sign-in",
      "tool serve --expose refund --http",
    ),
  )
    .requiredOption("--expose <stories...>", "the stories")
    .option("--base-url <url>", "replaces the base URL")
    .action((flags: ServerFlags & ProjectFlags & { expose: string[]; baseUrl?: string }) =>
      serve(
        flags,
        {
          toolsOf: (surface, isMasked) =>
            storyTools(projectOf(flags), surface, { stories: flags.expose, baseUrl: flags.baseUrl, isMasked }),
        },
        voice,
      ),
    );
}

async function explore(flags: ServerFlags & ProjectFlags & { name: string }): Promise<void> {
  const project = projectOf(flags);
  const recorder = new Recorder(project);
  await project.settings();
  await serve(
    flags,
    { record: recorder.record, instructions: EXPLORING, toolsOf: (surface) => surface.tools() },
    voice,
  );
  const proposals = new Proposals(project);
  for (const session of recorder.sessions) {
    try {
      const { name } = await proposals.propose(session, flags.name);
      for (const finding of await proposals.findings(name)) voice.report(finding);
      voice.report(`proposed ${name}. Read it with: yam proposal show ${name}`);
    } catch (error) {
      voice.report(`no proposal for the session ${session}: ${describeError(error)}`);
    }
  }
}
