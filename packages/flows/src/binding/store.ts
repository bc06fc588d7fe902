import { existsSync } from "node:fs";
import { Document, isMap, isSeq, visit } from "yaml";
import { z } from "zod";
import { VERSION, versionKey } from "../project/files.ts";
import type { Project } from "../project/project.ts";
import { type Bindings, bindingSchema } from "./binding.ts";

const fileSchema = z.strictObject({ version: versionKey, elements: z.record(z.string(), bindingSchema) });

/** The file with a story's bindings. */
export function bindingsFileOf(story: string): string {
  return `bindings/${story}.yaml`;
}

/** The bindings in a file, which need not exist. */
export async function loadBindings(project: Project, file: string): Promise<Bindings> {
  return new Map(
    existsSync(project.path(file)) ? Object.entries((await project.load(file, fileSchema)).settings.elements) : [],
  );
}

/** Bindings as a file's text. Each way and each neighbour is one line, so that a diff reads well. */
export function formatBindings(bindings: Bindings): string {
  const document = new Document(
    { version: VERSION, elements: Object.fromEntries(bindings) },
    { aliasDuplicateObjects: false },
  );
  visit(document, { Map: (_key, node, path) => void (node.flow = isMap(node) && isSeq(path.at(-1))) });
  return document.toString({ lineWidth: 0 });
}
