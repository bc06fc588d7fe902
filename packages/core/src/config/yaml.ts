import { type Document, isAlias, isMap, isNode, isScalar, isSeq, parseDocument, visit, type YAMLError } from "yaml";
import { ConfigError, describeError } from "../errors.ts";
import type { JsonPath } from "../json.ts";
import type { ParsedText } from "./parsed-text.ts";
import { syntaxError } from "./syntax-error.ts";
import { lineAt } from "./text-file.ts";

const MAX_ALIAS_EXPANSIONS = 10_000;

/** Parses YAML with anchors and merge keys, keeping positions. */
export function parseYamlWithPositions(text: string, name: string): ParsedText {
  const document = parseDocument(text, { merge: true, stringKeys: true, schema: "core", prettyErrors: false });
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) throw syntaxError(name, text, { line: lineAt(text, problem.pos[0]) }, describe(problem, text));
  mendScalars(document, text, name);
  return { value: toValue(document, text, name), find: (path) => findSource(document, path) };
}

function mendScalars(document: Document, text: string, name: string): void {
  visit(document, {
    Scalar(_key, node) {
      const { value, source = "", comment, range, type } = node;
      // A postcode or a long id is no number to whoever wrote it, and as one it would lose digits.
      if (typeof value === "number" && /^\d+$/.test(source) && String(value) !== source) node.value = source;
      // In `title: Issue #12`, the number was not meant as a comment.
      if (typeof value === "string" && type === "PLAIN" && /^\d/.test(comment ?? "")) {
        const location = { file: name, line: lineAt(text, range?.[0] ?? 0) };
        throw new ConfigError('YAML reads " #" as the start of a comment. Put the whole text in quotes.', location);
      }
    },
  });
}

function findSource(document: Document, path: JsonPath): ReturnType<ParsedText["find"]> {
  let found: Member | undefined = { key: document.contents, value: document.contents };
  for (const key of path) found = findMember(document, found?.value, key);
  if (!isNode(found?.key)) return undefined;
  const value = isAlias(found.value) ? found.value.resolve(document) : found.value;
  return { offset: found.key.range?.[0] ?? 0, source: isScalar(value) ? (value.source ?? "") : "" };
}

/** The nodes of a member. An item of a list is its own key. */
interface Member {
  readonly key: unknown;
  readonly value: unknown;
}

/** Looks through aliases and merge keys. */
function findMember(document: Document, parent: unknown, key: string | number): Member | undefined {
  const node = isAlias(parent) ? parent.resolve(document) : parent;
  if (isSeq(node)) return typeof key === "number" ? { key: node.items[key], value: node.items[key] } : undefined;
  if (!isMap(node)) return undefined;
  const findPair = (name: string | number) => node.items.find((pair) => isScalar(pair.key) && pair.key.source === name);
  const own = findPair(key);
  if (own) return own;
  const merged = findPair("<<")?.value;
  const sources = isSeq(merged) ? merged.items : [merged];
  return sources.map((source) => findMember(document, source, key)).find(Boolean);
}

function toValue(document: Document, text: string, name: string): unknown {
  try {
    return document.toJS({ maxAliasCount: MAX_ALIAS_EXPANSIONS });
  } catch (error) {
    const cause = describeError(error);
    const unquoted = /^Unresolved alias.*: (.*)$/.exec(cause)?.[1];
    if (unquoted === undefined) throw new ConfigError(`invalid YAML: ${cause}.`, { file: name });
    const line = lineAt(text, text.indexOf(`*${unquoted}`));
    throw new ConfigError(`*${unquoted} names no anchor. If it is a pattern, put it in quotes.`, { file: name, line });
  }
}

function describe({ code, message, pos }: YAMLError, text: string): string {
  if (code === "DUPLICATE_KEY") {
    const key = /^["']?([^\s:"']*)/.exec(text.slice(pos[0]))?.[1];
    return `repeated key "${key}". Merge the two into one.`;
  }
  if (code === "BAD_ALIAS") return 'YAML reads a leading * as an alias. Put the pattern in quotes: "*".';
  if (text.slice(pos[0] - 1, pos[0] + 1) === "${") return "inside { } or [ ], text with ${…} must be in quotes.";
  return `invalid YAML: ${message}.`;
}
