import type { Call, Caller, CallResult, PendingCall, Pipeline, ToolDefinition } from "@yamkit/core";
import { checkConfig, type HttpAuthConfig, httpAuthConfig } from "@yamkit/core/config";
import { MASKING_INSTRUCTIONS } from "@yamkit/core/internal";
import type { HttpServer } from "@yamkit/core/http";
import type { StdioOptions } from "@yamkit/core/mcp";
import type { Masker } from "@yamkit/masking";
import { z } from "zod";

/** Where HTTP is served unless another place is named. */
export const DEFAULT_ADDRESS = { host: "127.0.0.1", port: 3000 };

/** What a server has beside its pipeline. */
export interface ServerParts {
  /** What it calls itself over MCP. */
  readonly name: string;
  readonly masker?: Masker | undefined;
  readonly contextTokens?: number | undefined;
  readonly warnings?: readonly string[];
  /** What to close after the pipeline, in order. */
  readonly resources?: readonly { close(): unknown }[];
}

/** Where to listen, and who may call. */
export interface ServeHttpOptions {
  /** As `auth.http` in a config. */
  readonly auth: HttpAuthConfig;
  /** The default is 127.0.0.1. */
  readonly host?: string;
  /** The default is 3000, and 0 takes any free port. */
  readonly port?: number;
  /** Where the variables that `auth` names are read. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

/** Guarded tools, to call in this process or to serve over MCP. Every route passes the same pipeline. */
export class ToolServer {
  readonly pipeline: Pipeline;
  /** The rules by which results are masked. Each caller, and each of an agent's conversations, gets a fork. */
  readonly masker: Masker | undefined;
  readonly contextTokens: number | undefined;
  /** Skipped operations, and rules that do nothing. */
  readonly warnings: readonly string[];
  readonly #info: StdioOptions["info"];
  readonly #resources: { close(): unknown }[];

  constructor(pipeline: Pipeline, { name, masker, contextTokens, warnings = [], resources = [] }: ServerParts) {
    this.pipeline = pipeline;
    this.masker = masker;
    this.contextTokens = contextTokens;
    this.warnings = warnings;
    this.#info = { name, version: "1", instructions: masker && MASKING_INSTRUCTIONS };
    this.#resources = [pipeline, ...resources];
  }

  /** What a model that acts for this caller is given: their tools or, if those are many, the tools that search them. */
  listTools(caller: Caller): readonly ToolDefinition[] {
    return this.pipeline.listing.of(caller);
  }

  /** Never throws: a failure is a result with `isError`. */
  callTool(call: Call): Promise<CallResult | PendingCall> {
    return this.pipeline.call(call);
  }

  /** Serves MCP until the input ends or the signal aborts. The caller is `stdio`, with no scopes. */
  async serveStdio(options: Partial<StdioOptions> = {}): Promise<void> {
    const { serveStdio } = await import("@yamkit/core/mcp");
    await serveStdio(this.pipeline, { info: this.#info, ...options });
  }

  /** Serves MCP at `/mcp`, until it or this server is closed. */
  async serveHttp({
    auth,
    host = DEFAULT_ADDRESS.host,
    port = DEFAULT_ADDRESS.port,
    env = process.env,
  }: ServeHttpOptions): Promise<HttpServer> {
    const { FrontDoor, serveHttp } = await import("@yamkit/core/http");
    const { settings, context } = checkConfig({ auth }, z.object({ auth: httpAuthConfig }), { folder: ".", env });
    if (settings.auth.scopeMap)
      throw context.at("auth", "scopeMap").error("give this to a ScopeFilter, as the server's visibility.");
    const frontDoor = new FrontDoor(settings.auth, context.at("auth"), { host });
    const server = await serveHttp(this.pipeline, { info: this.#info, frontDoor, port });
    this.#resources.unshift(server);
    return server;
  }

  /** Stops serving, waits for the calls in flight, then closes the audit log and the connections. */
  async close(): Promise<void> {
    for (const resource of this.#resources.splice(0)) await resource.close();
  }
}
