import { setTimeout as sleep } from "node:timers/promises";
import { type CallContext, ConfigError } from "@yamkit/core";
import { describeError, getErrorCode, isSecretName, splitWords } from "@yamkit/core/internal";
import { type AuthProvider, type Credentials, listSecrets, withCredentials } from "../auth/auth-provider.ts";
import { NoAuth } from "../auth/static-auth.ts";
import type { EndpointToolSpec, ParameterKey } from "../endpoint.ts";
import { FetchTransport } from "../transport/fetch-transport.ts";
import { type HttpReply, type HttpRequest, isRead, withHeaders } from "../http/message.ts";
import { ReplyError, type SendOptions, type Transport, UpstreamError } from "../http/transport.ts";

const DEFAULT_TIMEOUT_MS = 30_000;
const MAX_REPLY_BYTES = 50 * 1024 * 1024;
const MAX_REDIRECTS = 5;
const RETRY_DELAYS_MS = [100, 400];

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const PASSING_FAULTS = new Set([502, 503, 504]);
const PASSING_ERRORS = /^(ECONNRESET|ECONNREFUSED|EPIPE|EAI_AGAIN|UND_ERR_SOCKET)$/;
const BEFORE_SENDING =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT|UND_ERR_PRX_CONN)$|CERT|^ERR_SSL|^UNABLE_TO_/;

/** In a header's name these may mark a credential, as in `Ocp-Apim-Subscription-Key`, but not `X-Partition-Key: customers`. */
const CREDENTIAL_WORD = /^(?:key|auth|authentication|token|session|signature)$/i;
const LIKE_A_KEY = /^(?=.*\d).{8,}$|^.{16,}$/;

/** As in `Access-Control-Allow-Credentials: true`, which must not hide every "true" in a reply. */
const SWITCH_VALUE = /^(?:true|false|none|null|default)$/i;

/** How to reach an API. */
export interface UpstreamOptions {
  readonly transport?: Transport | undefined;
  readonly auth?: AuthProvider | undefined;
  /** Sent with every request. */
  readonly headers?: Readonly<Record<string, string>> | undefined;
  /** For the whole exchange, with its retries and redirects. The default is 30 s. */
  readonly timeoutMs?: number | undefined;
}

/** What one exchange is for. */
export interface ExchangeOptions extends Partial<CallContext> {
  readonly endpoint?: EndpointToolSpec;
  /** Treats the request as a write whatever its method, for a GET that changes something. */
  readonly isWrite?: boolean;
  /** Leaves out the credentials and the fixed headers. */
  readonly anonymous?: boolean;
  readonly maxBytes?: number;
  readonly timeoutMs?: number;
}

/** An API's server. It adds credentials, keeps the time, and retries and follows redirects for reads alone. */
export class Upstream {
  readonly #transport: Transport;
  readonly #auth: AuthProvider;
  readonly #headers: Readonly<Record<string, string>>;
  readonly timeoutMs: number;
  /** Most providers give the same credentials every time. */
  #last: { credentials: Credentials; secrets: readonly string[] } | undefined;

  constructor({ transport, auth, headers = {}, timeoutMs }: UpstreamOptions = {}) {
    this.#transport = transport ?? new FetchTransport();
    this.#auth = auth ?? new NoAuth();
    this.#headers = headers;
    this.timeoutMs = timeoutMs ?? DEFAULT_TIMEOUT_MS;
  }

  get baseUrl(): string | undefined {
    return this.#transport.baseUrl;
  }

  /** The parameters that this upstream sets, and that are therefore never arguments. */
  get parameters(): ParameterKey[] {
    return [
      ...(this.#auth.parameters ?? []),
      ...Object.keys(this.#headers).map((name) => ({ in: "header" as const, name })),
    ];
  }

  /** The credentials among the fixed headers, known by their names or by the spec's own `apiKeys`. */
  secretsInHeaders(apiKeys: readonly ParameterKey[]): string[] {
    const isCredential = ([name, value]: [string, string]) =>
      isSecretName(name) ||
      (CREDENTIAL_WORD.test(splitWords(name).at(-1) ?? "") && LIKE_A_KEY.test(value)) ||
      apiKeys.some((key) => key.in === "header" && key.name.toLowerCase() === name.toLowerCase());
    const credentials = Object.entries(this.#headers).filter(isCredential);
    const secrets = listSecrets({ headers: Object.fromEntries(credentials) });
    return secrets.filter((secret) => !SWITCH_VALUE.test(secret));
  }

  withFixedHeaders(request: HttpRequest): HttpRequest {
    return withHeaders(request, this.#headers);
  }

  /** Gives the last reply, whatever its status. An error's message says whether a write may have happened. */
  async send(request: HttpRequest, options: ExchangeOptions = {}): Promise<HttpReply> {
    const { signal, timeoutMs = this.timeoutMs, maxBytes = MAX_REPLY_BYTES } = options;
    const deadline = new AbortController();
    const abort = () => deadline.abort();
    const timer = setTimeout(abort, timeoutMs);
    signal?.addEventListener("abort", abort);
    try {
      const bounds = { signal: deadline.signal, maxBytes };
      const isWrite = options.isWrite === true || !isRead(request);
      const exchange = (sign: Sign) => {
        signal?.throwIfAborted();
        return (isWrite ? this.#transport.send(sign(request), bounds) : this.#read(request, sign, bounds)).catch(
          (error: unknown) => {
            throw explain(error, request.url, isWrite, deadline.signal.aborted ? timeoutMs : undefined);
          },
        );
      };
      if (options.anonymous) return await exchange((unsigned) => unsigned);
      const first = await this.#signer(options, deadline.signal);
      const reply = await exchange(first.sign);
      // A 401 means that the request was not acted on, so even a write is safe to send again.
      if (reply.status !== 401 || !this.#auth.discard?.(first.credentials)) return reply;
      return await exchange((await this.#signer(options, deadline.signal)).sign);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }

  async close(): Promise<void> {
    await this.#transport.close?.();
  }

  async #signer({ endpoint, caller, hide, traceHeaders = {} }: ExchangeOptions, signal: AbortSignal) {
    const credentials = await this.#auth.credentials({ endpoint, caller, signal });
    if (this.#last?.credentials !== credentials) this.#last = { credentials, secrets: listSecrets(credentials) };
    for (const secret of this.#last.secrets) hide?.(secret);
    const sign: Sign = (request) =>
      withCredentials(this.withFixedHeaders(withHeaders(request, traceHeaders)), credentials);
    return { sign, credentials };
  }

  async #read(request: HttpRequest, sign: Sign, bounds: SendOptions): Promise<HttpReply> {
    for (let hops = 0; ; hops++) {
      const reply = { ...(await this.#retrying(sign(request), bounds)), url: request.url };
      const { location } = reply.headers;
      if (
        !REDIRECTS.has(reply.status) ||
        location === undefined ||
        hops === MAX_REDIRECTS ||
        !URL.canParse(location, request.url)
      )
        return reply;
      const { origin, pathname, search } = new URL(location, request.url);
      if (origin !== new URL(request.url).origin) return reply;
      request = { ...request, url: origin + pathname + search };
    }
  }

  async #retrying(request: HttpRequest, bounds: SendOptions): Promise<HttpReply> {
    for (const delay of RETRY_DELAYS_MS) {
      try {
        const reply = await this.#transport.send(request, bounds);
        // A server that names a time is left in peace: the caller sees its Retry-After.
        if (!PASSING_FAULTS.has(reply.status) || (reply.headers["retry-after"] ?? "0") !== "0") return reply;
      } catch (error) {
        if (!PASSING_ERRORS.test(getErrorCode(error) ?? "")) throw error;
      }
      await sleep(delay, undefined, { signal: bounds.signal });
    }
    return this.#transport.send(request, bounds);
  }
}

type Sign = (request: HttpRequest) => HttpRequest;

/** Says what went wrong in an exchange, and for a write, whether it may have happened. */
function explain(cause: unknown, url: string, isWrite: boolean, timedOutAfterMs: number | undefined): Error {
  if (cause instanceof ConfigError) return cause;
  const error = cause instanceof UpstreamError ? cause : classify(cause, new URL(url).host, timedOutAfterMs);
  error.isWrite = isWrite;
  if (error.delivered === "no") error.message += " Nothing was sent.";
  if (isWrite && error.delivered === "maybe")
    error.message += " The write may have been carried out: check before you repeat it.";
  if (isWrite && error instanceof ReplyError && error.status < 300)
    error.message += " The write was carried out, so do not repeat it.";
  return error;
}

function classify(cause: unknown, host: string, timedOutAfterMs: number | undefined): UpstreamError {
  // undici has no code of its own for a proxy that refuses a tunnel.
  if (BEFORE_SENDING.test(getErrorCode(cause) ?? "") || describeError(cause).endsWith("when HTTP Tunneling"))
    return new UpstreamError("CONNECTION_FAILED", "no", `Cannot connect to ${host}: ${describeError(cause)}.`);
  if (timedOutAfterMs !== undefined)
    return new UpstreamError("TIMEOUT", "maybe", `${host} did not answer within ${timedOutAfterMs / 1000} s.`);
  return new UpstreamError("CONNECTION_FAILED", "maybe", `The connection to ${host} failed: ${describeError(cause)}.`);
}
