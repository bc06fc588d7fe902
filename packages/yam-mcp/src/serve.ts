import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { ConfigError, type Pipeline, type Policy, type Tool } from "@yamkit/core";
import { ConfigContext } from "@yamkit/core/config";
import { countNoun, MASKING_INSTRUCTIONS } from "@yamkit/core/internal";
import { Gateway } from "@yamkit/gateway";
import { DEFAULT_ADDRESS, interruptSignal, type Reporter, wholeNumber } from "@yamkit/gateway/command";
import { Surface, type SurfaceOptions } from "@yamkit/surface";
import type { Command } from "commander";
import { type AgentFlags, readSettings, withAgentFlags } from "./settings.ts";

/** The flags of a command that serves MCP. */
export interface ServerFlags extends AgentFlags {
  readonly http?: boolean;
  readonly port?: number;
}

/** What a server offers beside the flags' rules. */
export interface Offer extends Pick<SurfaceOptions, "record"> {
  readonly instructions?: string;
  toolsOf(surface: Surface, isMasked: boolean): readonly Tool[] | Promise<readonly Tool[]>;
}

/** Adds the {@link ServerFlags}. */
export function withServerFlags(command: Command): Command {
  return withAgentFlags(command)
    .option("--http", "serve Streamable HTTP on 127.0.0.1, behind a token that is made up at the start")
    .option("--port <number>", `with --http: the port (default: ${DEFAULT_ADDRESS.port})`, wholeNumber(65_535));
}

/** Serves tools through the pipeline until the client leaves, or the process is asked to stop. */
export async function serve(
  flags: ServerFlags,
  offer: Offer,
  { name, version, report, warn }: Reporter,
): Promise<void> {
  if (!flags.http && flags.port !== undefined) throw new ConfigError("--port goes with --http.");
  const { config, surface: settings } = await readSettings(flags);
  const surface = new Surface({
    config: settings,
    context: config.context.at("surface"),
    agent: flags.agent,
    record: offer.record,
  });
  const isMasked = Boolean(config.settings.masking);
  const otherTools = await offer.toolsOf(surface, isMasked);
  const gateway = await Gateway.load(config, { otherTools });
  try {
    warn(checkPolicy(gateway.policy, otherTools));
    const pipeline = await gateway.open({ report });
    const instructions = [offer.instructions, isMasked && MASKING_INSTRUCTIONS].filter(Boolean).join(" ");
    const info = { name, version, instructions: instructions || undefined };
    warn(gateway.warnings);
    if (flags.http) return await overHttp(pipeline, info, flags.port ?? DEFAULT_ADDRESS.port, report);
    if (process.stdin.isTTY) report("serving on stdio, and waiting for an MCP client. Ctrl-C stops it.");
    await (await import("@yamkit/core/mcp")).serveStdio(pipeline, { info, signal: interruptSignal() });
  } finally {
    await surface.close();
    await gateway.close();
  }
}

/** Warns of a policy that leaves nothing of what was offered. A story was asked for by name, so hiding one is an error. */
function checkPolicy(policy: Policy, tools: readonly Tool[]): string[] {
  const hidden = tools.filter((tool) => !policy.exposes(tool));
  const why = (tool: Tool) => `(${policy.decide(tool).rule})`;
  const story = hidden.find(({ tags }) => tags?.includes("story"));
  if (story)
    throw new ConfigError(
      `the policy hides the story ${story.name} ${why(story)}. Allow it by its name, or with "tag:story".`,
    );
  const steps = hidden.filter(({ isInner }) => isInner);
  if (hidden[0] && hidden.length === tools.length)
    return [
      `the policy hides every surface tool ${why(hidden[0])}. Allow "tag:surface", and "tag:project" for a project's.`,
    ];
  return steps.map((tool) => `the policy hides ${tool.name} ${why(tool)}, so a story fails at a step that needs it.`);
}

async function overHttp(
  pipeline: Pipeline,
  info: { name: string; version: string },
  port: number,
  report: Reporter["report"],
): Promise<void> {
  const { FrontDoor, serveHttp } = await import("@yamkit/core/http");
  const token = randomBytes(32).toString("base64url");
  const context = new ConfigContext({ folder: process.cwd(), env: { TOKEN: token } });
  const frontDoor = new FrontDoor({ tokens: [{ tokenEnv: "TOKEN", name: "http" }] }, context, { host: "127.0.0.1" });
  const server = await serveHttp(pipeline, { info, frontDoor, port, report, drainMs: 5000 });
  const interrupted = once(interruptSignal(), "abort");
  report(`serving ${countNoun(pipeline.listing.of({ subject: "http" }).length, "tool")} at ${server.url}`);
  report(`bearer token, shown only now: ${token}`);
  await interrupted;
  await server.close();
}
