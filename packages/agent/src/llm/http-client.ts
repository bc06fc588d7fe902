import { describeError, excerpt, getMember } from "@yamkit/core/internal";
import type { CompleteOptions, LlmClient, LlmReply, LlmRequest } from "./llm-client.ts";

/** How to reach a model. */
export interface HttpClientOptions {
  readonly model: string;
  /** The default is the provider's own. */
  readonly baseUrl?: string | undefined;
  /** Local models need none. No variable is read in its place, so a key goes only where you send it. */
  readonly apiKey?: string | undefined;
  /** The longest wait for a reply to begin, and then for each piece of it. The default is two minutes. */
  readonly timeoutMs?: number | undefined;
  /** For a request that fails before its reply begins. The default is 2. */
  readonly maxRetries?: number | undefined;
  readonly maxOutputTokens?: number | undefined;
  /** More members for each request, such as `temperature` or `thinking`. */
  readonly extraBody?: Readonly<Record<string, unknown>> | undefined;
  /** Sees the body of each request exactly as it is sent. */
  readonly onRequest?: ((body: string) => void) | undefined;
}

/** Why a model gave no reply. */
export type LlmErrorCode =
  "unreachable" | "timeout" | "bad_key" | "rate_limited" | "no_tool_support" | "broken_off" | "rejected";

/** A model gave no reply. The message is one line for a person. */
export class LlmError extends Error {
  override readonly name = "LlmError";
  readonly code: LlmErrorCode;

  constructor(code: LlmErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** One request in flight. */
export interface Exchange extends CompleteOptions {
  readonly signal: AbortSignal;
  /** Says that the reply is still coming. */
  readonly touch: () => void;
}

/** What the built-in clients share: the time limit on a silent stream, and errors in plain words. */
export abstract class HttpLlmClient implements LlmClient {
  readonly model: string;
  readonly baseUrl: string;
  readonly #options: HttpClientOptions;
  readonly #timeoutMs: number;

  constructor(options: HttpClientOptions, defaultUrl: string) {
    if (!options.model) throw new TypeError('An LLM client needs a "model".');
    this.model = options.model;
    this.baseUrl = options.baseUrl || defaultUrl;
    this.#options = options;
    this.#timeoutMs = options.timeoutMs ?? 120_000;
  }

  async complete(request: LlmRequest, { signal, onText }: CompleteOptions = {}): Promise<LlmReply> {
    const silence = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    // The SDKs time a request only until its headers.
    const touch = () => (timer = timer?.refresh() ?? setTimeout(() => silence.abort(), this.#timeoutMs));
    try {
      const either = AbortSignal.any([silence.signal, ...(signal ? [signal] : [])]);
      const reply = await this.exchange(request, { signal: either, onText, touch });
      if (!reply) throw new Error("the stream ended early, or was no model's (a base URL often ends in /v1)");
      return reply;
    } catch (error) {
      signal?.throwIfAborted();
      throw this.#explain(error, { hasBegun: timer !== undefined, wasSilent: silence.signal.aborted });
    } finally {
      clearTimeout(timer);
    }
  }

  /** Sends a request and reads its stream. It gives nothing if the stream ends before the reply does. */
  protected abstract exchange(request: LlmRequest, exchange: Exchange): Promise<LlmReply | undefined>;

  /** What this client was made with. */
  protected get options(): HttpClientOptions {
    return this.#options;
  }

  /** The options that both SDKs take. Each insists on a key, so without one its header is removed again. */
  protected sdkOptions() {
    const { apiKey, maxRetries = 2, onRequest } = this.#options;
    const observed: typeof fetch = (url, init) => {
      if (typeof init?.body === "string") onRequest?.(init.body);
      // A redirect would take the key and the conversation to a host that nobody named.
      return fetch(url, { ...init, redirect: "manual" });
    };
    const defaultHeaders = apiKey ? {} : { authorization: null };
    return {
      baseURL: this.baseUrl,
      apiKey: apiKey || "none",
      defaultHeaders,
      maxRetries,
      timeout: this.#timeoutMs,
      fetch: observed,
    };
  }

  #explain(error: unknown, { hasBegun, wasSilent }: { hasBegun: boolean; wasSilent: boolean }): unknown {
    const { apiKey } = this.#options;
    const { model, baseUrl } = this;
    const host = URL.canParse(baseUrl) ? new URL(baseUrl).host : baseUrl;
    const status = getMember(error, "status");
    const body = getMember(error, "error");
    const said = [getMember(getMember(body, "error"), "message"), getMember(body, "message"), body].find(
      (text) => typeof text === "string",
    );
    const text = said ?? describeError(innermost(error));
    const detail = excerpt(
      (apiKey ? text.replaceAll(apiKey, "[key]") : text).replace(/\s+/g, " ").replace(/\.? ?$/, ""),
      300,
    );
    const kind = error instanceof Error ? error.constructor.name : "";

    if (wasSilent || kind === "APIConnectionTimeoutError")
      return new LlmError("timeout", `The model at ${host} was silent for ${this.#timeoutMs / 1000} s.`);
    if (hasBegun) return new LlmError("broken_off", `The reply from ${host} broke off: ${detail}.`);
    if (kind === "APIConnectionError")
      return new LlmError(
        "unreachable",
        `Cannot reach the model at ${host}: ${detail}. Is it running, and is the URL right?`,
      );
    if (typeof status !== "number") return error;
    if (status === 401 || status === 403)
      return new LlmError(
        "bad_key",
        apiKey ? `${host} refused the API key (HTTP ${status}).` : `${host} needs an API key, and none was given.`,
      );
    if (status === 429)
      return new LlmError("rate_limited", `${host} is limiting requests: ${detail}. Try again later.`);
    // As Ollama, vLLM and llama.cpp word it.
    if (
      /not support (?:tool|function)|tools? .{0,20}(?:not|un)\s?support|enable-auto-tool-choice|--jinja/i.test(detail)
    )
      return new LlmError("no_tool_support", `${model} cannot call tools here (${detail}). Use a model that can.`);
    return new LlmError("rejected", `${host} answered HTTP ${status} for ${model}: ${detail}.`);
  }
}

function innermost(error: unknown): unknown {
  return error instanceof Error && error.cause instanceof Error ? innermost(error.cause) : error;
}
