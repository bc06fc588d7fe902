import type { Caller, Tool, VisibilityFilter } from "../tool.ts";

/** Asks a filter. One that is async gives a promise, which must not pass for a yes. */
export function askFilter(filter: VisibilityFilter, tool: Tool, caller: Caller): boolean {
  const answer: unknown = filter.isVisible(tool, caller);
  if (answer instanceof Promise)
    throw new TypeError("A filter's isVisible must answer at once, so it cannot be async.");
  return answer === true;
}

// These have no `keyOf`, since a subclass that looks at the caller would inherit it and give everyone one list.

/** Shows every tool, writes too. */
export class AllowAllFilter implements VisibilityFilter {
  isVisible(_tool: Tool, _caller: Caller): boolean {
    return true;
  }
}

/** Shows only the reads. */
export class DenyMutatingFilter implements VisibilityFilter {
  isVisible({ effect }: Tool, _caller: Caller): boolean {
    return effect === "read";
  }
}

/** Which tags show and hide a tool. */
export interface TagFilterOptions {
  /** If given, a tool needs one of these. */
  readonly include?: readonly string[];
  /** A tool with any of these is hidden. */
  readonly exclude?: readonly string[];
  /** What becomes of a tool with no tags. The default is `"deny"` with `include`, and `"allow"` without. */
  readonly defaultVisibility?: "allow" | "deny";
}

/** Shows tools by their tags, in any letter case. */
export class TagFilter implements VisibilityFilter {
  readonly #options: TagFilterOptions;

  constructor(options: TagFilterOptions) {
    this.#options = options;
  }

  isVisible({ tags = [] }: Tool, _caller: Caller): boolean {
    const { include, exclude = [], defaultVisibility = include ? "deny" : "allow" } = this.#options;
    if (tags.length === 0) return defaultVisibility === "allow";
    const has = (wanted: string) => tags.some((tag) => tag.toLowerCase() === wanted.toLowerCase());
    return !exclude.some(has) && (include?.some(has) ?? true);
  }
}

/** Shows a tool only if every one of its filters does. */
export class CompositeFilter implements VisibilityFilter {
  readonly #filters: readonly VisibilityFilter[];

  constructor(filters: readonly VisibilityFilter[]) {
    this.#filters = filters;
  }

  isVisible(tool: Tool, caller: Caller): boolean {
    return this.#filters.every((filter) => askFilter(filter, tool, caller));
  }
}
