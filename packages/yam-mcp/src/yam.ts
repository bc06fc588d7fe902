import { examplesFor, wholeNumber } from "@yamkit/gateway/command";
import { BrokerClient, findStateFolder } from "@yamkit/surface";
import { Command } from "commander";
import { doctor } from "./commands/doctor.ts";
import { addProjectCommands, projectCommand } from "./commands/project.ts";
import { addServerCommands } from "./commands/servers.ts";
import { addSurfaceCommands } from "./commands/surface.ts";
import { ui } from "./commands/ui.ts";
import { withTargetFlags } from "./settings.ts";
import { voice } from "./voices.ts";

const examples = examplesFor("yam");

const program = new Command("yam")
  .description("Lets you drive and watch the sessions of yam-mcp, and keep them as tests.")
  .version(voice.version)
  .addHelpText("after", examples("doctor", "surface sessions", "init", "run"))
  .exitOverride();

withTargetFlags(program.command("doctor"))
  .description("say what works here, and how to get the rest")
  .option("--json", "print JSON")
  .addHelpText("after", examples("doctor"))
  .action(doctor);

addSurfaceCommands(
  program
    .command("surface")
    .description("use the agent's tools yourself, on the same sessions")
    .addHelpText(
      "after",
      examples("surface connect --url https://example.com", "surface control take --session s1a2b3c4d"),
    ),
);

withTargetFlags(
  projectCommand(
    program,
    "ui",
    "open the console, to watch sessions, take them over and review flows",
    "ui",
    "ui --no-open --port 4000",
  ),
)
  .option("--port <number>", "the port (default: any that is free)", wholeNumber(65_535))
  .option("--no-open", "only print the address")
  .action(ui);

addProjectCommands(program);
addServerCommands(program);

program
  .command("broker")
  .description("manage the process that holds the sessions")
  .command("stop")
  .description("close every session, and stop the broker")
  .addHelpText("after", examples("broker stop"))
  .action(async () =>
    voice.report(
      (await new BrokerClient(findStateFolder(process.env)).stop())
        ? "the broker has stopped."
        : "no broker is running.",
    ),
  );

await voice.run(() => program.parseAsync());
