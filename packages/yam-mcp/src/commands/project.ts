import { relative } from "node:path";
import { ConfigError } from "@yamkit/core";
import { initProject, type Job, type Outcome, Project, Proposals, type RunOptions, Workbench } from "@yamkit/flows";
import { examplesFor, wholeNumber } from "@yamkit/gateway/command";
import { type Command, InvalidArgumentError } from "commander";
import { asPerson } from "../person.ts";
import { type TargetFlags, withTargetFlags } from "../settings.ts";
import { print, printJson, voice } from "../voices.ts";

const examples = examplesFor("yam");

/** The flags of a command that works in a project. */
export interface ProjectFlags {
  readonly project?: string;
  readonly json?: boolean;
}

interface ReplayFlags extends ProjectFlags, TargetFlags {
  readonly input?: string[];
  readonly baseUrl?: string;
  readonly quiet?: boolean;
}

/** The project that the flags name, or else the one around the working folder. */
export function projectOf({ project }: ProjectFlags): Project {
  const found = project === undefined ? Project.around(".") : new Project(project);
  if (found) return found;
  throw new ConfigError('there is no yam.config.yaml here or above. Run "yam init", or give --project DIR.');
}

/** Adds a command that works in a project. */
export function projectCommand(parent: Command, name: string, description: string, ...lines: string[]): Command {
  return parent
    .command(name)
    .description(description)
    .option("-p, --project <folder>", "the project (default: the one around the working folder)")
    .addHelpText("after", examples(...lines));
}

const listing = (command: Command) => command.option("--json", "print JSON");
const repeated = (text: string, earlier: string[] = []) => [...earlier, text];

function replaying(command: Command): Command {
  return withTargetFlags(listing(command))
    .option("--input <name=value>", "an input (repeatable); or set YAM_INPUT_NAME", repeated)
    .option("--base-url <url>", "replaces the base URL")
    .option("-q, --quiet", "show no progress");
}

/** The flag's value may be a password, so an error does not repeat it. */
function pairsOf(flags: readonly string[] = [], flag: string, pattern: RegExp): Record<string, string> {
  const pairs = flags.map((text) => pattern.exec(text)?.slice(1) as [string, string] | undefined);
  if (pairs.every((pair) => pair !== undefined)) return Object.fromEntries(pairs);
  throw new ConfigError(`the form is ${flag}.`);
}

function shard(text: string): [number, number] {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return [index, count];
  throw new InvalidArgumentError("It must be such as 1/4.");
}

function replayOptionsOf({ input, baseUrl, quiet }: ReplayFlags): RunOptions {
  return {
    inputs: pairsOf(input, "--input name=value", /^([^=]+)=(.*)$/s),
    baseUrl,
    onStep: quiet
      ? undefined
      : ({ name }, { status, label, intent }) =>
          voice.report(`${name}: ${status === "passed" ? "ok" : "FAILED"} ${intent ?? label}`),
  };
}

function work(flags: ReplayFlags, start: (workbench: Workbench) => Promise<Outcome | Job>): Promise<void> {
  const project = projectOf(flags);
  return asPerson(flags, async (person) => {
    const started = await start(new Workbench(project, person.surface));
    const { text, json, isFailure } = "run" in started ? await started.run(person) : started;
    if (flags.json) printJson(json);
    else print(text);
    if (isFailure) process.exitCode = 1;
  });
}

/** Adds the commands for flows. */
export function addProjectCommands(program: Command): void {
  program
    .command("init")
    .description("make a project, with a sample flow")
    .argument("[folder]", "where", ".")
    .option("--base-url <url>", "the address of the application")
    .addHelpText("after", examples("init", "init tests --base-url http://localhost:3000"))
    .action((folder: string, { baseUrl }: ReplayFlags) => {
      const files = initProject(folder, baseUrl);
      print(
        `Wrote ${files.join(", ")}.\nTry: yam run${relative(".", folder) === "" ? "" : ` --project ${JSON.stringify(folder)}`}`,
      );
    });

  listing(projectCommand(program, "compile", "check the flows, and write their plan", "compile")).action(
    (flags: ProjectFlags) => work(flags, (bench) => bench.compile()),
  );
  listing(projectCommand(program, "lint", "list what is wrong in the flows", "lint")).action((flags: ProjectFlags) =>
    work(flags, (bench) => bench.lint()),
  );

  replaying(
    projectCommand(
      program,
      "run",
      "replay stories",
      "run",
      "run sign-in --input username=ann",
      "run --tag smoke --workers 2 --shard 1/4",
    ),
  )
    .argument("[stories...]", "names or files (default: all)")
    .option("--tag <tag>", "only stories with this tag (repeatable)", repeated)
    .option("--workers <number>", "how many at a time (default: 1)", wholeNumber(16, 1))
    .option("--shard <index/count>", "only this share of the stories", shard)
    .action((stories: string[], flags: ReplayFlags & Pick<RunOptions, "workers" | "shard"> & { tag?: string[] }) =>
      work(flags, (bench) =>
        bench.run({ ...replayOptionsOf(flags), stories, tags: flags.tag, workers: flags.workers, shard: flags.shard }),
      ),
    );

  replaying(
    projectCommand(
      program,
      "record",
      "perform a story, and bind the elements that it names",
      "record sign-in",
      'record sign-in --choose "save button=2"',
    ),
  )
    .argument("<story>")
    .option("--choose <element=number>", "pick among an element's candidates (repeatable)", repeated)
    .action((story: string, flags: ReplayFlags & { choose?: string[] }) => {
      const choices = Object.entries(pairsOf(flags.choose, '--choose "element=2"', /^(.+?)\s*=\s*(\d+)$/)).map(
        ([name, number]) => [name, Number(number)] as const,
      );
      return work(flags, (bench) =>
        bench.record(story, { ...replayOptionsOf(flags), choices: Object.fromEntries(choices) }),
      );
    });

  replaying(
    projectCommand(
      program,
      "heal",
      "repair the bindings that a run missed, and prove the repair",
      "heal",
      "heal --apply",
    ),
  )
    .argument("[run]", "the run (default: the latest)")
    .option("--apply", "write the repair")
    .action((run: string | undefined, flags: ReplayFlags & { apply?: boolean }) =>
      work(flags, (bench) => bench.heal({ ...replayOptionsOf(flags), run, apply: flags.apply })),
    );

  listing(projectCommand(program, "bindings", "show how elements are found", "bindings", 'bindings "save button"'))
    .argument("[element]")
    .action((element: string | undefined, flags: ProjectFlags) => work(flags, (bench) => bench.bindings(element)));
  listing(projectCommand(program, "results", "list past runs, or show one", "results", "results latest"))
    .argument("[run]")
    .action((run: string | undefined, flags: ProjectFlags) => work(flags, (bench) => bench.results(run)));

  const trajectory = program.command("trajectory").description("see what an agent did, and turn it into a proposal");
  listing(projectCommand(trajectory, "show", "list a session's calls", "trajectory show"))
    .argument("[session]", "(default: the latest)")
    .action((session: string | undefined, flags: ProjectFlags) => work(flags, (bench) => bench.trajectory(session)));
  listing(projectCommand(trajectory, "compile", "write a proposal", 'trajectory compile --name "Sign in"'))
    .argument("[session]", "(default: the latest)")
    .option("--name <name>", "the story's name (default: the session's id)")
    .action((session: string | undefined, flags: ProjectFlags & { name?: string }) =>
      work(flags, (bench) => bench.trajectory(session, flags.name ?? "")),
    );

  addProposalCommands(program.command("proposal").description("review the flows that agents have proposed"));
}

function addProposalCommands(parent: Command): void {
  const proposalsOf = (flags: ProjectFlags) => new Proposals(projectOf(flags));
  listing(projectCommand(parent, "list", "list the proposals", "proposal list")).action((flags: ProjectFlags) => {
    const names = proposalsOf(flags).names();
    return flags.json ? printJson(names) : print(names.join("\n") || "No proposals.");
  });
  projectCommand(parent, "show", "print a proposal's flow", "proposal show sign-in")
    .argument("<name>")
    .option("--bindings", "print its bindings instead")
    .action(async (name: string, flags: ProjectFlags & { bindings?: boolean }) => {
      const proposals = proposalsOf(flags);
      print(proposals.get(name)[flags.bindings ? "bindings" : "flow"].trimEnd());
      for (const finding of await proposals.findings(name)) voice.report(finding);
    });
  projectCommand(parent, "accept", "move a proposal to flows/ and bindings/", "proposal accept sign-in")
    .argument("<name>")
    .option("--force", "replace a flow of the same name")
    .action(async (name: string, flags: ProjectFlags & { force?: boolean }) => {
      const { file, command, findings } = await proposalsOf(flags).accept(name, flags);
      for (const finding of findings) print(finding);
      print(
        `Wrote ${file}. Run it with:\n${command}${flags.project === undefined ? "" : ` --project ${JSON.stringify(flags.project)}`}`,
      );
    });
  projectCommand(parent, "reject", "delete a proposal", "proposal reject sign-in")
    .argument("<name>")
    .action((name: string, flags: ProjectFlags) => {
      proposalsOf(flags).reject(name);
      print(`Deleted the proposal ${name}.`);
    });
}
