import { identityOf } from "./identity.ts";
import { quote } from "./quote.ts";
import { isCell, isControl, isPlain, isRow } from "./roles.ts";
import { type SceneNode, memoizePerScene, type Scene } from "./scene.ts";

const LONGEST_TEXT = 1000;
const LONGEST_FOLDED_TEXT = 400;

/** One line of a snapshot, without its ref. */
export interface Line {
  readonly part: SceneNode;
  readonly parent: Line | undefined;
  readonly depth: number;
  /** The part's name, with any text that is folded in. */
  readonly name: string;
  /** Such as `checkbox "Milk" checked`. */
  readonly text: string;
  readonly hasRef: boolean;
  /** The texts that this line shows in place of lines of their own. */
  readonly folded: readonly SceneNode[];
}

/** A scene as lines. Bare containers get none, unless they are what tells twins apart. */
export const outlineOf = memoizePerScene((scene): readonly Line[] => {
  const lines: Line[] = [];
  const groups = new Set(
    scene.nodes
      .filter((part) => isControl(part) && scene.alike(part).length > 1)
      .map((part) => identityOf(part, scene).group),
  );

  const visit = (part: SceneNode, parent: Line | undefined, hidden: ReadonlySet<SceneNode>): void => {
    if (hidden.has(part)) return;
    const isWrapper = part.role === "listitem" && part.children.length === 1 && part.children.some(isControl);
    const isBare = part.role === "generic" ? !groups.has(part) : isWrapper || (isCell(part) && hidden.size > 0);
    if (isBare && !part.name && part.value === undefined && part.states.length === 0) {
      for (const child of part.children) visit(child, parent, hidden);
      return;
    }
    const { name, folded } = fold(part, scene);
    const line = lineOf(part, parent, name, folded);
    lines.push(line);
    const inLine = new Set(folded);
    for (const child of part.children) visit(child, line, inLine);
  };
  for (const root of scene.roots) visit(root, undefined, new Set());
  return lines;
});

/** The line for a part. */
export function lineOf(
  part: SceneNode,
  parent: Line | undefined,
  name = part.name,
  folded: readonly SceneNode[] = [],
): Line {
  const { role, value, states } = part;
  const leftOut = Math.max(name.length, value?.length ?? 0) - LONGEST_TEXT;
  const text = [
    role === "generic" ? "group" : role,
    name || role === "text" ? ` ${quote(name, LONGEST_TEXT)}` : "",
    value ? `: ${quote(value, LONGEST_TEXT)}` : "",
    ...states.map((state) => (state === "focused" ? "" : ` ${state}`)),
    leftOut > 0 ? ` (about ${leftOut} more characters: surface_read)` : "",
  ].join("");
  const hasRef = leftOut > 0 || !(isPlain(part) || isCell(part) || /^(?:mark|header|options)$/.test(role));
  return { part, parent, depth: parent ? parent.depth + 1 : 0, name, text, hasRef, folded };
}

/** A row, or an unnamed element with nothing but text in it, shows that text as its name. */
function fold(part: SceneNode, scene: Scene): { name: string; folded: readonly SceneNode[] } {
  const unfolded = { name: part.name, folded: [] };
  if (part.children.length === 0 || part.end - part.index > 200) return unfolded;
  const inside = scene.within(part).slice(1);
  const isText = (each: SceneNode) =>
    (isPlain(each) || (isCell(each) && each.children.length === 0)) && each.states.length === 0;
  const isFolded =
    isRow(part) || part.role === "generic"
      ? !inside.some(isRow)
      : !part.name && inside.every((each) => isText(each) || each.role === "generic");
  if (!isFolded) return unfolded;

  const namesIn = (parts: readonly SceneNode[]) => parts.map(({ name }) => name).filter(Boolean);
  const cellText = (cell: SceneNode) => {
    const parts = scene.within(cell);
    return namesIn(parts.filter(isText)).join(" ") || namesIn(parts.filter(({ role }) => role === "link")).join(" ");
  };
  const folded = inside.filter(isText);
  const texts = part.role === "row" ? part.children.map(cellText) : namesIn(folded);
  const name = [...namesIn([part]), ...texts].join(" | ").replace(/( \| )+$/, "");
  return name.length > LONGEST_FOLDED_TEXT ? unfolded : { name, folded };
}
