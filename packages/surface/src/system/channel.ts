import type { Readable, Writable } from "node:stream";
import { SurfaceError } from "@yamkit/core";
import {
  CancellationTokenSource,
  createMessageConnection,
  type MessageConnection,
  ResponseError,
} from "vscode-jsonrpc/node";

/** JSON-RPC leaves this code to applications. */
const FAILED = -32_050;

type Methods = Record<string, (params: never) => unknown>;

/** An error on its way to the other side, where it is a `SurfaceError` again. */
type SentError = Pick<SurfaceError, "code" | "message" | "delivered">;

/** What answers the methods. The signal aborts when the request is cancelled, or its sender is gone. */
export type Handlers<Api extends Methods> = {
  [Name in keyof Api]: (
    params: Parameters<Api[Name]>[0],
    signal: AbortSignal,
  ) => ReturnType<Api[Name]> | Promise<ReturnType<Api[Name]>>;
};

/** The other side went away before it answered. */
export class ChannelClosed extends Error {}

/** Typed requests one way, and news the other, between two of our own processes. */
export class Channel<Api extends Methods, News> {
  readonly #connection: MessageConnection;
  readonly #closed = new AbortController();

  constructor(input: Readable, output: Writable) {
    this.#connection = createMessageConnection(input, output);
    const close = () => {
      this.#closed.abort();
      this.#connection.dispose();
    };
    for (const stream of new Set([input, output])) stream.on("error", close).on("close", close);
    this.#connection.listen();
  }

  get closed(): AbortSignal {
    return this.#closed.signal;
  }

  async request<Name extends keyof Api & string>(
    method: Name,
    params: Parameters<Api[Name]>[0],
    signal?: AbortSignal,
  ): Promise<ReturnType<Api[Name]>> {
    const cancellation = new CancellationTokenSource();
    const cancel = () => cancellation.cancel();
    signal?.throwIfAborted();
    signal?.addEventListener("abort", cancel);
    try {
      return await this.#connection.sendRequest(method, { params }, cancellation.token);
    } catch (error) {
      if (!(error instanceof ResponseError) || error.code !== FAILED) throw new ChannelClosed();
      const { code, message, delivered } = error.data as SentError;
      throw new SurfaceError(code, message, { delivered });
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  /** Answers the other side's requests. `encodeError` says what that side is told of anything that a handler throws. */
  serve(handlers: Handlers<Api>, encodeError: (error: unknown) => SentError): void {
    this.#connection.onRequest(async (method, message, token) => {
      const request = new AbortController();
      token.onCancellationRequested(() => request.abort());
      if (token.isCancellationRequested) request.abort();
      this.closed.addEventListener("abort", () => request.abort(), { signal: request.signal });
      try {
        const { params } = message as { params: never };
        return (await handlers[method]?.(params, request.signal)) ?? null;
      } catch (error) {
        const encoded = encodeError(error);
        return new ResponseError(FAILED, encoded.message, encoded);
      } finally {
        request.abort();
      }
    });
  }

  notify(news: News): void {
    if (!this.closed.aborted) this.#connection.sendNotification("news", { news }).catch(() => {});
  }

  onNews(listener: (news: News) => void): void {
    this.#connection.onNotification("news", ({ news }: { news: News }) => listener(news));
  }
}
