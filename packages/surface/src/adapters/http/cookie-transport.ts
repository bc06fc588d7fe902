import type { SurfaceContext } from "@yamkit/core";
import {
  FetchTransport,
  type HttpReply,
  type HttpRequest,
  type SendOptions,
  type Transport,
  UpstreamError,
} from "@yamkit/openapi";
import { CookieJar } from "tough-cookie";
import { isFromProxy, neverConnected } from "../../network/guard.ts";

const MOST_REPLY_BYTES = 10 * 2 ** 20;

/** Sends through a session's proxy, with its cookies. */
export class CookieTransport implements Transport {
  readonly baseUrl: string;
  /** The latest request and its reply. */
  last: { readonly request: HttpRequest; readonly reply: HttpReply } | undefined;
  readonly #context: SurfaceContext;
  readonly #transport: FetchTransport;
  readonly #jar = new CookieJar();

  constructor(baseUrl: string, proxy: string, context: SurfaceContext) {
    this.baseUrl = baseUrl;
    this.#context = context;
    this.#transport = new FetchTransport({ env: { HTTP_PROXY: proxy, HTTPS_PROXY: proxy } });
  }

  async send(request: HttpRequest, { signal, maxBytes }: SendOptions): Promise<HttpReply> {
    const { url, headers } = request;
    const cookie = [headers.cookie, await this.#jar.getCookieString(url)].filter(Boolean).join("; ");
    const sent = cookie ? { ...request, headers: { ...headers, cookie } } : request;
    const reply = await this.#transport.send(sent, { signal, maxBytes: Math.min(maxBytes, MOST_REPLY_BYTES) });
    if (isFromProxy(reply.status)) {
      const { host } = new URL(url);
      throw neverConnected(reply.status)
        ? new UpstreamError("CONNECTION_FAILED", "no", `Cannot connect to ${host}: no server answered there.`)
        : new UpstreamError("CONNECTION_FAILED", "maybe", `The connection to ${host} broke before a reply came.`);
    }
    // The transport joins repeated headers with commas, and a cookie's date has one too.
    for (const line of reply.headers["set-cookie"]?.split(/,\s*(?=[^;,\s]+=)/) ?? []) {
      const value = (await this.#jar.setCookie(line, url, { ignoreError: true }))?.value ?? "";
      if (value.length >= 16) this.#context.hide(value, "received");
    }
    this.last = { request, reply };
    return reply;
  }

  close(): Promise<void> {
    return this.#transport.close();
  }
}
