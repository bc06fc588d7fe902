import { isControl, isDialog, isField, isRow } from "./roles.ts";
import { listAncestors, contains, type SceneNode, memoizePerScene, type Scene } from "./scene.ts";
import { neighbouringTwins } from "./twins.ts";

/** Anything larger is a region of the page, and not a row. */
const MAX_PARTS_IN_A_ROW = 80;
const MAX_PARTS_BESIDE = 10;
const MAX_PARTS_IN_A_CARD = 8;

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
  readonly group: SceneNode | undefined;
  /** The text in the group, or beside the element. */
  readonly own: readonly Piece[];
  /** The text of the rows, named groups and dialogs further out, and the title of a lone button's card. */
  readonly outer: readonly Piece[];
  /** Whether `own` is part of what the element is. It is not for a lone element outside any row. */
  readonly isBinding: boolean;
}

const NONE: Identity = { group: undefined, own: [], outer: [], isBinding: false };

const isSmall = (part: SceneNode) => part.end - part.index <= MAX_PARTS_IN_A_ROW;

const known = memoizePerScene(() => ({
  nearest: new Map<SceneNode, Identity>(),
  whole: new Map<SceneNode, Identity>(),
}));

function remembered(identities: Map<SceneNode, Identity>, part: SceneNode, compute: () => Identity): Identity {
  const identity = identities.get(part) ?? compute();
  identities.set(part, identity);
  return identity;
}

/** The identity of a part. With `group`, it is read from that ancestor, as it was when the part still had twins. */
export function identityOf(part: SceneNode, scene: Scene, group?: SceneNode): Identity {
  const identity = remembered(known(scene).whole, part, () => identify(part, scene));
  if (!group || group === identity.group || !contains(group, part)) return identity;
  return { ...identity, group, own: piecesIn(group, part), outer: outerPieces(group, part, scene) };
}

/** The nearest group is enough, unless the next twin's reads the same, as toolbars do. */
function identify(part: SceneNode, scene: Scene): Identity {
  const nearestOf = (each: SceneNode) => remembered(known(scene).nearest, each, () => nearestIdentity(each, scene));
  const textOf = (identity: Identity) => textsOf(identity).join("\n");
  const nearest = nearestOf(part);
  const { neighbours, widest } = placeOf(part, scene);
  if (!nearest.group || !neighbours.some((twin) => textOf(nearestOf(twin)) === textOf(nearest))) return nearest;
  if (neighbours.some((twin) => nearestOf(twin).group === nearest.group)) return inChip(widest, part, nearest, scene);
  const wider = isSmall(widest) ? inGroup(widest, part, scene, true) : nearest;
  if (textOf(wider) !== textOf(nearest)) return wider;
  const flat = inSeries(part, scene);
  return flat.own.some(({ text }) => !textsOf(nearest).includes(text)) ? flat : nearest;
}

/** Of twins in one row, each may have a label of its own, as tags do. The rest of the row still counts. */
function inChip(chip: SceneNode, part: SceneNode, row: Identity, scene: Scene): Identity {
  const identity = inGroup(chip, part, scene, true);
  if (!identity.own.some(({ id, text }) => text && id !== part.id)) return row;
  const rest = row.own.filter(({ id }) => !contains(chip.parent ?? chip, scene.get(id) ?? chip));
  return { ...identity, outer: [...rest, ...identity.outer] };
}

function nearestIdentity(part: SceneNode, scene: Scene): Identity {
  const hasText = (group: SceneNode) => piecesIn(group, part).some(({ id, text }) => text && id !== part.id);
  const row = [part, ...listAncestors(part)].find(
    (each) => isRow(each) && (each === part || isSmall(each)) && hasText(each),
  );
  if (row) return inGroup(row, part, scene, true);
  if (part.role === "generic") return inGroup(part, part, scene, true);
  if (isContainer(part)) return NONE;

  const { neighbours, alone, widest } = placeOf(part, scene);
  const isOneOfASeries = neighbours.some((twin) =>
    [twin, ...listAncestors(twin)].some(
      (other) =>
        other.parent === widest.parent && other.role === widest.role && other.attributes.tag === widest.attributes.tag,
    ),
  );
  const group = (isOneOfASeries ? [widest, ...alone] : alone).find(
    (each) => each !== part && isSmall(each) && hasText(each),
  );
  const identity = group ? inGroup(group, part, scene, neighbours.length > 0) : inSeries(part, scene);
  return neighbours.length > 0 ? identity : { ...identity, outer: [...identity.outer, ...titleOf(part, scene)] };
}

/** A list or a form stays what it is while its content changes. */
function isContainer(part: SceneNode): boolean {
  return part.children.length > 0 && !isRow(part) && !isControl(part) && part.role !== "generic";
}

/** The twins before and after a part, and the part and those of its ancestors that hold neither. */
function placeOf(part: SceneNode, scene: Scene): { neighbours: SceneNode[]; alone: SceneNode[]; widest: SceneNode } {
  const neighbours = isContainer(part) ? [] : neighbouringTwins(part, scene);
  const alone = [part, ...listAncestors(part).filter((each) => !neighbours.some((twin) => contains(each, twin)))];
  return { neighbours, alone, widest: alone.at(-1) ?? part };
}

function inGroup(group: SceneNode, part: SceneNode, scene: Scene, isBinding: boolean): Identity {
  return { group, own: piecesIn(group, part), outer: outerPieces(group, part, scene), isBinding };
}

/** With no element around each row, the text on both sides counts, since either may be the label. */
function inSeries(part: SceneNode, scene: Scene): Identity {
  const { neighbours, widest } = placeOf(part, scene);
  const { index, end, parent } = neighbours.length > 0 ? widest : part;
  const from = neighbours.find((twin) => twin.index < index)?.end ?? (parent?.index ?? -1) + 1;
  const to = neighbours.find((twin) => twin.index > index)?.index ?? parent?.end ?? scene.nodes.length;
  const beside = [
    part,
    ...scene.nodes.slice(Math.max(from, index - MAX_PARTS_BESIDE), index),
    ...scene.nodes.slice(end, Math.min(to, end + MAX_PARTS_BESIDE)),
  ];
  const own = beside.flatMap((each) => piecesOf(each, part));
  return { group: undefined, own, outer: outerPieces(part, part, scene), isBinding: neighbours.length > 0 };
}

/** A lone button in a pane or a card acts on whatever that is showing. Plain text beside it may hold a counter. */
function titleOf(part: SceneNode, scene: Scene): Piece[] {
  if (part.role !== "button" && part.role !== "clickable") return [];
  for (const card of listAncestors(part).filter((each) => isSmall(each) && each.attributes.tag !== "body")) {
    const first = scene.nodes.slice(card.index + 1, part.index).find(({ name }) => name);
    if (!first || isControl(first)) continue;
    if (first.role === "heading" || /^(?:b|strong)$/.test(first.attributes.tag ?? "")) return piecesOf(first, part);
    if (card.end - card.index <= MAX_PARTS_IN_A_CARD)
      return piecesOf({ ...first, name: first.name.replace(/\d+/g, "0") }, part);
  }
  return [];
}

function piecesOf({ id, name, value, isSecret, role }: SceneNode, subject: SceneNode): Piece[] {
  const pieces: Piece[] = [];
  if (name && (id !== subject.id || isRow(subject))) pieces.push({ id, text: name, isValue: false });
  if (!isSecret && (value !== undefined || isField({ role }))) pieces.push({ id, text: value ?? "", isValue: true });
  return pieces;
}

/** The text of a group, without that of the rows inside it. */
function piecesIn(group: SceneNode, subject: SceneNode): Piece[] {
  const pieces: Piece[] = [];
  const visit = (part: SceneNode): void => {
    pieces.push(...piecesOf(part, subject));
    if (isField(part)) return;
    for (const child of part.children) {
      if (pieces.length >= MAX_PARTS_IN_A_ROW) return;
      if (!isRow(child) || !isRow(group) || contains(child, subject)) visit(child);
    }
  };
  visit(group);
  return pieces;
}

function outerPieces(group: SceneNode, subject: SceneNode, scene: Scene): Piece[] {
  return listAncestors(group).flatMap((outer) => {
    if (isDialog(outer)) return piecesOf(outer.name ? outer : (scene.nodes[outer.index + 1] ?? outer), subject);
    if (/^(?:group|region|form|tabpanel)$/.test(outer.role)) return piecesOf(outer, subject);
    // The first thing that an outer row shows is its title.
    const title =
      isRow(outer) && scene.nodes.slice(outer.index, Math.min(group.index, outer.index + 8)).find(({ name }) => name);
    return title ? piecesOf(title, subject) : [];
  });
}

/** An identity's texts, to compare and to keep. */
export function textsOf({ own, outer }: Pick<Identity, "own" | "outer">): string[] {
  return [...own, ...outer].map(({ text }) => text);
}

/** The words that tell a person which of several twins a part is. */
export function getRowLabel(part: SceneNode, scene: Scene): string {
  return labelsOf(part, scene)
    .map(({ text }) => text)
    .join(" | ");
}

/** The pieces of those words. */
export function labelsOf(part: SceneNode, scene: Scene): Piece[] {
  const { own, group, isBinding } = identityOf(part, scene);
  const shown = isBinding
    ? own.flatMap(({ id, text, isValue }) => (text ? [{ id, text, isValue, part: scene.get(id) ?? part }] : []))
    : [];
  const telling = shown.filter(
    (piece) => !isControl(piece.part) || piece.isValue || scene.alike(piece.part).length === 1,
  );
  const before = telling.filter((piece) => piece.part.index < part.index);
  return group || before.length === 0 ? telling : before;
}
