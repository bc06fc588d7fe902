import { Refusal } from "../errors.ts";
import { isObject, asArray, type JsonObject, mapValues, resolveRef } from "../json.ts";
import { didYouMean, excerpt } from "../spelling.ts";
import { firstSentence, type JsonSchema } from "../tool.ts";

const BRANCHES = ["anyOf", "oneOf", "allOf"];
const ELEMENTS = ["items", "additionalProperties", "contentSchema"];
const MAX_DEPTH = 12;
const MAX_ENUM_VALUES = 20;

/** How much of each description is kept. A part's own, at the top, is always whole. */
type Wording = "whole" | "short" | "none";

class TooLarge extends Error {}

/**
 * The part of a schema at a path such as `body.spec`, in at most `room` characters where that can be done.
 * Parts that do not fit are given by their type and `folded`, the path that opens them.
 */
export function foldSchema(root: JsonSchema, path: string, room: number): unknown {
  if (path === "" && JSON.stringify(root).length <= room) return root;
  const part = partAt(root, path);
  const attempt = (depth: number, wording: Wording) => {
    try {
      const schema = write(root, part, path, { depth, wording, limit: room });
      return JSON.stringify(schema).length <= room ? schema : undefined;
    } catch (error) {
      if (error instanceof TooLarge) return undefined;
      throw error;
    }
  };
  // The arguments are of little use without the body's members, so those are worth shorter wording.
  const first = path === "" ? 2 : 1;
  let best = attempt(first, "whole");
  if (!best) {
    const shorter = attempt(first, "short") ?? attempt(first, "none") ?? attempt(1, "short") ?? attempt(1, "none");
    return shorter ?? namesOnly(root, part, path);
  }
  for (let depth = first + 1; depth <= MAX_DEPTH; depth++) {
    const deeper = attempt(depth, "whole");
    if (!deeper) break;
    best = deeper;
  }
  return best;
}

function resolved(root: JsonSchema, schema: unknown): JsonObject {
  if (!isObject(schema)) return {};
  const { $ref: _link, $defs: _definitions, ...own } = schema;
  const target = resolveRef(schema, root);
  return isObject(target) ? { ...target, ...own } : own;
}

/** A schema, and those that stand at the same path: its branches, and a list's items. */
function layersOf(root: JsonSchema, schema: unknown): JsonObject[] {
  const seen = new Set([schema]);
  return [...seen.values()].flatMap(function visit(each): JsonObject[] {
    const layer = resolved(root, each);
    const inner = [
      ...BRANCHES.flatMap((keyword) => asArray(layer[keyword])),
      ...ELEMENTS.map((keyword) => layer[keyword]),
    ];
    return [layer, ...inner.filter((child) => isObject(child) && seen.size < seen.add(child).size).flatMap(visit)];
  });
}

function membersOf(root: JsonSchema, schema: unknown): [name: string, schema: unknown][] {
  return layersOf(root, schema).flatMap(({ properties }) => (isObject(properties) ? Object.entries(properties) : []));
}

function namesOnly(root: JsonSchema, part: unknown, path: string): JsonObject {
  const members = [...new Set(membersOf(root, part).map(([name]) => name))];
  const { type, required } = resolved(root, part);
  if (members.length === 0) return resolved(root, part);
  return { type, required, members, folded: `${path && `${path}.`}<member>` };
}

function partAt(root: JsonSchema, path: string): unknown {
  let part: unknown = root;
  for (let rest = path.replace(/\[\d*\]/g, ""); rest !== ""; ) {
    const members = membersOf(root, part);
    const names = [...new Set(members.map(([name]) => name))];
    const [name] = names.filter((known) => `${rest}.`.startsWith(`${known}.`)).sort((a, b) => b.length - a.length);
    if (name === undefined) {
      const hint =
        didYouMean(rest.split(".")[0] ?? "", names) || ` The names there: ${excerpt(names.join(", "), 500) || "none"}.`;
      throw new Refusal("invalid", `The schema has no "${excerpt(path)}".${hint}`);
    }
    const forms = [...new Set(members.filter(([known]) => known === name).map(([, schema]) => schema))];
    part = forms.length === 1 ? forms[0] : { anyOf: forms };
    rest = rest.slice(name.length + 1);
  }
  return part;
}

function write(
  root: JsonSchema,
  part: unknown,
  start: string,
  { depth, wording, limit }: { depth: number; wording: Wording; limit: number },
): unknown {
  let written = 0;
  const visit = (node: unknown, path: string, level: number, within: readonly unknown[]): unknown => {
    if (!isObject(node)) return node;
    // Every schema takes some characters, so this stops a graph of references long before it is all unrolled.
    if ((written += 10) > limit) throw new TooLarge();
    const { description, ...schema } = resolved(root, node);
    const isTop = level === 0 && within.length === 0;
    const words =
      typeof description !== "string" || (wording === "none" && !isTop)
        ? undefined
        : wording === "short" && !isTop
          ? firstSentence(description)
          : description;
    const isLarge = (layer: JsonObject) =>
      layer.properties !== undefined || asArray(layer.enum).length > MAX_ENUM_VALUES;
    if (within.includes(node) || (level >= depth && layersOf(root, node).some(isLarge)))
      return { type: schema.type, description: words, folded: path };

    const here = (child: unknown) => visit(child, path, level, [...within, node]);
    const keywords = mapValues(schema, (value, keyword) => {
      if (keyword === "properties" && isObject(value))
        return mapValues(value, (member, name) => visit(member, path ? `${path}.${name}` : name, level + 1, []));
      return BRANCHES.includes(keyword) ? asArray(value).map(here) : ELEMENTS.includes(keyword) ? here(value) : value;
    });
    return { description: words, ...keywords };
  };
  return visit(part, start, 0, []);
}
