import { Command, Option } from "commander";
import { call } from "./commands/call.ts";
import { init } from "./commands/init.ts";
import { list } from "./commands/list.ts";
import { serve } from "./commands/serve.ts";
import { validate } from "./commands/validate.ts";
import { DEFAULT_CONFIG } from "./source.ts";
import { version } from "./version.ts";

const examples = (...lines: string[]) =>
  `\nExample${lines.length > 1 ? "s" : ""}:\n${lines.map((line) => `  yamcp ${line}`).join("\n")}`;

/** The command line of `yamcp`. */
export const program = new Command("yamcp")
  .description("Serves an OpenAPI spec as MCP tools that are authenticated, limited and audited.")
  .version(version)
  .exitOverride()
  .addHelpText("after", examples("serve --spec openapi.yaml", "init --spec openapi.yaml"));

function gatewayCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option("-c, --config <file>", `the config file (default: ${DEFAULT_CONFIG})`)
    .addOption(
      new Option("--spec <path-or-url>", "use a spec with no config: read-only, without credentials").conflicts(
        "config",
      ),
    )
    .option("--base-url <url>", "with --spec: replaces the spec's server");
}

program
  .command("init")
  .description("write a commented config for a spec")
  .requiredOption("--spec <path-or-url>", "the OpenAPI or Swagger spec")
  .option("--base-url <url>", "replaces the spec's server")
  .option("-c, --config <file>", "the file to write", DEFAULT_CONFIG)
  .addHelpText("after", examples("init --spec openapi.yaml"))
  .action(init);

gatewayCommand("validate", "check a config and its spec, and send no call")
  .addHelpText("after", examples("validate --config yamcp.config.json"))
  .action(validate);

gatewayCommand("list", "show each tool, whether agents get it, and the rule that decides")
  .option("--json", "print JSON")
  .addHelpText("after", examples("list", "list --spec openapi.yaml --json"))
  .action(list);

gatewayCommand("call", "call one tool, through the same checks and audit log as an agent")
  .argument("<tool>", "the tool's name")
  .option("--args <json>", "the arguments, as a JSON object", "{}")
  .option("--dry-run", "print the request without credentials, and do not send it")
  .addHelpText("after", examples(`call getPet --args '{"petId": 1}' --dry-run`))
  .action(call);

gatewayCommand("serve", "serve MCP over stdio")
  .addHelpText(
    "after",
    examples("serve --config yamcp.config.json", "serve --spec openapi.yaml --base-url http://127.0.0.1:8080"),
  )
  .action(serve);
