import type { Caller, Tool, VisibilityFilter } from "../tool.ts";
import type { Rule } from "./rule-check.ts";
import { Selector } from "./selector.ts";

/** Every caller has all the scopes of an empty set. */
const EVERYONE = [[]] as const;
const NO_ONE = [] as const;

/** Which scopes grant which tools. */
export interface ScopeFilterOptions {
  /** Scope → selectors. When given, it alone decides, and the tools' own `requiredScopes` are ignored. */
  readonly scopeMap?: Readonly<Record<string, readonly string[]>> | undefined;
  /** What becomes of a tool that declares no scopes. By default a read is shown to everyone, and a write to no one. */
  readonly defaultVisibility?: "allow" | "deny";
}

/** Shows a tool to the callers whose `claims.scopes` grant it. */
export class ScopeFilter implements VisibilityFilter {
  readonly #grants: readonly (Rule & { scope: string })[] | undefined;
  readonly #defaultVisibility: ScopeFilterOptions["defaultVisibility"];
  readonly #granted = new WeakMap<Tool, readonly (readonly string[])[]>();

  constructor({ scopeMap, defaultVisibility }: ScopeFilterOptions = {}) {
    this.#defaultVisibility = defaultVisibility;
    this.#grants =
      scopeMap &&
      Object.entries(scopeMap).flatMap(([scope, selectors]) =>
        selectors.map((text, index) => ({
          scope,
          selector: new Selector(text),
          path: ["auth", "http", "scopeMap", scope, index],
          restricts: false,
        })),
      );
  }

  /** Every selector in the scope map, for `checkRules`. */
  get rules(): readonly Rule[] {
    return this.#grants ?? [];
  }

  /** The sets of scopes that grant a tool. A caller needs all the scopes of any one set. */
  listScopeSets(tool: Tool): readonly (readonly string[])[] {
    if (!this.#grants) {
      const isOpen = this.#defaultVisibility ? this.#defaultVisibility === "allow" : tool.effect === "read";
      return tool.requiredScopes ?? (isOpen ? EVERYONE : NO_ONE);
    }
    const sets =
      this.#granted.get(tool) ??
      this.#grants.filter(({ selector }) => selector.grants(tool)).map(({ scope }) => [scope]);
    this.#granted.set(tool, sets);
    return sets;
  }

  keyOf(caller: Caller): string {
    // A subclass may look at more than the scopes.
    return JSON.stringify(this.constructor === ScopeFilter ? (caller.claims?.scopes ?? []) : caller);
  }

  isVisible(tool: Tool, { claims }: Caller): boolean {
    // OAuth writes scopes as one string, and `includes` would find any part of that.
    const given = (claims?.scopes ?? []) as readonly string[] | string;
    const held = typeof given === "string" ? given.split(" ") : given;
    return this.listScopeSets(tool).some((scopes) => scopes.every((scope) => held.includes(scope)));
  }
}
