import {
  CLIENT_INFO_META_KEY,
  type JSONRPCRequest,
  type ListToolsResult,
  ProtocolError,
  ProtocolErrorCode,
  type Result,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { type JsonObject, getMember } from "../json.ts";
import { INVALID_TICKET } from "../confirm/confirmations.ts";
import { Refusal } from "../errors.ts";
import type { Pipeline } from "../pipeline.ts";
import { type Caller, textOf } from "../tool.ts";
import { askForYes, type Connection, confirmerFor } from "./elicitation.ts";
import { pageOf } from "./pages.ts";

type Handler = (request: JSONRPCRequest, context: ServerContext) => Promise<Result>;

/** What a server calls itself. */
export interface ServerInfo {
  readonly name: string;
  readonly version: string;
  /** What a host should tell its model about this server. */
  readonly instructions?: string | undefined;
}

/** An MCP server for one caller. It enforces nothing itself: every list and call goes to the pipeline. */
export class PipelineServer extends Server {
  readonly #pipeline: Pipeline | Promise<Pipeline>;
  readonly #caller: Caller;
  /** The calls that reached the pipeline, by the one thing that is each request's own. */
  readonly #handled = new WeakSet<AbortSignal>();

  /** @param pipeline Only lists and calls wait for it, so the handshake is answered while a spec still loads. */
  constructor(
    { instructions, ...info }: ServerInfo,
    pipeline: Pipeline | Promise<Pipeline>,
    { caller, ...connection }: Connection & { caller: Caller },
  ) {
    super(info, { instructions, capabilities: { tools: {} }, cacheHints: { "tools/list": { cacheScope: "private" } } });
    this.#pipeline = pipeline;
    this.#caller = caller;

    this.setRequestHandler(
      "tools/list",
      async ({ params }) => pageOf((await pipeline).listing.of(caller), params?.cursor) as ListToolsResult,
    );
    this.setRequestHandler("tools/call", async ({ params }, context) => {
      this.#handled.add(context.mcpReq.signal);
      const traceparent =
        getMember(context.mcpReq._meta, "traceparent") ?? context.http?.req?.headers.get("traceparent");
      const client = getMember(context.mcpReq.envelope, CLIENT_INFO_META_KEY) ?? this.getClientVersion();
      const clientName = getMember(client, "name");
      const ready = await pipeline;
      const result = await ready.call({
        name: params.name,
        arguments: params.arguments,
        caller,
        client: typeof clientName === "string" ? clientName : undefined,
        signal: context.mcpReq.signal,
        confirmer: confirmerFor(context, connection, this.getClientCapabilities()),
        traceparent: typeof traceparent === "string" ? traceparent : undefined,
      });
      if (result.decision === "pending") return askForYes(result);
      // MCP requires a protocol error for a `requestState` that does not hold up.
      if (result.reason === INVALID_TICKET) throw new ProtocolError(ProtocolErrorCode.InvalidParams, textOf(result));
      const content = [...result.content];
      if (result.isError) return { content, isError: true };
      // It is read from the text, which has been scrubbed, masked and cut.
      const isTyped = ready.catalog.find(params.name)?.outputSchema !== undefined;
      return isTyped
        ? { content, structuredContent: JSON.parse(textOf({ content: content.slice(0, 1) })) as JsonObject }
        : { content };
    });
  }

  /** The SDK rejects a malformed call before any handler sees it, which would leave it out of the audit log. */
  protected override _wrapHandler(method: string, handler: Handler): Handler {
    const wrapped = super._wrapHandler(method, handler);
    if (method !== "tools/call") return wrapped;
    return async (request, context) => {
      try {
        return await wrapped(request, context);
      } catch (error) {
        if (!this.#handled.has(context.mcpReq.signal))
          await recordMalformed(await this.#pipeline, request.params, this.#caller);
        throw error;
      }
    };
  }
}

/** Audits a `tools/call` that broke the protocol, and so never became a call. */
export function recordMalformed(pipeline: Pipeline, params: unknown, caller: Caller): Promise<void> {
  const name = getMember(params, "name");
  const call = { name: typeof name === "string" ? name : "", arguments: getMember(params, "arguments"), caller };
  return pipeline.refuse(call, new Refusal("invalid", "The request is malformed.", "malformed request"));
}
