import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { MaskingError } from "../errors.ts";
import { createFail, type Fail, type KeyPath } from "./fail.ts";

/** A JSON string, which stays, or else a comment or a tab, which the group captures. */
const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|(\/\/.*|\/\*[^]*?\*\/|\t)/g;

/** What comes along when a profile is pasted from a chat or a web page. YAML would read it as part of a key. */
const PASTED_MARKS = [
  { pattern: /^```/m, advice: "a Markdown fence; remove it" },
  { pattern: /(?<=^|:)\u00a0/m, advice: "a no-break space; retype it as a space" },
];

/** The text of a file in UTF-8, or in UTF-16 with a byte order mark. */
export async function readText(path: string): Promise<string> {
  const cannotRead = (cause: string) => new MaskingError("PROFILE_INVALID", `${path} cannot be read: ${cause}.`);
  const bytes = await readFile(path).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw cannotRead(code === "ENOENT" ? "there is no such file" : message);
  });
  const text = legacyHookDecode(bytes);
  // Bytes that spell no character become U+FFFD, and a rule with one in it would match nothing.
  if (text.includes("\ufffd") && !isUtf8(bytes)) throw cannotRead("it is not UTF-8 text");
  return text.replace(/\r\n?/g, "\n");
}

/** Without its comments and tabs, JSON is YAML. They become spaces, so that lines keep their numbers. */
export function jsonToYaml(text: string): string {
  return text.replace(STRING_OR_COMMENT, (match, comment?: string) => comment?.replace(/./g, " ") ?? match);
}

/** The unchecked settings in a YAML text, and a way to report a fault in them with its line. */
export async function parseProfile(text: string, path: string): Promise<{ settings: unknown; fail: Fail }> {
  const lineAt = (offset: number) => text.slice(0, offset).split("\n").length;
  const errorAt = (offset: number, message: string) =>
    new MaskingError("PROFILE_INVALID", `${path}:${lineAt(offset)} ${message}`);

  for (const { pattern, advice } of PASTED_MARKS) {
    const offset = text.search(pattern);
    if (offset >= 0) throw errorAt(offset, `This line has ${advice}.`);
  }
  const { isMap, isNode, isScalar, parseDocument } = await import("yaml");
  // Every value of a profile is text, so `007` and `no` must not become anything else.
  const document = parseDocument(text, { merge: true, schema: "failsafe", customTags: ["null"], prettyErrors: false });
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) {
    const advice = problem.code === "BAD_DQ_ESCAPE" ? " Between double quotes a backslash must be doubled." : "";
    throw errorAt(problem.pos[0], `${problem.message}.${advice}`);
  }

  // The line of a key or an item, or else of the nearest one around it that the file has.
  const findLine = (keys: KeyPath): number | undefined => {
    if (keys.length === 0) return undefined;
    const parent = document.getIn(keys.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === keys.at(-1))?.key
      : document.getIn(keys, true);
    return isNode(node) && node.range ? lineAt(node.range[0]) : findLine(keys.slice(0, -1));
  };
  const fail = createFail(path, findLine);
  try {
    return { settings: document.toJS(), fail };
  } catch (error) {
    return fail([], `${(error as Error).message}.`);
  }
}
