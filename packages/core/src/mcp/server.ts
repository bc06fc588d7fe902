import {
  type JSONRPCRequest,
  type ListToolsResult,
  ProtocolError,
  ProtocolErrorCode,
  type Result,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { isObject, memberOf } from "../json.ts";
import { INVALID_TICKET } from "../confirm/confirmations.ts";
import { Refusal } from "../errors.ts";
import type { Pipeline } from "../pipeline.ts";
import { type Caller, textOf } from "../tool.ts";
import { askForYes, type Connection, confirmerFor } from "./elicitation.ts";
import { fitMessage, pageOfTools } from "./message-size.ts";

type Handler = (request: JSONRPCRequest, context: ServerContext) => Promise<Result>;

/** What a server calls itself. */
export interface ServerInfo {
  readonly name: string;
  readonly version: string;
}

/** An MCP server for one caller. It enforces nothing itself: every list and call goes to the pipeline. */
export class PipelineServer extends Server {
  readonly #pipeline: Pipeline;
  readonly #caller: Caller;

  constructor(info: ServerInfo, pipeline: Pipeline, { caller, ...connection }: Connection & { caller: Caller }) {
    super(info, { capabilities: { tools: {} }, cacheHints: { "tools/list": { cacheScope: "private" } } });
    this.#pipeline = pipeline;
    this.#caller = caller;

    this.setRequestHandler(
      "tools/list",
      ({ params }) => pageOfTools(pipeline.catalog, caller, params?.cursor) as ListToolsResult,
    );
    this.setRequestHandler("tools/call", async ({ params }, context) => {
      const traceparent =
        memberOf(context.mcpReq._meta, "traceparent") ?? context.http?.req?.headers.get("traceparent");
      const result = await pipeline.call({
        name: params.name,
        arguments: params.arguments,
        caller,
        signal: context.mcpReq.signal,
        confirmer: confirmerFor(context, connection, this.getClientCapabilities()),
        traceparent: typeof traceparent === "string" ? traceparent : undefined,
      });
      if (result.decision === "pending") return askForYes(result);
      // MCP requires a protocol error for a `requestState` that does not hold up.
      if (result.reason === INVALID_TICKET) throw new ProtocolError(ProtocolErrorCode.InvalidParams, textOf(result));
      return { content: fitMessage(result.content), ...(result.isError && { isError: true }) };
    });
  }

  /** The SDK rejects a malformed call before any handler sees it, which would leave it out of the audit log. */
  protected override _wrapHandler(method: string, handler: Handler): Handler {
    const wrapped = super._wrapHandler(method, handler);
    if (method !== "tools/call") return wrapped;
    return async (request, context) => {
      const { name, arguments: args = {} } = request.params ?? {};
      if (typeof name === "string" && isObject(args)) return wrapped(request, context);
      const refusal = new Refusal("invalid", 'A call needs a tool\'s "name", and its "arguments" must be an object.');
      await this.#pipeline.refuse(
        { name: typeof name === "string" ? name : "", arguments: args, caller: this.#caller },
        refusal,
      );
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, refusal.message);
    };
  }
}
