import { findCodeEditor } from "./code-editors.ts";
import { getElement } from "./ids.ts";
import { readRichText } from "./rich-text.ts";
import { isEditor } from "./semantics.ts";

/** All the text of a code or rich-text editor. */
export function readEditorText(id: string): string | undefined {
  const element = getElement(id);
  if (!element) return undefined;
  return findCodeEditor(element)?.read() ?? (isEditor(element) ? readRichText(element) : undefined);
}
