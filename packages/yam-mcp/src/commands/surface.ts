import { writeFileSync } from "node:fs";
import { ConfigError, type JsonObject, textOf } from "@yamkit/core";
import { summarizeTool } from "@yamkit/core/internal";
import { examplesFor, wholeNumber } from "@yamkit/gateway/command";
import { ARGUMENTS, DESCRIPTIONS, readOutcome, type Verb } from "@yamkit/surface";
import { type Command, InvalidArgumentError, Option } from "commander";
import { asPerson, type Person } from "../person.ts";
import { type TargetFlags, withTargetFlags } from "../settings.ts";
import { print, printJson, voice } from "../voices.ts";

/** The argument that follows the verb without a flag. */
const POSITIONAL: Partial<Record<Verb, string>> = { act: "action", control: "action", read: "what", check: "that" };

const EXAMPLES: Partial<Record<Verb, string[]>> = {
  connect: ["--url https://example.com", "--command vim -- -u NONE notes.txt"],
  act: ["fill --ref r3 --value milk", `--steps '[{"action":"click","ref":"r4"}]'`],
  read: ["text --ref r3"],
  check: ["text --expected Welcome"],
  request: ["--method POST --path /orders --body '{\"item\":1}'"],
  control: ["take --session s1a2b3c4d"],
  describe: ["--ref r3"],
};

function json(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError("It must be JSON.");
  }
}

const PARSERS: Record<string, (text: string) => unknown> = {
  steps: json,
  headers: json,
  timeoutMs: wholeNumber(300_000),
  attach: wholeNumber(65_535, 1),
};

const HELP: Record<string, string> = {
  session: "the session's id (default: the only one)",
  ref: "an element's ref, such as r3",
  steps: "several actions, as JSON",
  headers: "as a JSON object",
  command: "a terminal program; its arguments follow --",
  app: "a running application's name; with --launch, a program whose arguments follow --",
};

/** Adds `yam surface <verb>` for each tool, with a flag for each of its arguments. */
export function addSurfaceCommands(parent: Command): void {
  for (const verb of Object.keys(ARGUMENTS) as Verb[]) {
    const shape: Record<string, { description?: string | undefined }> = ARGUMENTS[verb].shape;
    const command = parent.command(verb).description(summarizeTool({ description: DESCRIPTIONS[verb][1] }));
    const positional = POSITIONAL[verb];
    if (positional) command.argument(`[${positional}]`);
    for (const [key, { description }] of Object.entries(shape)) {
      const flag = `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
      const option = new Option(key === "not" ? flag : `${flag} <value>`, HELP[key] ?? description).hideHelp(
        key === positional,
      );
      command.addOption(PARSERS[key] ? option.argParser(PARSERS[key]) : option);
    }
    if (verb === "connect") command.argument("[arguments...]").option("--launch", "with --app: start the program");
    if (verb === "screenshot") command.option("--out <file>", "where to save it", "screenshot.png");
    if (verb === "sessions") command.option("--json", "print JSON");
    if (["targets", "connect", "act", "request"].includes(verb)) withTargetFlags(command);
    command.option("--intent <text>", "why, for the timeline");
    command.addHelpText("after", examplesFor(`yam surface ${verb}`)(...(EXAMPLES[verb] ?? [""])));

    command.action(() => {
      const flags = command.opts<TargetFlags & JsonObject>();
      const args = Object.fromEntries(
        [...Object.keys(shape), "intent"].flatMap((key) => (flags[key] === undefined ? [] : [[key, flags[key]]])),
      );
      if (positional && command.args[0] !== undefined) args[positional] = command.args[0];
      if (verb === "connect") withArgv(args, command.args, flags.launch === true);
      return asPerson(flags, (person) => run(verb, args, flags, person));
    });
  }
}

function withArgv(args: JsonObject, rest: readonly string[], isLaunch: boolean): void {
  const key = args.command === undefined ? (isLaunch || rest.length > 0 ? "app" : undefined) : "command";
  if (key && args[key] === undefined)
    throw new ConfigError("arguments go with --command or --app. For a page, use --url.");
  if (key) args[key] = [args[key], ...rest];
}

async function run(verb: Verb, args: JsonObject, flags: JsonObject, { surface, call }: Person): Promise<void> {
  const sessions = () => surface.broker.request("sessions", undefined);
  if (flags.json) return printJson(await sessions());
  if ("session" in ARGUMENTS[verb].shape && args.session === undefined) {
    const [only, other] = await sessions();
    if (!only || other)
      throw new ConfigError(
        `${only ? "there are several sessions, so --session is needed" : "there is no session"}. See: yam surface sessions`,
      );
    args.session = only.id;
  }
  const result = await call(`surface_${verb}`, args);
  const [picture] = result.content.filter((content) => content.type === "image");
  if (picture) {
    writeFileSync(String(flags.out), picture.data, "base64");
    return voice.report(`saved ${String(flags.out)}`);
  }
  if (!result.isError) return print(textOf(result));
  process.stderr.write(`${textOf(result)}\n`);
  process.exitCode = readOutcome(result).error?.code === "INVALID_ARGUMENT" ? 2 : 1;
}
