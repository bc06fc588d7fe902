import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { ConfigError } from "../errors.ts";
import { splitWords } from "../words.ts";
import type { ParsedText } from "./parsed-text.ts";
import { syntaxError } from "./syntax-error.ts";
import { lineAt } from "./text-file.ts";

const OPTIONS = { allowTrailingComma: true };

const HINTS: Record<string, string> = {
  InvalidSymbol: "unexpected text; keys and strings need straight double quotes",
  InvalidEscapeCharacter: "a backslash in a string must be doubled; forward slashes work in Windows paths too",
  InvalidUnicode: "a backslash in a string must be doubled; forward slashes work in Windows paths too",
};

/** Parses JSON with comments and trailing commas. The last of repeated keys wins, as in `JSON.parse`. */
export function parseJsonc(text: string, name: string): unknown {
  return parseStrictly(text, name, (errors) => parse(text, errors, OPTIONS) as unknown);
}

/** Like {@link parseJsonc}, but keeps positions and refuses repeated keys. */
export function parseJsoncWithPositions(text: string, name: string): ParsedText {
  const root = parseStrictly(text, name, (errors) => parseTree(text, errors, OPTIONS));
  if (!root) throw new ConfigError("is empty.", { file: name });
  refuseRepeatedKeys(root, text, name);
  return {
    value: getNodeValue(root),
    find(path) {
      const node = findNodeAtLocation(root, [...path]);
      const start = node?.parent?.type === "property" ? node.parent : node;
      return node && start && { offset: start.offset, source: text.slice(node.offset, node.offset + node.length) };
    },
  };
}

/** The parser carries on after an error, and may drop a whole `deny` list as it does. */
function parseStrictly<T>(text: string, name: string, read: (errors: ParseError[]) => T): T {
  const errors: ParseError[] = [];
  let result: T;
  try {
    result = read(errors);
  } catch (error) {
    throw error instanceof RangeError ? new ConfigError("is nested too deeply to read.", { file: name }) : error;
  }
  const [first] = errors;
  if (!first) return result;
  const code = printParseErrorCode(first.error);
  const column = first.offset - text.lastIndexOf("\n", first.offset - 1);
  const cause = HINTS[code] ?? splitWords(code).join(" ").toLowerCase();
  throw syntaxError(name, text, { line: lineAt(text, first.offset), column }, `invalid JSON: ${cause}.`);
}

function refuseRepeatedKeys(node: Node, text: string, name: string): void {
  const keys = new Set<unknown>();
  for (const child of node.children ?? []) {
    if (child.type === "property") {
      const key: unknown = child.children?.[0]?.value;
      if (keys.has(key)) {
        throw new ConfigError(`repeated key "${String(key)}". Merge the two into one.`, {
          file: name,
          line: lineAt(text, child.offset),
        });
      }
      keys.add(key);
    }
    refuseRepeatedKeys(child, text, name);
  }
}
