import type { Pipeline, Policy, ScopeFilter, Tool } from "@yamkit/core";
import { describeError, excerpt, loadValidator } from "@yamkit/core/internal";
import { type EndpointTool, isHttpUrl, type Spec } from "@yamkit/openapi";
import { type ApiSection, listApiSections, loadApiSection, requireServer, withPrefix } from "./apis.ts";
import { type AuditChoice, type ComposeOptions, composeServer, type OpenOptions } from "./compose-server.ts";
import type { GatewayConfig } from "./config.ts";
import { type LoadedMasking, loadMasking, readMaskingKey } from "./masking.ts";
import { type MaskingOverride, Overrides } from "./overrides.ts";
import type { ToolServer } from "./tool-server.ts";
import { Toolset } from "./toolset.ts";

/** The most characters that a list of names takes in a warning. */
const MAX_NAMES_LENGTH = 300;

/** How to load a gateway. */
export interface LoadOptions {
  readonly signal?: AbortSignal;
  /** Served beside the APIs' tools, under the same rules. */
  readonly otherTools?: readonly Tool[];
}

/** A config and its specs, loaded and checked against each other. */
export class Gateway {
  readonly config: GatewayConfig;
  readonly specs: readonly Spec[];
  /** Every tool of the APIs, including those that the policy hides. */
  readonly tools: readonly EndpointTool[];
  /** What the user should know, though the gateway can run: skipped operations and rules that do nothing. */
  readonly warnings: readonly string[];
  readonly #toolset: Toolset;
  readonly #sections: readonly ApiSection[];
  readonly #masking: LoadedMasking | undefined;
  readonly #servers: ToolServer[] = [];

  /** Reads the specs. It needs no credentials unless a spec's URL does, and it writes nothing. */
  static async load(config: GatewayConfig, { signal, otherTools = [] }: LoadOptions = {}): Promise<Gateway> {
    const sections = listApiSections(config);
    const disconnect = () => void Promise.all(sections.map(({ api }) => api.upstream.close()));
    const repeatedNameError = (name: string) =>
      config.context.at("tools", "overrides").error(`two tools would be named "${name}".`);
    signal?.addEventListener("abort", disconnect);
    try {
      const apis = await Promise.all(sections.map(loadApiSection));
      const masking = await loadMasking(config);
      return new Gateway(new Toolset(config, { apis, otherTools, repeatedNameError }), sections, masking);
    } catch (error) {
      disconnect();
      throw error;
    } finally {
      signal?.removeEventListener("abort", disconnect);
    }
  }

  private constructor(toolset: Toolset, sections: readonly ApiSection[], masking: LoadedMasking | undefined) {
    this.config = toolset.config;
    this.specs = toolset.apis.map(({ spec }) => spec);
    this.tools = toolset.apiTools;
    this.warnings = toolset.warnings;
    this.#toolset = toolset;
    this.#sections = sections;
    this.#masking = masking;
  }

  /** The specs' titles. */
  get title(): string {
    return this.#toolset.title;
  }

  get policy(): Policy {
    return this.#toolset.guards.policy;
  }

  /** Narrows the tools for callers over HTTP. */
  get scopes(): ScopeFilter {
    return this.#toolset.guards.scopes;
  }

  /** The tools that the policy allows. */
  get exposed(): EndpointTool[] {
    return this.tools.filter((tool) => this.policy.exposes(tool));
  }

  /** What the overrides say about a tool's masking. It is nothing while masking is off. */
  findMaskingOverride(tool: Tool): MaskingOverride | undefined {
    return this.#masking && new Overrides(this.config.settings.tools?.overrides).mergeMaskingFor(tool);
  }

  /** The pipeline of {@link openForHost}. */
  async open(options: OpenOptions = {}): Promise<Pipeline> {
    const server = await this.openForHost(options);
    return server.pipeline;
  }

  /** Opens the gateway for a trusted caller, such as a host on stdio, who gets all that the policy allows. */
  openForHost(options: OpenOptions = {}): Promise<ToolServer> {
    return this.#compose({ ...options, audit: this.#auditAsConfigured() });
  }

  /** Opens the gateway for the callers in `auth.http`, who each get what their scopes grant. */
  openForHttpCallers(options: OpenOptions = {}): Promise<ToolServer> {
    const { settings, context } = this.config;
    const httpAuth = { settings: settings.auth?.http, context: context.at("auth", "http") };
    return this.#compose({ ...options, audit: this.#auditAsConfigured(), visibility: this.scopes, httpAuth });
  }

  /**
   * Opens the gateway for an agent in this process. Calls are logged only if the config has an `audit` section.
   * Closing the server closes the gateway.
   */
  openServer(options: OpenOptions = {}): Promise<ToolServer> {
    const audit = this.config.settings.audit && this.#auditAsConfigured();
    return this.#compose({ ...options, audit, afterClose: () => this.close() });
  }

  /** The checks that are too slow for every start. It sends no call and writes nothing, and gives more warnings. */
  async examine(): Promise<string[]> {
    for (const api of this.#toolset.apis) requireServer(api);
    const warnings = this.#warnOfUnconfirmedWrites();
    try {
      readMaskingKey(this.config);
    } catch (error) {
      warnings.push(describeError(error));
    }
    for (const { prefix, api } of this.#sections) {
      try {
        await api.readSecrets();
      } catch (error) {
        warnings.push(`${describeError(error)} Calls will need it.`);
      }
      for (const fault of await api.source.lint())
        warnings.push(withPrefix(prefix, `the spec strays from the OpenAPI standard: ${fault}`));
    }
    for (const { name, inputSchema } of this.exposed) {
      try {
        await loadValidator(inputSchema);
      } catch (error) {
        warnings.push(`${name} will refuse every call, since its schema cannot be compiled: ${describeError(error)}`);
      }
    }
    return warnings;
  }

  /** Stops serving, waits for the calls in flight, then closes the audit log and the connections. */
  async close(): Promise<void> {
    // One at a time, because closing a server may call this again, and the others must still be found then.
    while (this.#servers.length > 0) await this.#servers.pop()?.close();
    await this.#toolset.disconnect();
  }

  async #compose(options: ComposeOptions): Promise<ToolServer> {
    const server = await composeServer(this.#toolset, { ...options, masking: this.#masking });
    this.#servers.push(server);
    return server;
  }

  /** A gateway with no config file is known by its specs and where it sends calls, or else by its folder and tools. */
  #auditAsConfigured(): AuditChoice {
    const { settings, context } = this.config;
    const apis = [];
    for (const { spec, upstream } of [settings, ...Object.values(settings.apis ?? {})]) {
      if (spec === undefined) continue;
      apis.push({ spec: isHttpUrl(spec) ? spec : context.resolvePath(spec), baseUrl: upstream?.baseUrl });
    }
    if (apis.length > 0) return { identity: apis };
    return { identity: { folder: context.resolvePath("."), tools: this.#toolset.allTools.map(({ name }) => name) } };
  }

  /** A `confirm` list of names misses a write that the spec has gained since, or a read that has become one. */
  #warnOfUnconfirmedWrites(): string[] {
    const { settings, context } = this.config;
    if (!settings.policy?.confirm?.length || settings.policy.confirmWrites) return [];
    const writes = this.exposed.filter((tool) => tool.effect !== "read" && !this.policy.needsConfirmation(tool));
    if (writes.length === 0) return [];
    const names = excerpt(writes.map(({ name }) => name).join(", "), MAX_NAMES_LENGTH);
    const advice = 'Set "confirmWrites": true, and list the exceptions in "skipConfirm".';
    return [context.at("policy", "confirm").describe(`these writes run without a yes: ${names}. ${advice}`)];
  }
}
