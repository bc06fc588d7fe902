import { isObject, asArray, type JsonObject, mapValues, getMember, resolveRef } from "../json.ts";
import type { JsonSchema } from "../tool.ts";
import { EACH } from "./argument-path.ts";

/** A schema without the argument at a path. A shared definition on the way is copied, so its other uses keep theirs. */
export function withoutArgument(root: JsonSchema, keys: readonly string[]): JsonSchema {
  /** `within` holds the schemas entered since the last key was used up, so that a circular reference ends. */
  const remove = (schema: unknown, path: readonly string[], within: readonly unknown[]): unknown => {
    const [key, ...rest] = path;
    if (!isObject(schema) || key === undefined || within.includes(schema)) return schema;
    const { $ref: _link, ...own } = schema;
    const target = resolveRef(schema, root);
    if (isObject(target) && !within.includes(target)) return remove({ ...target, ...own }, path, [...within, target]);

    return mapValues(schema, (value, keyword) => {
      if (/^(all|any|one)Of$/.test(keyword))
        return asArray(value).map((part) => remove(part, path, [...within, schema]));
      if (key === EACH && (keyword === "items" || keyword === "additionalProperties")) return remove(value, rest, []);
      if (keyword === "items") return remove(value, path, [...within, schema]);
      if (keyword === "required" && rest.length === 0) return asArray(value).filter((name) => name !== key);
      if (keyword !== "properties" || !isObject(value)) return value;
      const kept = Object.fromEntries(Object.entries(value).filter(([name]) => rest.length > 0 || name !== key));
      return mapValues(kept, (property, name) =>
        name === key || key === EACH ? remove(property, rest, []) : property,
      );
    });
  };
  return withoutUnusedDefinitions(remove(root, keys, []) as JsonSchema);
}

function withoutUnusedDefinitions({ $defs, ...schema }: JsonSchema): JsonSchema {
  const used: JsonObject = {};
  const pending: unknown[] = [schema];
  for (const part of pending) {
    for (const [, name = ""] of JSON.stringify(part).matchAll(/"#\/\$defs\/([^"/]+)/g)) {
      if (Object.hasOwn(used, name)) continue;
      const definition = getMember($defs, name) ?? {};
      used[name] = definition;
      pending.push(definition);
    }
  }
  return pending.length > 1 ? { ...schema, $defs: used } : schema;
}
