import { getRowLabel } from "./identity.ts";
import { type Line, lineOf, outlineOf } from "./outline.ts";
import { isControl, isPlain, isRow } from "./roles.ts";
import { contains, type SceneNode, type Scene } from "./scene.ts";

/** A match is shown with what is inside it, up to this many parts. */
const MAX_PARTS_SHOWN_INSIDE = 40;

/** Text without the differences that nobody sees or means. */
export function normalizeText(text: string): string {
  return text.normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();
}

/** The lines inside a part. */
export function linesWithin(root: SceneNode | undefined, scene: Scene): readonly Line[] {
  if (!root) return outlineOf(scene);
  const lines = outlineOf(scene).filter(({ part }) => contains(root, part));
  return lines.length > 0 ? lines : [lineOf(root, undefined)];
}

/** The lines that hold a phrase. If none does, those that hold all its words, where a control counts its row's too. */
export function matching(query: string, lines: readonly Line[], scene: Scene): Line[] {
  const phrase = normalizeText(query);
  const textOf = ({ part, text }: Line) => normalizeText(`${text} ${part.name} ${part.value ?? ""}`);
  const exact = lines.filter((line) => textOf(line).includes(phrase));
  if (exact.length > 0) return exact;
  const words = phrase.split(" ");
  return lines.filter((line) => {
    const text = `${textOf(line)} ${isControl(line.part) ? normalizeText(getRowLabel(line.part, scene)) : ""}`;
    return words.every((word) => text.includes(word));
  });
}

/** Matches with what is around and inside them. Each has a ref, even if it is only text. */
export function withSurroundings(matches: readonly Line[], query: string, lines: readonly Line[]): Line[] {
  const isMatch = new Set(matches);
  const around = new Set<Line>();
  for (const match of matches)
    for (let line = match.parent; line && !around.has(line); line = line.parent) around.add(line);

  // A control is known by the rest of its row.
  const rows = new Set(
    matches.flatMap(({ part, parent }) => (isControl(part) && parent?.name === "" && isRow(parent.part) ? parent : [])),
  );
  const phrase = normalizeText(query);
  let open: SceneNode | undefined;
  return lines.flatMap((line, index) => {
    const { part, folded } = line;
    const isInside = open !== undefined && contains(open, part);
    if (!isMatch.has(line)) {
      if (!isInside && rows.has(line) && part.end - part.index <= MAX_PARTS_SHOWN_INSIDE) open = part;
      const before = lines[index - 1];
      const isLabelled =
        before !== undefined && isMatch.has(before) && isPlain(before.part) && before.parent === line.parent;
      return isInside || isLabelled || around.has(line) ? [{ ...line, hasRef: line.hasRef || isLabelled }] : [];
    }
    if (!isInside && part.end - part.index <= MAX_PARTS_SHOWN_INSIDE) open = part;
    const pieces = folded.length > 1 ? folded.filter(({ name }) => normalizeText(name).includes(phrase)) : [];
    return [line, ...pieces.map((piece) => lineOf(piece, line))].map((each) => ({ ...each, hasRef: true }));
  });
}
