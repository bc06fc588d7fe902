import {
  type CallToolResult,
  type Implementation,
  type JSONRPCRequest,
  type ListToolsResult,
  ProtocolError,
  ProtocolErrorCode,
  type Result,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { isObject } from "../json.ts";
import { Refusal } from "../errors.ts";
import type { Pipeline } from "../pipeline.ts";
import type { Caller } from "../tool.ts";
import { fitMessage, pageOfTools } from "./message-size.ts";

type Handler = (request: JSONRPCRequest, context: ServerContext) => Promise<Result>;

/** An MCP server for one caller. It enforces nothing itself: every list and call goes to the pipeline. */
export class PipelineServer extends Server {
  readonly #pipeline: Pipeline;
  readonly #caller: Caller;

  constructor(info: Implementation, pipeline: Pipeline, caller: Caller) {
    super(info, { capabilities: { tools: {} }, cacheHints: { "tools/list": { cacheScope: "private" } } });
    this.#pipeline = pipeline;
    this.#caller = caller;

    this.setRequestHandler(
      "tools/list",
      ({ params }) => pageOfTools(pipeline.catalog, caller, params?.cursor) as ListToolsResult,
    );
    this.setRequestHandler("tools/call", async ({ params }, { mcpReq }): Promise<CallToolResult> => {
      const result = await pipeline.call({
        name: params.name,
        arguments: params.arguments,
        caller,
        signal: mcpReq.signal,
      });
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
