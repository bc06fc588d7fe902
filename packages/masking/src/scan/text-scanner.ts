import { type Field, type FieldRules, NO_FIELD } from "../fields/field-rules.ts";
import { findLineEnd } from "../formats/delimited.ts";
import { readJsonAt } from "../formats/json.ts";
import { BRACKETS_START, readLooseJson } from "../formats/loose-json.ts";
import { mayBeMarkup, readMarkup } from "../formats/markup.ts";
import { mayBeOutline, readOutline } from "../formats/outline.ts";
import { mayBeSql, readSql } from "../formats/sql.ts";
import { NODE, Tree } from "../formats/tree.ts";
import type { MaskingProfile } from "../profile/masking-profile.ts";
import { NOTHING, type Span } from "../span.ts";
import { isStepOver, type Steps } from "../steps.ts";
import { decodeJsonEscape, JSON_ESCAPE } from "../text/escapes.ts";
import { findCut, search, SLICE_LENGTH } from "../text/slices.ts";
import { byStart, KEEP, memoize, shift } from "../text/spans.ts";
import { View } from "../text/view.ts";
import { FieldWalk } from "./assign-fields.ts";
import { ContactCards } from "./contact-cards.ts";
import { Detection } from "./detect.ts";
import { findLabelledValues } from "./labelled-value.ts";
import { TextTables } from "./text-tables.ts";

/** What a text needs to have for any reader of formats to find something in it. */
const MAY_HAVE_STRUCTURE = /[\r\n]|\{[\s"':]|\{\w+[ :=]|<[/i]|\/>|\[\s*\[|: | = |\) ?(?:VALUES|values)/;

/** Text with a space or a leading + is no id, whatever its field is called. */
const NO_ID = /^\+| /;

/** How much of the text around a slice the detectors see, for cues and for values that cross its edge. */
const CONTEXT_LENGTH = 500;

/** A cell may hold JSON, which holds a table. Past this many levels, only the detectors go on. */
const MAX_NESTING = 4;

const DOUBLED_QUOTE = /""/g;

/** In a vCard: the break in a long line, or an escape such as `\n` or `\,`. */
const FOLD_OR_ESCAPE = /\r?\n[ \t]|\\[nN,;\\]/g;

/** How a value is written: as a table's cell, a JSON string or a vCard's value. */
type Form = "cell" | "string" | "folded";

/** Takes each span that is found. */
type Report = (span: Span) => void;

/**
 * Finds personal data in a text, by any structure that it has and by the detectors. Tables and whole JSON divide the
 * text, and each of their values is judged by its field. Other readers only add to what the detectors find, so a
 * reader that is mistaken hides more, and never less.
 */
export class TextScanner {
  readonly #rules: FieldRules;
  readonly #detection: Detection;
  readonly #findInProse = memoize((text) => this.#detection.find(text, undefined));
  readonly #findInThing = memoize((text) => this.#detection.find(text, "thing"));

  constructor(profile: MaskingProfile) {
    this.#rules = profile.fields;
    this.#detection = new Detection(profile);
  }

  /** What a value holds, if that can be told at once. Otherwise it needs `scan`. */
  scanQuickly(text: string, field: Field): readonly Span[] | undefined {
    const whole = findWholeValue(text, field);
    if (whole) return whole.kind === KEEP ? [whole] : [whole, ...this.#detection.findSecrets(text)];
    if (text.length > SLICE_LENGTH || MAY_HAVE_STRUCTURE.test(text)) return undefined;
    return this.#detect(text, field);
  }

  *scan(text: string, field: Field, report: Report, nesting = 0): Steps {
    if (nesting === MAX_NESTING) return yield* this.#detectInSlices(text, 0, field, report);
    if (yield* mayBeMarkup(text)) yield* this.#addFields(yield* readMarkup(text), field, report);
    if (yield* mayBeOutline(text)) yield* this.#addFields(yield* readOutline(text), field, report);
    if (yield* mayBeSql(text)) yield* this.#addFields(yield* readSql(text), field, report);

    const tables = text.includes("\n") || text.includes("\r") ? new TextTables(text, this.#rules, field) : undefined;
    const cards = tables && new ContactCards(text, this.#rules);
    let scanned = 0;
    for (let start = 0; tables && start < text.length; ) {
      const lineEnd = findLineEnd(text, start);
      const row = cards?.readLine(start, lineEnd) ?? tables.readLine(start, lineEnd);
      if (row) {
        if (start - scanned > 2) yield* this.#scanFree(text.slice(scanned, start), scanned, field, report, nesting);
        const form = row.isFolded ? "folded" : "cell";
        for (const [index, cell] of row.cells.entries()) {
          const steps = this.#scanPart(cell.text, cell.start, row.fields[index] ?? NO_FIELD, report, nesting, form);
          if (steps) yield* steps;
        }
        scanned = row.end;
      }
      const end = row?.end ?? lineEnd;
      if (isStepOver(end - start)) yield;
      start = end + (text.startsWith("\r\n", end) ? 2 : 1);
    }
    yield* this.#scanFree(text.slice(scanned), scanned, field, report, nesting);
  }

  /** Text outside tables, which may have JSON in it. It starts at `offset` of what is scanned. */
  *#scanFree(text: string, offset: number, field: Field, report: Report, nesting: number): Steps {
    const reportHere: Report = (span) => report(shift(span, offset));
    let scanned = 0;
    for (let start = yield* search(text, BRACKETS_START); start !== undefined; ) {
      const tree = new Tree(text);
      const json = yield* readJsonAt(tree, start);
      let { end } = json;
      if (json.isValid) {
        yield* this.#detectInSlices(text.slice(scanned, start), scanned, field, reportHere);
        const walk = new FieldWalk(tree, this.#rules, (node, own) =>
          this.#scanNode(tree, node, own, reportHere, nesting),
        );
        yield* walk.walk(0, field) ?? [];
        scanned = end;
      } else {
        const loose = yield* readLooseJson(text, start);
        yield* this.#addFields(loose.tree, field, reportHere);
        end = loose.end;
      }
      start = yield* search(text, BRACKETS_START, Math.max(end, start + 1));
    }
    yield* this.#detectInSlices(text.slice(scanned), scanned, field, reportHere);
  }

  #scanNode(tree: Tree, node: number, field: Field, report: Report, nesting: number): Steps | undefined {
    const type = tree.typeAt(node);
    const text = tree.textAt(node);
    if (type !== NODE.number) {
      const own = type === NODE.key ? getKeyField(text, field) : field;
      return this.#scanPart(text, tree.startAt(node), own, report, nesting, "string");
    }
    const span = findWholeValue(text, field);
    if (span) report(shift(span, tree.startAt(node)));
    return undefined;
  }

  /** One value of a structure, as it is written. */
  #scanPart(
    written: string,
    offset: number,
    field: Field,
    report: Report,
    nesting: number,
    form: Form,
  ): Steps | undefined {
    const view = unquote(written, form);
    const text = view?.text ?? written;
    const spans = this.scanQuickly(text, field);
    if (spans?.length === 0) return undefined;
    const reportHere: Report = (span) => report(shift(view?.toSource(span) ?? span, offset));
    if (!spans) return this.scan(text, field, reportHere, nesting + 1);
    for (const span of spans) reportHere(span);
    return undefined;
  }

  /** Reports the values of a tree that their fields alone make personal, or keep. */
  *#addFields(tree: Tree, root: Field, report: Report): Steps {
    const walk = new FieldWalk(tree, this.#rules, (node, field) => {
      const type = tree.typeAt(node);
      if (type === NODE.key || (field.kind === undefined && field.role !== "skip")) return undefined;
      const text = tree.textAt(node);
      if (type === NODE.bare && field.role !== "skip") {
        for (const span of findLabelledValues(text, tree.startAt(node), field, "line")) report(span);
        return undefined;
      }
      const span = findWholeValue(text, field);
      if (span) report(shift(span, tree.startAt(node)));
      return undefined;
    });
    // The text as a whole did not fit its field, so its parts do not take on that kind.
    yield* walk.walk(0, { ...root, kind: undefined }) ?? [];
  }

  *#detectInSlices(text: string, offset: number, field: Field, report: Report): Steps {
    for (let start = 0; start < text.length; ) {
      const end = findCut(text, start + SLICE_LENGTH);
      const from = Math.max(0, start - CONTEXT_LENGTH);
      let next = end;
      for (const span of this.#detectAround(text, from, end, field).toSorted(byStart)) {
        if (from + span.end <= start || from + span.start >= end) continue;
        report(shift(span, offset + from));
        next = Math.max(next, from + span.end);
      }
      if (isStepOver(end - start)) yield;
      start = next;
    }
  }

  /** Detects from an offset up to `end`, and further for as long as a value reaches the edge, as a long key may. */
  #detectAround(text: string, from: number, end: number, field: Field): readonly Span[] {
    for (let context = CONTEXT_LENGTH; ; context *= 4) {
      const window = text.slice(from, end + context);
      const spans = this.#detect(window, field);
      const reachesEdge = (span: Span) => from + span.start < end && span.end >= window.length - 1;
      if (end + context >= text.length || !spans.some(reachesEdge)) return spans;
    }
  }

  #detect(text: string, { role }: Field): readonly Span[] {
    if (text.length < 2) return NOTHING;
    if (role === "neutral" && !NO_ID.test(text)) return this.#detection.find(text, role);
    return role === "thing" ? this.#findInThing(text) : this.#findInProse(text);
  }
}

const IDENTIFIER: Field = { role: "thing" };

/** A key may be an email address, or a name if it has a space. */
export function getKeyField(key: string, parent: Field): Field {
  if (parent.role === "skip") return parent;
  return key.includes(" ") ? NO_FIELD : IDENTIFIER;
}

/** The span of all of a value but its outer spaces, if its field alone says to hide it or to keep it. */
export function findWholeValue(text: string, { kind, guard, role, rule }: Field): Span | undefined {
  if (role === "skip") return { start: 0, end: text.length, kind: KEEP, rule };
  if (kind === undefined) return undefined;
  const value = text.trim();
  if (value === "" || guard?.test(value) === false) return undefined;
  const start = value.length === text.length ? 0 : text.length - text.trimStart().length;
  return { start, end: start + value.length, kind, rule };
}

function unquote(written: string, form: Form): View | undefined {
  if (form === "folded") return View.create(written, FOLD_OR_ESCAPE, unfold);
  if (form === "cell") return written.includes('""') ? View.create(written, DOUBLED_QUOTE, () => '"') : undefined;
  return written.includes("\\") ? View.create(written, JSON_ESCAPE, decodeJsonEscape) : undefined;
}

function unfold(written: string): string {
  if (!written.startsWith("\\")) return "";
  return written.slice(1).replace(/n/i, "\n");
}
