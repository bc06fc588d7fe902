import { diffArrays } from "diff";
import { getOutline, type Line } from "./outline.ts";
import type { Refs } from "./refs.ts";
import { isControl, isRow } from "./roles.ts";
import type { Scene } from "./scene.ts";
import { findSectionAround, findSections } from "./sections.ts";

/** Past this many added and removed lines, the page is as good as another, and the diff would be slow. */
const MAX_EDITS = 600;

/** What a reader was last told. */
export interface Baseline {
  readonly scene: Scene;
  /** One for each line of the outline. A line whose ref no longer holds has changed, though it reads the same. */
  readonly keys: readonly string[];
  /** While a modal is open, what the reader was told before it. */
  readonly behind?: Baseline | undefined;
}

/** A line that is new (`+`), changed (`~`) or gone (`-`). */
export interface Change {
  readonly sign: "+" | "~" | "-";
  readonly line: Line;
}

interface LineDiff {
  readonly removed: readonly Line[];
  readonly added: readonly Line[];
}

/** The baseline for a scene, given the refs that have been shown so far. */
export function createBaseline(scene: Scene, refs: Refs, last?: Baseline): Baseline {
  const keys = getOutline(scene).map((line) =>
    line.hasRef && !isNameless(line) ? `${line.text}\n${refs.getStatus(line.node, scene)}` : line.text,
  );
  const behind = scene.withState("modal") ? (last?.behind ?? last) : undefined;
  return { scene, keys, behind };
}

/** A container that shows nothing of its own. Its ref changes with its content, which is reported by itself. */
function isNameless({ node, name }: Line): boolean {
  return name === "" && node.children.length > 0 && !isControl(node) && !isRow(node);
}

/** What differs between two baselines, or nothing if it is easier to read the second whole. */
export function changesBetween(before: Baseline, after: Baseline): Change[] | undefined {
  if (before.scene.view.page !== after.scene.view.page) return undefined;
  if (before.behind && !after.scene.withState("modal")) {
    const [modal] = getOutline(before.scene);
    const changes = changesBetween(before.behind, after);
    return changes && modal ? [{ sign: "-", line: modal }, ...changes] : changes;
  }
  const diff = diffLines(before, after);
  if (!diff) return undefined;

  const { changed, removed } = pairLines(diff);
  // A removed row stands for all that was in it.
  const gone = [...removed].filter((line) => !isBareGroup(line) && !isInsideAny(line, removed));
  const moved = findMovedLines(before.scene, after.scene);
  const reported = new Set([...dropIdleGroups(diff.added), ...moved]);
  const shown = getOutline(after.scene).filter((line) => reported.has(line));
  const isLongerThanOutline = shown.length > 0 && shown.length + gone.length > after.keys.length;
  if (isLongerThanOutline) return undefined;
  return [
    ...gone.map((line): Change => ({ sign: "-", line })),
    ...shown.map((line): Change => ({ sign: changed.has(line) || moved.has(line) ? "~" : "+", line })),
  ];
}

function isBareGroup({ text }: Line): boolean {
  return text === "group";
}

/** Whether a line is under one of some others. A bare group says too little to stand for its content. */
function isInsideAny({ parent }: Line, others: ReadonlySet<Line>): boolean {
  return parent !== undefined && others.has(parent) && (!isBareGroup(parent) || isInsideAny(parent, others));
}

/** A bare `group` comes and goes as lookalikes do, which is no news unless something in it came or went too. */
function dropIdleGroups(lines: readonly Line[]): Line[] {
  const parents = new Set(lines.map(({ parent }) => parent));
  return lines.filter((line) => !isBareGroup(line) || parents.has(line));
}

/** The lines that are now in another section. A card that goes to the top of the next column keeps its place in the order. */
function findMovedLines(before: Scene, after: Scene): Set<Line> {
  const isMoved = ({ node }: Line) => {
    const old = before.get(node.id);
    const from = old && findSectionAround(old, before);
    const to = from && findSectionAround(node, after);
    return from !== undefined && to !== undefined && from.id !== to.id && after.get(from.id)?.parent === to.parent;
  };
  return new Set(findSections(after).size > 0 ? getOutline(after).filter(isMoved) : []);
}

function diffLines(before: Baseline, after: Baseline): LineDiff | undefined {
  const runs = diffArrays([...before.keys], [...after.keys], { maxEditLength: MAX_EDITS });
  if (!runs) return undefined;
  const removed: Line[] = [];
  const added: Line[] = [];
  let oldIndex = 0;
  let newIndex = 0;
  for (const run of runs) {
    if (run.removed) removed.push(...getOutline(before.scene).slice(oldIndex, oldIndex + run.count));
    if (run.added) added.push(...getOutline(after.scene).slice(newIndex, newIndex + run.count));
    if (!run.added) oldIndex += run.count;
    if (!run.removed) newIndex += run.count;
  }
  return { removed, added };
}

/** Finds the added lines that are removed ones in a new form. Gives those, and the removed lines that are left. */
function pairLines(diff: LineDiff): { changed: ReadonlySet<Line>; removed: ReadonlySet<Line> } {
  const removed = new Set(diff.removed);
  const changed = new Set<Line>();
  const pairBy = (isSame: (old: Line, line: Line) => boolean) => {
    for (const line of diff.added) {
      if (changed.has(line)) continue;
      const old = [...removed].find((each) => isSame(each, line));
      if (!old) continue;
      removed.delete(old);
      changed.add(line);
    }
  };
  // Wording is matched first, since a list that reuses its elements gives them other rows to show.
  pairBy((old, line) => old.text === line.text && isSameParent(old.parent, line.parent));
  pairBy((old, line) => isSameElement(old, line) && !(old.parent && removed.has(old.parent)));
  return { changed, removed };
}

function isSameParent(old: Line | undefined, line: Line | undefined): boolean {
  if (!old || !line) return old === line;
  return old.text === line.text || isSameElement(old, line);
}

/** A row is known by what it shows, so an `<li>` that went from "Ann" to "Bob" is another row. */
function isSameElement(old: Line, line: Line): boolean {
  return old.node.id === line.node.id && !isRow(line.node);
}
