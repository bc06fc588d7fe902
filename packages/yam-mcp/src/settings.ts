import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { ConfigError } from "@yamkit/core";
import { checkConfig, loadConfig } from "@yamkit/core/config";
import { configSections, type GatewayConfig, gatewayConfig } from "@yamkit/gateway";
import { type SurfaceConfig, surfaceConfig } from "@yamkit/surface";
import { type Command, InvalidArgumentError } from "commander";

/** The flags that say how targets are reached. */
export interface TargetFlags {
  readonly allowOrigin?: string[];
  readonly trustCa?: string[];
  readonly trustOrigin?: string[];
  readonly secret?: string[];
  readonly passEnv?: string[];
  readonly adapter?: string[];
  readonly headed?: boolean;
}

/** The flags that say what an agent may do. */
export interface AgentFlags extends TargetFlags {
  readonly config?: string;
  readonly withApi?: boolean;
  readonly agent?: string;
  readonly allowProgram?: string[];
  readonly allowApp?: string[];
  readonly allowUpload?: string[];
  readonly allowState?: string[];
  readonly allowScreenshots?: boolean;
}

/** Collects a flag that may be repeated, and checks each value by the config's own rule. */
function each(settingsOf: (text: string) => unknown = () => ({})) {
  return (text: string, earlier: string[] = []): string[] => {
    const [issue] = surfaceConfig.safeParse(settingsOf(text)).error?.issues ?? [];
    const { message } = (issue?.code === "invalid_key" ? issue.issues[0] : issue) ?? {};
    if (message !== undefined || text.trim() === "")
      throw new InvalidArgumentError(`It ${message ?? "must not be empty"}.`);
    return [...earlier, text];
  };
}

function secretsOf(flags: readonly string[], given: SurfaceConfig["secrets"] = {}): SurfaceConfig["secrets"] {
  const secrets = { ...given };
  for (const flag of flags) {
    const [, name, destinations] = /^([^@=]+)@(.+)$/.exec(flag) ?? [];
    // Commander would repeat the flag's value, which may be the secret itself.
    if (!name || !destinations)
      throw new ConfigError(
        "--secret takes a variable's name and where it may go, such as SHOP_PASSWORD@https://shop.example.com.",
      );
    secrets[name] = [...(secrets[name] ?? []), ...destinations.split(",")];
  }
  return secrets;
}

/** Adds the {@link TargetFlags}. */
export function withTargetFlags(command: Command): Command {
  return command
    .option(
      "--allow-origin <origin>",
      "reach only the listed origins (repeatable)",
      each((text) => ({ allowOrigins: [text] })),
    )
    .option("--trust-ca <file>", "trust the certificate authorities in this PEM file (repeatable)", each())
    .option(
      "--trust-origin <origin>",
      "do not check this origin's certificate (repeatable)",
      each((text) => ({ trustOrigins: [text] })),
    )
    .option("--secret <name@origin>", "let {{secret:NAME}} type that variable there (repeatable)", each())
    .option(
      "--pass-env <name>",
      "give programs this variable too (repeatable)",
      each((text) => ({ passEnv: [text] })),
    )
    .option("--adapter <package>", "load another adapter (repeatable)", each())
    .option("--headed", "show the browser's window");
}

/** Adds the {@link AgentFlags}. */
export function withAgentFlags(command: Command): Command {
  command
    .option("-c, --config <file>", "policy, limits, audit, masking and a surface section")
    .option("--with-api", "serve the config's APIs too, as yamcp would")
    .option("--agent <name>", "the agent's name (default: its client's name and the working folder)")
    .option("--allow-program <name>", "let the agent start this program (repeatable)", each())
    .option("--allow-app <name>", "let it attach to this application or debugging port (repeatable)", each())
    .option("--allow-upload <folder>", "let it upload files from this folder (repeatable)", each())
    .option("--allow-state <name>", "let it use and save this sign-in (repeatable)", each())
    .option("--allow-screenshots", "allow screenshots though masking is on");
  return withTargetFlags(command);
}

/** The config that the flags name, if any, and its `surface` section with the flags on top. */
export async function readSettings(flags: AgentFlags): Promise<{ config: GatewayConfig; surface: SurfaceConfig }> {
  if (flags.withApi && flags.config === undefined) throw new ConfigError("--with-api goes with --config.");
  const schema = (flags.withApi ? gatewayConfig : configSections).safeExtend({ surface: surfaceConfig.optional() });
  const here = { folder: process.cwd(), env: process.env };
  const { settings, context } =
    flags.config === undefined ? checkConfig({}, schema, here) : await loadConfig(flags.config, schema, process.env);

  const own = settings.surface ?? {};
  const both = (first: string[] = [], second: string[] = []) => [...first, ...second];
  const merged = {
    ...own,
    allowOrigins: both(own.allowOrigins, flags.allowOrigin),
    allowPrograms: both(own.allowPrograms, flags.allowProgram),
    allowApps: both(own.allowApps, flags.allowApp),
    allowUploads: both(
      own.allowUploads,
      flags.allowUpload?.map((folder) => resolve(folder)),
    ),
    allowStates: both(own.allowStates, flags.allowState),
    allowScreenshots: flags.allowScreenshots ?? own.allowScreenshots,
    trustCas: both(
      own.trustCas,
      flags.trustCa?.map((file) => resolve(file)),
    ),
    trustOrigins: both(own.trustOrigins, flags.trustOrigin),
    secrets: secretsOf(flags.secret ?? [], own.secrets),
    passEnv: both(own.passEnv, flags.passEnv),
    adapters: both(
      own.adapters,
      flags.adapter?.map((name) => (/\.[cm]?js$/.test(name) && existsSync(name) ? resolve(name) : name)),
    ),
    headed: flags.headed ?? own.headed,
  };
  return {
    config: { context, settings: flags.withApi ? settings : { ...settings, spec: undefined, apis: undefined } },
    surface: checkConfig(merged, surfaceConfig, here).settings,
  };
}
