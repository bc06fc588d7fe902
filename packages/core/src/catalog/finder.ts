import type { Budget } from "../budget.ts";
import type { Catalog } from "./catalog.ts";
import { Refusal } from "../errors.ts";
import { asArray, getMember, resolveRef } from "../json.ts";
import { type Caller, type Effect, type JsonSchema, summarizeTool, type ToolResult, textResult } from "../tool.ts";
import { foldSchema } from "./fold-schema.ts";
import type { ToolIndex } from "./tool-index.ts";

const DEFAULT_HITS = 10;
const MAX_HITS = 50;

/** A description is one step on the way to a call, so it takes less than a result may. */
const MAX_DESCRIPTION_LENGTH = 16_000;

/** A tool that a search found. */
export interface Hit {
  readonly name: string;
  readonly summary: string;
  readonly effect: Effect;
  /** Members of the body are given as `body.title`. */
  readonly required: readonly string[];
}

/** Searches and describes the tools that a caller may see. */
export class Finder {
  readonly #catalog: Catalog;
  readonly #budget: Budget;
  #index: Promise<ToolIndex> | undefined;

  constructor(catalog: Catalog, budget: Budget) {
    this.#catalog = catalog;
    this.#budget = budget;
  }

  /** The best tools for a query, best first. The index is built at the first search. */
  async search(query: string, caller: Caller, limit = DEFAULT_HITS): Promise<Hit[]> {
    const catalog = this.#catalog;
    this.#index ??= import("./tool-index.ts").then(({ ToolIndex }) => new ToolIndex(catalog.exposed));
    const tools = (await this.#index).search(query, (tool) => catalog.isVisible(tool, caller));
    return tools.slice(0, limit).map((tool) => ({
      name: tool.name,
      summary: summarizeTool(tool),
      effect: tool.effect,
      required: requiredOf(catalog.define(tool).inputSchema),
    }));
  }

  /** Answers a call to a search tool. One of the two call tools gets here only when it names no tool. */
  async answer(tool: string, args: unknown, caller: Caller): Promise<ToolResult> {
    const text = (key: string) => {
      const value = getMember(args, key);
      if (typeof value !== "string") throw new Refusal("invalid", `${tool} needs "${key}", as text.`);
      return value;
    };
    if (tool === "search_tools") {
      const limit = Math.min(MAX_HITS, Math.max(0, Math.floor(Number(getMember(args, "limit")))) || DEFAULT_HITS);
      const hits = await this.search(text("query"), caller, limit);
      const advice =
        hits.length > 0
          ? []
          : [{ type: "text" as const, text: "No tool matches. Try other words, or fewer.", isNote: true }];
      return { content: [...textResult(JSON.stringify(hits)).content, ...advice] };
    }
    if (tool === "describe_tool")
      return this.#describe(text("name"), getMember(args, "path") ? text("path") : "", caller);
    throw new Refusal("invalid", `${tool} needs "name", as text, and that tool's arguments in the object "arguments".`);
  }

  #describe(name: string, path: string, caller: Caller): ToolResult {
    const tool = this.#catalog.require(name, caller);
    const { description, inputSchema } = this.#catalog.define(tool);
    const room = Math.min(MAX_DESCRIPTION_LENGTH, this.#budget.resultChars);
    const needsYes = this.#catalog.policy.needsConfirmation(tool) || undefined;
    const head = path
      ? { name, path }
      : { name, description: description.slice(0, room / 4), effect: tool.effect, needsYes };
    const schema = foldSchema(inputSchema, path, room - JSON.stringify(head).length - 20);
    return textResult(JSON.stringify({ ...head, [path ? "schema" : "inputSchema"]: schema }));
  }
}

function requiredOf(schema: JsonSchema): string[] {
  const body = getMember(schema.properties, "body");
  const inBody = asArray(getMember(resolveRef(body, schema) ?? body, "required"));
  const own = asArray(schema.required).map(String);
  return inBody.length > 0
    ? [...own.filter((name) => name !== "body"), ...inBody.map((name) => `body.${String(name)}`)]
    : own;
}
