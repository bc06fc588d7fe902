import type { Tool } from "../tool.ts";
import { Shape } from "../validation/shape.ts";

/** Stands for every item of a list, or every member of an object. */
export const EACH = "*";

/** A rule's path, as it applies to one tool. */
export interface ArgumentPath {
  readonly keys: readonly string[];
  readonly shape: Shape;
  /** False when the schema names other members there, and not this one. The API then has no use for it. */
  readonly exists: boolean;
}

/** Reads `body.items.*.price` against a tool's schema, whose own names may hold dots or have aliases. */
export function resolvePath(tool: Tool, text: string): ArgumentPath {
  // `items[]` and `items[*]` both mean `items.*`.
  const segments = replaceAlias(tool, text)
    .replace(/\[\*?\]/g, `.${EACH}`)
    .split(".");
  let shape = Shape.of(tool.inputSchema);
  let exists = true;
  const keys: string[] = [];
  while (segments.length > 0) {
    // In a list, `items.price` means `items.*.price`.
    const isList = shape.types.has("array") && !shape.types.has("object");
    if (isList && segments[0] !== EACH) segments.unshift(EACH);
    const declaredLength = measureDeclaredName(segments, shape.names);
    const key = segments.splice(0, Math.max(1, declaredLength)).join(".");
    const takesAnyName = keys.length === 0 ? !tool.inputSchema.properties : isFreeForm(shape);
    if (key !== EACH && declaredLength === 0 && !takesAnyName) exists = false;
    keys.push(key);
    shape = shape.at(key === EACH ? 0 : key);
  }
  return { keys, shape, exists };
}

function replaceAlias({ argumentAliases }: Tool, text: string): string {
  for (const [alias, name] of argumentAliases ?? []) {
    if (text === alias || text.startsWith(`${alias}.`)) return name + text.slice(alias.length);
  }
  return text;
}

/** How many leading segments make up the longest declared name: 2 for `page.size.max`, if `page.size` is one. */
function measureDeclaredName(segments: readonly string[], names: readonly string[]): number {
  let length = segments.length;
  while (length > 0 && !names.includes(segments.slice(0, length).join("."))) length--;
  return length;
}

/** Whether a position may hold an object, and its schema names no members. */
function isFreeForm({ names, types }: Shape): boolean {
  return names.length === 0 && (types.size === 0 || types.has("object"));
}
