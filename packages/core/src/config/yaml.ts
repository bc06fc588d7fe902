import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument, visit, type YAMLError } from "yaml";
import { ConfigError, describeError } from "../errors.ts";
import type { ParsedText } from "./parsed-text.ts";
import { syntaxError } from "./syntax-error.ts";
import { lineAt } from "./text-file.ts";

const MAX_ALIAS_EXPANSIONS = 10_000;

/** Parses YAML with anchors and merge keys, keeping positions. */
export function parseYamlWithPositions(text: string, name: string): ParsedText {
  const document = parseDocument(text, { merge: true, stringKeys: true, schema: "core", prettyErrors: false });
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) throw syntaxError(name, text, { line: lineAt(text, problem.pos[0]) }, describe(problem, text));

  visit(document, {
    Scalar(_key, node) {
      const { value, source = "", comment, range, type } = node;
      // A postcode or a long id is no number to whoever wrote it, and as one it would lose digits.
      if (typeof value === "number" && /^\d+$/.test(source) && String(value) !== source) node.value = source;
      if (typeof value === "string" && type === "PLAIN" && /^\d/.test(comment ?? ""))
        throw new ConfigError('YAML reads " #" as the start of a comment. Put the whole text in quotes.', {
          file: name,
          line: lineAt(text, range?.[0] ?? 0),
        });
    },
  });

  /** The key and value nodes of a member, through aliases and merge keys. */
  const member = (parent: unknown, key: string | number): { key: unknown; value: unknown } | undefined => {
    const node = isAlias(parent) ? parent.resolve(document) : parent;
    if (isSeq(node)) return typeof key === "number" ? { key: node.items[key], value: node.items[key] } : undefined;
    if (!isMap(node)) return undefined;
    const pairNamed = (wanted: string | number) =>
      node.items.find((pair) => isScalar(pair.key) && pair.key.source === wanted);
    const merged = pairNamed("<<")?.value;
    return (
      pairNamed(key) ?? (isSeq(merged) ? merged.items : [merged]).map((source) => member(source, key)).find(Boolean)
    );
  };

  try {
    return {
      value: document.toJS({ maxAliasCount: MAX_ALIAS_EXPANSIONS }),
      find(path) {
        const root = { key: document.contents as unknown, value: document.contents as unknown };
        const found = path.reduce<typeof root | undefined>((parent, key) => member(parent?.value, key), root);
        if (!isNode(found?.key)) return undefined;
        const value = isAlias(found.value) ? found.value.resolve(document) : found.value;
        return { offset: found.key.range?.[0] ?? 0, source: isScalar(value) ? (value.source ?? "") : "" };
      },
    };
  } catch (error) {
    const cause = describeError(error);
    const unquoted = /^Unresolved alias.*: (.*)$/.exec(cause)?.[1];
    if (unquoted === undefined) throw new ConfigError(`invalid YAML: ${cause}.`, { file: name });
    const line = lineAt(text, text.indexOf(`*${unquoted}`));
    throw new ConfigError(`*${unquoted} names no anchor. If it is a pattern, put it in quotes.`, { file: name, line });
  }
}

function describe({ code, message, pos }: YAMLError, text: string): string {
  if (code === "DUPLICATE_KEY")
    return `repeated key "${/^["']?([^\s:"']*)/.exec(text.slice(pos[0]))?.[1]}". Merge the two into one.`;
  if (code === "BAD_ALIAS") return 'YAML reads a leading * as an alias. Put the pattern in quotes: "*".';
  if (text.slice(pos[0] - 1, pos[0] + 1) === "${") return "inside { } or [ ], text with ${…} must be in quotes.";
  return `invalid YAML: ${message}.`;
}
