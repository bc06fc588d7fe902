import { isObject, asArray, getMember, resolveRef } from "../json.ts";
import { fold } from "../spelling.ts";
import type { JsonSchema, Tool } from "../tool.ts";

const declared = new WeakMap<Tool, ReadonlySet<string>>();

/**
 * The folded names that one tool declares secret. They count at any depth, since a model that puts
 * a password at the wrong level has still sent it.
 */
export function findSecretNames(tool: Tool): ReadonlySet<string> {
  const known = declared.get(tool);
  if (known) return known;
  const names = new Set([...(tool.secretArguments ?? []), ...findPasswordProperties(tool.inputSchema)]);
  for (const [alias, name] of tool.argumentAliases ?? []) if (names.has(name)) names.add(alias);
  const folded = new Set([...names].map(fold));
  declared.set(tool, folded);
  return folded;
}

function findPasswordProperties(root: JsonSchema): string[] {
  const holdsPassword = (schema: unknown, seen: Set<unknown>): boolean => {
    if (!isObject(schema) || seen.has(schema)) return false;
    seen.add(schema);
    const parts = [
      resolveRef(schema, root),
      schema.items,
      schema.additionalProperties,
      ...[schema.allOf, schema.anyOf, schema.oneOf].flatMap(asArray),
    ];
    return schema.format === "password" || parts.some((part) => holdsPassword(part, seen));
  };
  const names: string[] = [];
  const nodes: unknown[] = [root];
  for (const node of nodes) {
    if (typeof node !== "object" || node === null) continue;
    const properties = getMember(node, "properties");
    if (isObject(properties))
      names.push(...Object.keys(properties).filter((name) => holdsPassword(properties[name], new Set())));
    for (const child of Object.values(node)) nodes.push(child);
  }
  return names;
}
