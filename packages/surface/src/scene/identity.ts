import { isControl, isDialog, isField, isRow } from "./roles.ts";
import { ancestorsOf, contains, type Part, perScene, type Scene } from "./scene.ts";

/** Anything larger is a region of the page, and not a row. */
const MOST_PARTS_IN_A_ROW = 80;
const MOST_PARTS_BESIDE = 4;
const LONGEST_PIECE = 300;

/** A text that helps to tell an element from its twins. */
export interface Piece {
  /** The element that shows it. */
  readonly id: string;
  readonly text: string;
  readonly isValue: boolean;
}

/** What tells an element from those with the same role and name, its twins. */
export interface Identity {
  /** The row or card around it. Elements that stand in one flat series have none. */
  readonly group: Part | undefined;
  /** The text in the group, or beside the element. */
  readonly own: readonly Piece[];
  /** The text of the rows, named groups and dialogs further out. */
  readonly outer: readonly Piece[];
  /** Whether `own` is part of what the element is. It is not for a lone element outside any row. */
  readonly isBinding: boolean;
}

const NONE: Identity = { group: undefined, own: [], outer: [], isBinding: false };

const isSmall = (part: Part) => part.end - part.index <= MOST_PARTS_IN_A_ROW;

const known = perScene(() => new Map<Part, Identity>());

/** The identity of a part. With `group`, it is read from that ancestor, as it was when the part still had twins. */
export function identityOf(part: Part, scene: Scene, group?: Part): Identity {
  const identity = known(scene).get(part) ?? identify(part, scene);
  known(scene).set(part, identity);
  if (!group || group === identity.group || !contains(group, part)) return identity;
  return { ...identity, group, own: piecesIn(group, part), outer: outerPieces(group, part, scene) };
}

function identify(part: Part, scene: Scene): Identity {
  const chain = [part, ...ancestorsOf(part)];
  // A list or a form stays what it is while its content changes.
  const isContainer = part.children.length > 0 && !isRow(part) && !isControl(part) && part.role !== "generic";
  const twins = isContainer ? [part] : scene.alike(part);
  const position = positionIn(twins, part);
  const neighbours = [twins[position - 1], twins[position + 1]].filter((twin) => twin !== undefined);
  const inGroup = (group: Part, isBinding: boolean): Identity => ({
    group,
    own: piecesIn(group, part),
    outer: outerPieces(group, part, scene),
    isBinding,
  });
  const hasText = (group: Part) => piecesIn(group, part).some(({ id, text }) => text && id !== part.id);

  const row = chain.find((each) => isRow(each) && (each === part || isSmall(each)) && hasText(each));
  if (row) return inGroup(row, true);
  if (part.role === "generic") return inGroup(part, true);
  if (isContainer) return NONE;

  const alone = chain.filter((each) => each === part || !neighbours.some((twin) => contains(each, twin)));
  const widest = alone.at(-1) ?? part;
  const isOneOfASeries = neighbours.some((twin) =>
    [twin, ...ancestorsOf(twin)].some(
      (other) =>
        other.parent === widest.parent && other.role === widest.role && other.attributes.tag === widest.attributes.tag,
    ),
  );
  const group = (isOneOfASeries ? [widest, ...alone] : alone).find(
    (each) => each !== part && isSmall(each) && hasText(each),
  );
  if (group) return inGroup(group, neighbours.length > 0);
  return {
    group: undefined,
    own: [...piecesOf(part, part), ...besides(widest, neighbours, scene)],
    outer: outerPieces(widest, part, scene),
    isBinding: neighbours.length > 0,
  };
}

function positionIn(sorted: readonly Part[], part: Part): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle]?.index ?? 0) < part.index) low = middle + 1;
    else high = middle;
  }
  return low;
}

function piecesOf({ id, name, value, isSecret, role }: Part, subject: Part): Piece[] {
  const pieces: Piece[] = [];
  if (name && (id !== subject.id || isRow(subject)))
    pieces.push({ id, text: name.slice(0, LONGEST_PIECE), isValue: false });
  if (!isSecret && (value !== undefined || isField({ role })))
    pieces.push({ id, text: (value ?? "").slice(0, LONGEST_PIECE), isValue: true });
  return pieces;
}

/** The text of a group, without that of the rows inside it. */
function piecesIn(group: Part, subject: Part): Piece[] {
  const pieces: Piece[] = [];
  const visit = (part: Part): void => {
    pieces.push(...piecesOf(part, subject));
    if (isField(part)) return;
    for (const child of part.children) {
      if (pieces.length >= MOST_PARTS_IN_A_ROW) return;
      if (!isRow(child) || !isRow(group) || contains(child, subject)) visit(child);
    }
  };
  visit(group);
  return pieces;
}

/** With no element around each row, the text on both sides counts, since either may be the label. */
function besides(part: Part, [...twins]: readonly Part[], scene: Scene): Piece[] {
  const before = twins.find((twin) => twin.index < part.index)?.end ?? (part.parent?.index ?? -1) + 1;
  const after = twins.find((twin) => twin.index > part.index)?.index ?? part.parent?.end ?? scene.parts.length;
  return [
    ...scene.parts.slice(Math.max(before, part.index - MOST_PARTS_BESIDE), part.index),
    ...scene.parts.slice(part.end, Math.min(after, part.end + MOST_PARTS_BESIDE)),
  ].flatMap((each) => piecesOf(each, part));
}

function outerPieces(group: Part, subject: Part, scene: Scene): Piece[] {
  return ancestorsOf(group).flatMap((outer) => {
    if (isDialog(outer)) return piecesOf(outer.name ? outer : (scene.parts[outer.index + 1] ?? outer), subject);
    if (outer.role === "group") return piecesOf(outer, subject);
    // The first thing that an outer row shows is its title.
    const title =
      isRow(outer) && scene.parts.slice(outer.index, Math.min(group.index, outer.index + 8)).find(({ name }) => name);
    return title ? piecesOf(title, subject) : [];
  });
}

/** An identity's texts, to compare and to keep. */
export function textsOf({ own, outer }: Pick<Identity, "own" | "outer">): string[] {
  return [...own, ...outer].map(({ text }) => text);
}

/** The words that tell a person which of several twins a part is. */
export function labelOf(part: Part, scene: Scene): string {
  const { own, group, isBinding } = identityOf(part, scene);
  const shown = isBinding
    ? own.flatMap(({ id, text, isValue }) => (text ? [{ text, isValue, part: scene.get(id) ?? part }] : []))
    : [];
  const telling = shown.filter(
    (piece) => !isControl(piece.part) || piece.isValue || scene.alike(piece.part).length === 1,
  );
  const before = telling.filter((piece) => piece.part.index < part.index);
  return (group || before.length === 0 ? telling : before).map(({ text }) => text).join(" | ");
}
