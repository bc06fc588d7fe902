import {
  type AuditSink,
  AuditTrail,
  ConfigError,
  Masking,
  Pipeline,
  type RateLimiter,
  RateLimits,
  type Tool,
  type ToolSource,
  type VisibilityFilter,
} from "@yamkit/core";
import {
  auditConfig,
  checkConfig,
  contextTokensConfig,
  maskingSettings,
  policyConfig,
  rateLimitConfig,
} from "@yamkit/core/config";
import { budgetFor, openAuditTrail } from "@yamkit/core/internal";
import type { Masker } from "@yamkit/masking";
import { endpointTools, type Spec, type SpecSource, Upstream, type UpstreamOptions } from "@yamkit/openapi";
import { z } from "zod";
import { warningsOf } from "./apis.ts";
import { Guards } from "./guards.ts";
import { Overrides } from "./overrides.ts";
import { repeatedName, TOOL_NAME } from "./tool-names.ts";
import { ToolServer } from "./tool-server.ts";
import { toolsConfig } from "./tools-config.ts";

const settingsSchema = z.strictObject({
  policy: policyConfig.optional(),
  rateLimit: rateLimitConfig.optional(),
  audit: auditConfig.optional(),
  contextTokens: contextTokensConfig.optional(),
  masking: maskingSettings.omit({ profile: true, keyEnv: true }).optional(),
  tools: toolsConfig.optional(),
});

type Settings = z.input<typeof settingsSchema>;

/** One of several APIs. If it has any upstream option of its own, it shares nothing with the others. */
export interface ApiOptions extends UpstreamOptions {
  readonly source: SpecSource;
  /** Goes before its tools' names, with `_`. */
  readonly prefix?: string;
}

/** What a server is made of. `policy`, `rateLimit`, `contextTokens` and `masking` are as in a config file. */
export interface BuildServerOptions extends UpstreamOptions, Omit<Settings, "audit" | "tools"> {
  readonly specSource?: SpecSource | readonly (SpecSource | ApiOptions)[];
  /** Hand-written tools. */
  readonly tools?: readonly (Tool | ToolSource)[];
  /** As `tools` in a config file: the mode, the cap and overrides. */
  readonly toolSettings?: Settings["tools"];
  /** With neither this nor `policy`, only reads exist. */
  readonly visibility?: VisibilityFilter;
  readonly masker?: Masker;
  /** As in a config file, or a sink of your own. Without it, nothing is logged. */
  readonly audit?: Settings["audit"] | AuditSink;
  readonly rateLimiter?: RateLimiter;
}

/** Composes the pipeline that `yamcp` has, from parts. A fault in the options throws a `ConfigError`. */
export async function buildServer(options: BuildServerOptions): Promise<ToolServer> {
  const { specSource = [], tools: own = [], toolSettings, visibility, masker, audit, rateLimiter, ...others } = options;
  const { transport, auth, headers, timeoutMs, policy, ...rest } = others;
  const sink = audit && "write" in audit ? audit : undefined;
  // A filter decides in place of an allowlist, unless the policy has one.
  const mode = visibility && !policy?.allow ? "denylist" : undefined;
  const config = checkConfig(
    { ...rest, policy: { mode, ...policy }, tools: toolSettings, audit: sink ? undefined : audit },
    settingsSchema,
    { folder: process.cwd(), env: process.env },
  );
  const { settings, context } = config;
  if (settings.masking && !masker) throw context.at("masking").error('this needs a "masker".');

  const shared = new Upstream({ transport, auth, headers, timeoutMs });
  const apis = await Promise.all([specSource].flat().map((entry) => loadApi(entry, shared)));
  const overrides = new Overrides(settings.tools?.overrides);
  const tools: Tool[] = [
    ...apis.flatMap(({ spec, upstream, prefix }) =>
      endpointTools(spec, upstream, { prefix, overrideOf: (tool) => overrides.of(tool) }),
    ),
    ...(await Promise.all(own.map(async (entry) => ("run" in entry ? entry : entry.tools())))).flat(),
  ];
  checkNames(tools);
  const guards = new Guards(config, tools, overrides.rules);
  const name = apis.map(({ spec }) => spec.title).join(", ") || "tools";

  // A spec source has no address to know it by, so a server is known by what it serves and where it sends calls.
  const identity = {
    name,
    servers: apis.map(({ spec, upstream }) => upstream.baseUrl ?? spec.endpoints[0]?.server),
    tools: tools.map((tool) => tool.name),
  };
  const trail = sink
    ? new AuditTrail(sink)
    : settings.audit && openAuditTrail(settings.audit, context.at("audit"), { identity });
  const pipeline = new Pipeline({
    tools,
    policy: guards.policy,
    visibility,
    rateLimits: new RateLimits(settings.rateLimit, rateLimiter),
    audit: trail,
    masking: masker && new Masking(() => masker.fork({ tagged: true }), settings.masking),
    listing: { ...settings.tools, subject: name },
    budget: budgetFor(settings.contextTokens, settings.tools?.maxResultChars),
  });
  return new ToolServer(pipeline, {
    name,
    masker,
    contextTokens: settings.contextTokens,
    warnings: [...apis.flatMap(({ spec }) => warningsOf(spec)), ...guards.warnings],
    resources: [...(trail ? [trail] : []), ...new Set(apis.map(({ upstream }) => upstream))],
  });
}

async function loadApi(
  entry: SpecSource | ApiOptions,
  shared: Upstream,
): Promise<{ spec: Spec; upstream: Upstream; prefix: string | undefined }> {
  const { source, prefix, ...own }: ApiOptions = "load" in entry ? { source: entry } : entry;
  const upstream = Object.values(own).some((value) => value !== undefined) ? new Upstream(own) : shared;
  const spec = await source.load();
  if (upstream.baseUrl === undefined && spec.endpoints.some(({ server }) => server === undefined))
    throw new ConfigError(
      `"${spec.title}" names no server. Give a transport, such as new FetchTransport({ baseUrl }).`,
    );
  return { spec, upstream, prefix };
}

function checkNames(tools: readonly Tool[]): void {
  for (const { name, effect } of tools) {
    if (!TOOL_NAME.test(name))
      throw new ConfigError(`"${name}" cannot name a tool. Use at most 64 letters, digits, _ and -.`);
    if (!["read", "write", "destructive"].includes(effect))
      throw new ConfigError(`The tool "${name}" needs an effect: "read", "write" or "destructive".`);
  }
  const repeated = repeatedName(tools);
  if (repeated)
    throw new ConfigError(
      `Two tools are named "${repeated}". Give a spec source a prefix, as in { source, prefix: "crm" }.`,
    );
}
