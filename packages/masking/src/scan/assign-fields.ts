import { type Field, type FieldRules, NO_FIELD } from "../fields/field-rules.ts";
import type { RecordView } from "../fields/record.ts";
import { NODE, type Tree } from "../formats/tree.ts";
import type { DataShape } from "../masker.ts";
import { isStepOver, type Steps } from "../steps.ts";
import { Columns } from "./columns.ts";

/** Members whose text names the `value` beside them, as in `{ "name": "password", "value": "hunter2" }`. */
const LABEL_KEY = /^(?:name|key|field|label|type|attribute|property|question|field_?name)$/i;
const VALUE_KEY = /^(?:values?|answer)$/i;

/** Members that name the columns of the list of lists beside them. */
const HEADER_KEY = /^(?:columns|cols|column_?(?:names|headers)|headers?|headings|fields|keys)$/i;

/** Members that hold a column's name, where a header's cell is an object. */
const COLUMN_NAME_KEY = /^(?:name|label|title|field|key)$/i;

const MAX_RECORD_KEYS = 500;
const MAX_RECORD_TEXT_LENGTH = 300;

/** A longer list is no row of a table. */
const MAX_COLUMNS = 20_000;

/** Is given each key and value, in order. It returns steps only for work that may be long. */
export type VisitNode = (node: number, field: Field) => Steps | undefined;

/** Walks a tree, and tells what the names around each value say that it is. */
export class FieldWalk {
  readonly #tree: Tree;
  readonly #rules: FieldRules;
  readonly #visit: VisitNode;
  /** The shape of the value that is being visited. */
  shape: DataShape | undefined;

  constructor(tree: Tree, rules: FieldRules, visit: VisitNode) {
    this.#tree = tree;
    this.#rules = rules;
    this.#visit = visit;
  }

  /** @param header A list beside the node that may name its columns. */
  walk(node: number, field: Field, shape?: DataShape, header?: number): Steps | undefined {
    const type = this.#tree.typeAt(node);
    if (type === NODE.object) return this.#walkObject(node, field, shape);
    if (type === NODE.list) return this.#walkList(node, field, shape, header);
    this.shape = shape;
    return type === NODE.other ? undefined : this.#visit(node, field);
  }

  *#walkObject(object: number, field: Field, shape: DataShape | undefined): Steps {
    const tree = this.#tree;
    let record: TreeRecord | undefined;
    const getRecord = () => (record ??= new TreeRecord(tree, object, shape?.name));
    const end = tree.after(object);
    for (let key = object + 1; key < end; key = tree.after(key + 1)) {
      const name = tree.typeAt(key) === NODE.key ? tree.textAt(key) : undefined;
      const keySteps = name === undefined ? undefined : this.#visit(key, field);
      if (keySteps) yield* keySteps;

      let own = name === undefined ? field : this.#rules.of(name, field, getRecord);
      const mayBeLabelled = name === undefined ? key > object + 1 : isValueKey(name);
      if (mayBeLabelled && own.role !== "skip") own = getRecord().findLabelledField(this.#rules) ?? own;
      const header = this.#isListOfLists(key + 1) ? getRecord().findValue(HEADER_KEY) : undefined;
      const steps = this.walk(key + 1, own, name === undefined ? shape : shape?.member(name), header);
      if (steps) yield* steps;
      if (isStepOver()) yield;
    }
  }

  *#walkList(list: number, field: Field, shape: DataShape | undefined, header: number | undefined): Steps {
    const tree = this.#tree;
    const mayBeTable = field.role !== "skip" && (field.kind === undefined || field.subject !== undefined);
    let columns: Columns | undefined;
    const end = tree.after(list);
    for (let item = list + 1; item < end; item = tree.after(item)) {
      let steps: Steps | undefined;
      if (mayBeTable && tree.typeAt(item) === NODE.list) {
        columns ??= this.#createColumns(field, header);
        steps = this.#walkRow(item, columns, field);
      } else steps = this.walk(item, field, shape);
      if (steps) yield* steps;
      if (isStepOver()) yield;
    }
  }

  #walkRow(row: number, columns: Columns, field: Field): Steps | undefined {
    const cells = this.#tree.listChildren(row, MAX_COLUMNS + 1);
    const hasNoNames = !columns.hasHeader && cells.every((cell) => this.#tree.typeAt(cell) === NODE.number);
    if (hasNoNames || cells.length > MAX_COLUMNS) return this.walk(row, field);
    const texts = cells.map((cell) => this.#readCell(cell));
    const fields = columns.findFields(texts);
    // Under a header, a row that reads like another may be data, so it is masked as that too.
    const isHeader = !columns.hasHeaderOfWidth(cells.length) && columns.tryHeader(texts);
    if (fields) return this.#walkCells(cells, fields);
    return this.walk(row, isHeader ? NO_FIELD : field);
  }

  *#walkCells(cells: readonly number[], fields: readonly Field[]): Steps {
    for (const [index, cell] of cells.entries()) {
      const steps = this.walk(cell, fields[index] ?? NO_FIELD);
      if (steps) yield* steps;
      if (isStepOver()) yield;
    }
  }

  #createColumns(field: Field, header: number | undefined): Columns {
    const columns = new Columns(this.#rules, field);
    if (header === undefined || this.#tree.typeAt(header) !== NODE.list || this.#isListOfLists(header)) return columns;
    columns.setHeader(this.#tree.listChildren(header, MAX_COLUMNS).map((cell) => this.#readCell(cell)));
    return columns;
  }

  /** A cell's text, as a header would need it. */
  #readCell(cell: number): string {
    const tree = this.#tree;
    if (tree.typeAt(cell) !== NODE.object) return readShortText(tree, cell) ?? "";
    const ownText = findOwnText(tree, cell);
    const node = ownText ?? new TreeRecord(tree, cell).findValue(COLUMN_NAME_KEY);
    return node === undefined ? "" : (readShortText(tree, node) ?? "");
  }

  #isListOfLists(node: number): boolean {
    const tree = this.#tree;
    return tree.typeAt(node) === NODE.list && tree.after(node) > node + 1 && tree.typeAt(node + 1) === NODE.list;
  }
}

/** An object of a tree, for the rules that look at a field's siblings. */
class TreeRecord implements RecordView {
  readonly keys: readonly string[];
  readonly schemaName: string | undefined;
  readonly #tree: Tree;
  readonly #keyNodes: readonly number[];
  #labelled: { readonly field: Field | undefined } | undefined;

  constructor(tree: Tree, object: number, schemaName?: string) {
    this.#tree = tree;
    this.schemaName = schemaName;
    this.#keyNodes = tree.listChildren(object, 2 * MAX_RECORD_KEYS).filter((node) => tree.typeAt(node) === NODE.key);
    this.keys = this.#keyNodes.map((node) => tree.textAt(node));
  }

  textAt(index: number): string | undefined {
    const key = this.#keyNodes[index];
    if (key === undefined) return undefined;
    // An element of XML keeps its text inside.
    const isElement = this.#tree.typeAt(key + 1) === NODE.object && this.#tree.typeAt(key + 2) === NODE.noKey;
    return readShortText(this.#tree, isElement ? key + 3 : key + 1);
  }

  /** The node of the first value whose key fits. */
  findValue(pattern: RegExp): number | undefined {
    const key = this.#keyNodes[this.keys.findIndex((name) => pattern.test(name))];
    return key === undefined ? undefined : key + 1;
  }

  /** The personal field that the record names, if it is a pair of a name and a value. */
  findLabelledField(rules: FieldRules): Field | undefined {
    if (!this.#labelled) {
      const labels = this.keys.map((key, index) => (LABEL_KEY.test(key) ? this.textAt(index) : undefined));
      const fields = labels.filter((label) => label !== undefined).map((label) => rules.of(label));
      this.#labelled = { field: fields.find(({ kind, subject }) => kind !== undefined && subject === undefined) };
    }
    return this.#labelled.field;
  }
}

/** The length is tested first, since this is asked of every key. */
function isValueKey(name: string): boolean {
  return (name.length === 5 || name.length === 6) && VALUE_KEY.test(name);
}

function readShortText(tree: Tree, node: number): string | undefined {
  if (tree.isContainer(node) || tree.endAt(node) - tree.startAt(node) > MAX_RECORD_TEXT_LENGTH) return undefined;
  const text = tree.textAt(node);
  return text.length > MAX_RECORD_TEXT_LENGTH || text === "null" ? undefined : text.trim();
}

/** The first text in an element, also inside other elements: `Name` in `<th><a href="…">Name</a></th>`. */
function findOwnText(tree: Tree, element: number): number | undefined {
  const end = Math.min(tree.after(element), element + MAX_RECORD_KEYS);
  for (let node = element + 1; node < end; node++) if (tree.typeAt(node) === NODE.noKey) return node + 1;
  return undefined;
}
