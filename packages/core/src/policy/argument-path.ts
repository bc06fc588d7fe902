import { Refusal } from "../errors.ts";
import { formatPath, isObject, type JsonObject, type JsonPath } from "../json.ts";
import { excerpt, isLookalike } from "../spelling.ts";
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
  const alias = [...(tool.argumentAliases ?? [])].find(
    ([original]) => text === original || text.startsWith(`${original}.`),
  );
  let rest = (alias ? alias[1] + text.slice(alias[0].length) : text).replace(/\[\*?\]/g, `.${EACH}`).split(".");
  let shape = Shape.of(tool.inputSchema);
  let exists = true;
  const keys: string[] = [];
  while (rest.length > 0) {
    if (rest[0] !== EACH && shape.types.has("array") && !shape.types.has("object")) rest = [EACH, ...rest];
    const { names } = shape;
    const length = rest.findLastIndex((_, index) => names.includes(rest.slice(0, index + 1).join("."))) + 1;
    const key = rest.splice(0, length || 1).join(".");
    const isFreeForm =
      keys.length > 0
        ? names.length === 0 && (shape.types.size === 0 || shape.types.has("object"))
        : !tool.inputSchema.properties;
    exists &&= key === EACH || length > 0 || isFreeForm;
    keys.push(key);
    shape = shape.at(key === EACH ? 0 : key);
  }
  return { keys, shape, exists };
}

/** A place in the arguments that a path leads to. */
export interface Slot {
  readonly path: JsonPath;
  readonly value: unknown;
  /** Absent when there is nowhere to put a value, such as inside a string. */
  readonly set?: (value: unknown) => void;
}

/** Every place that a path leads to. An absent one is a slot with no value. */
export function findSlots(
  tool: Tool,
  args: JsonObject,
  { keys, exists }: Pick<ArgumentPath, "keys" | "exists">,
): Slot[] {
  const visit = (slot: Slot, shape: Shape, [key, ...rest]: readonly string[]): Slot[] => {
    if (key === undefined) return [slot];
    const { value, path } = slot;
    const child = (parent: JsonObject, name: string | number, attach?: () => void): Slot => ({
      path: [...path, name],
      value: Object.hasOwn(parent, name) ? parent[name] : undefined,
      set(member) {
        parent[name] = member;
        attach?.();
      },
    });
    if (Array.isArray(value) || (key === EACH && isObject(value))) {
      const names = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
      const remaining = key === EACH ? rest : [key, ...rest];
      if (names.length > 0)
        return names.flatMap((name) => visit(child(value as JsonObject, name), shape.at(name), remaining));
    } else if (isObject(value)) {
      refuseLookalikes(value, key, shape, path);
      return visit(child(value, key), shape.at(key), rest);
    } else if (value === undefined && key !== EACH && slot.set) {
      const created = {};
      return visit(
        child(created, key, () => slot.set?.(created)),
        shape.at(key),
        rest,
      );
    } else if (value !== undefined && exists) {
      throw new Refusal(
        "denied",
        `The policy has a rule inside "${excerpt(formatPath(path))}", so it must be an object.`,
        "argument rule",
      );
    }
    return [{ path: [...path, key, ...rest], value: undefined }];
  };
  return visit({ path: [], value: args }, Shape.of(tool.inputSchema), keys);
}

function refuseLookalikes(object: JsonObject, key: string, shape: Shape, path: JsonPath): void {
  const lookalike = Object.keys(object).find(
    (name) => name !== key && isLookalike(name, key) && !shape.names.includes(name),
  );
  if (lookalike === undefined) return;
  const [given, ruled] = [lookalike, key].map((name) => excerpt(formatPath([...path, name])));
  throw new Refusal(
    "denied",
    `"${given}" could be read as "${ruled}", which the policy has a rule for. Leave it out.`,
    "argument rule",
  );
}
