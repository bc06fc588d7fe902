// Code editors keep their text in a model and draw only some lines. Keys that are typed into them get indented and paired.
import { sendCopy, sendPaste } from "./clipboard.ts";
import { getFocusedElement } from "./dom.ts";
import { EDITOR_ROOTS, MONACO_INPUT } from "./editors.ts";

/** A code editor. Its text has `\n` between lines, and offsets count in that. */
export interface EditorModel {
  readonly root: Element;
  /** The element that takes the keyboard. */
  readonly input: HTMLElement;
  read(): string;
  /** Replaces all the text, unless the editor is read-only. It may take a moment. The editor must have the keyboard. */
  write(text: string): void;
  select(from: number, to: number): void;
}

/** As much of CodeMirror 5's API as is used. */
interface CodeMirror5 {
  getInputField(): HTMLElement;
  getValue(separator: string): string;
  isReadOnly(): boolean;
  execCommand(name: string): void;
  replaceSelection(text: string): void;
  posFromIndex(offset: number): unknown;
  setSelection(from: unknown, to: unknown): void;
}

/** As much of CodeMirror 6's `EditorView` as is used. */
interface CodeMirror6 {
  readonly contentDOM: HTMLElement;
  readonly state: { readonly readOnly: boolean; readonly doc: { length: number; toString(): string } };
  dispatch(transaction: object): void;
}

/** What `EditorView.findFromDOM` follows. Its name changed in the course of version 6. */
interface CodeMirror6Content {
  readonly cmTile?: { readonly root?: { readonly view?: CodeMirror6 } };
  readonly cmView?: { readonly view?: CodeMirror6 };
}

/** As much of Ace's API as is used. */
interface Ace {
  readonly textInput: { getElement(): HTMLElement };
  readonly session: { readonly doc: { getAllLines(): string[] } };
  readonly selection: {
    moveCursorTo(row: number, column: number): void;
    clearSelection(): void;
    selectTo(row: number, column: number): void;
  };
  getReadOnly(): boolean;
  setValue(text: string, cursorAtEnd: 1): void;
}

/** Monaco reads a key's `keyCode`. */
const KEY_CODES = { Backspace: 8, ArrowLeft: 37, ArrowRight: 39, a: 65, u: 85 };

/** Fields of their own inside an editor, such as its search box. */
const INNER_FIELD = "input, textarea, select, button";

/** The code editor that an element is any part of. */
export function findCodeEditor(element: Element): EditorModel | undefined {
  const root = element.closest(EDITOR_ROOTS);
  const editor = root && (wrapCodeMirror5(root) ?? wrapCodeMirror6(root) ?? wrapAce(root) ?? wrapMonaco(root));
  return editor && (element === editor.input || !element.matches(INNER_FIELD)) ? editor : undefined;
}

function wrapCodeMirror5(root: Element): EditorModel | undefined {
  const editor = (root as { CodeMirror?: CodeMirror5 }).CodeMirror;
  if (!editor) return undefined;
  return {
    root,
    input: editor.getInputField(),
    read: () => editor.getValue("\n"),
    write(text) {
      if (editor.isReadOnly()) return;
      editor.execCommand("selectAll");
      editor.replaceSelection(text);
    },
    select: (from, to) => editor.setSelection(editor.posFromIndex(from), editor.posFromIndex(to)),
  };
}

function wrapCodeMirror6(root: Element): EditorModel | undefined {
  const content = root.querySelector(".cm-content") as CodeMirror6Content | null;
  const view = content?.cmTile?.root?.view ?? content?.cmView?.view;
  if (!view) return undefined;
  return {
    root,
    input: view.contentDOM,
    read: () => view.state.doc.toString(),
    write(text) {
      if (view.state.readOnly || !view.contentDOM.isContentEditable) return;
      const insert = text.replace(/\r\n?/g, "\n");
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, selection: { anchor: insert.length } });
    },
    select: (anchor, head) => view.dispatch({ selection: { anchor, head }, scrollIntoView: true }),
  };
}

function wrapAce(root: Element): EditorModel | undefined {
  const editor = (root as { env?: { editor?: Ace } }).env?.editor;
  if (!editor) return undefined;
  const read = () => editor.session.doc.getAllLines().join("\n");
  const toPosition = (offset: number): [row: number, column: number] => {
    const lines = read().slice(0, offset).split("\n");
    return [lines.length - 1, lines.at(-1)?.length ?? 0];
  };
  return {
    root,
    input: editor.textInput.getElement(),
    read,
    write(text) {
      if (!editor.getReadOnly()) editor.setValue(text, 1);
    },
    select(from, to) {
      editor.selection.moveCursorTo(...toPosition(from));
      editor.selection.clearSelection();
      editor.selection.selectTo(...toPosition(to));
    },
  };
}

/** Nothing leads from Monaco's elements to its model, so it is operated by its own commands for keys and the clipboard. */
function wrapMonaco(root: Element): EditorModel | undefined {
  const input = root.querySelector<HTMLElement>(MONACO_INPUT);
  if (!input) return undefined;
  return {
    root,
    input,
    read: () => readMonaco(input),
    write(text) {
      sendCommandKey(input, "a");
      if (text === "") sendKey(input, "Backspace");
      else sendPaste(input, text);
    },
    select(from, to) {
      const text = readMonaco(input);
      sendCommandKey(input, "a");
      if (to - from === text.length) return;
      sendKey(input, "ArrowLeft");
      for (const { index } of new Intl.Segmenter().segment(text.slice(0, to)))
        sendKey(input, "ArrowRight", { shiftKey: index >= from });
    },
  };
}

/** Selects all, copies, and puts the selection and the keyboard back. */
function readMonaco(input: HTMLElement): string {
  const focused = getFocusedElement();
  input.focus({ preventScroll: true });
  const selectedBefore = copyMonacoSelection(input);
  sendCommandKey(input, "a");
  const text = copyMonacoSelection(input);
  // Control+U undoes the last move of the cursor, and there was none if all was selected already.
  if (text !== selectedBefore) sendCommandKey(input, "u");
  if (focused !== input) {
    input.blur();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }
  return text;
}

/** With nothing selected, Monaco copies the cursor's line, and says so. */
function copyMonacoSelection(input: HTMLElement): string {
  const copied = sendCopy(input);
  const isEmpty = copied.getData("vscode-editor-data").includes('"isFromEmptySelection":true');
  return isEmpty ? "" : copied.getData("text/plain").replaceAll("\r\n", "\n");
}

function sendCommandKey(input: HTMLElement, key: keyof typeof KEY_CODES): void {
  sendKey(input, key, navigator.userAgent.includes("Macintosh") ? { metaKey: true } : { ctrlKey: true });
}

function sendKey(input: HTMLElement, key: keyof typeof KEY_CODES, modifiers: EventModifierInit = {}): void {
  const options = { key, keyCode: KEY_CODES[key], bubbles: true, cancelable: true, composed: true, ...modifiers };
  for (const type of ["keydown", "keyup"]) input.dispatchEvent(new KeyboardEvent(type, options));
}
