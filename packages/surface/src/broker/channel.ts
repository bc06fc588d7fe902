import type { Readable, Writable } from "node:stream";
import { SurfaceError } from "@yamkit/core";
import {
  CancellationTokenSource,
  createMessageConnection,
  type MessageConnection,
  ResponseError,
} from "vscode-jsonrpc/node";
import { toReplyError } from "../session/failure.ts";
import type { ReplyError } from "./protocol.ts";

/** JSON-RPC leaves this code to applications. */
const FAILED = -32_050;

type Methods = Record<string, (params: never) => unknown>;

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
      const { code, message, delivered } = error.data as ReplyError;
      throw new SurfaceError(code, message, { delivered });
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  serve(handlers: Handlers<Api>): void {
    this.#connection.onRequest(async (method, message, token) => {
      const over = new AbortController();
      token.onCancellationRequested(() => over.abort());
      if (token.isCancellationRequested) over.abort();
      this.closed.addEventListener("abort", () => over.abort(), { signal: over.signal });
      try {
        return (await handlers[method]?.((message as { params: never }).params, over.signal)) ?? null;
      } catch (error) {
        const failure = toReplyError(error);
        return new ResponseError(FAILED, failure.message, failure);
      } finally {
        over.abort();
      }
    });
  }

  tell(news: News): void {
    if (!this.closed.aborted) this.#connection.sendNotification("news", { news }).catch(() => {});
  }

  onNews(listener: (news: News) => void): void {
    this.#connection.onNotification("news", ({ news }: { news: News }) => listener(news));
  }
}
