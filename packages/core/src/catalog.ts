import { ConfigError, Refusal } from "./errors.ts";
import type { Policy } from "./policy/policy.ts";
import type { Scrubber } from "./secrets/scrubber.ts";
import { didYouMean, excerpt } from "./spelling.ts";
import type { Caller, JsonSchema, Tool, VisibilityFilter } from "./tool.ts";

/** A tool as a model sees it, in the shape of MCP's `Tool`. */
export interface ToolDefinition {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: JsonSchema & { type: "object" };
  readonly annotations: { readonly readOnlyHint: boolean; readonly destructiveHint?: boolean };
}

/** The tools of a pipeline, as each caller may see them. */
export class Catalog {
  readonly #tools = new Map<string, Tool>();
  readonly #policy: Policy;
  readonly #visibility: VisibilityFilter | undefined;
  readonly #scrubber: Scrubber;

  constructor(tools: readonly Tool[], policy: Policy, visibility: VisibilityFilter | undefined, scrubber: Scrubber) {
    for (const tool of tools) {
      if (this.#tools.has(tool.name)) throw new ConfigError(`Two tools are named "${tool.name}". Rename one.`);
      this.#tools.set(tool.name, tool);
    }
    this.#policy = policy;
    this.#visibility = visibility;
    this.#scrubber = scrubber;
  }

  /** The tools that a caller may see, in a stable order. */
  list(caller: Caller): Tool[] {
    return [...this.#tools.values()].filter((tool) => this.#isVisible(tool, caller));
  }

  /** A tool by name, whether or not anyone may see it. */
  find(name: string): Tool | undefined {
    return this.#tools.get(name);
  }

  /** A tool that the caller may see. A hidden tool and a missing one are refused in the same words. */
  require(name: string, caller: Caller): Tool {
    const tool = this.#tools.get(name);
    if (tool && this.#isVisible(tool, caller)) return tool;
    const hint = didYouMean(
      name,
      this.list(caller).map((visible) => visible.name),
    );
    const message = `Unknown tool "${excerpt(name)}".${hint}`;
    if (!tool) throw new Refusal("invalid", message, "no such tool");
    const { allowed, rule } = this.#policy.decide(tool);
    throw new Refusal("denied", message, allowed ? "hidden from this caller" : rule);
  }

  /** What to tell a model about a tool. */
  define(tool: Tool): ToolDefinition {
    const { name, description, effect } = tool;
    return {
      name,
      // Some API portals write the reader's own key into the examples of a spec.
      description: this.#scrubber.text(description),
      inputSchema: { ...this.#scrubber.schema(this.#policy.argumentRules.advertise(tool)), type: "object" },
      annotations:
        effect === "read" ? { readOnlyHint: true } : { readOnlyHint: false, destructiveHint: effect === "destructive" },
    };
  }

  #isVisible(tool: Tool, caller: Caller): boolean {
    return this.#policy.exposes(tool) && (this.#visibility?.isVisible(tool, caller) ?? true);
  }
}
