import {
  causeOf,
  openAuditTrail,
  openRedis,
  Pipeline,
  type PipelineOptions,
  type Policy,
  RateLimits,
  type ScopeFilter,
  validatorFor,
} from "@yamkit/core";
import type { HttpOptions } from "@yamkit/core/http";
import {
  ConfiguredApi,
  type EndpointTool,
  endpointTools,
  FetchTransport,
  fetchThrough,
  type Spec,
} from "@yamkit/openapi";
import type { GatewayConfig } from "./config.ts";
import { Guards } from "./guards.ts";
import { Overrides } from "./overrides.ts";

/** How to open a gateway for calls. */
export interface OpenOptions {
  /** Needs neither credentials nor Redis, which is enough for dry runs. */
  readonly offline?: boolean | undefined;
  /** Is told of faults that come later, such as Redis going down. */
  readonly report?: (message: string) => void;
}

/** A config and its spec, loaded and checked against each other. */
export class Gateway {
  readonly spec: Spec;
  /** Every tool, including those that the policy hides. */
  readonly tools: readonly EndpointTool[];
  /** What the user should know, though the gateway can run: skipped operations and rules that do nothing. */
  readonly warnings: readonly string[];
  readonly #config: GatewayConfig;
  readonly #api: ConfiguredApi;
  readonly #guards: Guards;
  /** Undone last first. */
  readonly #opened: { close(): unknown }[];

  /** Reads the spec. It needs no credentials unless the spec's URL does, and it writes nothing. */
  static async load(config: GatewayConfig): Promise<Gateway> {
    const api = new ConfiguredApi(config.settings, config.context);
    try {
      return new Gateway(config, api, await api.source.load());
    } catch (error) {
      await api.upstream.close();
      throw error;
    }
  }

  private constructor(config: GatewayConfig, api: ConfiguredApi, spec: Spec) {
    const overrides = new Overrides(config.settings.tools?.overrides);
    this.#config = config;
    this.#api = api;
    this.#opened = [api.upstream];
    this.spec = spec;
    this.tools = endpointTools(spec, api.upstream, (endpoint) => overrides.of(endpoint));

    const names = new Set<string>();
    const repeated = this.tools.find(({ name }) => names.size === names.add(name).size);
    if (repeated) throw config.context.at("tools", "overrides").error(`two tools would be named "${repeated.name}".`);
    this.#guards = new Guards(config, this.tools, overrides.rules);
    this.warnings = [
      ...spec.warnings,
      ...spec.skipped.map(({ method, path, reason }) => `skipped ${method} ${path}: ${reason}.`),
      ...(this.tools.length === 0 ? ["the spec has no usable operations."] : []),
      ...this.#guards.warnings,
    ];
  }

  get policy(): Policy {
    return this.#guards.policy;
  }

  /** Narrows the tools for callers over HTTP. */
  get scopes(): ScopeFilter {
    return this.#guards.scopes;
  }

  /** The tools that the policy allows. */
  get exposed(): EndpointTool[] {
    return this.tools.filter((tool) => this.policy.exposes(tool));
  }

  /** Reads the credentials and opens the audit log, for a trusted caller such as a host on stdio. */
  open(options: OpenOptions = {}): Promise<Pipeline> {
    return this.#open(options);
  }

  /** Opens the gateway for the callers in `auth.http`, and gives the URL that it serves them at. */
  async serveHttp({
    host,
    ...options
  }: Pick<HttpOptions, "info" | "port" | "report"> & { host: string }): Promise<string> {
    const { settings, context } = this.#config;
    const { FrontDoor, serveHttp } = await import("@yamkit/core/http");
    const toIssuer = this.#own(new FetchTransport({ env: context.env }));
    const scopes = this.#guards.scopeNames(this.exposed);
    const frontDoor = new FrontDoor(settings.auth?.http, context.at("auth", "http"), {
      host,
      scopes,
      fetch: fetchThrough(toIssuer),
    });
    const pipeline = await this.#open(options, { visibility: this.scopes, secrets: frontDoor.secrets });
    return this.#own(await serveHttp(pipeline, { ...options, frontDoor, drainMs: this.#api.upstream.timeoutMs + 5000 }))
      .url;
  }

  /** The checks that are too slow for every start. It sends no call and writes nothing, and gives more warnings. */
  async examine(): Promise<string[]> {
    const warnings: string[] = [];
    this.#api.requireServer(this.spec);
    await this.#api.readSecrets().catch((error: unknown) => warnings.push(`${causeOf(error)} Calls will need it.`));
    for (const tool of this.exposed) {
      await validatorFor(tool.inputSchema).catch((error: unknown) => {
        warnings.push(`${tool.name} will refuse every call, since its schema cannot be compiled: ${causeOf(error)}`);
      });
    }
    const faults = await this.#api.source.lint();
    return [...warnings, ...faults.map((fault) => `the spec strays from the OpenAPI standard: ${fault}`)];
  }

  /** Stops serving, waits for the calls in flight, then closes the audit log and the connections. */
  async close(): Promise<void> {
    for (const resource of this.#opened.splice(0).reverse()) await resource.close();
  }

  async #open(
    { offline, report = () => {} }: OpenOptions,
    callers: Pick<PipelineOptions, "visibility" | "secrets"> = {},
  ): Promise<Pipeline> {
    const { settings, context } = this.#config;
    this.#api.requireServer(this.spec);
    const secrets = await (offline ? this.#api.readSecrets().catch(() => []) : this.#api.readSecrets());
    const audit = this.#own(openAuditTrail(settings.audit, context.at("audit")));
    const shared =
      settings.redis && !offline ? this.#own(await openRedis(settings.redis, context.at("redis"), report)) : undefined;
    return this.#own(
      new Pipeline({
        tools: this.tools,
        policy: this.policy,
        visibility: callers.visibility,
        rateLimits: new RateLimits(settings.rateLimit, shared?.limiter),
        confirmations: shared?.confirmations,
        audit,
        secrets: [...secrets, ...(callers.secrets ?? [])],
      }),
    );
  }

  #own<Resource extends { close(): unknown }>(resource: Resource): Resource {
    this.#opened.push(resource);
    return resource;
  }
}
