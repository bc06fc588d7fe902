import { getRowLabel } from "./identity.ts";
import { getOutline, type Line, createLine } from "./outline.ts";
import { isControl, isPlain, isRow } from "./roles.ts";
import { contains, countNodes, type Scene, type SceneNode } from "./scene.ts";

/** A match is shown with what is inside it if that is no more than about a screen of lines. */
const MAX_EXPANDED_NODES = 40;

/** Text without the differences that nobody sees or means. */
export function normalizeText(text: string): string {
  return text.normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();
}

/** The lines inside a node. Text that the outline folds into its row gets a line of its own. */
export function linesWithin(root: SceneNode | undefined, scene: Scene): readonly Line[] {
  if (!root) return getOutline(scene);
  const lines = getOutline(scene).filter((line) => contains(root, line.node));
  return lines.length > 0 ? lines : [createLine(root, undefined)];
}

/** The lines that hold a phrase, or else all its words. A control counts its row's words, so `delete bob` finds Bob's button. */
export function findMatchingLines(query: string, lines: readonly Line[], scene: Scene): Line[] {
  const phrase = normalizeText(query);
  const exact = lines.filter((line) => getSearchText(line).includes(phrase));
  if (exact.length > 0) return exact;
  const words = phrase.split(" ");
  return lines.filter((line) => {
    const row = isControl(line.node) ? normalizeText(getRowLabel(line.node, scene)) : "";
    const text = `${getSearchText(line)} ${row}`;
    return words.every((word) => text.includes(word));
  });
}

/** A line's own text is escaped and may be cut, so the node's name and value are searched too. */
function getSearchText(line: Line): string {
  return normalizeText(`${line.text} ${line.node.name} ${line.node.value ?? ""}`);
}

/** Matches with what is around and inside them. Each has a ref, even if it is only text. */
export function withSurroundings(matches: readonly Line[], query: string, lines: readonly Line[]): Line[] {
  const matched = new Set(matches);
  const ancestors = collectAncestors(matches);
  const textlessRows = new Set(matches.map(findTextlessRow));
  const phrase = normalizeText(query);

  const shown: Line[] = [];
  let expanded: SceneNode | undefined;
  for (const [index, line] of lines.entries()) {
    const isInExpanded = expanded !== undefined && contains(expanded, line.node);
    const isWorthExpanding = matched.has(line) || textlessRows.has(line);
    if (!isInExpanded && isWorthExpanding && countNodes(line.node) <= MAX_EXPANDED_NODES) expanded = line.node;

    const previous = lines[index - 1];
    if (matched.has(line)) shown.push(withRef(line), ...unfoldMatches(line, phrase).map(withRef));
    else if (previous && matched.has(previous) && couldLabel(previous, line)) shown.push(withRef(line));
    else if (isInExpanded || ancestors.has(line)) shown.push(line);
  }
  return shown;
}

function withRef(line: Line): Line {
  return { ...line, hasRef: true };
}

function collectAncestors(lines: readonly Line[]): Set<Line> {
  const ancestors = new Set<Line>();
  for (const { parent } of lines)
    for (let line = parent; line && !ancestors.has(line); line = line.parent) ancestors.add(line);
  return ancestors;
}

/** A control's row, if only the other controls say which row it is: `<li><a>Ann</a> <button>Edit</button></li>`. */
function findTextlessRow(line: Line): Line | undefined {
  const { parent } = line;
  return isControl(line.node) && parent?.name === "" && isRow(parent.node) ? parent : undefined;
}

/** Whoever looks for the label in `<dt>Total</dt> <dd>$40</dd>` wants the line after it. */
function couldLabel(label: Line, next: Line): boolean {
  return isPlain(label.node) && label.parent === next.parent;
}

/** Of the several texts in a line such as `row "Ann | Admin"`, those that hold a phrase. */
function unfoldMatches(line: Line, phrase: string): Line[] {
  if (line.folded.length <= 1) return [];
  return line.folded.filter(({ name }) => normalizeText(name).includes(phrase)).map((node) => createLine(node, line));
}
