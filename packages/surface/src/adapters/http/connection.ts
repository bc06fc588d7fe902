import {
  AllowAllFilter,
  type LiveFrame,
  type ObserveOptions,
  Pipeline,
  type SurfaceAction,
  type SurfaceAnswer,
  type SurfaceConnection,
  type SurfaceContext,
  SurfaceError,
  type SurfaceRequest,
  type SurfaceTarget,
  type SurfaceView,
  textOf,
} from "@yamkit/core";
import { describeError, excerpt, isObject, isSecretName, summarizeTool } from "@yamkit/core/internal";
import {
  decodeBody,
  downloadWith,
  type EndpointTool,
  endpointTools,
  isHttpUrl,
  OpenApiSpecSource,
  Upstream,
  UpstreamError,
} from "@yamkit/openapi";
import { CookieTransport } from "./cookie-transport.ts";
import { requestTo } from "./request.ts";
import { type ResponseTree, responseTree } from "./response-tree.ts";

const MAX_EXCHANGES_KEPT = 50;
const MAX_ELEMENTS = { usual: 30_000, whole: 500_000 };

/** The latest response. */
interface Response {
  readonly status: number;
  readonly url: string;
  readonly tree: ResponseTree;
  readWhole(): ResponseTree;
}

/** An API: its last response, and its operations if there is a spec. */
export class HttpConnection implements SurfaceConnection {
  readonly actions: string[] = [];
  readonly #base: URL;
  readonly #context: SurfaceContext;
  readonly #transport: CookieTransport;
  readonly #upstream: Upstream;
  readonly #exchanges: LiveFrame[] = [];
  readonly #watchers = new Set<(frame: LiveFrame) => void>();
  #title: string | undefined;
  #tools: readonly EndpointTool[] = [];
  #operations: Pipeline | undefined;
  #response: Response | undefined;
  #count = 0;

  static async open({ api = "", spec }: SurfaceTarget, context: SurfaceContext): Promise<HttpConnection> {
    const base = URL.parse(api);
    if (!base || base.username || base.search)
      throw new SurfaceError(
        "INVALID_ARGUMENT",
        "api must be a base URL such as https://api.example.com/v1, with no user or query.",
      );
    await context.checkUrl(base.href);
    const connection = new HttpConnection(
      base,
      new CookieTransport(base.href, await context.proxy(), context),
      context,
    );
    if (spec === undefined) return connection;
    await connection.#load(spec).catch(async (error: unknown) => {
      await connection.close();
      if (connection.#transport.refusal) throw connection.#transport.refusal;
      throw error instanceof SurfaceError ? error : new SurfaceError("INVALID_ARGUMENT", describeError(error));
    });
    return connection;
  }

  private constructor(base: URL, transport: CookieTransport, context: SurfaceContext) {
    this.#base = base;
    this.#context = context;
    this.#transport = transport;
    this.#upstream = new Upstream({ transport });
  }

  observe({ isWhole }: ObserveOptions = {}): Promise<SurfaceView> {
    const { status, url = this.#base.href } = this.#response ?? {};
    const { element, unread } = (isWhole ? this.#response?.readWhole() : this.#response?.tree) ?? {};
    const operations = this.#tools.map(({ name, route, lead }) => ({
      id: name,
      role: "operation",
      name,
      value: [route, summarizeTool({ description: lead })]
        .filter((text, index) => index === 0 || !text.startsWith(route))
        .join(" "),
    }));
    const hint =
      operations.length > 0
        ? "Use surface_act with call, and the arguments as value."
        : "Send a request with surface_request.";
    return Promise.resolve({
      title: this.#title,
      origin: this.#base.origin,
      url,
      status,
      notes: element ? [] : [hint],
      unread,
      elements: [...(element ? [element] : []), ...operations],
    });
  }

  async request(given: SurfaceRequest): Promise<SurfaceAnswer> {
    const request = requestTo(this.#base, given);
    for (const [name, value] of Object.entries(request.headers))
      if (isSecretName(name)) this.#context.hide(value.replace(/^(?:Bearer|Basic|Token) +/i, ""));
    this.#hidePasswords([given.body, Object.fromEntries(new URL(request.url).searchParams)]);
    await this.#context.checkUrl(request.url);
    await this.#upstream.send(request).catch((error: unknown) => {
      throw this.#transport.refusal ?? (error instanceof UpstreamError ? toSurfaceError(error) : error);
    });
    return this.#answer();
  }

  async act({ element = "", value = "{}" }: SurfaceAction): Promise<SurfaceAnswer> {
    if (!this.#operations?.catalog.find(element))
      throw new SurfaceError("NOT_ACTIONABLE", "Only an operation can be called.");
    this.#hidePasswords(value);
    await this.#context.checkUrl(this.#base.href);
    this.#transport.last = undefined;
    const result = await this.#operations.call({
      name: element,
      arguments: value || "{}",
      caller: { subject: "session" },
    });
    if (result.decision === "invalid") throw new SurfaceError("INVALID_ARGUMENT", textOf(result));
    if (result.cause instanceof UpstreamError) throw this.#transport.refusal ?? toSurfaceError(result.cause);
    if (!this.#transport.last) throw new SurfaceError("TARGET_UNREACHABLE", textOf(result));
    return this.#answer();
  }

  details(element: string): Promise<string | undefined> {
    const tool = this.#operations?.catalog.find(element);
    return Promise.resolve(
      tool && `${excerpt(tool.description, 1500)}\nArguments: ${JSON.stringify(tool.inputSchema)}`,
    );
  }

  watch(send: (frame: LiveFrame) => void, signal: AbortSignal): Promise<void> {
    for (const exchange of this.#exchanges) send(exchange);
    this.#watchers.add(send);
    signal.addEventListener("abort", () => this.#watchers.delete(send));
    return Promise.resolve();
  }

  close(): Promise<void> {
    return this.#upstream.close();
  }

  async #load(spec: string): Promise<void> {
    if (isHttpUrl(spec)) await this.#context.checkUrl(spec);
    const location = isHttpUrl(spec) ? { url: spec } : { path: spec };
    const loaded = await new OpenApiSpecSource({ ...location, download: downloadWith(this.#upstream) }).load();
    this.#transport.last = undefined;
    this.#title = loaded.title;
    this.#tools = endpointTools(loaded, this.#upstream);
    // The call has passed the agent's own pipeline as surface_act. This one checks the operation's arguments.
    this.#operations = new Pipeline({ tools: this.#tools, visibility: new AllowAllFilter(), listing: { mode: "all" } });
    this.actions.push("call");
  }

  #answer(): SurfaceAnswer {
    const { last } = this.#transport;
    if (!last) throw new SurfaceError("OUTCOME_UNKNOWN", "There was no reply.");
    this.#transport.last = undefined;
    const { request, reply } = last;
    const content = decodeBody(reply, request.url);
    if (content?.type === "text")
      for (const [, password = ""] of content.text.matchAll(/\bpass(?:word|phrase|wd)=([^\s&"'<]{1,200})/gi))
        this.#context.hide(password, "received");
    const id = `response ${++this.#count}`;
    this.#response = {
      status: reply.status,
      url: request.url,
      tree: responseTree(id, reply, content, MAX_ELEMENTS.usual),
      readWhole: () => responseTree(id, reply, content, MAX_ELEMENTS.whole),
    };

    const exchange: LiveFrame = {
      kind: "exchange",
      request: excerpt(`${request.method} ${request.url}\n${request.body?.toString("utf8", 0, 8000) ?? ""}`, 4000),
      status: reply.status,
      response: content?.type === "text" ? excerpt(content.text, 8000) : "",
    };
    if (this.#exchanges.push(exchange) > MAX_EXCHANGES_KEPT) this.#exchanges.shift();
    for (const send of this.#watchers) send(exchange);
    return { element: id };
  }

  /** Names the passwords and keys in JSON or in a form's text. */
  #hidePasswords(value: unknown, name = ""): void {
    if (Array.isArray(value)) for (const item of value) this.#hidePasswords(item, name);
    else if (isObject(value)) for (const [key, member] of Object.entries(value)) this.#hidePasswords(member, key);
    else if (isSecretName(name) && (typeof value === "string" || typeof value === "number"))
      this.#context.hide(String(value));
    else if (typeof value === "string" && name === "") this.#hidePasswords(fieldsOf(value), "body");
  }
}

function fieldsOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return Object.fromEntries(new URLSearchParams(text));
  }
}

function toSurfaceError({ code, delivered, isWrite, message }: UpstreamError): SurfaceError {
  if (isWrite && delivered !== "no") return new SurfaceError("OUTCOME_UNKNOWN", message, { delivered });
  return new SurfaceError(code === "TIMEOUT" ? "TIMEOUT" : "TARGET_UNREACHABLE", message, { delivered });
}
