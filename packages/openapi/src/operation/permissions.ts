import type { JsonObject } from "@yamkit/core";
import { isObject } from "@yamkit/core/internal";
import type { EndpointToolSpec } from "../endpoint.ts";
import type { Route } from "./paths.ts";
import { readRequiredScopes } from "./security.ts";
import { UnusableError } from "../spec/unusable.ts";

type Permissions = Pick<EndpointToolSpec, "requiredScopes" | "permissionTags" | "extras">;

/** What an operation declares about its callers. An extension that cannot be read makes it unusable, never public. */
export function readPermissions({ operation, pathItem }: Route, root: JsonObject): Permissions {
  const declared = (key: string) => operation[key] ?? pathItem[key];
  const listAt = (key: string): string[] | undefined => {
    const value = declared(key);
    if (value === undefined) return undefined;
    const list: unknown[] = [value].flat();
    if (!list.every((item): item is string => typeof item === "string" && item.trim() !== ""))
      throw new UnusableError(`its ${key} must be a text or a list of texts`);
    return list;
  };
  const extras = declared("x-mcp-extras");
  if (extras !== undefined && !isObject(extras)) throw new UnusableError("its x-mcp-extras must be an object");

  const scopeSets = readRequiredScopes(operation.security ?? root.security);
  const extraScopes = listAt("x-mcp-required-scope")?.flatMap((scopes) => scopes.trim().split(/\s+/));
  return {
    requiredScopes: extraScopes ? addToEachSet(scopeSets, extraScopes) : scopeSets,
    permissionTags: listAt("x-mcp-tags"),
    extras,
  };
}

/** Any one set grants the operation, so scopes that are always needed go in every set. */
function addToEachSet(sets: readonly string[][] | undefined, scopes: readonly string[]): string[][] {
  return (sets ?? [[]]).map((set) => [...new Set([...set, ...scopes])]);
}
