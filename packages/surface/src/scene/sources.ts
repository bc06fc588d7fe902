// Gives masking a scene's texts whole, and with the structure that an outline takes away.
import { isCell, isControl, isTable } from "./roles.ts";
import { listAncestors, memoizePerScene, type Scene, type SceneNode } from "./scene.ts";

/** What follows the words of a label such as `Name *:`. */
const LABEL_END = /[\s:*]+$/;

/** A line with one of these may be a row of a table, or a piece of JSON or XML. */
const DELIMITER = /[,;|\t<{}]|\S {2}/;

/** A label, and the data that it names. */
type Field = readonly [label: string, data: unknown];

/** The column names of each table met so far. */
type Headers = Map<SceneNode | undefined, readonly string[]>;

/** Every text of a scene. Labelled ones are in objects: table rows by their columns, and values by their names. */
export const listSources = memoizePerScene((scene): readonly unknown[] => {
  const { title, url, sources = [] } = scene.view;
  const records: unknown[] = [];
  const texts = new Set([title, url]);
  const headers: Headers = new Map();
  const sourceLines = new Set(sources.flatMap((text) => text.split(/[\r\n]/)));

  const addRecord = (fields: readonly Field[], owner?: string) => {
    if (fields.length === 0) return;
    const record = toObject(fields.map(([label, data]) => [label.replace(LABEL_END, ""), data]));
    records.push(owner ? { [owner]: record } : record);
  };
  const visit = (siblings: readonly SceneNode[], parent?: SceneNode) => {
    // A mark only repeats a piece of its line.
    const nodes = siblings.filter(({ role, name }) => role !== "mark" && !(role === "text" && sourceLines.has(name)));
    if (parent?.role === "row") addRecord(readRow(parent, headers, scene));
    else addRecord(readSiblings(nodes, scene), parent?.name || parent?.parent?.name);
    for (const block of joinDelimitedLines(nodes)) texts.add(block);

    for (const node of nodes) {
      // The attribute `label` is the name again, and may be cut short.
      const { label: _label, ...attributes } = node.attributes;
      for (const text of [node.name, ...Object.values(attributes)]) texts.add(text);
      const isJson = node.role === "response" && sources.length === 0;
      if (isJson) records.push(readJsonObject(node));
      else if (node.children.length > 0) visit(node.children, node);
    }
  };
  visit(scene.roots);
  return [...sources, ...records, ...[...texts].filter(Boolean)];
});

/** A label that comes again gets a space after it, so that no column is lost. */
function toObject(fields: readonly Field[]): Record<string, unknown> {
  const counts = new Map<string, number>();
  const entries = fields.map(([label, data]): Field => {
    const count = counts.get(label) ?? 0;
    counts.set(label, count + 1);
    return [label + " ".repeat(count), data];
  });
  return Object.fromEntries(entries);
}

/** A table's first row names its columns, but a row such as `<th>Phone</th> <td>555 0100</td>` names its own value. */
function readRow(row: SceneNode, headers: Headers, scene: Scene): Field[] {
  const cells = row.children.filter(isCell);
  const [first, second] = cells;
  const hasOwnHeader = first && second && cells.length === 2 && first.role !== second.role;
  if (hasOwnHeader) return [[scene.readText(first), readData(second, scene)]];

  const table = listAncestors(row).find(isTable);
  const labels = headers.get(table);
  // Tables may have a title, or a row of column groups, above the names of their columns.
  const isHeaderRow = cells.every(({ role }) => role === "columnheader") && cells.length >= (labels?.length ?? 0);
  if (labels && !isHeaderRow) return cells.map((cell, column) => [labels[column] ?? "", readData(cell, scene)]);
  const names = cells.map((cell) => scene.readText(cell));
  headers.set(table, names);
  return [];
}

/** Each field with its value, and each label such as `<dt>Name</dt>` or `Name:` with what comes after it. */
function readSiblings(nodes: readonly SceneNode[], scene: Scene): Field[] {
  const fields: Field[] = [];
  for (const [index, { role, name, value }] of nodes.entries()) {
    const next = nodes[index + 1];
    const isLabel = role === "term" || name.endsWith(":");
    if (value !== undefined) fields.push([name, value]);
    else if (isLabel && next && next.role !== "button") fields.push([name, readData(next, scene)]);
  }
  return fields;
}

/** The text or texts in a node. A control that every row has, such as `Edit`, is no data unless it is a lone link. */
function readData(node: SceneNode, scene: Scene): string | string[] {
  const nodes = scene.within(node).filter(({ name, value }) => value ?? name);
  const isRepeated = (each: SceneNode) =>
    isControl(each) && each.value === undefined && scene.lookalikes(each).length > 1;
  const isLoneLink = nodes.length === 1 && nodes[0]?.role === "link";
  const texts = nodes.filter((each) => isLoneLink || !isRepeated(each)).map(({ name, value }) => value ?? name);
  return texts.length > 1 ? texts : (texts[0] ?? "");
}

/** Lines that follow each other and could be one table, as when a page draws each line of a file in a box of its own. */
function joinDelimitedLines(nodes: readonly SceneNode[]): string[] {
  const blocks: string[][] = [[]];
  for (const { role, name } of nodes) {
    const block = blocks.at(-1) ?? [];
    if (role === "text" && DELIMITER.test(name)) block.push(name);
    else if (block.length > 0) blocks.push([]);
  }
  return blocks.filter((lines) => lines.length > 1).map((lines) => lines.join("\n"));
}

/** Turns the elements of an API's reply back into JSON. An outermost array has no name. */
function readJsonObject({ children }: SceneNode): Record<string, unknown> {
  return toObject(children.map((child) => [child.name || "items", readJson(child)]));
}

function readJson(node: SceneNode): unknown {
  if (node.role === "list") return node.children.map(readJson);
  if (node.role === "group" || node.children.length > 0) return readJsonObject(node);
  return node.value ?? node.name;
}
