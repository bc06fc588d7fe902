import { appendFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { SurfaceView } from "@yamkit/core";
import { mapTexts, textsIn } from "@yamkit/core/internal";
import {
  type Actor,
  type ArgumentsOf,
  type Exchange,
  isDistinctive,
  isFile,
  type Step,
  type Trace,
  withScheme,
} from "@yamkit/surface";
import { Scene } from "@yamkit/surface/scene";
import { bind } from "../binding/bind.ts";
import { type Binding, type Purpose, getPurpose } from "../binding/binding.ts";
import { VERSION } from "../project/files.ts";
import type { Project } from "../project/project.ts";
import { type Known, masked, nameSecret, withPlaceholders } from "./placeholders.ts";
import type { Entry } from "./trajectory.ts";

/** A flow would have holes without these, so they are kept though they have no intent. */
const ALWAYS_KEPT = new Set(["connect", "act", "request", "check", "read"]);

const MAX_VIEWS_KEPT = 8;
const MAX_SESSIONS_KEPT = 50;
const MAX_VALUES_KEPT = 200;

/** No later step will repeat a longer text. */
const LONGEST_VALUE_KEPT = 2000;

/** What is remembered about a session, and never written. */
interface Memory extends Known {
  readonly typed: string[];
  readonly views: SurfaceView[];
  readonly actors: Set<string>;
  /** The texts in the last request, which its response may only be repeating. */
  sent: readonly string[];
  readCount: number;
  hasActedSinceRead?: boolean;
}

/** Writes each session's calls to its trajectory. */
export class Recorder {
  readonly #project: Project;
  readonly #memories = new Map<string, Memory>();

  constructor(project: Project) {
    this.#project = project;
  }

  /** The sessions that it has written to, from the first. */
  get sessions(): string[] {
    return [...this.#memories.keys()];
  }

  /** Whether an actor's calls are among those that it wrote for a session. */
  isBy(session: string, actor: Actor): boolean {
    return this.#memories.get(session)?.actors.has(JSON.stringify(actor)) === true;
  }

  readonly record = (exchange: Exchange): void => {
    const { verb, args, reply, context } = exchange;
    const { session, error, traces = [] } = reply;
    const intent = typeof args.intent === "string" && args.intent.trim() !== "" ? args.intent : undefined;
    if (!session || (verb === "connect" && error && !intent)) return;
    const memory = this.#memoryOf(session.id);
    if (verb === "close" && !error) memory.views.length = 0;
    memory.actors.add(JSON.stringify(exchange.actor));
    for (const { token, value } of context.masking?.restored ?? []) memory.restored.set(value, token);
    for (const secret of reply.secrets ?? []) nameSecret(secret, memory);
    if (!intent && !ALWAYS_KEPT.has(verb)) return;

    const write = (entry: Entry) => {
      const line = JSON.stringify(context.masking ? masked(entry, memory, context.masking.mask) : entry);
      appendFileSync(join(this.#project.runFolder(session.id), "trajectory.jsonl"), `${line}\n`, { mode: 0o600 });
    };
    const common = { version: VERSION, at: new Date().toISOString(), takeovers: session.takeovers || undefined };
    const sends = verb === "act" || verb === "request";
    if (sends && session.adapter === "http")
      for (const read of copiedFields(exchange, memory)) write({ ...common, ...read });
    // To compare something with what was just read from it would be a check that cannot fail.
    const keepsReads = verb === "check" && !memory.hasActedSinceRead;
    memory.hasActedSinceRead = verb !== "read" && (sends || memory.hasActedSinceRead);

    const entry: Entry = {
      ...common,
      verb,
      intent: intent && withPlaceholders(intent, memory, { keepsReads: true }),
      outcome: error?.code ?? "ok",
      args: mapTexts(this.#argumentsOf(exchange), (text) => withPlaceholders(text, memory, { keepsReads })),
      element:
        verb === "act"
          ? undefined
          : describe(traces[0], "element", getPurpose({ kind: verb, that: args.that as string }), memory),
      steps: verb === "act" ? this.#stepsOf(exchange, memory) : undefined,
      url: session.adapter === "browser" ? traces[0]?.view.url : undefined,
      read: verb === "read" && reply.value !== undefined ? nameRead(reply.value, memory) : undefined,
    };
    memory.views.unshift(...traces.map(({ view }) => view).reverse());
    memory.views.splice(MAX_VIEWS_KEPT);
    write(entry);
  };

  #memoryOf(session: string): Memory {
    const memory = this.#memories.get(session) ?? {
      secrets: new Map(),
      reads: new Map(),
      restored: new Map(),
      readCount: 0,
      typed: [],
      sent: [],
      views: [],
      actors: new Set(),
    };
    this.#memories.set(session, memory);
    for (const old of this.sessions.slice(0, -MAX_SESSIONS_KEPT)) this.#memories.delete(old);
    return memory;
  }

  /** A flow's paths start from its project. */
  #pathOf(path: string, cwd: string): string {
    return relative(this.#project.root, resolve(cwd, path)).replaceAll("\\", "/");
  }

  #argumentsOf(exchange: Exchange): Entry["args"] {
    const { verb, args, reply } = exchange;
    if (verb === "connect") return this.#targetOf(exchange);
    if (verb === "act") return {};
    // The passwords in a request that was refused have never been pointed out.
    if (verb === "request" && reply.error)
      return { method: args.method, path: String(args.path).replace(/[?#].*|\/\/[^/]*@/gs, "") };
    const { session: _session, intent: _intent, ref: _ref, action: _action, ...rest } = args;
    return rest;
  }

  #targetOf({ args, cwd }: Exchange): Entry["args"] {
    const { url, api, spec, command, app, state, attach } = args as ArgumentsOf<"connect">;
    const folder = (command ?? Array.isArray(app)) ? this.#pathOf(".", cwd) : "";
    return {
      url: url && withScheme(url),
      api: api && withScheme(api),
      spec: isFile(spec) ? this.#pathOf(spec, cwd) : spec,
      command,
      app,
      state,
      attach,
      cwd: folder || undefined,
    };
  }

  #stepsOf({ args, reply: { traces = [] }, cwd }: Exchange, memory: Memory): Entry["steps"] {
    const { steps = [args as Step] } = args as ArgumentsOf<"act">;
    const attempted = steps.slice(0, traces.filter(({ isDone }) => isDone).length + 1);
    return attempted.map(({ action, value: given }, index) => {
      const trace = traces[index];
      const element = describe(trace, "element", "action", memory);
      const isDone = trace?.isDone === true;
      const typed = typeof given === "object" ? undefined : given?.toString().replace(/\n$/, "");
      if (trace?.isSecret && typed && !typed.includes("{{secret:"))
        nameSecret(typed, memory, action === "press" ? "password" : undefined);
      else if (typed && typed.length <= LONGEST_VALUE_KEPT && /^(?:fill|type)$/.test(action)) memory.typed.push(typed);
      memory.typed.splice(0, memory.typed.length - MAX_VALUES_KEPT);

      let value = given;
      if (action === "upload") value = [given].flat().map((path) => this.#pathOf(String(path as string), cwd));
      if (action === "navigate") value = URL.parse(typed ?? "", trace?.view.url)?.href ?? given;
      // A step that failed may have been on its way to a password field that it never found.
      const isKept = action !== "drag" && (isDone || !/^(?:fill|type|press|call)$/.test(action));
      const onto = describe(trace, "onto", "action", memory);
      return {
        action,
        value: isKept
          ? mapTexts(typeof value === "number" ? String(value) : value, (text) => withPlaceholders(text, memory))
          : undefined,
        element,
        onto,
        isDone,
      };
    });
  }
}

/** An element as it was before a step. One that was checked to be gone is described as it was last seen. */
function describe(
  trace: Trace | undefined,
  which: "element" | "onto",
  purpose: Purpose,
  { typed, restored, reads, views }: Memory,
): Binding | undefined {
  const id = trace?.[which] ?? (which === "element" ? trace?.goneElement : undefined);
  if (!trace || id === undefined) return undefined;
  for (const view of trace.goneElement === undefined ? [trace.view] : views) {
    const scene = new Scene(view);
    const part = scene.get(id);
    if (part) return bind(part, scene, { purpose, supplied: [...typed, ...restored.keys(), ...reads.keys()] });
  }
  return undefined;
}

function nameRead(value: string, memory: Memory): string {
  const { reads } = memory;
  const name = reads.get(value) ?? `value${++memory.readCount}`;
  if (value.length <= LONGEST_VALUE_KEPT) reads.set(value, name);
  for (const old of [...reads.keys()].slice(0, -MAX_VALUES_KEPT)) reads.delete(old);
  return name;
}

/** A token or an id that a call copies from the last response will differ in the next run, so it counts as read. */
function copiedFields({ args, reply }: Exchange, memory: Memory): Omit<Entry, "at">[] {
  const view = reply.traces?.[0]?.view;
  if (!view) return [];
  const [scene, sent] = [new Scene(view), textsIn([args.path, args.headers, args.body, args.value, args.steps])];
  const copied = scene.nodes.flatMap((part) => {
    const { role, value = "" } = part;
    const isCopied =
      role === "field" &&
      /\d/.test(value) &&
      isDistinctive(value) &&
      !memory.reads.has(value) &&
      sent.some((text) => text.includes(value));
    if (!isCopied || memory.sent.some((text) => text.includes(value))) return [];
    return [
      {
        verb: "read",
        outcome: "ok",
        args: { what: "value" },
        element: bind(part, scene, { purpose: "content" }),
        read: nameRead(value, memory),
      },
    ];
  });
  memory.sent = sent;
  return copied;
}
