import { ConfigError } from "@yamkit/core";
import type { RunOptions } from "@yamkit/flows";
import { type Command, InvalidArgumentError } from "commander";
import { reporter } from "../output.ts";
import { type TargetFlags, withTargetFlags } from "../settings.ts";
import { type ProjectFlags, withJsonFlag } from "./project-flags.ts";

/** `username=ann`. The value may be empty, or have several lines. */
const INPUT = /^([^=]+)=(.*)$/s;

/** `save button=2` */
const CHOICE = /^(.+?)\s*=\s*(\d+)$/;

/** `1/4` */
const SHARD = /^(\d+)\/(\d+)$/;

/** The flags of a command that performs stories. */
export interface ReplayFlags extends ProjectFlags, TargetFlags {
  readonly input?: string[];
  readonly baseUrl?: string;
  readonly quiet?: boolean;
}

/** Collects the values of a flag that may be repeated. */
export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** Adds the {@link ReplayFlags}. */
export function withReplayFlags(command: Command): Command {
  return withTargetFlags(withJsonFlag(command))
    .option("--input <name=value>", "an input (repeatable); or set YAM_INPUT_NAME", collect)
    .option("--base-url <url>", "replaces the base URL")
    .option("-q, --quiet", "show no progress");
}

/** What the {@link ReplayFlags} ask of a run. */
export function readReplayOptions({ input = [], baseUrl, quiet }: ReplayFlags): RunOptions {
  return {
    inputs: Object.fromEntries(input.map((text) => splitPair(text, INPUT, "--input name=value"))),
    baseUrl,
    onStep: quiet ? undefined : reportStep,
  };
}

const reportStep: RunOptions["onStep"] = (story, { status, label, intent }) =>
  reporter.report(`${story.name}: ${status === "passed" ? "ok" : "FAILED"} ${intent ?? label}`);

/** The values of `--choose`, as each element's chosen candidate. */
export function parseChoices(texts: readonly string[] = []): Record<string, number> {
  const pairs = texts.map((text) => splitPair(text, CHOICE, '--choose "element=2"'));
  return Object.fromEntries(pairs.map(([element, candidate]) => [element, Number(candidate)]));
}

/** The value of `--shard`. */
export function parseShard(text: string): [index: number, count: number] {
  const [index = 0, count = 0] = SHARD.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return [index, count];
  throw new InvalidArgumentError("It must be such as 1/4.");
}

function splitPair(text: string, pattern: RegExp, form: string): [name: string, value: string] {
  const [, name, value] = pattern.exec(text) ?? [];
  // The text may hold a password, so the error does not repeat it.
  if (name === undefined || value === undefined) throw new ConfigError(`the form is ${form}.`);
  return [name, value];
}
