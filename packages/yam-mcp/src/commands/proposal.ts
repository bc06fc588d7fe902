import { Proposals } from "@yamkit/flows";
import type { Command } from "commander";
import { print, printJson, reporter } from "../output.ts";
import { findProject, type ProjectFlags, projectCommand, withJsonFlag } from "./project-flags.ts";

const openProposals = (flags: ProjectFlags) => new Proposals(findProject(flags));

/** Adds `yam proposal` and its commands. */
export function addProposalCommands(program: Command): void {
  const parent = program.command("proposal").description("review the flows that agents have proposed");
  withJsonFlag(projectCommand(parent, "list", "list the proposals", "proposal list")).action((flags: ProjectFlags) => {
    const names = openProposals(flags).names();
    if (flags.json) printJson(names);
    else print(names.join("\n") || "No proposals.");
  });
  projectCommand(parent, "show", "print a proposal's flow", "proposal show sign-in")
    .argument("<name>")
    .option("--bindings", "print its bindings instead")
    .action(async (name: string, flags: ProjectFlags & { bindings?: boolean }) => {
      const proposals = openProposals(flags);
      print(proposals.get(name)[flags.bindings ? "bindings" : "flow"].trimEnd());
      for (const finding of await proposals.findings(name)) reporter.report(finding);
    });
  projectCommand(parent, "accept", "move a proposal to flows/ and bindings/", "proposal accept sign-in")
    .argument("<name>")
    .option("--force", "replace a flow of the same name")
    .action(async (name: string, flags: ProjectFlags & { force?: boolean }) => {
      const { file, command, findings } = await openProposals(flags).accept(name, flags);
      for (const finding of findings) print(finding);
      const projectFlag = flags.project === undefined ? "" : ` --project ${JSON.stringify(flags.project)}`;
      print(`Wrote ${file}. Run it with:\n${command}${projectFlag}`);
    });
  projectCommand(parent, "reject", "delete a proposal", "proposal reject sign-in")
    .argument("<name>")
    .action((name: string, flags: ProjectFlags) => {
      openProposals(flags).reject(name);
      print(`Deleted the proposal ${name}.`);
    });
}
