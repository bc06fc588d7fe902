import { Pipeline, type Policy, RateLimits, type ScopeFilter, type Tool } from "@yamkit/core";
import { budgetFor, describeError, excerpt, openAuditTrail, openRedis, validatorFor } from "@yamkit/core/internal";
import type { HttpOptions } from "@yamkit/core/http";
import { type EndpointTool, endpointTools, FetchTransport, fetchThrough, isHttpUrl, type Spec } from "@yamkit/openapi";
import { apisOf, type NamedApi, warningsOf } from "./apis.ts";
import type { GatewayConfig } from "./config.ts";
import { Guards } from "./guards.ts";
import { loadMasking, type LoadedMasking } from "./masking.ts";
import { Overrides } from "./overrides.ts";
import { repeatedName } from "./tool-names.ts";
import { ToolServer } from "./tool-server.ts";

/** How to open a gateway for calls. */
export interface OpenOptions {
  /** Needs neither credentials nor Redis, which is enough for dry runs. */
  readonly offline?: boolean | undefined;
  /** Is told of faults that come later, such as Redis going down. */
  readonly report?: (message: string) => void;
}

/** How to load a gateway. */
export interface LoadOptions {
  readonly signal?: AbortSignal;
  /** Served beside the APIs' tools, under the same rules. */
  readonly otherTools?: readonly Tool[];
}

type LoadedApi = NamedApi & { readonly spec: Spec };

/** A config and its specs, loaded and checked against each other. */
export class Gateway {
  readonly config: GatewayConfig;
  readonly specs: readonly Spec[];
  /** Every tool of the APIs, including those that the policy hides. */
  readonly tools: readonly EndpointTool[];
  /** What the user should know, though the gateway can run: skipped operations and rules that do nothing. */
  readonly warnings: readonly string[];
  readonly #apis: readonly LoadedApi[];
  readonly #allTools: readonly Tool[];
  readonly #guards: Guards;
  readonly #masking: LoadedMasking | undefined;
  /** Undone last first. */
  readonly #opened: { close(): unknown }[];

  /** Reads the specs. It needs no credentials unless a spec's URL does, and it writes nothing. */
  static async load(config: GatewayConfig, { signal, otherTools = [] }: LoadOptions = {}): Promise<Gateway> {
    const apis = apisOf(config);
    const disconnect = () => void Promise.all(apis.map(({ api }) => api.upstream.close()));
    signal?.addEventListener("abort", disconnect);
    try {
      return new Gateway(
        config,
        await Promise.all(apis.map(async (named) => ({ ...named, spec: await named.api.source.load() }))),
        await loadMasking(config),
        otherTools,
      );
    } catch (error) {
      disconnect();
      throw error;
    } finally {
      signal?.removeEventListener("abort", disconnect);
    }
  }

  private constructor(
    config: GatewayConfig,
    apis: readonly LoadedApi[],
    masking: LoadedMasking | undefined,
    otherTools: readonly Tool[],
  ) {
    const overrides = new Overrides(config.settings.tools?.overrides);
    this.config = config;
    this.#apis = apis;
    this.#masking = masking;
    this.#opened = apis.map(({ api }) => api.upstream);
    this.specs = apis.map(({ spec }) => spec);
    this.tools = apis.flatMap(({ key, api, spec }) =>
      endpointTools(spec, api.upstream, { prefix: key, overrideOf: (tool) => overrides.of(tool) }),
    );

    this.#allTools = [...this.tools, ...otherTools];

    const repeated = repeatedName(this.#allTools);
    if (repeated) throw config.context.at("tools", "overrides").error(`two tools would be named "${repeated}".`);
    this.#guards = new Guards(config, this.#allTools, overrides.rules);
    this.warnings = [
      ...apis.flatMap((api) => warningsOf(api.spec).map((warning) => about(api, warning))),
      ...this.#guards.warnings,
    ];
  }

  /** The specs' titles. */
  get title(): string {
    return this.specs.map(({ title }) => title).join(", ");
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

  /** Opens the gateway for an agent in this process. Calls are logged only if the config has an `audit` section. */
  async openServer(options: OpenOptions = {}): Promise<ToolServer> {
    const { audit, contextTokens } = this.config.settings;
    const pipeline = await this.#open(options, undefined, audit !== undefined);
    return new ToolServer(pipeline, {
      name: this.title,
      masker: this.#masking?.masker,
      contextTokens,
      resources: [this],
    });
  }

  /** Opens the gateway for the callers in `auth.http`, and gives the URL that it serves them at. */
  async serveHttp({
    host,
    ...options
  }: Pick<HttpOptions, "info" | "port" | "report"> & { host: string }): Promise<string> {
    const { settings, context } = this.config;
    const { FrontDoor, serveHttp } = await import("@yamkit/core/http");
    const toIssuer = this.#own(new FetchTransport({ env: context.env }));
    const scopes = this.#guards.scopeNames(this.exposed);
    const frontDoor = new FrontDoor(settings.auth?.http, context.at("auth", "http"), {
      host,
      scopes,
      fetch: fetchThrough(toIssuer),
    });
    const drainMs = Math.max(0, ...this.#apis.map(({ api }) => api.upstream.timeoutMs)) + 5000;
    const pipeline = await this.#open(options, this.scopes);
    return this.#own(await serveHttp(pipeline, { ...options, frontDoor, drainMs })).url;
  }

  /** The checks that are too slow for every start. It sends no call and writes nothing, and gives more warnings. */
  async examine(): Promise<string[]> {
    const warnings = this.#unconfirmedWrites();
    for (const loaded of this.#apis) {
      const { api, spec } = loaded;
      api.requireServer(spec);
      await api.readSecrets().catch((error: unknown) => warnings.push(`${describeError(error)} Calls will need it.`));
      for (const fault of await api.source.lint())
        warnings.push(about(loaded, `the spec strays from the OpenAPI standard: ${fault}`));
    }
    for (const tool of this.exposed) {
      await validatorFor(tool.inputSchema).catch((error: unknown) => {
        warnings.push(
          `${tool.name} will refuse every call, since its schema cannot be compiled: ${describeError(error)}`,
        );
      });
    }
    return warnings;
  }

  /** Stops serving, waits for the calls in flight, then closes the audit log and the connections. */
  async close(): Promise<void> {
    for (const resource of this.#opened.splice(0).reverse()) await resource.close();
  }

  /** A list of writes by name misses a read that has since become a write. */
  #unconfirmedWrites(): string[] {
    const { settings, context } = this.config;
    if (!settings.policy?.confirm?.length || settings.policy.confirmWrites) return [];
    const writes = this.exposed.filter((tool) => tool.effect !== "read" && !this.policy.needsConfirmation(tool));
    if (writes.length === 0) return [];
    const names = excerpt(writes.map(({ name }) => name).join(", "), 300);
    const advice = 'Set "confirmWrites": true, and list the exceptions in "skipConfirm".';
    return [context.at("policy", "confirm").describe(`these writes run without a yes: ${names}. ${advice}`)];
  }

  async #open({ offline, report }: OpenOptions, visibility?: ScopeFilter, isAudited = true): Promise<Pipeline> {
    const { settings, context } = this.config;
    const secrets: string[] = [];
    for (const { api, spec } of this.#apis) {
      api.requireServer(spec);
      secrets.push(...(await (offline ? api.readSecrets().catch(() => []) : api.readSecrets())));
    }
    const audit = isAudited
      ? this.#own(openAuditTrail(settings.audit, context.at("audit"), { identity: this.#identify(), report }))
      : undefined;
    const shared =
      settings.redis && !offline
        ? this.#own(await openRedis(settings.redis, context.at("redis"), report ?? (() => {})))
        : undefined;
    return this.#own(
      new Pipeline({
        tools: this.#allTools,
        policy: this.policy,
        visibility,
        rateLimits: new RateLimits(settings.rateLimit, shared?.limiter),
        confirmations: shared?.confirmations,
        audit,
        masking: this.#masking?.open(shared),
        secrets,
        listing: { ...settings.tools, subject: this.title },
        budget: budgetFor(settings.contextTokens, settings.tools?.maxResultChars),
      }),
    );
  }

  /** What tells a gateway with no config file from others: its specs and where it sends calls, or else its folder. */
  #identify(): unknown {
    const { settings, context } = this.config;
    const apis = [settings, ...Object.values(settings.apis ?? {})].flatMap(({ spec, upstream }) => {
      if (spec === undefined) return [];
      return { spec: isHttpUrl(spec) ? spec : context.resolvePath(spec), baseUrl: upstream?.baseUrl };
    });
    return apis.length > 0 ? apis : { folder: context.resolvePath("."), tools: this.#allTools.map(({ name }) => name) };
  }

  #own<Resource extends { close(): unknown }>(resource: Resource): Resource {
    this.#opened.push(resource);
    return resource;
  }
}

function about({ key }: NamedApi, message: string): string {
  return key === undefined ? message : `${key}: ${message}`;
}
