import { diffArrays } from "diff";
import { type Line, outlineOf } from "./outline.ts";
import type { Refs } from "./refs.ts";
import { isRow } from "./roles.ts";
import type { Scene } from "./scene.ts";

/** Past this many, the page is another page. */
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

/** The baseline for a scene, given the refs that have been shown so far. */
export function baselineOf(scene: Scene, refs: Refs, last?: Baseline): Baseline {
  const keys = outlineOf(scene).map(({ part, text, hasRef }) =>
    hasRef ? `${text}\n${refs.standing(part, scene)}` : text,
  );
  return { scene, keys, behind: scene.withState("modal") && (last?.behind ?? last) };
}

/** What differs between two baselines, or nothing if it is easier to read the second whole. */
export function changesBetween(before: Baseline, after: Baseline): Change[] | undefined {
  if (before.scene.view.page !== after.scene.view.page) return undefined;
  if (before.behind && !after.scene.withState("modal")) {
    const closed = outlineOf(before.scene)
      .slice(0, 1)
      .map((line): Change => ({ sign: "-", line }));
    const changes = changesBetween(before.behind, after);
    return changes && [...closed, ...changes];
  }
  const runs = diffArrays([...before.keys], [...after.keys], { maxEditLength: MAX_EDITS });
  if (!runs) return undefined;

  const removed = new Set<Line>();
  const added: Line[] = [];
  let [from, to] = [0, 0];
  for (const run of runs) {
    if (run.removed) for (const line of outlineOf(before.scene).slice(from, from + run.count)) removed.add(line);
    if (run.added) added.push(...outlineOf(after.scene).slice(to, to + run.count));
    if (!run.added) from += run.count;
    if (!run.removed) to += run.count;
  }

  // Wording is matched first, since a list that reuses its elements gives them other rows to show.
  const changed = new Set<Line>();
  const pairBy = (isSame: (old: Line, line: Line) => boolean) => {
    for (const line of added) {
      const old = changed.has(line) ? undefined : [...removed].find((each) => isSame(each, line));
      if (old && removed.delete(old)) changed.add(line);
    }
  };
  const inPlace = (old: Line | undefined, line: Line | undefined): boolean =>
    old?.text === line?.text || (old?.part.id === line?.part.id && !(line && isRow(line.part)));
  pairBy((old, line) => old.text === line.text && inPlace(old.parent, line.parent));
  pairBy((old, line) => old.part.id === line.part.id && !(old.parent && removed.has(old.parent)) && !isRow(line.part));

  const gone = [...removed].filter(({ parent }) => !parent || !removed.has(parent));
  if (added.length + gone.length > after.keys.length && added.length > 0) return undefined;
  return [
    ...gone.map((line): Change => ({ sign: "-", line })),
    ...added.map((line): Change => ({ sign: changed.has(line) ? "~" : "+", line })),
  ];
}
