import {
  type CallContext,
  type Effect,
  errorResult,
  type JsonObject,
  type JsonSchema,
  type Tool,
  type ToolResult,
  textResult,
} from "@yamkit/core";
import type { EndpointToolSpec, ParameterKey, Spec } from "../endpoint.ts";
import { toResult } from "../reply/to-result.ts";
import { buildRequest } from "../request/build-request.ts";
import { Routes } from "../request/routes.ts";
import { type HttpRequest, isRead, ReplyError } from "../upstream/transport.ts";
import type { Upstream } from "../upstream/upstream.ts";
import { type ArgumentNames, inputSchemaOf, nameArguments } from "./arguments.ts";
import { formatRequest } from "./format-request.ts";

/** What the config may change about a tool. */
export interface ToolOverride {
  readonly name?: string | undefined;
  readonly description?: string | undefined;
  readonly effect?: Effect | undefined;
}

/** What all the tools of one API share. */
interface Api {
  readonly upstream: Upstream;
  readonly reserved: readonly ParameterKey[];
  readonly routes: Routes;
}

/** A tool for each operation of a spec. */
export function endpointTools(
  { endpoints, securitySchemes }: Pick<Spec, "endpoints" | "securitySchemes">,
  upstream: Upstream,
  overrideOf: (endpoint: EndpointToolSpec) => ToolOverride | undefined = () => undefined,
): EndpointTool[] {
  const reserved = [...upstream.parameters, ...securitySchemes.filter((scheme) => scheme.type === "apiKey")];
  const api = { upstream, reserved, routes: new Routes(endpoints) };
  return endpoints.map((endpoint) => new EndpointTool(endpoint, api, overrideOf(endpoint)));
}

/** One operation as a tool. Its schema is built on first use. */
export class EndpointTool implements Tool {
  readonly endpoint: EndpointToolSpec;
  readonly name: string;
  readonly originalNames: readonly string[];
  readonly description: string;
  readonly effect: Effect;
  readonly tags: readonly string[];
  readonly requiredScopes: Tool["requiredScopes"];
  readonly #api: Api;
  #names: ArgumentNames | undefined;
  #inputSchema: JsonSchema | undefined;
  #baseUrl: URL | undefined;

  constructor(endpoint: EndpointToolSpec, api: Api, override: ToolOverride = {}) {
    this.endpoint = endpoint;
    this.#api = api;
    this.name = override.name ?? endpoint.name;
    this.originalNames = [...new Set([endpoint.name, endpoint.operationId ?? endpoint.name])].filter(
      (name) => name !== this.name,
    );
    this.description = override.description ?? endpoint.description;
    this.effect =
      override.effect ?? (isRead(endpoint) ? "read" : endpoint.method === "DELETE" ? "destructive" : "write");
    this.tags = endpoint.tags ?? [];
    this.requiredScopes = endpoint.requiredScopes;
  }

  get inputSchema(): JsonSchema {
    this.#inputSchema ??= inputSchemaOf(this.endpoint, this.#argumentNames);
    return this.#inputSchema;
  }

  get argumentAliases(): ReadonlyMap<string, string> {
    return this.#argumentNames.aliases;
  }

  async run(args: JsonObject, context: CallContext): Promise<ToolResult> {
    const request = this.#request(args);
    const isWrite = this.effect !== "read" || !isRead(request);
    try {
      const reply = await this.#api.upstream.send(request, { ...context, endpoint: this.endpoint, isWrite });
      return await toResult({ ...request, isWrite }, reply, this.endpoint.replyHeaders);
    } catch (error) {
      if (error instanceof ReplyError) return { ...errorResult(error.message), upstreamStatus: error.status };
      throw error;
    }
  }

  async preview(args: JsonObject): Promise<ToolResult> {
    return textResult(formatRequest(this.#api.upstream.withFixedHeaders(this.#request(args))));
  }

  get #argumentNames(): ArgumentNames {
    this.#names ??= nameArguments(this.endpoint, this.#api.reserved);
    return this.#names;
  }

  #request(args: JsonObject): HttpRequest {
    const { endpoint } = this;
    const { upstream, reserved, routes } = this.#api;
    const server = upstream.baseUrl ?? endpoint.server;
    if (server === undefined)
      throw new Error(`The spec names no absolute server URL for ${this.name}, and no base URL is set.`);
    this.#baseUrl ??= new URL(server);
    return buildRequest(
      { endpoint, baseUrl: this.#baseUrl, parameters: this.#argumentNames.parameters, reserved, routes },
      args,
    );
  }
}
