import { wholeWordPattern } from "@yamkit/core/internal";
import {
  listAncestors,
  contains,
  identityOf,
  isControl,
  isRow,
  labelsOf,
  type SceneNode,
  normalizeText,
  type Scene,
} from "@yamkit/surface/scene";
import type { Binding } from "./binding.ts";

const MAX_PARTS_IN_A_CARD = 30;

const isSmall = ({ index, end }: SceneNode) => end - index <= MAX_PARTS_IN_A_CARD;
const isOfAKind = (a: SceneNode, b: SceneNode) => a.role === b.role && a.attributes.tag === b.attributes.tag;
const isBuiltAlike = (a: SceneNode, b: SceneNode) => isOfAKind(a, b) && a.attributes.class === b.attributes.class;

/** The texts that place a part: its row's, then those of the groups further out, and last the values of its row's other fields. */
export function contextOf(part: SceneNode, scene: Scene): string[] {
  const { own, outer, isBinding } = identityOf(part, scene);
  const isInRow = (other: SceneNode | undefined) => other !== undefined && [other, ...listAncestors(other)].some(isRow);
  const pieces = (isBinding ? labelsOf(part, scene) : own.filter(({ id }) => !isInRow(scene.get(id)))).filter(
    ({ id }) => (id === part.id ? isRow(part) : !isAnotherCards(scene.get(id) ?? part, part, scene)),
  );
  const texts = (isValue: boolean) => pieces.filter((piece) => piece.isValue === isValue).map(({ text }) => text);
  return [
    ...texts(false),
    ...outer.map(({ text }) => text),
    ...listAncestors(part).map(({ name }) => name),
    ...(isBinding ? [] : cardOf(part, scene)),
    ...texts(true),
  ].filter(Boolean);
}

/** What the card around a part with no twin shows, as when the part is reworded, or a search has left one result. */
function cardOf(part: SceneNode, scene: Scene): string[] {
  const around = listAncestors(part).filter(isSmall);
  const inSeries = around.find((card) => hasCounterpart(part, card, scene));
  const shown = inSeries
    ? scene.within(inSeries).filter((each) => each !== part && !isAnotherCards(each, part, scene))
    : headingOf(around, scene);
  return shown.map(({ name }) => name);
}

/** Whether a text is in the card beside a part's own, which may have lost its button. Two cards start with the same kind of title. */
function isAnotherCards(text: SceneNode, part: SceneNode, scene: Scene): boolean {
  const widestWithout = (inner: SceneNode, other: SceneNode) =>
    [inner, ...listAncestors(inner)].findLast((each) => !contains(each, other));
  const [own, other] = [widestWithout(part, text), widestWithout(text, part)];
  if (!own || !other || (own.parent && isRow(own.parent))) return false;
  const [title, otherTitle] = [own, other].map((card) => scene.within(card).find(({ name }) => name));
  if (!title || !otherTitle || title === part || !isBuiltAlike(title, otherTitle)) return false;
  return (
    title.role === "heading" ||
    (title.attributes.class !== undefined && !isControl(title)) ||
    (own.attributes.class !== undefined && isBuiltAlike(own, other))
  );
}

/** Whether a card is next to one that is built as it is, and holds a part like this one. */
function hasCounterpart(part: SceneNode, card: SceneNode, scene: Scene): boolean {
  // The card before holds the part before.
  return [...listAncestors(scene.nodes[card.index - 1] ?? card), ...scene.nodes.slice(card.end, card.end + 1)]
    .filter((other) => other.parent === card.parent && isSmall(other) && isBuiltAlike(other, card))
    .some((other) => scene.within(other).some((each) => isOfAKind(each, part)));
}

/** The heading of the nearest group that has any, if it has only one. */
function headingOf(groups: readonly SceneNode[], scene: Scene): SceneNode[] {
  const headingsIn = (group: SceneNode) => scene.within(group).filter(({ role }) => role === "heading");
  const card = groups.find((group) => headingsIn(group).length > 0);
  if (!card || /^(?:body|main|html)$/.test(card.attributes.tag ?? "")) return [];
  const headings = headingsIn(card);
  return headings.length === 1 ? headings : [];
}

/** Those of some parts whose rows show a text. A row that shows exactly that text beats one that shows more. */
export function inScope(
  parts: readonly SceneNode[],
  { within, withinIsPartial }: Pick<Binding, "within" | "withinIsPartial">,
  scene: Scene,
): readonly SceneNode[] {
  if (within === undefined) return parts;
  const wanted = [within].flat().map(normalizeText);
  const showing = (shows: (text: string, want: string) => boolean) =>
    parts.filter((part) => {
      const texts = contextOf(part, scene).map(normalizeText);
      return wanted.every((want) => want !== "" && texts.some((text) => shows(text, want)));
    });
  const exact = showing((text, want) => text === want);
  return exact.length > 0 || !withinIsPartial
    ? exact
    : showing((text, want) => new RegExp(wholeWordPattern(want), "u").test(text));
}
