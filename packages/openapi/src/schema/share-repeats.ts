import type { JsonObject, JsonSchema } from "@yamkit/core";
import { isObject, mapValues } from "@yamkit/core/internal";
import { asObject } from "../spec/fields.ts";
import { mapSubschemas, listSubschemas } from "../spec/subschemas.ts";

/** A shorter schema is easier to read in place than a reference to it. */
const MIN_SHARED_LENGTH = 300;

/** Moves a schema that is written out more than once into `$defs`. Stripe's spec repeats each address and currency list. */
export function shareRepeats(root: JsonSchema): JsonSchema {
  const { $defs, ...top } = root;
  const texts = new Map<unknown, string>();
  const counts = new Map<string, number>();
  // The arguments themselves stay in place, where hosts look for their types.
  const owners = [...listSubschemas(top), ...Object.values(asObject($defs))].filter(isObject);
  const pending = owners.flatMap(listSubschemas);
  for (const schema of pending) {
    if (!isObject(schema) || listSubschemas(schema).length + Number("enum" in schema) === 0) continue;
    const text = JSON.stringify({ ...schema, description: undefined });
    if (text.length < MIN_SHARED_LENGTH) continue;
    texts.set(schema, text);
    counts.set(text, (counts.get(text) ?? 0) + 1);
    if (counts.get(text) === 1) for (const child of listSubschemas(schema)) pending.push(child);
  }
  if ([...counts.values()].every((count) => count === 1)) return root;

  const names = new Map<string, string>();
  const added: JsonObject = {};
  const rewrite = (schema: unknown): unknown => (isObject(schema) ? mapSubschemas(schema, share) : schema);
  const share = (schema: unknown): unknown => {
    const text = texts.get(schema);
    if (!isObject(schema) || text === undefined || counts.get(text) === 1) return rewrite(schema);
    const { description, ...shared } = schema;
    if (!names.has(text)) {
      // No name from a spec has a "$", so this takes none of theirs.
      const name = `$${names.size + 1}`;
      names.set(text, name);
      added[name] = rewrite(shared);
    }
    return { $ref: `#/$defs/${names.get(text)}`, ...(description !== undefined && { description }) };
  };
  const rewritten = mapSubschemas(top, rewrite);
  const kept = mapValues(asObject($defs), rewrite);
  return { ...rewritten, $defs: { ...kept, ...added } };
}
