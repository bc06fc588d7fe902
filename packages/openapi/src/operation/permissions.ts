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

  const sets = readRequiredScopes(operation.security ?? root.security);
  const more = listAt("x-mcp-required-scope")?.flatMap((scopes) => scopes.trim().split(/\s+/));
  return {
    requiredScopes: more ? (sets ?? [[]]).map((scopes) => [...new Set([...scopes, ...more])]) : sets,
    permissionTags: listAt("x-mcp-tags"),
    extras,
  };
}
