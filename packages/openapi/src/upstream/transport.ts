import type { Delivery } from "@yamkit/core";

/** One HTTP request. Header names are in lower case. */
export interface HttpRequest {
  readonly method: string;
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: Buffer;
}

/** A request with more headers. Cookies add up, and a multipart body keeps the type that names its boundary. */
export function withHeaders(request: HttpRequest, added: Readonly<Record<string, string>>): HttpRequest {
  const entries = Object.entries(added);
  if (entries.length === 0) return request;
  const headers = { ...request.headers };
  for (const [spelling, value] of entries) {
    const name = spelling.toLowerCase();
    if (name === "content-type" && headers[name]?.startsWith("multipart/")) continue;
    headers[name] = name === "cookie" && headers.cookie ? `${value}; ${headers.cookie}` : value;
  }
  return { ...request, headers };
}

/** Whether a method only reads, and so is safe to repeat. */
export function isRead({ method }: { readonly method: string }): boolean {
  return method === "GET" || method === "HEAD";
}

/** One HTTP reply. Header names are in lower case, and the body is whole and decompressed. */
export interface HttpReply {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly body: Buffer;
  /** Where the reply came from, if a redirect may have been followed. */
  readonly url?: string;
}

/** The bounds of one request. */
export interface SendOptions {
  readonly signal: AbortSignal;
  /** The most that the reply may hold, after decompression. */
  readonly maxBytes: number;
}

/** Sends one request. Credentials, redirects, retries and the time limit are handled above it. */
export interface Transport {
  /** Replaces the servers that the spec names. */
  readonly baseUrl?: string | undefined;
  send(request: HttpRequest, options: SendOptions): Promise<HttpReply>;
  close?(): Promise<void>;
}

/** An exchange that gave no usable reply. A transport that knows whether the request arrived can throw one itself. */
export class UpstreamError extends Error {
  override readonly name: string = "UpstreamError";
  readonly code: "CONNECTION_FAILED" | "TIMEOUT" | "BAD_REPLY";
  readonly delivered: Delivery;
  /** Whether the request could change something. */
  isWrite = false;

  constructor(code: UpstreamError["code"], delivered: Delivery, message: string) {
    super(message);
    this.code = code;
    this.delivered = delivered;
  }
}

/** A reply arrived, but its body cannot be used. Asking again would not help. */
export class ReplyError extends UpstreamError {
  override readonly name = "ReplyError";
  readonly status: number;

  constructor(status: number, problem: string) {
    super("BAD_REPLY", "yes", `The API answered HTTP ${status}, but its reply ${problem}.`);
    this.status = status;
  }
}
