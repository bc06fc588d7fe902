// A code editor draws its own lines, and takes keys through a hidden field. It is listed as one text box: that field.
import type { PageNode } from "../src/adapters/browser/page-api.ts";
import { getElement } from "./ids.ts";

/** How an editor is built, as selectors within its root. */
interface EditorKind {
  readonly rootClass: string;
  /** What has the keyboard. */
  readonly input: string;
  readonly line: string;
  /** Its search box, its list of completions and the like, which stay in the tree. */
  readonly widgets: string;
}

export const MONACO_INPUT = ".native-edit-context, textarea.inputarea";

const EDITOR_KINDS: readonly EditorKind[] = [
  {
    rootClass: "monaco-editor",
    input: MONACO_INPUT,
    line: ".lines-content > .view-lines > .view-line",
    widgets: ".find-widget.visible, .suggest-widget.visible",
  },
  // CodeMirror 5
  {
    rootClass: "CodeMirror",
    input: ":scope > div > textarea, .CodeMirror-code[contenteditable]",
    line: ".CodeMirror-code .CodeMirror-line",
    widgets: ".CodeMirror-dialog",
  },
  // CodeMirror 6
  { rootClass: "cm-editor", input: ".cm-content", line: ".cm-line", widgets: ".cm-panels, .cm-tooltip" },
  { rootClass: "ace_editor", input: ".ace_text-input", line: ".ace_line", widgets: ".ace_search" },
];

/** A selector for the root of any code editor. */
export const EDITOR_ROOTS = EDITOR_KINDS.map(({ rootClass }) => `.${rootClass}`).join(", ");

const ROOT_CLASS = new RegExp(EDITOR_KINDS.map(({ rootClass }) => rootClass).join("|"));

/** A field this narrow, in pixels, only collects keys for text that is drawn elsewhere. */
const MAX_HIDDEN_FIELD_WIDTH = 2;

/** A code editor, as it is drawn now. */
export interface CodeEditor {
  readonly input: Element;
  /** The lines that are drawn, which in a long document are only those near the window. */
  readonly text: string;
  readonly widgets: readonly Element[];
}

/** The code editor that an element is the root of. */
export function readCodeEditor(root: Element): CodeEditor | undefined {
  if (!ROOT_CLASS.test(root.getAttribute("class") ?? "")) return undefined;
  const kind = EDITOR_KINDS.find(({ rootClass }) => root.classList.contains(rootClass));
  const input = kind && root.querySelector(kind.input);
  if (!kind || !input) return undefined;
  // Monaco reuses the elements of its lines, in any order.
  const lines = [...root.querySelectorAll(kind.line)]
    .map((line) => ({ top: line.getBoundingClientRect().top, text: readCodeLine(line) }))
    .sort((a, b) => a.top - b.top);
  return { input, text: lines.map(({ text }) => text).join("\n"), widgets: [...root.querySelectorAll(kind.widgets)] };
}

/** Editors draw a space as a no-break space, and keep an empty line open with a zero-width one. */
function readCodeLine(line: Element): string {
  if (line.querySelector(".cm-placeholder")) return "";
  return (line.textContent ?? "").replaceAll("\u00a0", " ").replaceAll("\u200b", "");
}

/** Whether a field is the hidden one of an editor of any other make, which draws its lines beside the field. */
function isHiddenInput(element: Element): boolean {
  if (!(element instanceof HTMLTextAreaElement) || element.parentElement === document.body) return false;
  return element.clientWidth <= MAX_HIDDEN_FIELD_WIDTH && getComputedStyle(element).position === "absolute";
}

/** Where an editor's hidden field stands with nothing but text, that text is the field's value as it is drawn. */
export function joinDrawnLines(nodes: PageNode[]): PageNode[] {
  const field = nodes.find(({ attributes }) => attributes?.tag === "textarea");
  const element = field && nodes.length > 1 ? getElement(field.id) : undefined;
  if (!field || !element || !isHiddenInput(element)) return nodes;
  const lines = listTexts(nodes.filter((node) => node !== field));
  return lines ? [{ ...field, value: field.value || lines.join("\n") }] : nodes;
}

/** The texts of some nodes, or nothing if they hold more than text. */
function listTexts(nodes: readonly PageNode[]): string[] | undefined {
  const flatten = (node: PageNode): PageNode[] =>
    node.role === "generic" ? (node.children ?? []).flatMap(flatten) : [node];
  const leaves = nodes.flatMap(flatten);
  return leaves.every(({ role }) => role === "text") ? leaves.map(({ name = "" }) => name) : undefined;
}
