import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { ConfigError, describeError, getErrorCode } from "../errors.ts";
import type { ServerInfo } from "../mcp/server.ts";
import type { Pipeline } from "../pipeline.ts";
import { McpEndpoint, sendError, sendJson } from "./endpoint.ts";
import { FailureLog } from "./failure-log.ts";
import { type FrontDoor, METADATA_PATH } from "./front-door.ts";
import { IssuerUnavailable } from "./jwt-verifier.ts";

/** A little more than a call's default time limit. */
const DRAIN_MS = 35_000;

/** How to serve over HTTP. */
export interface HttpOptions {
  readonly info: ServerInfo;
  readonly frontDoor: FrontDoor;
  /** 0 takes any free port. */
  readonly port: number;
  /** How long `close` waits for calls in flight before it cancels them. */
  readonly drainMs?: number | undefined;
  /** Is told of faults that the operator must mend, each once. */
  readonly report?: (message: string) => void;
}

/** A server that is listening. */
export interface HttpServer {
  /** The URL of the MCP endpoint. */
  readonly url: string;
  /** Stops taking requests, and resolves when those in flight are answered and audited. */
  close(): Promise<void>;
}

/** Serves a pipeline at `/mcp`, without sessions, to 2026-07-28 and 2025 clients. */
export async function serveHttp(
  pipeline: Pipeline,
  { info, frontDoor, port, drainMs = DRAIN_MS, report }: HttpOptions,
): Promise<HttpServer> {
  const endpoint = new McpEndpoint(pipeline, info);
  const failures = new FailureLog(pipeline.audit);
  const inFlight = new Set<Promise<void>>();
  let lastFault = "";

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers, method } = request;
    const path = request.url?.split("?", 1)[0]?.replace(/\/$/, "") ?? "";
    if (!server.listening) return sendError(response.setHeader("connection", "close"), 503, "The server is stopping.");
    // Load balancers probe by address, so this comes before the Host check.
    if (path === "/healthz") return void response.writeHead(200, { "content-type": "text/plain" }).end("ok\n");
    const problem = frontDoor.checkOrigin(headers);
    if (problem) return sendError(response, 403, problem);
    if (headers.origin !== undefined) allowBrowser(request, response);
    if (method === "OPTIONS") return void response.writeHead(204).end();
    const metadata = path.startsWith(METADATA_PATH) && frontDoor.metadata(headers);
    if (metadata) return sendJson(response, 200, metadata);
    if (path !== "/mcp") return sendError(response, 404, "MCP is served at /mcp.");

    const caller = await frontDoor.authenticate(headers);
    if ("challenge" in caller) {
      await failures.add(caller.reason, request.socket.remoteAddress);
      return sendJson(
        response,
        401,
        { error: "invalid_token", error_description: caller.reason },
        { "www-authenticate": caller.challenge },
      );
    }
    if (method !== "POST")
      return sendError(
        response.setHeader("allow", "POST"),
        405,
        "This server has no sessions, so only POST is allowed.",
      );
    await endpoint.serve(request, response, caller);
  }

  function fail(error: unknown, response: ServerResponse): void {
    if (response.headersSent || response.destroyed) return void response.destroy();
    if (describeError(error) !== lastFault) report?.((lastFault = describeError(error)));
    if (error instanceof IssuerUnavailable)
      sendError(response.setHeader("retry-after", "5"), 503, "Tokens cannot be checked right now.");
    else sendError(response, 500, "The request could not be handled.");
  }

  // Idle connections outlast the usual 60 s of a proxy's, so that the proxy never reuses one that is closing.
  const server = createServer(
    { requestTimeout: 60_000, headersTimeout: 20_000, keepAliveTimeout: 65_000 },
    (request, response) => {
      const handled: Promise<void> = route(request, response)
        .catch((error: unknown) => fail(error, response))
        .finally(() => inFlight.delete(handled));
      inFlight.add(handled);
    },
  );
  await once(server.listen(port, frontDoor.host), "listening").catch((error: unknown) => {
    throw new ConfigError(
      `cannot listen on ${frontDoor.host}:${port}: ${getErrorCode(error) === "EADDRINUSE" ? "the port is in use. Choose another with --port" : describeError(error)}.`,
    );
  });

  const address = server.address() as AddressInfo;
  return {
    url: `http://${address.family === "IPv6" ? `[${address.address}]` : address.address}:${address.port}/mcp`,
    async close() {
      server.close();
      await Promise.race([Promise.all(inFlight), setTimeout(drainMs, undefined, { ref: false })]);
      await endpoint.close();
      server.closeAllConnections();
      await Promise.all([pipeline.idle(), failures.flush()]);
    },
  };
}

/** CORS, for an Origin that has passed the front door. */
function allowBrowser({ headers }: IncomingMessage, response: ServerResponse): void {
  response
    .setHeader("access-control-allow-origin", headers.origin ?? "")
    .setHeader("access-control-allow-headers", headers["access-control-request-headers"] ?? "")
    .setHeader("access-control-expose-headers", "www-authenticate")
    .setHeader("vary", "origin");
}
