import {
  type AuditTrail,
  causeOf,
  checkRules,
  openAuditTrail,
  Pipeline,
  Policy,
  RateLimits,
  validatorFor,
} from "@yamkit/core";
import { ConfiguredApi, type EndpointTool, endpointTools, type Spec } from "@yamkit/openapi";
import type { GatewayConfig } from "./config.ts";
import { Overrides } from "./overrides.ts";

/** A config and its spec, loaded and checked against each other. */
export class Gateway {
  readonly spec: Spec;
  /** Every tool, including those that the policy hides. */
  readonly tools: readonly EndpointTool[];
  readonly policy: Policy;
  /** What the user should know, though the gateway can run: skipped operations and rules that do nothing. */
  readonly warnings: readonly string[];
  readonly #config: GatewayConfig;
  readonly #api: ConfiguredApi;
  readonly #rateLimits: RateLimits;
  #audit: AuditTrail | undefined;
  #pipeline: Pipeline | undefined;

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
    const { settings, context } = config;
    const overrides = new Overrides(settings.tools?.overrides);
    this.#config = config;
    this.#api = api;
    this.#rateLimits = new RateLimits(settings.rateLimit);
    this.spec = spec;
    this.tools = endpointTools(spec, api.upstream, (endpoint) => overrides.of(endpoint));
    this.policy = new Policy(settings.policy);

    const names = new Set<string>();
    const repeated = this.tools.find(({ name }) => names.size === names.add(name).size);
    if (repeated) throw context.at("tools", "overrides").error(`two tools would be named "${repeated.name}".`);

    const rules = [...this.policy.rules, ...this.#rateLimits.rules, ...overrides.rules];
    const findings = checkRules(rules, this.tools, (tool) => this.policy.isVisible(tool));
    const fault = findings.find(({ level }) => level === "error");
    if (fault) throw context.at(...fault.path).error(fault.message);
    const isAllowIdle = settings.policy?.mode === "denylist" && settings.policy.allow?.length;
    this.warnings = [
      ...spec.warnings,
      ...spec.skipped.map(({ method, path, reason }) => `skipped ${method} ${path}: ${reason}.`),
      ...(this.tools.length === 0 ? ["the spec has no usable operations."] : []),
      ...findings.map(({ path, message }) => context.at(...path).describe(message)),
      ...(isAllowIdle
        ? [
            context
              .at("policy", "allow")
              .describe("has no effect in denylist mode, where every tool that is not denied is exposed."),
          ]
        : []),
    ];
  }

  /**
   * Reads the credentials and opens the audit log. Call it once.
   * With `offline`, it reads no credentials, which is enough for dry runs.
   */
  async open({ offline = false } = {}): Promise<Pipeline> {
    const { settings, context } = this.#config;
    this.#api.requireServer(this.spec);
    const secrets = offline ? [] : await this.#api.readSecrets();
    this.#audit = openAuditTrail(settings.audit, context.at("audit"));
    this.#pipeline = new Pipeline({
      tools: this.tools,
      visibility: this.policy,
      rateLimits: this.#rateLimits,
      audit: this.#audit,
      secrets,
    });
    return this.#pipeline;
  }

  /** The checks that are too slow for every start. It sends no call and writes nothing, and gives more warnings. */
  async examine(): Promise<string[]> {
    const warnings: string[] = [];
    this.#api.requireServer(this.spec);
    await this.#api.readSecrets().catch((error: unknown) => warnings.push(`${causeOf(error)} Calls will need it.`));
    for (const tool of this.tools.filter((tool) => this.policy.isVisible(tool))) {
      await validatorFor(tool.inputSchema).catch((error: unknown) => {
        warnings.push(`${tool.name} will refuse every call, since its schema cannot be compiled: ${causeOf(error)}`);
      });
    }
    const faults = await this.#api.source.lint();
    return [...warnings, ...faults.map((fault) => `the spec strays from the OpenAPI standard: ${fault}`)];
  }

  /** Waits for the calls in flight, then closes the audit log and the connections. */
  async close(): Promise<void> {
    await this.#pipeline?.idle();
    await Promise.all([this.#audit?.close(), this.#api.upstream.close()]);
  }
}
