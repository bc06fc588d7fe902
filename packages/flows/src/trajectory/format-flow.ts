import { Document, isMap, isScalar, isSeq, type Node, visit, YAMLSeq } from "yaml";
import { VERSION } from "../project/files.ts";
import { SCHEMA_COMMENT } from "../project/init.ts";
import { type Draft, WARNING } from "./compile.ts";

/** A draft as the text of a flow's file. Its notes become comments. */
export function formatFlow(story: string, { baseUrl, open, inputs, steps }: Draft, hasSchema: boolean): string {
  const declared = [...inputs].map(
    ([name, input]) => [name, input.default === undefined ? input.type : input] as const,
  );
  const document = new Document({
    version: VERSION,
    story,
    baseUrl,
    open,
    inputs: declared.length > 0 ? Object.fromEntries(declared) : undefined,
  });
  const list = new YAMLSeq<Node>();
  let notes: string[] = [];
  const comment = () =>
    notes
      .splice(0)
      .flatMap((note) => (note.startsWith(WARNING) ? note : (note.match(/.{1,100}(?: |$)/g) ?? [])))
      .map((line) => ` ${line.trim()}`)
      .join("\n") || undefined;
  for (const step of steps) {
    if (typeof step === "string") notes = [...notes, step];
    else
      list.add(
        Object.assign(document.createNode(step, { aliasDuplicateObjects: false }), { commentBefore: comment() }),
      );
  }
  list.comment = comment();
  document.set("steps", list);
  if (hasSchema) document.commentBefore = SCHEMA_COMMENT;

  visit(document, {
    Pair(_key, { key, value }) {
      const isShort = isScalar(key) && /^(?:open|check|read|act|command|app)$/.test(String(key.value));
      if ((isShort || (isMap(value) && value.has("default") && value.has("type"))) && (isMap(value) || isSeq(value)))
        value.flow = true;
      if (isScalar(value) && /\n/.test(String(value.value))) value.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

/** The warnings among a flow's comments. Each is one line. */
export function warningsIn(flow: string): { line: number; message: string }[] {
  return flow.split(/\r?\n/).flatMap((text, index) => {
    const comment = /^\s*#\s*(.*)/.exec(text)?.[1];
    return comment?.startsWith(WARNING) ? [{ line: index + 1, message: comment.slice(WARNING.length) }] : [];
  });
}
