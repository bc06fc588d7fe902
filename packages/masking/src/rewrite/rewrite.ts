// The second pass over a value. It changes only the places that an editor names, through every layer that the scan
// opened, so the rest of a text stays as it was written.
import { mayBeJson, readJson } from "../formats/json.ts";
import { NODE, type Tree } from "../formats/tree.ts";
import type { ValueTree } from "../formats/value.ts";
import { Base64Findings, type Findings, holdsText, isSpans, type ScannedRun, TreeFindings } from "../scan/findings.ts";
import { NOTHING, type Span } from "../span.ts";
import { finish, isStepOver, type Steps } from "../steps.ts";
import { encodeBase64, readBase64Style } from "../text/base64.ts";
import { escapeForJson } from "../text/escapes.ts";
import { SLICE_LENGTH } from "../text/slices.ts";
import { memoize } from "../text/spans.ts";
import type { Edit, Editor, Emit, Leaf, Place } from "./editor.ts";
import { Output } from "./output.ts";
import { Slices } from "./slices.ts";

/** The scanned value, with the editor's changes. `toWhole` may give a string another type. */
export function* rewriteValue(
  scanned: TreeFindings<ValueTree>,
  editor: Editor,
  toWhole?: (text: string) => unknown,
): Steps<unknown> {
  const { tree } = scanned;
  const readFindings = scanned.createReader();
  for (let node = 0; node < tree.size; node++) {
    if (!holdsText(tree, node)) continue;
    const findings = readFindings(node) ?? NOTHING;
    const leaf = readLeaf(tree, node, 0, findings, tree.isBigInt(node));
    if (isStepOver(leaf.text.length)) yield;
    if (isSimple(leaf, findings) && editor.edit(leaf).length === 0) continue;
    const whole = leaf.place === "value" ? toWhole?.(leaf.text) : undefined;
    const value = whole ?? (yield* rewriteText(leaf, findings, editor));
    if (value !== leaf.text) tree.replace(node, value);
  }
  return tree.toValue();
}

/** The edits of a text, in its own offsets. None is made. */
export function listEdits(text: string, findings: Findings, editor: Editor): Edit[] {
  const edits: Edit[] = [];
  finish(findEdits({ text, type: "string", place: "value", depth: 0 }, findings, editor, (edit) => edits.push(edit)));
  return edits;
}

function* rewriteText(leaf: Place, findings: Findings, editor: Editor, onEdit?: Emit): Steps<string> {
  const output = new Output(leaf.text);
  yield* findEdits(leaf, findings, editor, (edit) => {
    onEdit?.(edit);
    output.apply(edit);
  });
  const text = output.finish();
  if (isStepOver(text.length)) yield;
  const mayHaveBecomeJson = editor.isReversible && leaf.depth === 0 && !(findings instanceof TreeFindings);
  if (!mayHaveBecomeJson || text === leaf.text || !mayBeJson(text) || !(yield* readJson(text))) return text;
  // Hiding a raw line break can turn broken JSON into JSON, which `restore` would then put escapes into.
  return yield* rewriteText({ ...leaf, depth: 1 }, findings, editor);
}

function* findEdits(leaf: Place, findings: Findings, editor: Editor, emit: Emit): Steps {
  if (findings instanceof TreeFindings) return yield* findEditsInJson(findings, leaf.depth + 1, editor, emit);
  const slices = new Slices(leaf, isSpans(findings) ? findings : findings.spans, editor, emit);
  for (const run of findings instanceof Base64Findings ? findings.runs : []) {
    const edit = yield* editBase64(leaf, run, editor);
    if (!edit) continue;
    yield* slices.editUpTo(run.start);
    slices.skipTo(run.end);
    if (isStepOver(run.end - run.start)) yield;
    emit(edit);
  }
  yield* slices.editUpTo(leaf.text.length);
}

function* findEditsInJson(scanned: TreeFindings, depth: number, editor: Editor, emit: Emit): Steps {
  const { tree } = scanned;
  const readFindings = scanned.createReader();
  const isUnchangedKey = memoize(
    (text) => editor.edit({ text, type: "string", place: "key", depth, spans: NOTHING }).length === 0,
  );
  for (let node = 0; node < tree.size; node++) {
    if (isStepOver()) yield;
    if (!holdsText(tree, node)) continue;
    const findings = readFindings(node) ?? NOTHING;
    if (findings === NOTHING && tree.typeAt(node) === NODE.key && isUnchangedKey(tree.textAt(node))) continue;
    const leaf = readLeaf(tree, node, depth, findings, false);
    const edits = isSimple(leaf, findings) ? editor.edit(leaf) : undefined;
    if (isStepOver(leaf.text.length)) yield;
    if (edits?.length === 0) continue;
    const locate = createLocator(tree, node, leaf.text);
    const emitHere: Emit = ({ start, end, kind, rule, write }) =>
      emit({ start: locate(start), end: locate(end), kind, rule, write });
    if (edits) edits.forEach(emitHere);
    else yield* findEdits(leaf, findings, editor, emitHere);
  }
}

/** The edit of a whole run of base64, if anything in its text changes. */
function* editBase64({ text, depth }: Place, run: ScannedRun, editor: Editor): Steps<Edit | undefined> {
  const { start, end, style } = run;
  if (!style && !editor.isReversible) return undefined;
  let found: Span | undefined;
  const inner: Place = { text: run.text, type: "string", place: "value", depth: 0 };
  const rewritten = yield* rewriteText(inner, run.findings, editor, (edit) => {
    if (!found || edit.kind === "SECRET") found = edit;
  });
  if (!found) return undefined;

  const { kind, rule } = found;
  const written = text.slice(start, end);
  if (isStepOver(written.length)) yield;
  const encoded = style && encodeBase64(rewritten, style);
  if (isStepOver(written.length)) yield;
  if (encoded !== undefined && (!editor.isReversible || canBeUndone(encoded, run.text, written)))
    return { start, end, kind, rule, write: () => escapeForJson(encoded, depth) };
  // It could not be written back as it is, so all of it becomes one token.
  const spans = [{ start: 0, end: written.length, kind, rule }];
  const [whole] = editor.edit({ text: written, type: "string", place: "slice", depth, spans });
  return whole && { ...whole, start, end };
}

/** Restoring can only go by the style that the masked run shows. */
function canBeUndone(masked: string, text: string, written: string): boolean {
  return encodeBase64(text, readBase64Style(masked)) === written;
}

function readLeaf(tree: Tree, node: number, depth: number, findings: Findings, isBigInt: boolean): Leaf {
  const text = tree.textAt(node);
  const spans = isSpans(findings) ? findings : NOTHING;
  const nodeType = tree.typeAt(node);
  if (nodeType !== NODE.number)
    return { text, type: "string", place: nodeType === NODE.key ? "key" : "value", depth, spans };
  return { text, type: isBigInt ? "bigint" : "number", place: "value", depth, spans };
}

/** Most leaves are short and hold no layer. They are done without the cost of steps. */
function isSimple({ text }: Place, findings: Findings): boolean {
  return isSpans(findings) && text.length <= SLICE_LENGTH;
}

/** Maps rising offsets in a string's text to offsets in the JSON that spells it. */
function createLocator(tree: Tree, node: number, text: string): (offset: number) => number {
  const json = tree.source;
  const start = tree.startAt(node);
  if (tree.endAt(node) - start === text.length) return (offset) => start + offset;
  let read = 0;
  let at = start;
  return (offset) => {
    if (offset < 0) return start + offset;
    for (; read < offset; read++) {
      if (json[at] !== "\\") at++;
      else at += json[at + 1] === "u" ? "\\u0000".length : "\\n".length;
    }
    return at;
  };
}
