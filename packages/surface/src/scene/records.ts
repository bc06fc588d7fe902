import { isCell, isTable } from "./roles.ts";
import { listAncestors, type Scene, type SceneNode } from "./scene.ts";

/** A shorter value, such as `42`, is in almost any reply by chance. */
const MIN_VALUE_LENGTH = 3;

/** Only the start of a value is looked for, since a reply may have cut it. */
const COMPARED_LENGTH = 40;

/** What follows the words of a label such as `Name *:`. */
const LABEL_END = /[\s:*]+$/;

interface Field {
  readonly label: string;
  readonly value: string;
}

/** The column names of each table met so far. */
type Headers = Map<SceneNode | undefined, readonly string[]>;

/** The labelled data of a scene that a reply shows some of: table rows by their columns, and values by their names. */
export function recordsShownIn(reply: string, scene: Scene): unknown[] {
  const headers: Headers = new Map();
  const records: unknown[] = [];
  const isShown = ({ value }: Field) =>
    value.length >= MIN_VALUE_LENGTH && reply.includes(value.slice(0, COMPARED_LENGTH));
  const addIfShown = (fields: readonly Field[], owner?: string) => {
    if (!fields.some(isShown)) return;
    const record = Object.fromEntries(fields.map(({ label, value }) => [label.replace(LABEL_END, ""), value]));
    records.push(owner ? { [owner]: record } : record);
  };

  addIfShown(readSiblings(scene.roots, scene));
  for (const node of scene.nodes) {
    if (node.role === "row") addIfShown(readRow(node, headers, scene));
    else addIfShown(readSiblings(node.children, scene), node.name || node.parent?.name);
  }
  return records;
}

/** A table's first row names its columns, but a row such as `<th>Phone</th> <td>555 0100</td>` names its own value. */
function readRow(row: SceneNode, headers: Headers, scene: Scene): Field[] {
  const cells = row.children.filter(isCell);
  const texts = cells.map((cell) => scene.readText(cell));
  const hasOwnHeader = cells.length === 2 && cells[0]?.role !== cells[1]?.role;
  if (hasOwnHeader) return [{ label: texts[0] ?? "", value: texts[1] ?? "" }];

  const table = listAncestors(row).find(isTable);
  const labels = headers.get(table);
  if (labels) return texts.map((value, column) => ({ label: labels[column] ?? "", value }));
  headers.set(table, texts);
  return [];
}

/** Each field with its value, and each label such as `<dt>Name</dt>` or `Name:` with what comes after it. */
function readSiblings(nodes: readonly SceneNode[], scene: Scene): Field[] {
  const fields: Field[] = [];
  for (const [index, { role, name, value }] of nodes.entries()) {
    const next = nodes[index + 1];
    if (value !== undefined) fields.push({ label: name, value });
    else if (next && (role === "term" || name.endsWith(":"))) fields.push({ label: name, value: scene.readText(next) });
  }
  return fields;
}
