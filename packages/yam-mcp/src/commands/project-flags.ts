import { ConfigError } from "@yamkit/core";
import { Project } from "@yamkit/flows";
import { examplesFor } from "@yamkit/gateway/command";
import type { Command } from "commander";

/** The flags of a command that works in a project. */
export interface ProjectFlags {
  readonly project?: string;
  readonly json?: boolean;
}

/** The project that the flags name, or else the one around the working folder. */
export function findProject({ project }: ProjectFlags): Project {
  const found = project === undefined ? Project.around(".") : new Project(project);
  if (found) return found;
  throw new ConfigError('there is no yam.config.yaml here or above. Run "yam init", or give --project DIR.');
}

/** Adds a command that works in a project. */
export function projectCommand(parent: Command, name: string, description: string, ...examples: string[]): Command {
  return parent
    .command(name)
    .description(description)
    .option("-p, --project <folder>", "the project (default: the one around the working folder)")
    .addHelpText("after", examplesFor("yam")(...examples));
}

/** Adds `--json`. */
export function withJsonFlag(command: Command): Command {
  return command.option("--json", "print JSON");
}
