import { existsSync } from "node:fs";
import { readTextFile } from "@yamkit/core/config";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { Document, isMap, isSeq, parseDocument, visit } from "yaml";
import { z } from "zod";
import { VERSION, versionKey } from "../project/files.ts";
import type { Project } from "../project/project.ts";
import { type Bindings, bindingSchema } from "./binding.ts";

const fileSchema = z.strictObject({ version: versionKey, elements: z.record(z.string(), bindingSchema) });

/** The file with a story's bindings. */
export function bindingsPath(story: string): string {
  return `bindings/${story}.yaml`;
}

/** The bindings in a file, which need not exist. */
export async function loadBindings(project: Project, file: string): Promise<Bindings> {
  if (!existsSync(project.path(file))) return new Map();
  const { settings } = await project.load(file, fileSchema);
  return new Map(Object.entries(settings.elements));
}

/** A value as YAML in which each locator and each neighbour is one line, so that a diff reads well. */
function toDocument(value: unknown): Document {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Map(_key, node, path) {
      node.flow = isSeq(path.at(-1));
    },
  });
  return document;
}

/** Bindings as a new file's text. */
export function formatBindings(bindings: Bindings): string {
  return toDocument({ version: VERSION, elements: Object.fromEntries(bindings) }).toString({ lineWidth: 0 });
}

/** A file's new text, and how that differs from the old. */
export interface Edit {
  readonly file: string;
  readonly text: string;
  readonly diff: string;
}

/** A change to a story's file of bindings. The other elements, and the comments around them, stay as they are. */
export function planEdit(project: Project, story: { id: string; bindings: Bindings }, changed: Bindings): Edit {
  const file = bindingsPath(story.id);
  const before = existsSync(project.path(file))
    ? readTextFile(project.path(file), file, Infinity).replaceAll("\r\n", "\n")
    : "";
  const text = editBindings(before, story.bindings, changed);
  const diff = createTwoFilesPatch(file, file, before, text, undefined, undefined, {
    context: 2,
    headerOptions: FILE_HEADERS_ONLY,
  });
  return { file, text, diff: diff.trimEnd() };
}

function editBindings(text: string, before: Bindings, after: Bindings): string {
  const document = parseDocument(text);
  if (!isMap(document.get("elements"))) return formatBindings(after);
  for (const [name, binding] of after) {
    if (binding !== before.get(name)) document.setIn(["elements", name], toDocument(binding).contents);
  }
  return document.toString({ lineWidth: 0 });
}
